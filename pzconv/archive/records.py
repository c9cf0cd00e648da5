"""Work out a puzzle's record from its stored pages."""

from __future__ import annotations

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from pzconv.archive import images
from pzconv.archive.addresses import linked_id, puzzle_url
from pzconv.archive.decoding import decode_link
from pzconv.archive.page import Page, parse_page
from pzconv.archive.report import ArchiveError, NewerFormatError
from pzconv.archive.store import RECORD_VERSION, Record, Store, digest
from pzconv.errors import InputError, PzconvError, quote
from pzconv.shortlinks import is_short_link

Entry = dict[str, Any]  # an image or a link in a record

_STAMP = "page-%Y%m%dT%H%M%SZ"
_LISTS = ("tags", "labels", "solvers", "comments")


def open_record(store: Store, id: str) -> Record:
    """The record to build on: the stored one, or what can be saved of a damaged or missing one."""
    try:
        return store.load(id)
    except NewerFormatError:
        raise
    except ArchiveError:
        pass
    files = store.intact_files(id)
    record: Record = {"version": RECORD_VERSION, "id": id, "url": puzzle_url(id), "files": files, "pages": []}
    record |= {"images": [], "links": [], "earlier_images": [], "earlier_links": []}
    for name in files:
        if name.startswith("page-"):
            fetched = datetime.strptime(name.rpartition("-")[0], _STAMP).replace(tzinfo=UTC)
            record["pages"].append({"file": name, "fetched_at": fetched.isoformat(), "source": None})
    if store.has(id):
        damaged = store.record_path(id).read_bytes()
        store.write(store.record_path(id).with_name(f"damaged-record-{digest(damaged)[:16]}.txt"), damaged)
        # The targets of short links and the addresses of images are the only facts that no page holds.
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            old = json.loads(damaged)
            for image in old["earlier_images"] + old["images"]:
                if image["file"] in files:
                    record["earlier_images"].append({"url": str(image["url"]), "file": image["file"], "error": None})
            for link in old["earlier_links"] + old["links"]:
                if link["target"]:
                    record["earlier_links"].append(_new_link(str(link["url"])) | {"target": str(link["target"])})
    return record


def add_page(store: Store, record: Record, raw: bytes, fetched: datetime, source: str | None, *, newest: bool) -> None:
    """Keep a page, as the newest or else in the order of its time. Bytes already held only repair their file."""
    when = fetched.astimezone(UTC).replace(microsecond=0)
    checksum = digest(raw)
    before = [page for page in record["pages"] if newest or page["fetched_at"] <= when.isoformat()]
    for page in before[-1:] if newest else record["pages"]:
        if record["files"][page["file"]] == checksum:
            store.write(store.path(record, page["file"]), raw)
            return
    name = store.keep(record, when.strftime(_STAMP), "html", raw)
    record["pages"].insert(len(before), {"file": name, "fetched_at": when.isoformat(), "source": source})


def read_page(store: Store, record: Record, entry: Entry) -> Page:
    return parse_page(store.read(record, entry["file"]), datetime.fromisoformat(entry["fetched_at"]))


def derive(store: Store, record: Record) -> Page:
    """Fill the record from its pages, oldest first, and return the newest.

    A field that a later page lacks, as the print view does, keeps its earlier value.
    """
    fields: Record = dict.fromkeys(_LISTS)
    contents: dict[str | None, object] = {}
    revision, newest, unread = 1, None, []
    for entry in record["pages"]:
        try:
            page = read_page(store, record, entry)
        except PzconvError as error:
            if entry is record["pages"][-1]:
                raise
            unread.append(f"an earlier page cannot be read: {error}")
            revision = max(revision, entry.get("revision", 1))
            continue
        fields |= {name: value for name, value in page.fields.items() if value is not None or name not in fields}
        content = [*(fields[name] for name in ("title", "rules", "solution_code")), *page.links, *page.images]
        # Each language has a body of its own, and new comments or counts are no edit.
        revision += contents.get(fields["language"], content) != content
        contents[fields["language"]] = content
        entry["revision"] = revision
        newest = page
    if newest is None:
        raise ArchiveError(f"{store.record_path(record['id']).parent} holds no intact page")
    record |= fields | {name: fields[name] or [] for name in _LISTS}
    record |= {"revision": revision, "problems": newest.problems + unread}
    _carry_over(record, "images", [{"url": url, "file": None, "error": None} for url in newest.images])
    _carry_over(record, "links", [_new_link(url) for url in newest.links])
    for image in record["images"]:
        if image["url"].startswith("data:"):
            try:
                keep_image(store, record, image, images.embedded(newest.images[image["url"]]))
            except InputError as error:
                image["error"] = str(error)
    for link in record["links"]:
        link["text"] = newest.links[link["url"]]
        study_link(store, record, link)
    return newest


def _new_link(url: str) -> Entry:
    return {"url": url, **dict.fromkeys(("text", "target", "error", "puzzle_id", "genre", "file", "not_decoded"))}


def _carry_over(record: Record, kind: str, blank: list[Entry]) -> None:
    """List the newest page's images or links, with what is known of each. Those it no longer has are kept apart."""
    known = record[f"earlier_{kind}"] + record[kind]
    by_url = {entry["url"]: entry for entry in known}
    record[kind] = [by_url.get(entry["url"], entry) for entry in blank]
    current = set(map(id, record[kind]))
    record[f"earlier_{kind}"] = [
        entry for entry in known if id(entry) not in current and (entry["file"] or entry.get("target"))
    ]


def keep_image(store: Store, record: Record, image: Entry, data: bytes, content_type: str = "") -> None:
    name = store.keep(record, "image", images.extension(data, content_type), data)
    if image["file"] not in (None, name):
        record["earlier_images"].append(dict(image))
    image |= {"file": name, "error": None}


def study_link(store: Store, record: Record, link: Entry) -> None:
    """Note where a link leads, and store the puzzle in it. One that cannot be decoded stays a link, with the reason."""
    url = link["target"] or link["url"]
    link |= {"puzzle_id": linked_id(url), "not_decoded": None}
    try:
        if decoded := decode_link(url):
            link |= {"genre": decoded.genre, "file": store.keep(record, "decoded", "json", decoded.json.encode())}
    except PzconvError as error:
        link["not_decoded"] = str(error)


def missing_images(store: Store, record: Record, refresh: bool = False) -> list[Entry]:
    return [
        image
        for image in record["images"]
        if images.has_address(image["url"])
        and (refresh or not image["file"] or not store.path(record, image["file"]).exists())
    ]


def unresolved_links(record: Record) -> list[Entry]:
    return [link for link in record["links"] if not link["target"] and is_short_link(link["url"])]


def is_unfinished(store: Store, record: Record) -> bool:
    return bool(missing_images(store, record) or unresolved_links(record))


def problems(record: Record) -> list[str]:
    """What could not be read in the page or its links."""
    links = [link for link in record["links"] if link["not_decoded"]]
    found = [f"the link {quote(link['url'], 60)} is not decoded: {link['not_decoded']}" for link in links]
    for image in record["images"]:
        if not image["file"] and not images.has_address(image["url"]):
            found.append(f"the image {quote(image['url'].rpartition('/')[2])} was not saved whole with the page")
    return [*record["problems"], *found]
