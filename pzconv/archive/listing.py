"""Read a page of the portal's puzzle list."""

from __future__ import annotations

import re
from datetime import datetime
from typing import NamedTuple

from pzconv.archive import facts
from pzconv.archive.addresses import linked_id
from pzconv.archive.markup import Element, by_class, line_of, text_of, tree
from pzconv.errors import InputError

PAGE_ROWS = 20


class Row(NamedTuple):
    id: str
    title: str
    author: str | None
    published: str | None


class Listing(NamedTuple):
    rows: list[Row]
    unread_rows: int
    next_start: int | None  # None on the last page


def parse_listing(raw: bytes, start: int, fetched: datetime) -> Listing:
    """Read the page that begins at row `start`, or raise InputError if it is not a list."""
    classes = by_class(tree(raw.decode("utf-8-sig", errors="replace")))
    if "rp_raetselliste" not in classes:
        raise InputError("it has no table of puzzles")
    lines = [line for line in classes["rp_raetselliste"].iter("tr") if len(line.findall("td")) > 1]
    rows = [row for line in lines if (row := _row(line, fetched))]
    if lines and not rows:
        raise InputError("none of the rows in its table links to a puzzle")
    links = classes["rp_navigation"].iter("a") if "rp_navigation" in classes else ()
    starts = (re.search(r"[?&]start=(\d{1,9})", link.get("href", "")) for link in links)
    later = any(found and int(found[1]) > start for found in starts)
    # The wording of the paging links is unknown, so a full page always has a successor.
    more = len(lines) >= PAGE_ROWS or (later and len(lines) > 1)
    if not more and not re.search(rb"(?i)</table\s*>", raw[raw.find(b"rp_raetselliste") :]):
        raise InputError("it is cut off in the middle of its table")
    return Listing(rows, len(lines) - len(rows), start + len(lines) if more else None)


def _row(line: Element, fetched: datetime) -> Row | None:
    for cell in line.iterfind("td"):
        for link in cell.iter("a"):
            if (id := linked_id(link.get("href", ""))) and (title := line_of(link)):
                byline = text_of(cell, [link])
                author = re.search(r"(?m)^(?:by|von) (.+) \(", byline)
                return Row(id, title, author[1] if author else None, facts.date_in(byline.rpartition("(")[2], fetched))
    return None
