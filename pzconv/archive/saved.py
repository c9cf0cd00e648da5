"""Take in pages saved from a browser, with the images saved beside them. Nothing here uses the network."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import unquote

from pzconv.archive import records
from pzconv.archive.addresses import id_parameter, is_id, linked_id
from pzconv.archive.collector import tell_outcome
from pzconv.archive.images import MAX_IMAGE_BYTES
from pzconv.archive.markup import by_class
from pzconv.archive.page import MAX_PAGE_BYTES, Page, parse_page
from pzconv.archive.pending import Note
from pzconv.archive.report import Report
from pzconv.archive.shelf import Shelf
from pzconv.errors import InputError, LimitError


def import_page(shelf: Shelf, path: Path, id: str | None, report: Report) -> None:
    raw = _read(path, MAX_PAGE_BYTES)
    try:
        html = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"it is not UTF-8 text (byte {error.start}); save the page again from the browser") from None
    if re.search(r"(?im)^Content-Type: multipart/related", html[:2000]):
        raise InputError("it is an MHTML file; save the page as HTML instead")
    saved_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    page = parse_page(raw, saved_at)
    id = id or _id_in_page(html, page) or _id_in_name(path.name)
    if not id:
        raise InputError("neither the page nor its file name gives the puzzle's id; name it with --id")

    record = records.open_record(shelf.store, id)
    before, note = dict(record), shelf.pending.get(id) or Note()
    shelf.pending.put(id, note)
    records.add_page(shelf.store, record, raw, saved_at, path.name, newest=False)
    records.derive(shelf.store, record)
    current = {image["url"]: image for image in record["images"]}
    for key, file in _files_beside(path, page).items():
        image = current.get(key) or {"url": key, "file": None, "error": None}
        with suppress(InputError):
            records.keep_image(shelf.store, record, image, _read(file, MAX_IMAGE_BYTES))
            if key not in current and image not in record["earlier_images"]:
                record["earlier_images"].append(image)
    shelf.save(record)
    tell_outcome(report, before, record)
    if records.is_unfinished(shelf.store, record):
        shelf.pending.put(id, note._replace(needs_page=False))
        report.tell("warning", id, f"its images or short links need the network; `pzconv archive add {id}` gets them")
    else:
        shelf.pending.remove(id)


def _read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}") from None
    if len(data) > limit:
        raise LimitError(f"it is larger than the limit of {limit:,} bytes")
    return data


def _id_in_page(html: str, page: Page) -> str | None:
    """Only the browser's note and the portal's frame are believed, since a body links to other puzzles."""
    top = html[:2000].partition("rp_titel")[0]
    noted = re.search(r"(?:<!-- saved from url=\(\d+\)|\n *url: )(\S+)", top)
    found = [linked_id(noted[1])] if noted else []
    menu = by_class(page.frame).get("topmenu")
    found += [id_parameter(link.get("href", "")) for link in (menu.iter("a") if menu is not None else ())]
    for element in page.frame.iter("a", "form", "input"):
        if element.tag == "form" or "loeserliste.php" in element.get("href", ""):
            found.append(id_parameter(element.get("action") or element.get("href", "")))
        elif element.get("name") == "id" and is_id(element.get("value", "")):
            found.append(element.get("value"))
    return next(filter(None, found), None)


def _id_in_name(name: str) -> str | None:
    # Real ids start with 00 for the first 1.6 million puzzles, which tells them from six-letter words.
    found = set(re.findall(r"(?<![0-9A-Z])00[0-9A-Z]{4}(?![0-9A-Z])", unquote(name).upper()))
    return found.pop() if len(found) == 1 else None


def _files_beside(path: Path, page: Page) -> dict[str, Path]:
    """The files in the browser's `NAME_files` folder that the body shows.

    The page's words are only compared with the names in that folder, and never become a path.
    """
    wanted = {unquote(source).removeprefix("./"): key for key, source in page.images.items()}
    names = {source.partition("/")[0] for source in wanted}
    found = {}
    for folder in path.parent.iterdir():
        is_companion = re.fullmatch(rf".*_files|.*-Dateien|{re.escape(path.stem)}[-_]\w+", folder.name)
        if folder.name in names and is_companion and folder.is_dir() and not folder.is_symlink():
            for file in folder.iterdir():
                if (key := wanted.get(f"{folder.name}/{file.name}")) and file.is_file() and not file.is_symlink():
                    found[key] = file
    return found
