"""`pzconv solve`."""

from __future__ import annotations

import argparse
import sys
from typing import Any, NamedTuple

from pzconv.api.converting import Conversion, convert
from pzconv.api.reading import examine
from pzconv.cli.batch import Outcome, add_batch, loss_fields, run_batch
from pzconv.cli.console import console, say, say_json, warn
from pzconv.cli.inputs import add_input, load_input
from pzconv.errors import UnsupportedError
from pzconv.formats import FORMATS
from pzconv.grid import Place, label, labels, sides_of
from pzconv.model import Loss, Puzzle
from pzconv.solvers import GaveUp, differences, solve

EXAMPLES = """examples:
  pzconv solve 'https://pzprxs.vercel.app/p?recoil/6/1/4140'   draws the solution, or two if there are several
  pzconv solve puzzle.txt --to pzprxs-state                    a link that opens solved
  pzconv solve puzzle.txt --limit 100 --timeout 10 --json      up to 100 solutions
  pzconv solve --batch links.txt

Exit status: 0 for exactly one solution, 1 for none, several or giving up, 2 if the input cannot be solved."""

_TARGETS = [name for name in FORMATS if name != "pzprxs"]  # a plain link holds no answer
_VARIANT_NOTE = "This puzzle is marked as a variant, and was solved by the standard rules alone."


class _Result(NamedTuple):
    status: str
    message: str
    solutions: list[Puzzle]
    notes: list[str]
    losses: tuple[Loss, ...]  # what the reader left out

    @property
    def differing_cells(self) -> list[Place]:
        """Where the first two solutions differ."""
        edges = differences(*self.solutions[:2]) if len(self.solutions) > 1 else []
        return sorted({side for edge in edges for side in sides_of(edge)})


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add_input(parser)
    add = parser.add_argument
    add("--to", choices=_TARGETS, metavar="FORMAT", help=f"write the solutions as {', '.join(_TARGETS)}")
    add(
        "--limit", type=int, default=2, metavar="N", help="stop at this many solutions; 2 is enough to prove uniqueness"
    )
    add("--timeout", type=float, metavar="S", help="give up on a puzzle after this many seconds")
    add_batch(parser)


def run(args: argparse.Namespace) -> int:
    if args.batch:
        if args.to in ("pzprv3", "json") and not args.json:
            raise UnsupportedError(f"{args.to} has many lines; with --batch, add --json or use --to pzprxs-state")
        return run_batch(args, lambda text: _outcome(_solve(text, args), args.to))
    result = _solve(load_input(args), args)
    if args.json:
        say_json(_outcome(result, args.to).fields())
    elif args.to:
        _print_texts(result, args.to)
    else:
        _print_boards(result)
    return int(result.status != "one")


def _solve(text: str, args: argparse.Namespace) -> _Result:
    reading = examine(text, args.genre)
    notes = [_VARIANT_NOTE] if "variant" in reading.puzzle.options else []
    try:
        solutions = solve(reading.puzzle, limit=args.limit, timeout=args.timeout)
    except GaveUp as error:
        return _Result("gave up", str(error), error.solutions, notes, reading.losses)
    count = len(solutions)
    if count > 1:
        status, message = "several", f"several solutions: {'at least' if count == args.limit else 'exactly'} {count}"
    elif count == args.limit:
        status, message = "at least one", "at least one solution; --limit 1 cannot tell whether it is the only one"
    else:
        status, message = ("one", "exactly one solution") if count else ("none", "no solution")
    return _Result(status, message, solutions, notes, reading.losses)


def _written(result: _Result, to: str) -> tuple[list[Conversion], list[str]]:
    """The solutions in a format, and the notes to go with them."""
    notes = result.notes
    if to == "penpa" and result.solutions and (result.status != "one" or notes):
        to = "penpa-edit"
        notes = [*notes, "An answer check could reject a right answer to this puzzle, so these are editor links."]
    return [convert(solution, to) for solution in result.solutions], notes


def _losses(result: _Result, written: list[Conversion]) -> list[Loss]:
    return list(dict.fromkeys([*result.losses, *(loss for each in written for loss in each.losses)]))


def _summary(result: _Result) -> str:
    cells = result.differing_cells
    return f"{result.message}; the first two differ at {labels(cells, most=12)}" if cells else result.message


def _outcome(result: _Result, to: str | None) -> Outcome:
    written, notes = _written(result, to or "pzprxs-state")
    texts, losses = [each.text for each in written], _losses(result, written)
    fields: dict[str, Any] = {
        "status": result.status,
        "message": result.message,
        "format": written[0].format if written else None,
        "solutions": texts,
        "differences": list(map(label, result.differing_cells)),
        "notes": notes,
        "losses": list(map(loss_fields, losses)),
    }
    line = "\t".join([result.status, *texts, *notes])
    return Outcome(int(result.status != "one"), line, lambda: fields, losses)


def _print_texts(result: _Result, to: str) -> None:
    written, notes = _written(result, to)
    warn(_summary(result), label="result")
    for note in notes:
        warn(note)
    for loss in _losses(result, written):
        warn(str(loss), label="lost")
    for each in written:
        if sys.stdout.isatty():
            say(each.text)
        else:
            sys.stdout.write(each.text.removesuffix("\n") + "\n")


def _print_boards(result: _Result) -> None:
    for loss in result.losses:
        warn(str(loss), label="lost")
    say(_summary(result), "bold green" if result.status == "one" else "bold yellow")
    for note in result.notes:
        say(note)
    for solution in result.solutions[:2]:
        from pzconv.api.pictures import terminal

        say()
        console().print(terminal(solution, highlight=result.differing_cells), soft_wrap=True)
