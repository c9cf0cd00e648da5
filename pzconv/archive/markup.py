"""Turn strangers' HTML into a tree, plain text and absolute addresses."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any
from urllib.parse import urljoin

from lxml import etree

from pzconv.archive.addresses import PORTAL, PUZZLE_PATH

Element = etree._Element

_BLOCKS = frozenset(
    {"p", "div", "br", "hr", "li", "ul", "ol", "dt", "dd", "tr", "table", "pre", "blockquote", "center", "details"}
    | {"summary", "form", "section", "figure", "h1", "h2", "h3", "h4", "h5", "h6"}
)
_UNSEEN = frozenset({"script", "style", "template", "title"})
_CONTROLS = "[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]"


def tree(html: str) -> Element:
    # Setters paste whole documents into a body, and libxml2 drops what follows their closing tags.
    html = re.sub(r"(?i)</(?:body|html)\s*>", "", re.sub(_CONTROLS, "", html))
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    return etree.fromstring(b"<html><body>" + html.encode(), parser)


def was_cut_short(root: Element) -> bool:
    """Whether the parser gave up, as it does past 2,048 open tags."""
    parser: Any = root.getroottree().parser
    return bool(parser.error_log.filter_from_fatals())


def by_class(root: Element) -> dict[str, Element]:
    """The first element of each class."""
    found: dict[str, Element] = {}
    for element in root.iterfind(".//*[@class]"):
        for name in element.get("class", "").split():
            found.setdefault(name, element)
    return found


def text_of(root: Element | None, skip: Collection[Element] = ()) -> str:
    """The text as a reader sees it, one line for each block."""
    if root is None:
        return ""
    pieces: list[str] = []
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        # A form feed marks the end of a block, since a line break in HTML is only a space.
        pieces.append("\f" if element.tag in _BLOCKS else " " if element.tag in ("td", "th") else "")
        if event == "end":
            pieces.append(element.tail or "" if element is not root else "")
        elif element.tag in _UNSEEN or element in skip:
            walk.skip_subtree()
        else:
            pieces.append(element.text or "")
    return "\n".join(filter(None, map(tidy, "".join(pieces).split("\f"))))


def tidy(text: str) -> str:
    return " ".join(re.sub(_CONTROLS, "", text).split())


def line_of(root: Element | None) -> str:
    return text_of(root).replace("\n", " ")


def absolute(reference: str) -> str | None:
    """The http address that a reference on a puzzle page means, or None for any other kind."""
    reference = re.sub(f"[\t\r\n]|{_CONTROLS}", "", reference).strip()
    if not reference or reference[0] == "#":
        return None
    if re.match("(?i)https?://", reference):
        return reference
    try:
        url = urljoin(PORTAL + PUZZLE_PATH, reference)
    except ValueError:
        return None
    return url if url.startswith(("http://", "https://")) else None
