"""One link a line in, one result a line out, in order."""

from __future__ import annotations

import argparse
import io
import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any, BinaryIO, NamedTuple, TextIO

from pzconv.cli.console import console, plain, warn
from pzconv.cli.inputs import decode, followed, open_input, saving
from pzconv.errors import InputError, LossError, PzconvError, quote
from pzconv.grid import label
from pzconv.limits import MAX_INPUT_CHARACTERS
from pzconv.model import Loss


class Outcome(NamedTuple):
    status: int  # the exit status that this input alone would give
    line: str
    fields: Callable[[], dict[str, Any]]  # for --json; they include "status"
    losses: Sequence[Loss] = ()


def add_batch(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--batch", action="store_true", help="INPUT is a file, or -, with one link on each line")
    parser.add_argument("--json", action="store_true", help="print each result as a JSON object")


def loss_fields(loss: Loss) -> dict[str, Any]:
    return {"kind": loss.kind, "message": loss.message, "layer": loss.layer, "places": list(map(label, loss.places))}


def run_batch(args: argparse.Namespace, handle: Callable[[str], Outcome], output: str | None = None) -> int:
    """Return the worst status. A blank line gives a blank line, or no object with --json."""
    import json

    if output and args.input != "-" and os.path.exists(output) and os.path.samefile(output, args.input):
        raise InputError(f"{output} is also the input; write the results to another file")
    if args.input != "-" and not os.path.exists(args.input):
        raise InputError(f"--batch reads a file, or - for standard input, and there is no file {quote(args.input)}")
    statuses = set()
    with ExitStack() as stack:
        stream = stack.enter_context(open_input(args.input))
        out: TextIO = sys.stdout
        if output:
            file = stack.enter_context(saving(output))
            out = stack.enter_context(io.TextIOWrapper(file, "utf-8", "backslashreplace"))
        details = os.fstat(stream.fileno())
        size = details.st_size if stat.S_ISREG(details.st_mode) else None
        advance = _progress(stack, size) if sys.stderr.isatty() and not out.isatty() else None
        for number, raw in enumerate(_lines(stream), 1):
            if raw.strip():
                outcome = _attempt(handle, raw, args.resolve)
                statuses.add(outcome.status)
                line = json.dumps({"line": number, **outcome.fields()}) if args.json else plain(outcome.line)
                out.write(line + "\n")
                for loss in () if args.json else outcome.losses:
                    warn(f"line {number}: {loss}", label="lost")
            elif not args.json:
                out.write("\n")
            if size is None:
                out.flush()  # whoever feeds the pipe may be waiting for this answer
            if advance:
                advance(len(raw))
        if not statuses:  # or a failed export would pass for a batch of solved puzzles
            raise InputError("the batch is empty")
    return max(statuses)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Lines, of which one past the limit is cut so that it never fills memory."""
    lines = io.TextIOWrapper(stream, "latin-1")  # which keeps the bytes, so that a bad one spoils only its own line
    while raw := lines.readline(MAX_INPUT_CHARACTERS + 1):
        rest = raw
        while rest and not rest.endswith("\n") and len(raw) > MAX_INPUT_CHARACTERS:
            rest = lines.readline(1 << 20)
        yield raw.encode("latin-1")


def _attempt(handle: Callable[[str], Outcome], raw: bytes, resolve: bool) -> Outcome:
    try:
        text = decode(raw, "the line").strip()
        return handle(followed(text) if resolve else text)
    except PzconvError as error:
        fields: dict[str, Any] = {"status": "error", "error": str(error)}
        if isinstance(error, LossError):
            fields["losses"] = list(map(loss_fields, error.losses))
        return Outcome(2, f"error: {error}".replace("\n", " "), lambda: fields)


def _progress(stack: ExitStack, size: int | None) -> Callable[[int], None]:
    from rich.progress import Progress

    progress = stack.enter_context(Progress(console=console(stderr=True), transient=True, redirect_stdout=False))
    task = progress.add_task("Working", total=size)
    return lambda done: progress.advance(task, done)
