"""Walk the newest-first list, asking the portal only for the stretches of it that no earlier walk has seen.

Row numbers shift as puzzles are published and withdrawn, so what is remembered is each row and the id that follows it.
Each request starts on the last row already seen, since a withdrawal in between would otherwise hide the row after it.
Rows are remembered before they are filtered, and so a later sync with other filters needs no new walk.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from pzconv.archive.index import is_damage
from pzconv.archive.listing import Listing, Row
from pzconv.errors import InputError, NetworkError
from pzconv.web import UnavailableError

_END = ""
_SCHEMA = "CREATE TABLE IF NOT EXISTS rows (id TEXT PRIMARY KEY, title TEXT, author TEXT, published TEXT, next TEXT)"


class Crawl:
    def __init__(self, path: Path, *, dry_run: bool = False, forget: bool = False) -> None:
        self._known: dict[str, tuple[Row, str | None]] = {}
        if path.exists() and not forget:
            try:
                with closing(sqlite3.connect(path, timeout=30)) as old:
                    if old.execute("SELECT 1 FROM sqlite_master").fetchone():
                        self._known = {row[0]: (Row(*row[:4]), row[4]) for row in old.execute("SELECT * FROM rows")}
            except sqlite3.DatabaseError as error:
                if not is_damage(error):
                    raise
        if not self._known and not dry_run:
            with suppress(FileNotFoundError):
                path.unlink()
        self._db = sqlite3.connect(":memory:" if dry_run else path, timeout=30)
        self._db.execute(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def walk(self, fetch: Callable[[int], Listing]) -> Iterator[list[Row]]:
        """Yield the whole list in stretches, each row once. Nothing is fetched before the next stretch is asked for."""
        seen: set[str] = set()
        previous: list[Row] = []
        start = following = step = 0
        must_overlap = False
        while True:
            try:
                page = fetch(start)
            except NetworkError as error:
                if not must_overlap or isinstance(error, UnavailableError):
                    raise
                page = None
            if page is None or (page.rows and page.rows == previous):
                if not must_overlap:
                    raise InputError(f"the list page at row {start} repeats the page before it")
                # The portal may serve whole pages only.
                start, must_overlap = following, False
                continue
            overlaps = any(row.id in seen for row in page.rows)
            if must_overlap and start and not overlaps:
                # Withdrawn puzzles have moved the list up, so there may be unseen rows above this page.
                start = max(start - step, 0)
                continue
            all_known = all(row.id in self._known for row in page.rows)
            self._remember(page.rows if overlaps or not start else previous[-1:] + page.rows, page.next_start is None)
            yield _unseen(page.rows, seen)
            if page.next_start is None:
                return
            following, step, previous = page.next_start, page.next_start - start - 1, page.rows
            start, must_overlap = following - 1, True
            if all_known:
                remembered, at_end = self._successors(previous[-1], seen)
                yield remembered
                if at_end:
                    return
                start += len(remembered)

    def _remember(self, rows: list[Row], at_end: bool) -> None:
        if not rows:
            return
        last_next = _END if at_end else self._known.get(rows[-1].id, (None, None))[1]
        linked = list(zip(rows, [*(row.id for row in rows[1:]), last_next], strict=True))
        self._known |= {row.id: (row, next_id) for row, next_id in linked}
        with self._db:
            self._db.executemany("REPLACE INTO rows VALUES (?, ?, ?, ?, ?)", [(*row, id) for row, id in linked])

    def _successors(self, row: Row, seen: set[str]) -> tuple[list[Row], bool]:
        """The rows known to follow this one, and whether they reach the end of the list."""
        rows = []
        next_id = self._known[row.id][1]
        while next_id and next_id not in seen:
            seen.add(next_id)
            row, next_id = self._known[next_id]
            rows.append(row)
        return rows, next_id == _END


def _unseen(rows: list[Row], seen: set[str]) -> list[Row]:
    fresh = {row.id: row for row in rows if row.id not in seen}
    seen.update(fresh)
    return list(fresh.values())
