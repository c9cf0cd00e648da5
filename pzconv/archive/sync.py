"""Choose, from the portal's list, the puzzles that a sync takes."""

from __future__ import annotations

from contextlib import closing
from datetime import UTC, date, datetime
from typing import NamedTuple

from pzconv.archive.crawl import Crawl
from pzconv.archive.listing import Listing, Row, parse_listing
from pzconv.archive.portal import Portal
from pzconv.archive.report import Report
from pzconv.archive.shelf import Shelf
from pzconv.errors import InputError, NetworkError


class Selection(NamedTuple):
    author: str | None
    match: str | None
    since: date | None
    limit: int | None

    def is_too_old(self, row: Row) -> bool:
        return bool(self.since and row.published and row.published < self.since.isoformat())

    def accepts(self, row: Row) -> bool:
        return (
            (not self.author or self.author.strip().casefold() == (row.author or "").casefold())
            and " ".join((self.match or "").casefold().split()) in row.title.casefold()
            and not self.is_too_old(row)
        )


def choose(shelf: Shelf, portal: Portal, selection: Selection, report: Report, dry_run: bool, full: bool) -> list[Row]:
    """The wanted rows that the archive has not yet tried. A list that fails is reported, and ends the walk early."""
    chosen: list[Row] = []
    failed = {id for id in shelf.pending.ids() if (note := shelf.pending.get(id)) and note.failed_runs}

    def fetch(start: int) -> Listing:
        raw = portal.listing(start).body
        try:
            page = parse_listing(raw, start, datetime.now(UTC))
        except InputError as error:
            path = shelf.store.pending / "list.html"
            if not dry_run:
                shelf.store.write(path, raw)
            saved = "" if dry_run else f" (saved as {path})"
            raise InputError(f"the list page at row {start} cannot be read: {error}{saved}") from None
        unread = page.unread_rows + sum(bool(selection.author) and row.author is None for row in page.rows)
        if unread:
            report.tell("failed", "", f"{unread} of the rows on the list page at row {start} cannot be read")
        report.tell("listed", "", f"row {start:,} of the list, {len(chosen):,} to fetch")
        return page

    with closing(Crawl(shelf.store.root / "listing.sqlite", dry_run=dry_run, forget=full)) as crawl:
        try:
            for rows in crawl.walk(fetch):
                chosen += [r for r in rows if selection.accepts(r) and r.id not in failed and not shelf.store.has(r.id)]
                if (selection.limit and len(chosen) >= selection.limit) or (rows and selection.is_too_old(rows[-1])):
                    break
        except (NetworkError, InputError) as error:
            report.tell("failed", "", str(error))
    return chosen[: selection.limit]
