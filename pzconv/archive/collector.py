"""Bring puzzles from the portal into the archive, one small saved step at a time."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from datetime import UTC, datetime

from pzconv.archive import records
from pzconv.archive.page import parse_page
from pzconv.archive.pending import Note
from pzconv.archive.portal import Portal
from pzconv.archive.report import Kind, Report
from pzconv.archive.shelf import Shelf
from pzconv.archive.store import Record
from pzconv.errors import InputError, NetworkError, PzconvError, quote


class Collector:
    def __init__(self, shelf: Shelf, portal: Portal, report: Report) -> None:
        self._shelf, self._store, self._pending = shelf, shelf.store, shelf.pending
        self._portal = portal
        self._report = report
        self._targets: dict[str, str] = {}

    def collect(self, ids: Iterable[str], *, follow: bool = False, refresh: bool = False) -> None:
        queue = deque(dict.fromkeys(ids))
        queued = set(queue)
        while queue:
            self._report.total = len(queued)
            if self._portal.is_down:
                self._report.tell("failed", "", f"the portal is unavailable; {len(queue)} left for the next run")
                return
            linked = self._collect_one(queue.popleft(), refresh)
            for id in linked if follow else ():
                if id not in queued:
                    queued.add(id)
                    queue.append(id)

    def _collect_one(self, id: str, refresh: bool) -> list[str]:
        """Finish one puzzle, and return the puzzles that it links to."""
        record = records.open_record(self._store, id)
        before, note = dict(record), self._pending.get(id)
        intact = "checksum" in record
        needs_page = refresh or not record["pages"] or bool(note and note.needs_page)
        errors: list[str] = []
        if needs_page or note or not intact or records.is_unfinished(self._store, record):
            note = (note or Note())._replace(needs_page=needs_page)
            self._pending.put(id, note)
            try:
                if needs_page:
                    self._take_page(record, note, refresh)
                else:
                    records.derive(self._store, record)
                    self._shelf.save(record)
            except PzconvError as error:
                errors.append(f"{error}; the stored copy is kept" if intact else str(error))
                record = self._store.load(id) if intact else {}
            else:
                self._take_attachments(record, refresh, errors)
            if errors:
                self._pending.fail(id, errors)
            else:
                self._pending.remove(id)
        self._report.done += 1
        if record:
            tell_outcome(self._report, before, record)
        for message in errors:
            self._report.tell("failed", id, message)
        return [link["puzzle_id"] for link in record.get("links", ()) if link["puzzle_id"]]

    def _take_page(self, record: Record, note: Note, refresh: bool) -> None:
        id = record["id"]
        # The raw page is stored before it is read, so that a page which is misread can be reported and read later.
        if refresh or not adopt_raw_page(self._shelf, record, note):
            reply = self._portal.puzzle(id)
            note = note._replace(source=reply.url)
            self._store.write(self._pending.raw_page(id), reply.body)
            self._pending.put(id, note)
            try:
                _adopt(self._shelf, record, note)
            except InputError as error:
                raise InputError(f"{error} (saved as {self._pending.raw_page(id)})") from None

    def _take_attachments(self, record: Record, refresh: bool, errors: list[str]) -> None:
        for image in records.missing_images(self._store, record, refresh):
            try:
                reply = self._portal.image(image["url"])
                records.keep_image(self._store, record, image, reply.body, reply.headers.get("Content-Type", ""))
            except (NetworkError, InputError) as error:
                image["error"] = None if image["file"] else str(error)
                errors.append(f"image {quote(image['url'], 80)}: {error}")
            self._store.save(record)
        for link in records.unresolved_links(record):
            try:
                self._targets[link["url"]] = self._targets.get(link["url"]) or self._portal.target(link["url"])
                link |= {"target": self._targets[link["url"]], "error": None}
                records.study_link(self._store, record, link)
            except NetworkError as error:
                link["error"] = str(error)
                errors.append(f"link {quote(link['url'], 80)}: {error}")
            self._store.save(record)
        self._shelf.save(record)


def adopt_raw_page(shelf: Shelf, record: Record, note: Note) -> bool:
    """Take in the page that an earlier run fetched and did not finish with, if there is one and it can be read."""
    try:
        _adopt(shelf, record, note)
    except (FileNotFoundError, InputError):
        return False
    return True


def _adopt(shelf: Shelf, record: Record, note: Note) -> None:
    path = shelf.pending.raw_page(record["id"])
    raw, fetched = path.read_bytes(), datetime.fromtimestamp(path.stat().st_mtime, UTC)
    parse_page(raw, fetched)
    records.add_page(shelf.store, record, raw, fetched, note.source, newest=True)
    records.derive(shelf.store, record)
    shelf.save(record)
    shelf.pending.put(record["id"], note._replace(needs_page=False))
    path.unlink()


def tell_outcome(report: Report, before: Record, record: Record) -> None:
    kind: Kind = "unchanged"
    if "checksum" not in before:
        kind = "added"
    elif record["revision"] > before["revision"]:
        kind = "revised"
    elif record["checksum"] != before["checksum"]:
        kind = "updated"
    report.tell(kind, record["id"], record["title"])
    if kind != "unchanged":
        for problem in records.problems(record):
            report.tell("warning", record["id"], problem)
