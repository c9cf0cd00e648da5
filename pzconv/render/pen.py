"""The colours and the few SVG elements that every painter draws with.

Lengths are in picture units, 40 to a cell. Angles are degrees, clockwise from "right".
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from math import cos, radians, sin

from pzconv.grid import Place

Point = tuple[float, float]  # x, y

CELL = 40
HALF = 20

NONE = "none"
BLACK = "#000"
WHITE = "#fff"
DARK_GREY = "#444"
SLATE = "#777"
GREY = "#999"
SILVER = "#b3b3b3"
LIGHT_GREY = "#ccc"
GREEN = "#208020"
LIME = "#4c9900"
RED = "#f00"
SKY = "#187bcd"

ROUND = ' stroke-linecap="round" stroke-linejoin="round"'
SQUARE = ' stroke-linecap="square"'

ANGLES = {
    "right": 0,
    "down_right": 45,
    "down": 90,
    "down_left": 135,
    "left": 180,
    "up_left": 225,
    "up": 270,
    "up_right": 315,
}

_COLOUR = r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z]{3,20}|(?:rgb|hsl)a?\([0-9.,% ]{5,60}\)"


def is_colour(text: object) -> bool:
    """Whether this is a plain CSS colour. Anything else, such as `url(...)`, must stay out of the picture."""
    return isinstance(text, str) and re.fullmatch(_COLOUR, text, re.IGNORECASE | re.ASCII) is not None


def short(length: float) -> str:
    return f"{round(length, 2) + 0:.10g}"


def point_of(place: Place) -> Point:
    return place[1] * HALF, place[0] * HALF


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    return centre[0] + radius * cos(radians(angle)), centre[1] + radius * sin(radians(angle))


def through(points: Iterable[Point]) -> str:
    """Path data that joins the points in order."""
    return "M" + "L".join(f"{short(x)} {short(y)}" for x, y in points)


def ink(fill: str = NONE, stroke: str = NONE, width: float = 1, more: str = "") -> str:
    """The attributes that paint an element."""
    return f'fill="{fill}"' + ("" if stroke == NONE else f' stroke="{stroke}" stroke-width="{width:g}"') + more


def path(data: str, paint: str) -> str:
    return f'<path d="{data}" {paint}/>'


def line(data: str, colour: str, width: float, more: str = "") -> str:
    return path(data, ink(NONE, colour, width, more))


def polygon(points: Iterable[Point], paint: str) -> str:
    return path(through(points) + "z", paint)


def regular(corners: int, radius: float, first: float, paint: str, centre: Point = (0, 0)) -> str:
    """A regular polygon with a corner at the angle `first`."""
    return polygon((polar(radius, first + 360 * n / corners, centre) for n in range(corners)), paint)


def circle(radius: float, paint: str, centre: Point = (0, 0)) -> str:
    return f'<circle cx="{short(centre[0])}" cy="{short(centre[1])}" r="{short(radius)}" {paint}/>'


def box(left: float, top: float, width: float, height: float, paint: str, rounding: float = 0) -> str:
    corner = f' rx="{short(rounding)}"' if rounding else ""
    return f'<rect x="{short(left)}" y="{short(top)}" width="{short(width)}" height="{short(height)}"{corner} {paint}/>'


def square(half_side: float, paint: str, centre: Point = (0, 0)) -> str:
    return box(centre[0] - half_side, centre[1] - half_side, 2 * half_side, 2 * half_side, paint)


def saltire(reach: float) -> str:
    """Path data for an X."""
    return through([(-reach, -reach), (reach, reach)]) + through([(reach, -reach), (-reach, reach)])


def arrow(tail: float, tip: float, shaft: float, head: float, head_length: float, paint: str) -> str:
    """An arrow along the x axis. `shaft` and `head` are half widths."""
    side = [(tail, shaft), (tip - head_length, shaft), (tip - head_length, head)]
    return polygon([*side, (tip, 0), *((x, -y) for x, y in reversed(side))], paint)


def turned(angle: float, markup: str) -> str:
    return f'<g transform="rotate({short(angle)})">{markup}</g>' if angle % 360 else markup


def moved(to: Point, markup: str) -> str:
    return f'<g transform="translate({short(to[0])} {short(to[1])})">{markup}</g>'


def placed(place: Place, markup: str) -> str:
    return f'<g transform="translate({place[1] * HALF} {place[0] * HALF})">{markup}</g>'
