"""Read the names that `grid.label` gives to places."""

import re

from pzconv.errors import InputError, quote
from pzconv.grid import BOARD, Place, Segment, segment

_COORDINATE = r"(-?[0-9]{1,4}(?:\.[0-9]{1,3})?)"
_PLACE = re.compile(f"r{_COORDINATE}c{_COORDINATE}")


def parse_label(text: str, what: str) -> Place | Segment:
    """`r3c5` is a cell, `r3c5.5` an edge, `r1c1 to r2c2` a segment; `what` names the text in errors."""
    if text == "board":
        return BOARD
    first, joined, second = text.partition(" to ")
    if not joined:
        return parse_place(text, what)
    one, other = parse_place(first, what), parse_place(second, what)
    if one == other:
        raise InputError(f"{what}: the segment {quote(text)} has no length")
    return segment(one, other)


def parse_place(text: str, what: str, parts: int = 2) -> Place:
    """A place, counted in so many parts of a cell."""
    if match := _PLACE.fullmatch(text):
        y, x = (float(match[1]) - 0.5) * parts, (float(match[2]) - 0.5) * parts
        if y.is_integer() and x.is_integer():
            return int(y), int(x)
    raise InputError(f"{what}: {quote(text)} is not a place such as r3c5 or r3c5.5")
