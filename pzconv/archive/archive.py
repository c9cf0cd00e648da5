"""The archive as Python code uses it. Each method imports what it needs, so that a search starts quickly."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from pzconv.archive.addresses import PORTAL, puzzle_id
from pzconv.archive.index import Filters, Form
from pzconv.archive.report import ArchiveError, Progress, Report
from pzconv.archive.shelf import Shelf
from pzconv.archive.store import Record
from pzconv.errors import InputError, PzconvError, quote

if TYPE_CHECKING:
    from pzconv.archive.portal import Portal
    from pzconv.model import Puzzle

DEFAULT_FOLDER = "lmd-archive"
DEFAULT_DELAY = 4.0

StrPath = str | os.PathLike[str]


class Archive:
    """A folder of portal puzzles.

    A job returns a Report, in which one bad puzzle is a failure among other events. What stops the whole job, such as
    a full disk or a second writer, raises a PzconvError. `progress` is called with each event and the report so far.
    """

    def __init__(
        self,
        folder: StrPath = DEFAULT_FOLDER,
        *,
        portal: str = PORTAL,
        delay: float = DEFAULT_DELAY,
        lang: str = "en",
        progress: Progress | None = None,
    ) -> None:
        self.folder = Path(folder)
        self.portal, self.delay, self.lang, self.progress = portal, delay, lang, progress

    def add(self, ids: str | Iterable[str], *, follow: bool = False, refresh: bool = False) -> Report:
        """Fetch puzzles by id or address. `follow` adds those that they link to; `refresh` fetches them again."""
        from pzconv.archive.collector import Collector

        wanted = [puzzle_id(text) for text in ([ids] if isinstance(ids, str) else ids)]
        with self._online(write=True) as (shelf, portal, report):
            Collector(shelf, portal, report).collect(wanted, follow=follow, refresh=refresh)
        return report

    def sync(
        self,
        *,
        author: str | None = None,
        match: str | None = None,
        since: date | str | None = None,
        limit: int | None = None,
        dry_run: bool = False,
        full: bool = False,
    ) -> Report:
        """Fetch the listed puzzles that the archive lacks, at most `limit` of them, and retry earlier failures."""
        from pzconv.archive.collector import Collector
        from pzconv.archive.sync import Selection, choose

        selection = Selection(author, match, _day(since) if since else None, _positive(limit))
        with self._online(write=not dry_run) as (shelf, portal, report):
            rows = choose(shelf, portal, selection, report, dry_run, full)
            titles = {row.id: row.title for row in rows}
            for id in shelf.pending.ids():
                if (note := shelf.pending.get(id)) and note.is_due:
                    titles.setdefault(id, "(left from an earlier run)")
            if dry_run:
                for id, title in titles.items():
                    report.tell("planned", id, title)
            else:
                Collector(shelf, portal, report).collect(titles)
        return report

    def import_pages(self, files: StrPath | Iterable[StrPath], *, id: str | None = None) -> Report:
        """Take in pages saved from a browser. `id` names the puzzle of a single page that does not say."""
        from pzconv.archive.saved import import_page

        paths = [Path(files)] if isinstance(files, str | os.PathLike) else [Path(file) for file in files]
        if id and len(paths) > 1:
            raise InputError("an id can be given for one file only")
        id = id and puzzle_id(id)
        report = Report(self.progress)
        report.total = len(paths)
        with Shelf.open(self.folder, write=True, create=True) as shelf:
            for path in paths:
                report.done += 1
                try:
                    import_page(shelf, path, id, report)
                except PzconvError as error:
                    report.tell("failed", str(path), str(error))
        return report

    def search(
        self,
        text: str = "",
        *,
        author: str | None = None,
        tag: str | None = None,
        genre: str | None = None,
        difficulty: int | None = None,
        limit: int | None = None,
    ) -> list[Record]:
        """A summary of each puzzle that holds every word and passes the filters; with none, of all puzzles."""
        lines = self.search_lines(text, Filters(author, tag, genre, difficulty), "summary", limit)
        summaries: list[Record] = json.loads(f"[{','.join(lines)}]")
        return summaries

    def search_lines(self, text: str, filters: Filters, form: Form, limit: int | None = None) -> list[str]:
        """The same matches, each as a line that is ready to print."""
        if filters.genre:
            from pzconv.genres import find

            filters = filters._replace(genre=find(filters.genre).id)
        with Shelf.open(self.folder) as shelf:
            return shelf.index.find(text, filters, form)[: _positive(limit)]

    def record(self, id: str) -> Record:
        """All that is known of one puzzle."""
        id = puzzle_id(id)
        with Shelf.open(self.folder) as shelf:
            if not shelf.store.record_path(id).parent.exists():
                raise ArchiveError(f"{id} is not in the archive; `pzconv archive add {id}` fetches it")
            return shelf.store.load(id)

    def puzzles(self, id: str) -> list[Puzzle]:
        """The puzzles decoded from the links on one page."""
        from pzconv.archive.decoding import load

        record = self.record(id)
        with Shelf.open(self.folder) as shelf:
            names = dict.fromkeys(link["file"] for link in record["links"] if link["file"])
            return [load(shelf.store.read(record, name)) for name in names]

    def site(self, output: StrPath) -> Report:
        """Write a static site that works offline, and open at `index.html`."""
        from pzconv.archive.site import write_site

        report = Report(self.progress)
        with Shelf.open(self.folder) as shelf:
            write_site(shelf.store, Path(output), report)
        return report

    def check(self) -> Report:
        """Verify every record and file against its checksum, and the index against the records."""
        from pzconv.archive.upkeep import check

        report = Report(self.progress)
        with Shelf.open(self.folder) as shelf:
            check(shelf, report)
        return report

    def reindex(self) -> Report:
        """Parse the stored pages and decode their links again, and rebuild the index."""
        from pzconv.archive.upkeep import reindex

        report = Report(self.progress)
        with Shelf.open(self.folder, write=True) as shelf:
            reindex(shelf, report)
        return report

    @contextmanager
    def _online(self, write: bool) -> Iterator[tuple[Shelf, Portal, Report]]:
        from pzconv.archive.portal import Portal

        report = Report(self.progress)
        portal = Portal(self.portal, self.delay, self.lang, lambda message: report.tell("waiting", "", message))
        with closing(portal), Shelf.open(self.folder, write=write, create=True) as shelf:
            yield shelf, portal, report


def _day(value: date | str) -> date:
    try:
        return date.fromisoformat(str(value)[:10])
    except ValueError:
        raise InputError(f"{quote(value)} is not a date; write it as YYYY-MM-DD") from None


def _positive(limit: int | None) -> int | None:
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be 1 or more, not {limit}")
    return limit
