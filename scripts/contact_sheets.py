#!/usr/bin/env python3
"""Draw each genre's solved sample in pzprxs, in the real Penpa+ and with pzconv, side by side.

    python scripts/contact_sheets.py --pzprjs DIR --penpa DIR -g yajilin,tapa -o sheets
    python scripts/contact_sheets.py --pzprjs DIR --no-penpa -o sheets
    python scripts/contact_sheets.py --penpa DIR --links links.jsonl -n 50 -o sheets

With Penpa+, a line for each genre gives the preselected tool and how the answer check behaves.
Exits 1 after a line that says FAIL.
"""

from __future__ import annotations

import argparse
import json
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from apps.penpa_app import Penpa, difference
from apps.pzprjs_app import Pzprjs
from apps.sheets import COLUMNS, ROWS, Pictures, rasterise, save_sheet

import pzconv
from pzconv.genres import find as find_genre

CUT_CORNERS = {"firewalk"}  # shown with lines that no tool draws, and checked as plain lines


class Entry:
    """One puzzle's pictures, and what was learnt while drawing them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.pictures: Pictures = {}
        self.notes: list[str] = []
        self.faults: list[str] = []

    def draw(self, caption: str, painter: Callable[..., bytes], *arguments: object) -> None:
        """One broken genre must not stop the others, so any exception becomes a fault."""
        try:
            self.pictures[caption] = painter(*arguments)
        except Exception as error:
            reason = f"{type(error).__name__}: {' '.join(str(error).split())[:200]}"
            self.pictures.setdefault(caption, reason)
            self.faults.append(f"{caption}: {reason}")

    def open(self, penpa: Penpa, link: str, kind: str) -> None:
        self.faults += (f"script error in the {kind}: {error[:150]}" for error in penpa.open(link)[:1])


def pzprxs_picture(pzprjs: Pzprjs, genre: str, cache: Path) -> bytes:
    path = cache / f"{genre}.png"
    if not path.exists():
        cache.mkdir(exist_ok=True)
        path.write_bytes(rasterise(pzprjs.svg(pzprjs.solved_sample(genre).file, 60)))
    return path.read_bytes()


def own_picture(text: str) -> bytes:
    return rasterise(pzconv.svg(pzconv.read(text), answer=True), width=600)


def link_picture(penpa: Penpa, link: str, entry: Entry) -> bytes:
    entry.open(penpa, link, "editor link")
    return penpa.picture()


def sample_in_penpa(penpa: Penpa, file: str, entry: Entry) -> bytes:
    """Try both kinds of link, and return the picture of the editor link."""
    editor = pzconv.convert(file, "penpa-edit")
    picture = entry.pictures["Penpa+"] = link_picture(penpa, editor.text, entry)
    entry.notes += (f"editor link loses: {str(loss)[:100]}" for loss in editor.losses[:1])
    answer = penpa.layer("pu_a")
    solving = pzconv.convert(file, "penpa", answer_check=True)
    entry.open(penpa, solving.text, "solving link")
    entry.notes.append(f"tool {penpa.tool()}")
    if not any(layer.role == "answer" for layer in find_genre(entry.name).layers.values()):
        entry.notes.append("nothing to solve")
    elif (wanted := penpa.wanted()) is None:
        reasons = [str(loss)[:100] for loss in solving.losses if loss.kind == "answer"]
        (entry.notes if reasons else entry.faults).append(f"no check ({reasons[0] if reasons else 'no reason given'})")
    elif penpa.solved() or wanted == penpa.drawn():
        entry.faults.append("the check fires on the empty board")
    elif entry.name in CUT_CORNERS:
        entry.notes.append("check not tried: the editor link cuts corners, so use check_in_apps.py")
    else:
        penpa.put_answer(answer)
        if penpa.solved():
            entry.notes.append("check fires")
        else:
            entry.faults.append(f"the check ignores the editor link's answer: {difference(wanted, penpa.drawn())}")
    return picture


def samples(pzprjs: Pzprjs, penpa: Penpa | None, genres: list[str], folder: Path) -> Iterator[Entry]:
    for genre in genres:
        entry = Entry(genre)
        file = pzprjs.solved_sample(genre).file
        entry.draw("pzprxs", pzprxs_picture, pzprjs, genre, folder / "pzprxs")
        if penpa:
            entry.draw("Penpa+", sample_in_penpa, penpa, file, entry)
        entry.draw("pzconv", own_picture, file)
        yield entry


def real_links(penpa: Penpa, path: Path, count: int, seed: str) -> Iterator[Entry]:
    """A random choice of the links on square grids, named by their lines in the file."""
    lines = list(enumerate(path.read_text(encoding="utf-8").rstrip("\n").split("\n"), 1))
    random.Random(seed).shuffle(lines)
    rows = ((number, json.loads(line)["input"]) for number, line in lines)
    for number, link in islice((row for row in rows if not other_grid(row[1])), count):
        entry = Entry(f"line-{number}")
        entry.draw("Penpa+", link_picture, penpa, link, entry)
        entry.draw("pzconv", own_picture, link)
        yield entry


def other_grid(link: str) -> bool:
    try:
        return hasattr(pzconv.read(link).grid, "kind")
    except pzconv.PzconvError:
        return False


def report(entries: Iterator[Entry], folder: Path) -> int:
    """Print each entry and save the sheets. Returns the exit code."""
    total = failed = 0
    while batch := list(islice(entries, COLUMNS * ROWS)):
        for entry in batch:
            if remarks := [*(f"FAIL {fault}" for fault in entry.faults), *entry.notes]:
                print(f"{entry.name}: {'; '.join(remarks)}")
        path = folder / f"{batch[0].name}..{batch[-1].name}.png"
        save_sheet(path, [(entry.name, entry.pictures) for entry in batch])
        print(f"-> {path}", flush=True)
        total += len(batch)
        failed += sum(bool(entry.faults) for entry in batch)
    print(f"{total - failed}/{total} without a fault")
    return int(bool(failed) or not total)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pzprjs", metavar="DIR", help="folder of a built pzprjs")
    parser.add_argument("--penpa", metavar="DIR", help="folder of Penpa+")
    parser.add_argument("--no-penpa", action="store_true", help="start no browser")
    parser.add_argument("-g", "--genres", help="ids, with commas between (default: all)")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="folder for the sheets")
    parser.add_argument("--links", type=Path, metavar="FILE", help='draw Penpa+ links: JSON lines with "input"')
    parser.add_argument("-n", "--count", type=int, default=50, help="how many of those links (default: 50)")
    parser.add_argument("--seed", default="1", help="decides which links")
    options = parser.parse_args()
    if not options.penpa and not options.no_penpa:
        parser.error("give --penpa or --no-penpa")
    if options.no_penpa if options.links else not options.pzprjs:
        parser.error("--links needs Penpa+" if options.links else "give --pzprjs")
    options.output.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        penpa = None if options.no_penpa else stack.enter_context(Penpa(options.penpa))
        if penpa and options.links:
            return report(real_links(penpa, options.links, options.count, options.seed), options.output)
        pzprjs = stack.enter_context(Pzprjs(options.pzprjs))
        return report(samples(pzprjs, penpa, pzprjs.choose(options.genres), options.output), options.output)


if __name__ == "__main__":
    sys.exit(main())
