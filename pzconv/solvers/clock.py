"""The time that a search may take."""

from __future__ import annotations

from time import monotonic

from pzconv.errors import InputError


class OutOfTime(Exception):
    """Unwinds a search. It never leaves this package, which raises GaveUp in its place."""


class Clock:
    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError(f"the timeout must be a number of seconds, 0 or more, not {seconds}")
        self._end = None if seconds is None else monotonic() + seconds

    def check(self) -> None:
        if self._end is not None and monotonic() >= self._end:
            raise OutOfTime
