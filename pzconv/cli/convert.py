"""`pzconv convert`."""

from __future__ import annotations

import argparse
import sys

from pzconv.api.converting import Conversion, convert
from pzconv.cli.batch import Outcome, add_batch, loss_fields, run_batch
from pzconv.cli.console import plain, warn
from pzconv.cli.inputs import add_input, load_input, save
from pzconv.errors import UnsupportedError
from pzconv.formats import FORMATS
from pzconv.limits import CHAT_LINK_LENGTH, SERVER_LINK_LENGTH

EXAMPLES = """examples:
  pzconv convert 'https://pzprxs.vercel.app/p?recoil/4/3/11'      a Penpa+ solving link
  pzconv convert solved.txt --to penpa --title 'First Steps'      with an answer check
  pzconv convert 'PENPA_LINK' --genre nurikabe                    back to pzprxs
  pzconv convert --batch links.txt --to penpa --json              one result for each line

Whatever the target cannot hold is listed on standard error."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add_input(parser)
    add = parser.add_argument
    add("--to", choices=FORMATS, metavar="FORMAT", help=f"{', '.join(FORMATS)}; by default the other app's link")
    add("--lossy", action="store_true", help="allow the loss of clues and rule options")
    add("--strict", action="store_true", help="allow no loss at all")
    add("--title", metavar="T", help="set the title")
    add("--author", metavar="A", help="set the author")
    add("--answer-check", action="store_true", help="the answer is the whole solution: make it Penpa+'s check")
    add("--solve", action="store_true", help="solve the puzzle first; refuse it unless it has just one solution")
    add("--timeout", type=float, metavar="S", help="with --solve, give up after this many seconds")
    add("--base", metavar="URL", help="write links for another host, such as https://puzz.link/p")
    add("-o", "--output", metavar="FILE", help="write the result here")
    add_batch(parser)


def run(args: argparse.Namespace) -> int:
    if args.batch:
        if args.to == "pzprv3" and not args.json:
            raise UnsupportedError("a pzprv3 file has many lines; with --batch, add --json or use --to pzprxs-state")
        return run_batch(args, lambda text: _outcome(_convert(text, args)), args.output)
    result = _convert(load_input(args), args)
    if args.json:
        import json

        text = json.dumps(_outcome(result).fields()) + "\n"
    else:
        text = result.text if result.text.endswith("\n") else result.text + "\n"
        for loss in result.losses:
            warn(str(loss), label="lost")
        for warning in _warnings(result):
            warn(warning)
    if args.output:
        save(args.output, text)
    else:
        sys.stdout.write(plain(text) if sys.stdout.isatty() else text)
    return 0


def _convert(text: str, args: argparse.Namespace) -> Conversion:
    return convert(
        text,
        args.to,
        genre=args.genre,
        lossy=args.lossy,
        strict=args.strict,
        title=args.title,
        author=args.author,
        answer_check=args.answer_check,
        solve=args.solve,
        timeout=args.timeout,
        base=args.base,
    )


def _outcome(result: Conversion) -> Outcome:
    def fields() -> dict[str, object]:
        losses = list(map(loss_fields, result.losses))
        return {
            "status": "ok",
            "format": result.format,
            "text": result.text,
            "losses": losses,
            "warnings": _warnings(result),
        }

    line = result.text
    if result.format == "json":
        import json

        line = json.dumps(json.loads(line))  # on one line, and with nothing that the terminal guard would respell
    return Outcome(0, line, fields, result.losses)


def _warnings(result: Conversion) -> list[str]:
    length = len(result.text)
    if result.format in ("json", "pzprv3") or length <= CHAT_LINK_LENGTH:
        return []
    # Penpa+ keeps the puzzle after the #, which is never sent to a server.
    if length > SERVER_LINK_LENGTH and result.format.startswith("pzprxs"):
        return [f"the link has {length:,} characters, too long for chat programs and many servers; share a file"]
    return [f"the link has {length:,} characters, too long for some chat programs; share it through a shortener"]
