"""Thermometers, arrows, bands and polygons: the marks that run through a list of places."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from math import atan2, degrees, dist

from pzconv.drawing import Sheet
from pzconv.grid import Place
from pzconv.render import pen
from pzconv.render.pen import ROUND, Point

_THERMOMETERS = ("thermometer", "bulbless_thermometer")
_ARROWS = ("circled_arrow", "arrow")
_BULB = 16


def figures(channel: str, sheet: Sheet, colours: dict[int, str], sums: Collection[Place] = ()) -> str:
    """`sums` holds the cells under a pill; an arrow from one starts at the pill's rim."""
    family = _THERMOMETERS if channel in _THERMOMETERS else _ARROWS
    visits = Counter(place for kind in family for places in sheet.get(kind, {}).values() for place in set(places[1:]))
    out = []
    for serial, places in sheet[channel].items():
        if not places:
            continue
        points, custom = [pen.point_of(place) for place in places], colours.get(serial)
        # A tip that meets another figure stops short, or the two would read as one.
        meets = visits[places[-1]] > 1
        if channel in _THERMOMETERS:
            out.append(_thermometer(points, custom or pen.LIGHT_GREY, channel == "thermometer", meets))
        elif channel in _ARROWS:
            if len(points) > 1 and places[0] in sums:
                points[0] = _towards(points[0], points[1], _BULB)
            out.append(_arrow(points, custom or pen.SILVER, channel == "circled_arrow", meets))
        elif channel == "band":
            out.append(pen.line(pen.through(points), custom or pen.LIGHT_GREY, 32, pen.SQUARE))
        else:
            out.append(pen.polygon(points, pen.ink(custom or pen.BLACK, custom or pen.BLACK)))
    return "".join(out)


def _towards(start: Point, goal: Point, length: float) -> Point:
    share = length / (dist(start, goal) or 1)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _thermometer(points: list[Point], colour: str, has_bulb: bool, meets: bool) -> str:
    if meets and len(points) > 1:
        points[-1] = _towards(points[-1], points[-2], 18)
    bulb = pen.circle(_BULB, pen.ink(colour), points[0]) if has_bulb else ""
    return bulb + pen.line(pen.through(points), colour, 16, ROUND)


def _arrow(points: list[Point], colour: str, has_circle: bool, meets: bool) -> str:
    out = ""
    if len(points) > 1:
        (x1, y1), (x2, y2) = points[-2:]
        tip = points[-1] = _towards(points[-1], points[-2], 5 if meets else -8 if has_circle else 0)
        angle = degrees(atan2(y2 - y1, x2 - x1))
        head = [pen.polar(13, angle + 140, tip), tip, pen.polar(13, angle - 140, tip)]
        out = pen.line(pen.through(points) + pen.through(head), colour, 3, ROUND)
    return out + pen.circle(_BULB, pen.ink(pen.WHITE, colour, 3), points[0]) if has_circle else out
