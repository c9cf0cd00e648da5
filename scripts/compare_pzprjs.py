#!/usr/bin/env python3
"""Let pzprjs judge pzconv on fresh random boards, made in pzprjs itself by mouse and keyboard.

    python scripts/compare_pzprjs.py --pzprjs DIR -g yajilin,tapa -n 30 --seed 7

Prints the smallest failing input for each genre and check, and exits 1 if there is one.
"""

from __future__ import annotations

import argparse
import base64
import random
import re
import sys
import traceback
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

from apps.pzprjs_app import HOME, Board, Extra, Pzprjs, PzprjsError

import pzconv

LINK = re.compile(r"([^/]+/(?:v:[^/]*/)?(?:[^/\d][^/]*/)?\d+/\d+/)(.*)")
PLAIN_LINK = re.compile(r"[^/]+/\d+/\d+")
STRAYS = "!^~|"
MOST_PREFIXES = 100
EXTRAS: dict[int, Extra] = {4: "history", 9: "trial"}  # by the last digit of the board's number
SHOWN_LINES = (1, 2, 3, 4, 5, 7, 10, 13, 14, 15)  # of a Penpa+ payload; the others hold no drawing


class Miss(Exception):
    """pzconv disagrees with pzprjs. `text` is the input, where it is not the board itself."""

    def __init__(self, message: str, text: str | None = None) -> None:
        super().__init__(message)
        self.text = text


def same_link(got: str, want: str, what: str) -> None:
    if got != want:
        raise Miss(f"{what}: got {got[:120]}, want {want[:120]}")


def same_file(got: str, want: str, what: str) -> None:
    for number, (one, other) in enumerate(zip_longest(got.strip().split("\n"), want.strip().split("\n")), 1):
        if (one or "").split() != (other or "").split():
            raise Miss(f"{what}, line {number}: got {one and one[:70]!r}, want {other and other[:70]!r}")


def to_link(text: str, genre: str | None = None, lossy: bool = False) -> str:
    return pzconv.convert(text, "pzprxs", genre=genre, lossy=lossy).text.partition("?")[2]


def to_file(text: str, genre: str | None = None) -> str:
    return pzconv.convert(text, "pzprv3", genre=genre, lossy=True).text


def only_drawing(link: str) -> str:
    """A Penpa+ editor link without its title, source, rules, tags and tools."""
    start, _, packed = link.partition("&p=")
    header, *lines = zlib.decompress(base64.b64decode(packed.split("&")[0] + "=="), -15).decode().split("\n")
    kept = [line if n in SHOWN_LINES else "[]" if n == 6 else "" for n, line in enumerate(lines[:15], 1)]
    payload = "\n".join([",".join([*header.split(",")[:15], "Title: ", "Author: ", "", ""]), *kept])
    return f"{start}&p={base64.b64encode(zlib.compress(payload.encode(), wbits=-15)).decode()}"


class Judge:
    """The checks. Each takes a link or a file that pzprjs writes again unchanged."""

    def __init__(self, app: Pzprjs) -> None:
        self.open = lru_cache(maxsize=64)(app.open)

    def reopens(self, text: str) -> bool:
        try:
            board = self.open(text)
        except PzprjsError:
            return False
        return text.strip() in (HOME + board.link, board.file.strip())

    def link(self, link: str) -> None:
        want = self.open(link)
        same_link(to_link(link), want.link, "to link")
        same_file(to_file(link), want.file, "to file")
        same_link(to_link(pzconv.convert(link, "json").text), want.link, "through json")

    def file(self, file: str) -> None:
        same_file(to_file(file), file, "to file")
        same_file(to_file(pzconv.convert(file, "json").text), file, "through json")
        state = pzconv.convert(file, "pzprxs-state").text
        same_file(to_file(state), file, "through pzprxs-state")
        same_file(self.open(state).file, file, "our state link in pzprjs")
        ours = pzconv.convert(file, "pzprxs", lossy=True)
        if self.reopens(link := HOME + self.open(file).link):
            same_link(ours.text.partition("?")[2], self.open(link).link, "to link")
        if not ours.losses:
            same_file(self.open(ours.text).file, file, "no loss reported, but our link in pzprjs")

    def history(self, file: str) -> None:
        same_file(to_file(file), file, "to file")

    def truncated(self, link: str) -> None:
        head, body = split(link)
        lengths = range(1, len(body.rstrip("/")))
        for length in sorted(random.Random(link).sample(lengths, min(len(lengths), MOST_PREFIXES))):
            self.damaged(head + body[:length], link)

    def stray(self, link: str) -> None:
        head, body = split(link)
        dice = random.Random(link)
        for stray in STRAYS if body else "":
            at = dice.randrange(len(body))
            self.damaged(head + body[:at] + stray + body[at:], link)

    def damaged(self, text: str, whole: str) -> None:
        """Accepted text must be the same puzzle as the whole link, or else a link that pzprjs itself writes."""
        try:
            got = to_link(text)
            theirs = self.open(text).link
        except pzconv.PzconvError:
            return
        except PzprjsError as error:
            raise Miss(f"accepted, and pzprjs crashes: {error}", text) from error
        except Exception as error:
            raise Miss(explain(error), text) from error
        own_link = got == theirs and (HOME + got).rstrip("/") == text.rstrip("/")
        if HOME + got != whole and not own_link:
            raise Miss(f"accepted as {got[:100]}, but it was {whole.removeprefix(HOME)[:100]}", text)

    def penpa_link(self, link: str) -> None:
        want = self.open(link)
        there = pzconv.convert(link, "penpa-edit").text
        same_link(to_link(drawing_if_enough(there, want), want.genre), want.link, "back from Penpa+")

    def penpa_file(self, file: str) -> None:
        want = self.open(file)
        there = pzconv.convert(file, "penpa-edit", lossy=True)
        back = to_file(drawing_if_enough(there.text, want), want.genre)
        if not there.losses:
            same_file(back, file, "no loss reported, but back from Penpa+")

    def cases(self, board: Board, extra: Extra) -> Iterator[list[tuple[str, str]]]:
        """Lists of (check, input). The rest of a list is pointless if its first check fails; [] is a skip."""
        if extra:
            # pzprjs alters history and crashes on most trial data, so it vouches for the board alone.
            bare = re.split("^(?:history:|TrialData)", board.file, flags=re.MULTILINE)[0]
            yield [("history", board.file)] if self.reopens(bare) else []
        link = HOME + board.link
        yield [(name, link) for name in ("link", "truncated", "stray", "penpa-link")] if self.reopens(link) else []
        if not extra:
            yield [(name, board.file) for name in ("file", "penpa-file")] if self.reopens(board.file) else []


