"""`pzconv verify`."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING, Any

from pzconv.api.verifying import answered
from pzconv.cli.batch import Outcome, add_batch, run_batch
from pzconv.cli.console import console, say, say_json
from pzconv.cli.inputs import add_input, load_input
from pzconv.errors import InputError
from pzconv.grid import label
from pzconv.model import Puzzle
from pzconv.rules import Verdict, judge

if TYPE_CHECKING:
    from pzconv.solvers import Hint

EXAMPLES = """examples:
  pzconv verify solved.txt
  pzconv verify 'PUBLISHED_LINK' --answer 'SOLVED_LINK'     also checks that the clues are the same
  pzconv verify half-done.txt --hint
  pzconv verify --batch links.txt

Exit status: 0 if solved, 1 if unfinished or wrong, 2 if the input cannot be judged."""

_STYLES = {"solved": "bold green", "unfinished": "bold yellow", "wrong": "bold red"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add_input(parser)
    add = parser.add_argument
    add("--answer", metavar="INPUT", help="a solution, to check against the puzzle as published in INPUT")
    add("--hint", action="store_true", help="say whether the answer can still be completed, or name a wrong line")
    add("--timeout", type=float, metavar="S", help="with --hint, give up after this many seconds")
    add("--picture", metavar="FILE", help="save the board, with the offending cells marked, as SVG or PNG")
    add_batch(parser)


def run(args: argparse.Namespace) -> int:
    if args.batch:
        if args.answer or args.picture:
            raise InputError("--answer and --picture are for one puzzle, and do not go with --batch")
        return run_batch(args, lambda text: _outcome(answered(text, genre=args.genre), args))
    if args.input == args.answer == "-":
        raise InputError("standard input can hold the puzzle or the answer, but not both")
    answer = None if args.answer is None else load_input(args, args.answer)
    puzzle = answered(load_input(args), genre=args.genre, answer=answer)
    verdict = judge(puzzle)
    hint = _hint(puzzle, verdict, args)
    offending = [place for violation in verdict.violations for place in violation.places]
    if hint and hint.wrong_line:
        offending = [*offending, hint.wrong_line] if verdict.status == "wrong" else [hint.wrong_line]
    if args.picture:
        from pzconv.cli.render import save_picture

        save_picture(puzzle, args.picture, answer=True, highlight=offending)
    if args.json:
        say_json(_fields(verdict, hint))
        return int(not verdict.solved)
    if sys.stdout.isatty():
        from pzconv.api.pictures import terminal

        console().print(terminal(puzzle, highlight=offending), soft_wrap=True)
    say(verdict.status, _STYLES[verdict.status])
    for violation in verdict.violations:
        say(f"- {violation.message}")
    for remark in _remarks(verdict, hint):
        say(remark)
    return int(not verdict.solved)


def _hint(puzzle: Puzzle, verdict: Verdict, args: argparse.Namespace) -> Hint | None:
    if not args.hint or verdict.solved:
        return None
    from pzconv.solvers import hint

    return hint(puzzle, timeout=args.timeout)


def _remarks(verdict: Verdict, hint: Hint | None) -> list[str]:
    return [*verdict.notes, *([f"Hint: {hint.message}"] if hint else [])]


def _outcome(puzzle: Puzzle, args: argparse.Namespace) -> Outcome:
    verdict = judge(puzzle)
    hint = _hint(puzzle, verdict, args)
    details = " ".join([*(violation.message for violation in verdict.violations), *_remarks(verdict, hint)])
    line = f"{verdict.status}: {details}" if details else verdict.status
    return Outcome(int(not verdict.solved), line, lambda: _fields(verdict, hint))


def _fields(verdict: Verdict, hint: Hint | None) -> dict[str, Any]:
    violations = [{"rule": each.rule, "cells": each.cells, "message": each.message} for each in verdict.violations]
    fields: dict[str, Any] = {
        "status": verdict.status,
        "solved": verdict.solved,
        "violations": violations,
        "notes": verdict.notes,
    }
    if hint:
        fields["hint"] = hint._asdict() | {"wrong_line": hint.wrong_line and label(hint.wrong_line)}
    return fields
