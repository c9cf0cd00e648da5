"""Follow a short link to the address behind it. Only `resolve` loads requests or touches the network."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from pzconv.errors import NetworkError, quote

if TYPE_CHECKING:
    from collections.abc import Callable

    from pzconv.web import Client, Reply

MAX_NOTICE_BYTES = 1_000_000

_SHORTENER = (
    r"(?i)https?://(?:www\.|preview\.)?"
    r"(?:tinyurl\.com|bit\.ly|is\.gd|v\.gd|t\.ly|tiny\.cc|rb\.gy|shorturl\.at|git\.io|goo\.gl|t\.co|cutt\.ly)(?![^/?#])"
)
_PUZZLE_APP = (
    r"(?i)https?://(?:[^/?#]*\.)?(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app|pzplus\.tck\.mn|sudokupad\.app"
    r"|crackingthecryptic\.com|f-puzzles\.com)(?:[/?#]|$)"
    r"|[^?#]*/(?:penpa-edit\b|p(?:\.html)?\?[\w=&+-]+/)"
    r"|.*[?#&]m=(?:edit|solve)&"
)


def is_short_link(url: str) -> bool:
    """Whether this is an address at a well-known link shortener."""
    return re.match(_SHORTENER + r"/[^/?#\s]", url) is not None


def is_past_shorteners(url: str) -> bool:
    """Whether this address has left the shorteners. A dead link may be sent to one's front page, which is no target."""
    return re.match(_SHORTENER, url) is None


def is_puzzle_app(url: str) -> bool:
    """Whether this address opens a puzzle app, so that it holds the puzzle and need not be fetched."""
    return re.match(_PUZZLE_APP, url) is not None


def resolve(url: str, *, arrived: Callable[[str], bool] = is_puzzle_app, client: Client | None = None) -> str:
    """Return the address that `url` leads to, or raise NetworkError.

    It stops, without fetching it, at the first address that `arrived` accepts, or else at the first ordinary page.
    No hop goes to a private or loopback address, except to the origin of `url` or, given a client, the one it trusts.
    """
    from contextlib import closing

    from pzconv import web

    if client is None:
        with closing(web.Client(trusted=url)) as own:
            return resolve(url, arrived=arrived, client=own)
    current = url
    for hop in range(web.MAX_REDIRECTS):
        reply = client.get(current, MAX_NOTICE_BYTES, well_known=not is_past_shorteners(current))
        target = reply.address("X-TinyURL-Target") or reply.redirect
        if not target and (written := _target_in_page(reply)):
            target = web.join(current, written)
        if not target:
            if reply.status != 200:
                raise NetworkError(f"the short link {quote(url, 80)} leads to an error: HTTP {reply.status}")
            if hop == 0 or not is_past_shorteners(current) or web.origin(current) == web.origin(url):
                raise NetworkError(f"{quote(url, 80)} shows a page instead of redirecting; open it in a browser")
            return current
        web.origin(target)  # refuses javascript:, file: and the like
        # As in a browser, a fragment lasts until a redirect brings its own. Penpa+ keeps the puzzle there.
        current = target if "#" in target else target + "".join(current.partition("#")[1:])
        if arrived(current):
            return current
    raise NetworkError(f"the short link {quote(url, 80)} redirects more than {web.MAX_REDIRECTS} times")


def _target_in_page(reply: Reply) -> str | None:
    """The address on a meta refresh, a preview page or a link-to-link warning."""
    from lxml import etree

    page = etree.fromstring(reply.body + b"<p>", etree.HTMLParser(encoding="utf-8"))
    if page is None:
        return None
    for meta in page.iter("meta"):
        refresh = re.match(r"(?is)[\d.\s]*[;,]\s*(?:url\s*=)?(.+)", meta.get("content", ""))
        if refresh and meta.get("http-equiv", "").lower() == "refresh":
            return refresh[1].strip().strip("'\"")
    links = [(link, link.get("href", "").strip()) for link in page.iter("a")]
    for link, href in links:
        parent = link.getparent()
        if link.get("id") == "redirecturl" or (parent is not None and "redirects to" in (parent.text or "")):
            return href
    puzzles = {href for _, href in links if is_puzzle_app(href)}
    on_notice = is_short_link(reply.url) or "/preview/" in reply.url
    return puzzles.pop() if on_notice and len(puzzles) == 1 else None
