"""The journal of unfinished puzzles: a note is written before work on one starts, and removed when it is whole."""

from __future__ import annotations

import json
import time
from pathlib import Path
from typing import NamedTuple

from pzconv.archive.addresses import is_id
from pzconv.archive.store import Store

PROMPT_RETRIES = 3
_DAY = 86400


class Note(NamedTuple):
    needs_page: bool = False
    errors: tuple[str, ...] = ()
    failed_runs: int = 0
    time: float = 0.0
    source: str | None = None  # where the raw page beside the note came from

    @property
    def is_due(self) -> bool:
        """Dead links are many, so one that keeps failing waits 1, 2, 4... days and a routine sync stays short."""
        beyond = self.failed_runs - PROMPT_RETRIES
        return beyond <= 0 or time.time() >= self.time + _DAY * (1 << min(beyond - 1, 6))


class Pending:
    def __init__(self, store: Store) -> None:
        self._store = store

    def ids(self) -> list[str]:
        return sorted(path.stem for path in self._store.pending.glob("*.json") if is_id(path.stem))

    def get(self, id: str) -> Note | None:
        try:
            fields = json.loads((self._store.pending / f"{id}.json").read_bytes())
            return Note(**{**fields, "errors": tuple(fields["errors"])})
        except FileNotFoundError:
            return None
        except (ValueError, TypeError, KeyError):
            return Note()

    def put(self, id: str, note: Note) -> None:
        self._store.write(self._store.pending / f"{id}.json", json.dumps(note._asdict(), indent=1).encode())

    def fail(self, id: str, errors: list[str]) -> None:
        note = self.get(id) or Note()
        self.put(id, note._replace(errors=tuple(errors), failed_runs=note.failed_runs + 1, time=time.time()))

    def raw_page(self, id: str) -> Path:
        return self._store.pending / f"{id}.html"

    def remove(self, id: str) -> None:
        self.raw_page(id).unlink(missing_ok=True)
        (self._store.pending / f"{id}.json").unlink(missing_ok=True)
