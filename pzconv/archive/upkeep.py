"""Verify the archive, and read its stored pages again. Nothing here uses the network."""

from __future__ import annotations

from pzconv.archive import records
from pzconv.archive.collector import adopt_raw_page, tell_outcome
from pzconv.archive.pending import Note
from pzconv.archive.report import ArchiveError, NewerFormatError, Report
from pzconv.archive.shelf import Shelf
from pzconv.errors import PzconvError


def check(shelf: Shelf, report: Report) -> None:
    store = shelf.store
    # Read in this order, a puzzle that a running sync is busy with is either left out or known to be unfinished.
    ids, unfinished, indexed = store.ids(), set(shelf.pending.ids()), shelf.index.checksums()
    ids = [id for id in ids if store.has(id) or id not in unfinished]
    report.total = len(ids)
    stale = not shelf.index.is_sound()
    for id in ids:
        report.done += 1
        checksum = indexed.pop(id, None)
        try:
            record = store.load(id)
        except ArchiveError as error:
            report.tell("failed", id, str(error))
            continue
        stale |= checksum != record["checksum"] and id not in unfinished
        faults = []
        for name in record["files"]:
            try:
                store.read(record, name)
            except ArchiveError as error:
                faults.append(str(error))
        for fault in faults:
            report.tell("failed", id, fault)
        if not faults:
            report.tell("unchanged", id, record["title"])
    for id in indexed:
        if not store.has(id):
            report.tell("failed", id, "it is in the index, but its folder is gone")
    if stale:
        report.tell("failed", "", "the index does not match the records; `pzconv archive reindex` rebuilds it")
    for id in sorted(unfinished):
        note = shelf.pending.get(id) or Note()
        report.tell("warning", id, "unfinished: " + ("; ".join(note.errors) or "the next sync completes it"))


def reindex(shelf: Shelf, report: Report) -> None:
    store = shelf.store
    ids = sorted({*store.ids(), *shelf.pending.ids()})
    report.total = len(ids)
    # First, so that a record of a newer version stops the job before anything is rewritten.
    shelf.rebuild_index()
    for id in ids:
        report.done += 1
        try:
            record = records.open_record(store, id)
            before, note = dict(record), shelf.pending.get(id)
            if not (note and adopt_raw_page(shelf, record, note)):
                if note and not record["pages"]:
                    continue
                records.derive(store, record)
                store.save(record)
                if record["checksum"] != before.get("checksum"):
                    shelf.index.put([record])
        except NewerFormatError:
            raise
        except PzconvError as error:
            report.tell("failed", id, str(error))
            continue
        if not note and records.is_unfinished(store, record):
            shelf.pending.put(id, Note())
        tell_outcome(report, before, record)
