"""The store, its journal and its index, kept in step."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pzconv.archive.index import Index, is_damage
from pzconv.archive.pending import Pending
from pzconv.archive.report import ArchiveError, NewerFormatError
from pzconv.archive.store import Record, Store


class Shelf:
    def __init__(self, root: Path) -> None:
        self.store = Store(root)
        self.pending = Pending(self.store)
        self._index_path = root / "index.sqlite"
        self._index: Index | None = None
        self._writing = False

    @classmethod
    @contextmanager
    def open(cls, root: Path, *, write: bool = False, create: bool = False) -> Iterator[Shelf]:
        shelf = cls(root)
        try:
            if not create and not shelf.store.puzzles.is_dir():
                raise ArchiveError(f"there is no archive in {root}; `pzconv archive add` or `sync` starts one")
            with ExitStack() as stack:
                if write:
                    stack.enter_context(shelf.store.writing())
                    shelf._writing = True
                stack.callback(shelf._close_index)
                yield shelf
        except BrokenPipeError:
            raise
        except (OSError, sqlite3.DatabaseError) as error:
            if isinstance(error, sqlite3.Error) and is_damage(error):
                raise ArchiveError(f"{shelf._index_path} is damaged; `pzconv archive reindex` rebuilds it") from error
            place, cause = getattr(error, "filename", None) or root, getattr(error, "strerror", None) or error
            raise ArchiveError(f"cannot use {place}: {cause}. What was already archived is safe") from error

    def save(self, record: Record) -> None:
        self.store.save(record)
        self.index.put([record])

    def records(self) -> Iterator[Record]:
        """Every record that can be read. `check` reports the others."""
        for id in self.store.ids():
            try:
                yield self.store.load(id)
            except NewerFormatError:
                raise
            except ArchiveError:
                continue

    @property
    def index(self) -> Index:
        self._index = self._index or Index.open(self._index_path)
        if not self._index:
            # A reader of a busy or read-only archive makes do with an index in memory.
            with suppress(*() if self._writing else (ArchiveError, OSError, sqlite3.OperationalError)):
                self.rebuild_index()
            self._index = Index.open(self._index_path) or Index.build(":memory:", self.records())
        return self._index

    def rebuild_index(self) -> None:
        self._close_index()
        with ExitStack() as stack:
            if not self._writing:
                stack.enter_context(self.store.writing())
            fresh = self.store.scratch / self._index_path.name
            stack.callback(fresh.unlink, missing_ok=True)
            Index.build(fresh, self.records()).close()
            # A journal left by a killed process belongs to the old file, and would corrupt the new one.
            Path(f"{self._index_path}-journal").unlink(missing_ok=True)
            fresh.replace(self._index_path)

    def _close_index(self) -> None:
        if self._index:
            self._index.close()
        self._index = None
