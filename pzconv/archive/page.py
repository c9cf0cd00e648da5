"""Read a puzzle page. Only the title and the body are required."""

from __future__ import annotations

import hashlib
import re
from datetime import datetime
from typing import NamedTuple

from pzconv.archive import facts
from pzconv.archive.markup import Element, absolute, by_class, line_of, text_of, tidy, tree, was_cut_short
from pzconv.errors import InputError, quote

MAX_PAGE_BYTES = 8_000_000

_BODY_MARK = r"<!--\s*HTML-Code des Raetsels: {}\s*-->"
_FRAME = ("rightcolumn", "topmenu", "leftcolumn", "footer")
_EXPECTED = {
    "author": "setter",
    "published": "date",
    "difficulty": "difficulty",
    "solver_count": "number of solvers",
    "solution_code": "solution code",
}


class Page(NamedTuple):
    fields: facts.Facts  # None where the page does not say
    body: Element
    links: dict[str, str]  # address to link text
    images: dict[str, str]  # `image_key` to the src as written
    frame: Element
    problems: list[str]


def parse_page(raw: bytes, fetched: datetime) -> Page:
    """Read the page, or raise InputError if it shows no puzzle."""
    html = raw.decode("utf-8-sig", errors="replace")
    above, body, below = _split(html)
    top, bottom = by_class(above), by_class(below)
    fields = facts.header(text_of(top.get("rp_titel", above)), fetched)
    if "rp_titel" in top:
        fields["title"] = line_of(top["rp_titel"].find(".//h2")) or fields["title"]
    if "rp_eingestellt" in top:
        fields["author"] = line_of(top["rp_eingestellt"].find(".//a")) or fields["author"]
        fields["published"] = facts.date_in(line_of(top["rp_eingestellt"]), fetched)
    if not fields["title"]:
        raise InputError("the page shows no puzzle: it has no title")

    language = re.search(r"""<html\b[^<>]{0,500}\blang=["']?([a-z]{2})""", html)
    fields |= {"language": language[1] if language else None, "rules": text_of(body)}
    fields |= facts.footer(text_of(below, [bottom[name] for name in _FRAME if name in bottom]), fetched)
    fields["solution_code"] = text_of(bottom.get("rp_loesungscode_descr")) or fields["solution_code"]
    fields |= _side_box(bottom)

    links, images = _links(body, fields["rules"]), _images(body)
    if not (fields["rules"] or links or images):
        raise InputError("the page shows no puzzle: its body is empty")
    problems = [f"no {name} was found" for field, name in _EXPECTED.items() if fields[field] is None]
    if was_cut_short(body):
        problems.append("the body is nested too deeply to be read to its end")
    return Page(fields, body, links, images, below, problems)


def _split(html: str) -> tuple[Element, Element, Element]:
    """What is above the body, the body and what is below. Cut as text, since setters' tags are often unbalanced."""
    start = re.search(_BODY_MARK.format("Anfang"), html)
    if start:
        ends = [end for end in re.finditer(_BODY_MARK.format("Ende"), html) if end.start() >= start.end()]
        if not ends:
            raise InputError("the page is cut off in the middle of the puzzle")
        return tree(html[: start.start()]), tree(html[start.end() : ends[-1].start()]), tree(html[ends[-1].end() :])
    # Some browser extensions save a page without its comments, and they balance its tags too.
    whole, holder = tree(html), tree("")
    classes = by_class(whole)
    if "rp_html" not in classes:
        notice = f": the portal says {quote(line_of(classes['rp_error']), 120)}" if "rp_error" in classes else ""
        raise InputError(f"the page shows no puzzle{notice or '; it may be withdrawn, or an error page'}")
    if not any(name in classes for name in _FRAME) and not re.search(r"(?i)</html\s*>", html):
        raise InputError("the page is cut off before its end")
    classes["rp_html"].tail = None
    holder.append(classes["rp_html"])
    return whole, holder, whole


def _side_box(classes: dict[str, Element]) -> facts.Facts:
    box = classes.get("rightcolumn")
    tags = labels = None
    if box is not None:
        tags = []
        for link in classes["rp_tags"].iter("a") if "rp_tags" in classes else ():
            id = re.search(r"tag_id=(\d{1,9})", link.get("href", ""))
            tags.append({"id": int(id[1]) if id else None, "name": line_of(link)})
        icons = classes["rp_labels"].iter("img") if "rp_labels" in classes else ()
        named = (image for image in box.iter("img") if "/labels/" in image.get("src", ""))
        labels = list(dict.fromkeys(tidy(image.get("alt", "")) for image in (*icons, *named)))
    return {**_difficulty(box), **facts.statistics(text_of(box)), "tags": tags, "labels": labels}


def _difficulty(root: Element | None) -> facts.Facts:
    for image in root.iter("img") if root is not None else ():
        if level := re.search(r"\b(u?)level([1-5])\b", image.get("src", "")):
            return {"difficulty": int(level[2]), "difficulty_estimated": bool(level[1])}
        # A page saved as a single file has no image names left.
        if image.get("alt") in tuple("12345") and "Rätsel" in (tooltip := image.get("title", "")):
            return {"difficulty": int(image.get("alt", "")), "difficulty_estimated": "geschätzt" in tooltip}
    return {"difficulty": None, "difficulty_estimated": None}


def _links(body: Element, text: str) -> dict[str, str]:
    links: dict[str, str] = {}
    labels = set()
    for element in body.iter("a", "iframe"):
        if url := absolute(element.get("href" if element.tag == "a" else "src", "")):
            label = line_of(element)
            labels.add(label)
            links[url] = links.get(url) or label[:200]
    for written in re.findall(r"""https?://[^\s<>"]+""", text):
        # A dot after a pzprxs link may be a clue, so that is left for the link reader to judge.
        url = written.rstrip(",;:!?)]'") if re.search(r"\?\w+/", written) else written.rstrip(".,;:!?)]'")
        if written not in labels and url not in labels:
            links.setdefault(url, "")
    return links


def _images(body: Element) -> dict[str, str]:
    sources = (image.get("src", "") for image in body.iter("img"))
    return {key: source for source in sources if (key := image_key(source))}


def image_key(source: str) -> str | None:
    """What names an image in a record: its address, or a digest if the page itself holds its bytes."""
    if source.startswith("data:"):
        return "data:" + hashlib.sha256(source.encode()).hexdigest()[:16]
    return absolute(source)
