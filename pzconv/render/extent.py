"""How much paper a drawing needs, so that nothing is cut off."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import chain
from typing import Any, NamedTuple

from pzconv.drawing import FIGURES, Margins
from pzconv.grid import Grid, Place
from pzconv.render import object_shapes, texts
from pzconv.render.marks import SYMBOLS, TEXTS, Layer
from pzconv.render.pen import HALF


class Extent(NamedTuple):
    """The outermost places, in half cells."""

    top: float
    left: float
    bottom: float
    right: float


def extent(grid: Grid, margins: Margins, layers: list[Layer], highlight: Collection[Place]) -> Extent:
    parts = [
        Extent(-2 * margins.top, -2 * margins.left, 2 * (grid.rows + margins.bottom), 2 * (grid.cols + margins.right))
    ]
    if highlight:
        parts.append(_around(highlight, 1))
    for layer in layers:
        for channel, marks in layer.marks.items():
            parts += _extents(channel, marks)
    tops, lefts, bottoms, rights = zip(*parts, strict=True)
    return Extent(min(tops), min(lefts), max(bottoms), max(rights))


def _around(places: Collection[tuple[float, float]], reach: float) -> Extent:
    ys, xs = zip(*places, strict=True)
    return Extent(min(ys) - reach, min(xs) - reach, max(ys) + reach, max(xs) + reach)


def _extents(channel: str, marks: dict[Any, Any]) -> Iterator[Extent]:
    if channel in FIGURES:
        if places := list(chain.from_iterable(marks.values())):
            yield _around(places, 0 if channel == "polygon" else 1)
    elif channel == "cage":
        yield _around([(y // 4 * 2 + 1, x // 4 * 2 + 1) for ends in marks for y, x in ends], 1)
    elif channel.endswith("_segment"):
        yield _around(list(chain.from_iterable(marks)), 0)
    elif channel == "edge":
        top, left, bottom, right = _around(marks, 0)
        yield Extent(top - top % 2, left - left % 2, bottom + bottom % 2, right + right % 2)
    elif channel not in ("gap", "hidden_edge"):
        yield _around(marks, 0 if channel.endswith("_cross") else 1)
    if channel in TEXTS:
        for (y, x), mark in marks.items():
            if mark.size == "long":
                yield _around([(y + dy / HALF, x + dx / HALF) for dx, dy in texts.caption_corners(mark)], 0)
    elif channel in SYMBOLS and (large := {m: r for m in set(marks.values()) if (r := object_shapes.reach(m))}):
        for (y, x), mark in marks.items():
            if mark in large:
                back, right, down = (length / HALF for length in large[mark])
                yield Extent(y - back, x - back, y + down, x + right)
