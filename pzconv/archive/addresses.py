"""The portal's ids and addresses."""

from __future__ import annotations

import re

from pzconv.errors import InputError, quote

PORTAL = "https://logic-masters.de"
PUZZLE_PATH = "/Raetselportal/Raetsel/zeigen.php"
LIST_PATH = "/Raetselportal/Suche/einfach.php"

_PORTAL_ORIGIN = r"(?i)https?://(?:www\.|test\.)?logic-masters\.de(?=/)"


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9A-Z]{6}", text) is not None


def id_parameter(url: str) -> str | None:
    found = re.search(r"(?ai)[?&;]id=([0-9a-z]{6})(?![0-9a-z])", url)
    return found[1].upper() if found else None


def linked_id(url: str) -> str | None:
    """The id of the portal puzzle that an address shows."""
    return id_parameter(url) if "raetsel/zeigen.php?" in url.lower() else None


def puzzle_id(text: str) -> str:
    """The id in what a user typed: an id in either case, or a puzzle's address."""
    bare = text.strip().strip("#<>,.")
    found = bare.upper() if bare.isascii() and is_id(bare.upper()) else linked_id(text)
    if not found:
        raise InputError(f"{quote(text, 80)} is neither a six-character puzzle id, such as 000MDT, nor its address")
    return found


def puzzle_url(id: str) -> str:
    return f"{PORTAL}{PUZZLE_PATH}?id={id}"


def on_portal(url: str, portal: str) -> str:
    """Move an address on any of the real portal's hosts to the portal in use."""
    found = re.match(_PORTAL_ORIGIN, url)
    return portal + url[found.end() :] if found else url
