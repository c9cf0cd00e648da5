"""`pzconv genres`."""

from __future__ import annotations

import argparse
import sys

from pzconv import genres
from pzconv.api.catalogue import catalogue
from pzconv.cli.console import console, say, say_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example:\n  pzconv genres walk\n\nEvery genre converts between all formats, and can be drawn."
    parser.add_argument("word", metavar="WORD", nargs="?", default="", help="only ids, names and aliases that hold it")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each genre")


def run(args: argparse.Namespace) -> int:
    entries = catalogue(args.word) or catalogue(genres.find(args.word).id)  # which suggests the nearest name
    rows = []
    for entry in entries:
        extras = {"answer check": entry.answer_check, "verify": entry.verify, "solve": entry.solve}
        supported = ", ".join(["convert", "render", *filter(extras.get, extras)])
        rows.append((entry.id, entry.name, ", ".join(entry.aliases), supported))
    if args.json:
        for entry in entries:
            say_json(entry._asdict())
    elif sys.stdout.isatty():
        from rich.table import Table

        table = Table("id", "name", "aliases", "supported", box=None)
        for row in rows:
            table.add_row(*row)
        console().print(table)
    else:
        for row in rows:
            say("\t".join(row))
    return 0
