"""Show an archive job as it runs: its results on standard output, and progress with the time left on standard error."""

from __future__ import annotations

import sys
import time
from collections import Counter
from datetime import timedelta
from typing import TYPE_CHECKING, Self

from pzconv.archive.report import Event, Report
from pzconv.cli.console import console, say, say_json, warn

if TYPE_CHECKING:
    from rich.progress import Progress

LOG_SECONDS = 30

# The outcome that a job has for nearly every puzzle, which is counted under this word and not listed.
_ROUTINE = {"check": ("unchanged", "intact"), "reindex": ("unchanged", "unchanged"), "site": ("added", "written")}
_NOTICES = {"failed": "error", "warning": "warning", "waiting": "waiting"}


class JobDisplay:
    def __init__(self, action: str, as_json: bool) -> None:
        self._action, self._as_json = action, as_json
        self._routine, self._routine_word = _ROUTINE.get(action, ("", ""))
        self._started = self._logged = time.monotonic()
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            from rich.progress import BarColumn, Progress, SpinnerColumn

            self._bar = Progress(
                SpinnerColumn(),
                BarColumn(),
                "{task.description}",
                console=console(stderr=True),
                transient=True,
                redirect_stdout=sys.stdout.isatty(),
            )
            self._bar.add_task(self._action, total=None)
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def show(self, event: Event, report: Report) -> None:
        if event.kind in _NOTICES:
            warn(": ".join(filter(None, event[1:])), label=_NOTICES[event.kind])
            if self._as_json and event.kind == "failed":
                say_json({"id": event.subject or None, "status": "failed", "error": event.message})
        elif event.kind not in (self._routine, "listed") and self._as_json:
            say_json({"id": event.subject, "title": event.message, "status": event.kind})
        elif event.kind not in (self._routine, "listed"):
            say(f"{event.kind:9} {event.subject} {event.message}")
        sys.stdout.flush()
        self._show_progress(event, report)

    def _show_progress(self, event: Event, report: Report) -> None:
        now = time.monotonic()
        if event.kind == "listed":
            status, self._started = event.message, now
        elif report.done:
            left = timedelta(seconds=round((now - self._started) / report.done * (report.total - report.done)))
            status = f"{report.done:,} of {report.total:,} puzzles, about {left} left"
        else:
            return
        if self._bar:
            self._bar.update(
                self._bar.task_ids[0], description=status, completed=report.done, total=report.total or None
            )
        elif now - self._logged >= LOG_SECONDS:
            self._logged = now
            print(status, file=sys.stderr)

    def summarise(self, report: Report) -> None:
        counts = Counter(event.kind for event in report.events if event.kind not in ("listed", "waiting", "warning"))
        words = [f"{n:,} {self._routine_word if kind == self._routine else kind}" for kind, n in counts.items()]
        retry = (
            "; failures are tried again on the next run" if self._action in ("add", "sync") and not report.ok else ""
        )
        print(f"{', '.join(words) or 'nothing new'}{retry}", file=sys.stderr)
