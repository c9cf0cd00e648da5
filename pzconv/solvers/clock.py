"""The time that a search may take."""

from __future__ import annotations

from time import monotonic


class OutOfTime(Exception):
    """Unwinds a search. It never leaves this package, which raises GaveUp in its place."""


class Clock:
    def __init__(self, seconds: float | None) -> None:
        self._end = None if seconds is None else monotonic() + seconds

    def check(self) -> None:
        if self._end is not None and monotonic() >= self._end:
            raise OutOfTime
