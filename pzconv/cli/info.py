"""`pzconv info`."""

from __future__ import annotations

import argparse

from pzconv.api.info import info
from pzconv.cli.console import say, say_json
from pzconv.cli.inputs import add_input, load_input


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example:\n  pzconv info 'https://pzprxs.vercel.app/p?recoil/4/3/11'"
    add_input(parser)
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(args: argparse.Namespace) -> int:
    found = info(load_input(args), genre=args.genre)
    if args.json:
        say_json(found._asdict())
        return 0
    rows = {
        "format": found.format,
        "genre": f"{found.genre_name} ({found.genre})" if found.genre else "not known",
        "size": f"{found.cols}x{found.rows}" + ("" if found.grid == "square" else f", {found.grid} grid"),
        "title": found.title,
        "author": found.author,
        "options": ", ".join(found.options),
        "answer": "yes, as an answer check" if found.has_answer_check else "yes" if found.has_answer else "no",
    }
    for name, text in rows.items():
        if text:
            say(f"{name + ':':9}{' '.join(text.split())}")
    return 0
