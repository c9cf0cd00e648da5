"""`pzconv verify`."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING, Any

from pzconv.api.reading import as_genre_puzzle
from pzconv.api.verifying import judged
from pzconv.cli.batch import Outcome, add_batch, run_batch
from pzconv.cli.console import console, say, say_json
from pzconv.cli.inputs import add_input, load_input
from pzconv.errors import InputError
from pzconv.grid import label
from pzconv.model import Puzzle
from pzconv.rules import Verdict

if TYPE_CHECKING:
    from pzconv.solvers import Hint

EXAMPLES = """examples:
  pzconv verify solved.txt
  pzconv verify 'PUBLISHED_LINK' --answer 'SOLVED_LINK'     also checks that the clues are the same
  pzconv verify half-done.txt --hint
  pzconv verify --batch links.txt
  pzconv verify 'PUBLISHED_LINK' --batch --answer links.txt   many solutions of one puzzle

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
    if args.input == args.answer == "-":
        raise InputError("standard input can hold the puzzle or the answer, but not both")
    if args.batch:
        return _run_batch(args)
    answer = None if args.answer is None else load_input(args, args.answer)
    puzzle, verdict = judged(load_input(args), genre=args.genre, answer=answer)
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


def _run_batch(args: argparse.Namespace) -> int:
    if args.picture:
        raise InputError("--picture is for one puzzle, and does not go with --batch")
    if args.answer is None:
        return run_batch(args, lambda text: _outcome(*judged(text, genre=args.genre), args))
    published = as_genre_puzzle(load_input(args), args.genre)
    answers = argparse.Namespace(**{**vars(args), "input": args.answer})
    return run_batch(answers, lambda text: _outcome(*judged(published, answer=text), args))


def _hint(puzzle: Puzzle, verdict: Verdict, args: argparse.Namespace) -> Hint | None:
    if not args.hint or verdict.solved:
        return None
    from pzconv.solvers import hint

    return hint(puzzle, timeout=args.timeout)


def _remarks(verdict: Verdict, hint: Hint | None) -> list[str]:
    return [*verdict.notes, *([f"Hint: {hint.message}"] if hint else [])]


def _outcome(puzzle: Puzzle, verdict: Verdict, args: argparse.Namespace) -> Outcome:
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