CHECKS = ("link", "file", "history", "truncated", "stray", "penpa-link", "penpa-file")


def split(link: str) -> tuple[str, str]:
    parts = LINK.match(link.removeprefix(HOME))
    return (HOME + parts[1], parts[2]) if parts else (link, "")


def drawing_if_enough(link: str, board: Board) -> str:
    """Flags, variant markers and metadata have no drawn form."""
    return only_drawing(link) if PLAIN_LINK.match(board.link) and "info:" not in board.file else link


def explain(error: Exception) -> str:
    if isinstance(error, Miss):
        return str(error)
    if isinstance(error, pzconv.PzconvError):
        return f"refused: {str(error)[:200]}"
    if isinstance(error, PzprjsError):
        return f"pzprjs crashes on our output: {error}"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"CRASH {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}: {str(error)[:120]}"


def compare(app: Pzprjs, genre: str, options: argparse.Namespace, totals: Counter[str]) -> bool:
    """Run one genre's boards and print its failures. Returns whether all passed."""
    judge = Judge(app)
    failures: dict[str, list[tuple[str, str]]] = {}
    ran: Counter[str] = Counter()
    for number in range(options.boards):
        extra = EXTRAS.get(number % 10)
        try:
            board = app.random(genre, f"{options.seed} {number}", extra)
        except PzprjsError:
            totals["crashed"] += 1
            continue
        for cases in judge.cases(board, extra):
            totals["unstable"] += not cases
            for name, text in (case for case in cases if case[0] in options.checks):
                check: Callable[[str], None] = getattr(judge, name.replace("-", "_"))
                ran[name] += 1
                try:
                    check(text)
                except Exception as error:
                    shown = error.text if isinstance(error, Miss) and error.text else text
                    failures.setdefault(name, []).append((shown, explain(error)))
                    if name == cases[0][0]:
                        break
    for name, found in failures.items():
        text, message = min(found, key=lambda failure: len(failure[0]))
        text = text.removeprefix(HOME).replace("\n", "/")
        shown = text if len(text) <= options.width else text[: options.width] + "... (see --width)"
        print(f"{genre} {name} {len(found)}/{ran[name]}: {' '.join(message.splitlines())}  <=  {shown}", flush=True)
        totals[f"{name} failed"] += len(found)
    totals.update(ran)
    if not ran:
        print(f"{genre}: no board could be compared; raise -n")
    return bool(ran) and not failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pzprjs", required=True, metavar="DIR", help="folder of a built pzprjs")
    parser.add_argument("-g", "--genres", help="ids, with commas between (default: all)")
    parser.add_argument("-n", "--boards", type=int, default=30, help="boards for each genre (default: 30)")
    parser.add_argument("--seed", default="1")
    parser.add_argument("-c", "--checks", type=lambda text: text.split(","), default=CHECKS, help=",".join(CHECKS))
    parser.add_argument("--width", type=int, default=400, help="longest input to print in full (default: 400)")
    options = parser.parse_args()
    if unknown := set(options.checks) - set(CHECKS):
        parser.error(f"no such check: {', '.join(sorted(unknown))}")
    totals: Counter[str] = Counter()
    with Pzprjs(options.pzprjs) as app:
        passed = [compare(app, genre, options, totals) for genre in app.choose(options.genres)]
    scores = (f"{name} {totals[name] - totals[f'{name} failed']}/{totals[name]}" for name in options.checks)
    print(f"genres {sum(passed)}/{len(passed)}, {', '.join(scores)}")
    print(f"skipped: {totals['crashed']} boards that crash pzprjs, {totals['unstable']} texts that it cannot reopen")
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
