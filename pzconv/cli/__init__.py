"""The command line. Each command's module is loaded only when that command runs."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from pzconv import __version__
from pzconv.cli.console import warn
from pzconv.errors import PzconvError

COMMANDS = {
    "convert": "convert a link or file to another format",
    "verify": "check a solution against the rules",
    "solve": "find the solutions of a puzzle, and tell whether there is just one",
    "info": "say what a link or file holds, without spoiling it",
    "show": "draw a puzzle in the terminal",
    "render": "draw a puzzle as SVG or PNG",
    "genres": "list the genres",
    "archive": "keep puzzles from the Logic Masters Deutschland portal on disk",
}
EXAMPLES = """examples:
  pzconv convert 'https://pzprxs.vercel.app/p?recoil/4/3/11'
  pzconv verify solved.txt
  pzconv render solved.txt --answer -o solution.svg

`pzconv COMMAND --help` shows a command's options.
Exit status: 0 for success or solved, 1 for not solved, 2 for input that cannot be used."""


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=100)  # asking the terminal would import shutil on every run


def script() -> int:
    """The `pzconv` program. Nearly all that it allocates lives to the end, so collecting garbage is mostly waste."""
    gc.set_threshold(100_000)
    status = main()
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except PzconvError as error:
        warn(str(error), label="error")
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        return 141
    except OSError as error:
        warn(f"{error.filename or 'output'}: {error.strerror or error}", label="error")
        return 2
    return status


def _run(argv: list[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        parser = argparse.ArgumentParser(
            prog="pzconv", description="Convert, verify, solve, draw and archive pencil puzzles.", epilog=EXAMPLES
        )
        parser.formatter_class = _Formatter
        parser.add_argument("--version", action="version", version=f"pzconv {__version__}")
        commands = parser.add_subparsers(metavar="COMMAND", required=True)
        for name, summary in COMMANDS.items():
            commands.add_parser(name, help=summary)
        parser.parse_args(argv)
        parser.error("the command must come first")
    command = import_module(f"{__name__}.{argv[0]}")
    parser = argparse.ArgumentParser(
        prog=f"pzconv {argv[0]}", description=COMMANDS[argv[0]], formatter_class=_Formatter
    )
    command.configure(parser)
    status: int = command.run(parser.parse_args(argv[1:]))
    return status
