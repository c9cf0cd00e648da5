"""The site's page for one puzzle."""

from __future__ import annotations

import base64
from html import escape
from pathlib import Path

from pzconv.archive import decoding, records
from pzconv.archive.addresses import linked_id
from pzconv.archive.records import Entry
from pzconv.archive.report import Report
from pzconv.archive.site.frame import document, stars
from pzconv.archive.site.sanitise import sanitise
from pzconv.archive.store import Record, Store
from pzconv.errors import PzconvError


class PuzzlePage:
    def __init__(self, store: Store, record: Record, report: Report) -> None:
        self._store, self._record, self._report = store, record, report
        self._targets = {link["url"]: link["target"] for link in record["links"]}

    def write(self, folder: Path) -> None:
        record = self._record
        page = records.read_page(self._store, record, record["pages"][-1])
        folder.mkdir(exist_ok=True)
        images = self._copy_images(folder)
        code = record["solution_code"]
        decoded = {link["file"]: link for link in reversed(record["links"]) if link["file"]}
        absent = [image["url"] for image in record["images"] if image["url"] not in images]
        parts = [
            f'<h1>{escape(record["title"])}</h1><p class="facts">{self._facts()}</p>',
            f'<div class="columns"><article>{sanitise(page.body, images, self._link_target)}</article>',
            f"<aside>{''.join(map(self._figure, reversed(decoded.values())))}</aside></div>",
            f'<h2>Solution code</h2><p class="text">{escape(code)}</p>' if code else "",
            _section("Links", [self._link_item(link) for link in record["links"]]),
            _section("Images that are not archived", [escape(url) for url in absent]),
            self._comments(),
        ]
        (folder / "index.html").write_bytes(document(record["title"], "\n".join(parts), "../").encode(errors="replace"))

    def _copy_images(self, folder: Path) -> dict[str, str]:
        addresses = {}
        for image in self._record["images"]:
            if (name := image["file"]) and (data := self._read(name)):
                if name.endswith(".svg"):
                    addresses[image["url"]] = _svg_address(data)
                else:
                    (folder / name).write_bytes(data)
                    addresses[image["url"]] = name
        return addresses

    def _read(self, name: str) -> bytes | None:
        try:
            return self._store.read(self._record, name)
        except PzconvError as error:
            self._report.tell("failed", self._record["id"], str(error))
            return None

    def _link_target(self, url: str) -> str:
        target = self._targets.get(url) or url
        id = linked_id(target)
        return f"../{id}/index.html" if id and self._store.has(id) else target

    def _facts(self) -> str:
        record = self._record
        facts = [
            record["author"] and f"by {record['author']}",
            (record["published"] or "").replace("T", " "),
            stars(record["difficulty"]) + (" (setter's estimate)" if record["difficulty_estimated"] else ""),
            record["rating"] is not None and f"rated {record['rating']} %",
            record["solver_count"] is not None and f"solved {record['solver_count']}×",
            ", ".join([*(tag["name"] for tag in record["tags"]), *record["labels"]]),
            record["revision"] > 1 and f"revision {record['revision']}",
        ]
        return " · ".join([*(escape(fact) for fact in facts if fact), _link(record["url"], record["id"])])

    def _figure(self, link: Entry) -> str:
        if not (data := self._read(link["file"])):
            return ""
        try:
            shown = decoding.unspoiled(data)
        except PzconvError as error:
            self._report.tell("warning", self._record["id"], f"a decoded puzzle cannot be shown: {error}")
            return ""
        name = decoding.genre_name(link["genre"]) if link["genre"] else "Penpa+ drawing"
        picture = f'<img alt="{escape(name)}" src="{_svg_address(shown.svg.encode())}">' if shown.svg else ""
        play = " ".join(_link(url, f"Play in {app}") for app, url in shown.links.items())
        label = f" <small>{escape(link['text'])}</small>" if link["text"] and "://" not in link["text"] else ""
        return f'<figure>{picture}<figcaption>{escape(name)}{label}<p class="play">{play}</p></figcaption></figure>'

    def _link_item(self, link: Entry) -> str:
        url = link["target"] or link["url"]
        notes = [
            link["text"] != link["url"] and link["text"],
            link["target"] and f"from {link['url']}",
            link["error"] and f"not resolved: {link['error']}",
            link["not_decoded"] and f"not decoded: {link['not_decoded']}",
        ]
        shown = url if len(url) <= 70 else url[:70] + "…"
        return f"{_link(self._link_target(link['url']), shown)} <small>{escape('; '.join(filter(None, notes)))}</small>"

    def _comments(self) -> str:
        items = [
            f"<p class=text><b>{escape(c['author'])}</b> <small>{(c['date'] or '')[:10]}</small>\n{escape(c['text'])}"
            for c in self._record["comments"]
        ]
        summary = f"<summary>Comments ({len(items)}), which may hold spoilers</summary>"
        return f"<details>{summary}{''.join(items)}</details>" if items else ""


def _link(url: str, text: str) -> str:
    is_safe = url.lower().startswith(("http://", "https://", "../"))
    return f'<a href="{escape(url)}">{escape(text)}</a>' if is_safe else escape(text)


def _section(heading: str, items: list[str]) -> str:
    return f"<h2>{heading}</h2><ul><li>{'<li>'.join(items)}</ul>" if items else ""


def _svg_address(svg: bytes) -> str:
    # In an img an SVG runs no script and loads nothing; as a file of the site it could be opened, and would.
    return "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
