"""`pzconv render`."""

from __future__ import annotations

import argparse
import os
import sys
from collections import Counter
from typing import Any

from pzconv.api.pictures import picture
from pzconv.api.reading import read
from pzconv.cli.console import warn
from pzconv.cli.inputs import add_input, load_input, save
from pzconv.errors import InputError, quote
from pzconv.model import Puzzle
from pzconv.render.marks import Unpainted
from pzconv.render.pen import CELL
from pzconv.render.png import rasterise

EXAMPLES = """examples:
  pzconv render 'LINK' -o puzzle.svg
  pzconv render solved.txt --answer --cell-size 80 -o solution.png
  pzconv render recoil.txt --steps --animate -o play.svg"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add_input(parser)
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", help="a name that ends in .svg or .png (default: SVG on standard output)")
    add("--answer", action="store_true", help="draw the answer too")
    add("--cell-size", type=int, default=CELL, metavar="N", help=f"pixels to a cell (default: {CELL})")
    add("--steps", action="store_true", help="Recoil: draw the answer, numbering each move and the cell it recoiled")
    add("--animate", action="store_true", help="Recoil: write an SVG that plays the answer")


def run(args: argparse.Namespace) -> int:
    puzzle = read(load_input(args), genre=args.genre)
    answer = args.answer or args.steps or args.animate
    save_picture(puzzle, args.output, answer=answer, cell_size=args.cell_size, steps=args.steps, animate=args.animate)
    return 0


def save_picture(puzzle: Puzzle, path: str | None, *, answer: bool, animate: bool = False, **options: Any) -> None:
    """Write SVG or PNG, as the name says; with no name, print SVG. The options are those of `pictures.picture`."""
    suffix = ".svg" if path is None else os.path.splitext(path)[1].lower()
    if suffix not in (".svg", ".png"):
        raise InputError(f"the picture's name must end in .svg or .png, and is {quote(path, 100)}")
    if animate and suffix == ".png":
        raise InputError("a PNG cannot be animated; use a name that ends in .svg")
    drawn = picture(puzzle, answer=answer, animate=animate, **options)
    if path is None:
        sys.stdout.write(drawn.svg)
    else:
        save(path, rasterise(drawn) if suffix == ".png" else drawn.svg)
    report(drawn.unpainted, "the picture")


def report(unpainted: list[Unpainted], medium: str) -> None:
    for (role, channel), count in Counter(mark[:2] for mark in unpainted).items():
        kind = channel.replace("_", " ")
        warn(f"{medium} lacks {count} {role} mark{'s' * (count > 1)} that it cannot show ({kind})")
