"""Reduce a setter's HTML to markup that runs nothing and loads nothing but the archived images."""

from __future__ import annotations

import re
from collections.abc import Callable

import nh3
from lxml import etree

from pzconv.archive.markup import Element, absolute
from pzconv.archive.page import image_key

_TAGS = (nh3.ALLOWED_TAGS | {"font", "big", "tfoot"}) - {"area", "map", "header", "footer", "nav"}
_ATTRIBUTES = {
    "*": {"style", "title", "align", "lang", "hidden"},
    "a": {"href"},
    "img": {"src", "alt", "width", "height"},
    "font": {"color", "size"},
    "ol": {"start"},
    "table": {"border"},
    **{cell: {"colspan", "rowspan", "bgcolor", "width", "height"} for cell in ("td", "th")},
}
# None of these takes an address, or can move a box over the rest of the page.
_STYLES = {"color", "background-color", "font-weight", "font-style", "font-size", "font-family", "text-decoration"}
_STYLES |= {"text-align", "vertical-align", "width", "height", "max-width", "padding", "border-collapse", "border"}
_STYLES |= {f"border-{side}" for side in ("top", "right", "bottom", "left")}
# Setters hide hints and solutions with these, or with text in the colour of its background.
_STYLES |= {"display", "visibility", "opacity"}


def sanitise(body: Element, images: dict[str, str], link_target: Callable[[str], str]) -> str:
    """`images` gives the site's own address of each archived image, and `link_target` that of each link."""

    def rewrite(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":
            return images.get(image_key(value) or "")
        if attribute == "href":
            return link_target(url) if (url := absolute(value)) else None
        if attribute == "style":
            return re.sub(r"(?i)\bbackground\s*:(?![^;]*url)", "background-color:", value)
        return value

    return nh3.clean(
        etree.tostring(body, method="html", encoding="unicode"),
        tags=_TAGS,
        clean_content_tags={"script", "style", "title", "iframe", "template"},
        attributes=_ATTRIBUTES,
        attribute_filter=rewrite,
        url_schemes={"http", "https", "data"},
        filter_style_properties=_STYLES,
    )
