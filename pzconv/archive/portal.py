"""Ask the portal, and the hosts that its pages name, for pages, images and link targets."""

from __future__ import annotations

from collections.abc import Callable
from urllib.parse import urlsplit

from pzconv import web
from pzconv.archive.addresses import LIST_PATH, PUZZLE_PATH, on_portal
from pzconv.archive.images import MAX_IMAGE_BYTES
from pzconv.archive.page import MAX_PAGE_BYTES
from pzconv.archive.robots import Robots
from pzconv.errors import InputError, NetworkError, quote
from pzconv.shortlinks import is_past_shorteners, resolve

MAX_ROBOTS_BYTES = 512_000
MAX_FAILURES_IN_A_ROW = 3
MAX_REFUSALS_IN_A_ROW = 20


class Portal:
    def __init__(self, url: str, delay: float, language: str, on_wait: Callable[[str], None]) -> None:
        self._origin = web.origin(url)
        parts = urlsplit(url)
        if parts.path.strip("/") not in ("", "Raetselportal") or parts.query:
            raise InputError(f"the portal must be a scheme and a host only, not {quote(url, 80)}")
        if language not in ("en", "de"):
            raise InputError(f"the language must be en or de, not {quote(language)}")
        if not 0 <= delay <= 86400:
            raise InputError(f"the delay must be from 0 to 86400 seconds, not {delay}")
        self._url = f"{parts.scheme}://{parts.netloc}"
        self._language = language
        self._client = web.Client(self._url, delay, on_wait)
        self._robots: Robots | None = None
        self._failures_in_a_row = self._refusals_in_a_row = 0

    def close(self) -> None:
        self._client.close()

    @property
    def is_down(self) -> bool:
        """Whether asking for more would only burden the portal."""
        return self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW or self._refusals_in_a_row >= MAX_REFUSALS_IN_A_ROW

    def puzzle(self, id: str) -> web.Reply:
        return self._page(f"{PUZZLE_PATH}?id={id}")

    def listing(self, start: int) -> web.Reply:
        return self._page(f"{LIST_PATH}?start={start}&sort=neu")

    def image(self, url: str) -> web.Reply:
        return _success(self._client.follow(on_portal(url, self._url), MAX_IMAGE_BYTES, self._obey_robots))

    def target(self, short_link: str) -> str:
        """Where a short link leads. Only shorteners are asked, never the site at the end."""
        return resolve(short_link, client=self._client, arrived=is_past_shorteners)

    def _page(self, path: str) -> web.Reply:
        try:
            reply = self._client.follow(f"{self._url}{path}&chlang={self._language}", MAX_PAGE_BYTES, self._obey_robots)
        except web.UnavailableError:
            self._failures_in_a_row += 1
            raise
        self._failures_in_a_row = 0
        # One such answer may be about one puzzle. A long run of them is a ban or a broken server.
        self._refusals_in_a_row = self._refusals_in_a_row + 1 if reply.status in (403, 500) else 0
        return _success(reply)

    def _obey_robots(self, url: str) -> None:
        if web.origin(url) != self._origin:
            return
        if self._robots is None:
            reply = self._client.follow(f"{self._url}/robots.txt", MAX_ROBOTS_BYTES)
            if reply.status >= 500:
                raise web.UnavailableError(f"robots.txt answered HTTP {reply.status}, so nothing may be fetched")
            self._robots = Robots(reply.body.decode("utf-8-sig", errors="replace"))
            self._client.slow_down(self._robots.delay)
        if not self._robots.allows(url):
            raise NetworkError(f"robots.txt does not allow {quote(url, 120)}")


def _success(reply: web.Reply) -> web.Reply:
    if reply.status != 200:
        raise NetworkError(f"{quote(reply.url, 120)} answered HTTP {reply.status}")
    return reply
