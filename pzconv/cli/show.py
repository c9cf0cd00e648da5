"""`pzconv show`."""

from __future__ import annotations

import argparse
import sys

from pzconv.api.pictures import terminal_board
from pzconv.api.reading import read
from pzconv.cli.console import console, say
from pzconv.cli.inputs import add_input, load_input
from pzconv.cli.render import report

EXAMPLES = """examples:
  pzconv show 'LINK'
  pzconv show solved.txt --answer"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add_input(parser)
    parser.add_argument("--answer", action="store_true", help="draw the answer too")


def run(args: argparse.Namespace) -> int:
    text, unpainted = terminal_board(read(load_input(args), genre=args.genre), answer=args.answer)
    if sys.stdout.isatty():
        console().print(text, soft_wrap=True)
    else:
        say(text.plain)
    report(unpainted, "the terminal")
    return 0
