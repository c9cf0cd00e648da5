"""Painters of arrows. Each is drawn pointing right and then turned."""

from __future__ import annotations

from functools import partial

from pzconv.drawing import Shape
from pzconv.render import pen
from pzconv.render.pen import ANGLES, BLACK
from pzconv.render.plain_shapes import Painter, fixed, paint

# Tail, tip, half the shaft, half the head, and the head's length.
_OUTLINES = {
    "arrow": (-12, 12.8, 0.8, 4.8, 8),
    "long_arrow": (-15.2, 16, 1.2, 5.2, 10),
    "fat_arrow": (-15.2, 16, 8, 16, 16),
    "short_arrow": (-12, 12, 6, 12.4, 13.2),
    "arrowhead": (-10, 16, 0, 14, 26),
}
_BARBED = "M-14 4.8H.8L-3.6 9.2L1.2 13.6L14 0L1.2-13.6L-3.6-9.2L.8-4.8H-14z"


def _single(name: str, tone: str, shape: Shape, custom: str | None) -> str:
    attributes = paint(tone, custom if tone == "black" else None)
    return pen.turned(ANGLES[shape.style], pen.arrow(*_OUTLINES[name], attributes))


def _barbed(shape: Shape, custom: str | None) -> str:
    return pen.turned(ANGLES[shape.style], pen.path(_BARBED, paint("black", custom)))


def _from_disc(shape: Shape, custom: str | None) -> str:
    return pen.circle(16, paint("black", custom)) + pen.moved(
        pen.polar(24, ANGLES[shape.style]), _barbed(shape, custom)
    )


def _several(outline: tuple[float, float, float, float, float], shape: Shape, custom: str | None) -> str:
    tail, tip, shaft, head, head_length = outline
    out = []
    for way in shape.style:
        stretch = 1.22 if "_" in way else 1  # a diagonal has further to go to its corner
        arrow = pen.arrow(tail * stretch, tip * stretch, shaft, head, head_length, pen.ink(custom or BLACK))
        out.append(pen.turned(ANGLES[way], arrow))
    return "".join(out)


def _along_sides(shape: Shape, custom: str | None) -> str:
    arrow = pen.arrow(-10, 12, 0.8, 3, 6, pen.ink(custom or BLACK))
    parts = [part.split("/") for part in shape.style]
    return "".join(pen.moved(pen.polar(14, ANGLES[side]), pen.turned(ANGLES[way], arrow)) for side, way in parts)


ARROW_PAINTERS: dict[str, Painter] = {
    **{name: partial(_single, name, "black") for name in _OUTLINES},
    **{
        f"{tone}_{name}": partial(_single, name, tone)
        for tone in ("grey", "white")
        for name in ("long_arrow", "fat_arrow", "arrowhead")
    },
    "barbed_arrow": _barbed,
    "disc_arrow": _from_disc,
    "arrows": partial(_several, (-1, 18, 1, 4.8, 7.2)),
    "outer_arrows": partial(_several, (8, 18.5, 1.4, 4.6, 6.8)),
    "entry_tips": partial(_several, (-20, -9.5, 0, 8.5, 10.5)),
    "side_arrows": _along_sides,
    "grey_side_arrows": fixed(_along_sides, pen.GREY),
    "green_side_arrows": fixed(_along_sides, pen.LIME),
}
