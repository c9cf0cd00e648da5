"""What a job tells its caller, while it runs and when it ends."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from pzconv.errors import PzconvError

Kind = Literal["added", "revised", "updated", "unchanged", "planned", "failed", "warning", "listed", "waiting"]


class ArchiveError(PzconvError):
    """The archive, or one puzzle in it, cannot be read or written."""


class NewerFormatError(ArchiveError):
    """A later pzconv wrote this, and it must not be touched."""


class Event(NamedTuple):
    """One step of a job. `subject` is a puzzle id, a file name, or empty for the job as a whole."""

    kind: Kind
    subject: str
    message: str


class Report:
    """The events of a job. `done` and `total` count its puzzles; the total grows as more are found."""

    def __init__(self, progress: Progress | None = None) -> None:
        self.events: list[Event] = []
        self.done = self.total = 0
        self._progress = progress

    def tell(self, kind: Kind, subject: str, message: str = "") -> None:
        self.events.append(Event(kind, subject, message))
        if self._progress:
            self._progress(self.events[-1], self)

    def subjects(self, kind: Kind) -> list[str]:
        return [event.subject for event in self.events if event.kind == kind]

    @property
    def failures(self) -> list[Event]:
        return [event for event in self.events if event.kind == "failed"]

    @property
    def ok(self) -> bool:
        return not self.failures


Progress = Callable[[Event, Report], None]
