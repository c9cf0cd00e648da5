"""Painters of stars, ships, trees and other objects. None needs a font."""

from __future__ import annotations

from functools import partial

from pzconv.drawing import Shape
from pzconv.render import pen
from pzconv.render.pen import ANGLES, BLACK, CELL, GREY, LIGHT_GREY, NONE, ROUND, WHITE
from pzconv.render.plain_shapes import Painter, paint
from pzconv.render.texts import label

_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4}
_WAVES = "".join(f"M-13 {y}q6.5-6 13 0t13 0" for y in (-8, 0, 8))
_DIAGONALS = {"split_cell": "M-20-20l40 40", "rising_split_cell": "M-20 20l40-40"}


def _block(shape: Shape, custom: str | None) -> str:
    dark = shape.style == "black"
    # Pale seams keep the cells of a black area apart.
    cell = (
        pen.ink(custom or BLACK, GREY, 0.5) if dark else paint("white" if shape.style == "white" else "grey_outlined")
    )
    diagonal = pen.line(_DIAGONALS[shape.name], WHITE if dark else BLACK, 1) if shape.name in _DIAGONALS else ""
    return pen.square(20, cell) + diagonal


def _compass(shape: Shape, custom: str | None) -> str:
    colour = WHITE if shape.style == "white" else custom or BLACK
    return pen.line(pen.saltire(13.2 if shape.style == "short" else 20), colour, 1)


def _star(points: int, first: float, shape: Shape, custom: str | None) -> str:
    centre = (0, 1.2 if points == 5 else 0)
    corners = [pen.polar(5.7 if n % 2 else 15.2, first + 180 * n / points, centre) for n in range(2 * points)]
    return pen.polygon(corners, pen.ink(GREY) if shape.style == "grey" else paint(shape.style, custom))


def _camp(shape: Shape, custom: str | None) -> str:
    if shape.style == "tree":
        crown = pen.path("M0-17l13 16h-6l7 9h-28l7-9h-6z", pen.ink(custom or GREY, BLACK, 0.8))
        return pen.box(-3.5, 8, 7, 8, paint("white")) + crown
    if shape.style == "tent":
        return pen.path("M0-9l14 21h-28z", paint("grey_outlined", custom)) + pen.line("M-4 12l4-10l4 10", BLACK, 1)
    return pen.line("M12-8Q0 15-14 0Q0-15 12 8" if shape.style == "fish" else _WAVES, custom or BLACK, 2, ROUND)


def _ship(tone: str, shape: Shape, custom: str | None) -> str:
    colour = {"black": custom or BLACK, "grey": GREY, "white": BLACK}[tone]
    hull = pen.ink(NONE, colour, 2) if tone == "white" else pen.ink(colour)
    if shape.name.endswith("bend"):
        return pen.turned(ANGLES[shape.style] - 45, pen.path("M-14.5-14.5h29V0A14.5 14.5 0 0 1 0 14.5h-14.5z", hull))
    if shape.style in ANGLES:
        return pen.turned(ANGLES[shape.style], pen.path("M-14.5-14.5H0a14.5 14.5 0 0 1 0 29h-14.5z", hull))
    return {
        "single": pen.circle(16, hull),
        "middle": pen.square(14.5, hull),
        "water": pen.line(_WAVES, colour, 2, ROUND),
        "dot": pen.circle(2.2, pen.ink(colour)),
    }[shape.style]


def _angle(shape: Shape, custom: str | None) -> str:
    return {
        "acute": pen.regular(3, 9.6, 270, paint("black", custom)),
        "square": pen.square(6.8, pen.ink(custom or GREY, BLACK)),
        "obtuse": pen.regular(5, 8.6, 270, paint("white", custom)),
        "cross": pen.line(pen.saltire(7), BLACK, 2),
    }[shape.style]


def _firefly(shape: Shape, custom: str | None) -> str:
    dot = pen.circle(3.6, pen.ink(BLACK), pen.polar(14.4, ANGLES[shape.style])) if shape.style in ANGLES else ""
    return pen.circle(14.4, paint("white", custom)) + dot


def _icon(shape: Shape, custom: str | None) -> str:
    mine = (
        pen.circle(9, pen.ink(BLACK), (-1, 2)) + pen.line("M4-4l3-3", BLACK, 5) + pen.line("M7-7q2-5 6-4", BLACK, 1.2)
    )
    glass = pen.path("M-4 7C-4 2-9 0-9-5a9 9 0 0 1 18 0C9 0 4 2 4 7z", pen.ink("#ffe066", BLACK))
    return {
        "sun": pen.circle(14.4, paint("white", custom)),
        "moon": pen.path("M7-12.6A14.4 14.4 0 1 1-9.5 10.8A14.4 14.4 0 0 0 7-12.6z", pen.ink(custom or BLACK)),
        "bulb": glass + pen.box(-4, 7, 8, 6, pen.ink(GREY, BLACK), 1),
        "mine": mine,
        "two_mines": "".join(f'<g transform="translate({x} 0)scale(.7)">{mine}</g>' for x in (-8, 8)),
    }[shape.style]


def _pencil_tip(shape: Shape, custom: str | None) -> str:
    wood = pen.line("M-20-20L0 0L-20 20", custom or BLACK, 2, ROUND)
    return pen.turned(ANGLES[shape.style], wood + pen.path("M-10-10L0 0L-10 10z", pen.ink(custom or BLACK)))


def _beads(shape: Shape, custom: str | None) -> str:
    if shape.style not in _COUNTS:
        return label("?", 13, CELL, pen.ink(custom or BLACK), (0, 14))
    count = _COUNTS[shape.style]
    return "".join(pen.circle(3.6, paint("white", custom), (9.6 * (n - (count - 1) / 2), 14.8)) for n in range(count))


def _chequer(shape: Shape, custom: str | None) -> str:
    dark = pen.path("M0 0h11v11h-11zh-11v-11h11z", pen.ink(pen.SLATE))
    return pen.square(11, pen.ink(custom or LIGHT_GREY)) + dark


def capsule_cells(shape: Shape) -> tuple[int, int]:
    """How many cells a frame or capsule covers, across and down."""
    count, _, way = shape.style.partition("_")
    return (_COUNTS[count], 1) if way == "across" else (1, _COUNTS[count])


def _capsule(shape: Shape, custom: str | None) -> str:
    width, height = (cells * CELL - 8 for cells in capsule_cells(shape))
    if shape.name == "frame":
        return pen.box(-16, -16, width, height, pen.ink(NONE, custom or BLACK, 2), 8)
    return pen.box(-16, -16, width, height, pen.ink(WHITE, custom or pen.SILVER, 3), 16)


def _dartboard(shape: Shape, custom: str | None) -> str:
    radii = [28.28 * (2 * n + 1) for n in range(_COUNTS[shape.style])]
    spokes = "".join(pen.through(pen.polar(r, angle) for r in (radii[0], radii[-1])) for angle in (0, 90, 180, 270))
    thin = paint("hollow", custom)
    return "".join(pen.circle(radius, thin) for radius in radii) + pen.path(spokes, thin)


def reach(shape: Shape) -> tuple[float, float, float] | None:
    """For a shape that is larger than its cell: how far it goes left and up, right, and down."""
    if shape.name in ("frame", "capsule"):
        across, down = capsule_cells(shape)
        return 20, across * CELL - 20, down * CELL - 20
    radius = 57 * _COUNTS[shape.style] - 28 if shape.name == "dartboard" else CELL
    return (radius, radius, radius) if shape.name in ("dartboard", "halo", "big_diamond", "disc_arrow") else None


OBJECT_PAINTERS: dict[str, Painter] = {
    **dict.fromkeys((*_DIAGONALS, "block"), _block),
    "compass": _compass,
    "star": partial(_star, 5, 270),
    "sparkle": partial(_star, 4, 0),
    "diagonal_sparkle": partial(_star, 4, 45),
    "no_star": lambda _, custom: pen.line(pen.saltire(11.3), custom or BLACK, 1),
    "camp": _camp,
    **{
        prefix + name: partial(_ship, tone)
        for prefix, tone in (("", "black"), ("grey_", "grey"), ("white_", "white"))
        for name in ("ship", "ship_bend")
    },
    "angle": _angle,
    "firefly": _firefly,
    "icon": _icon,
    "pencil_tip": _pencil_tip,
    "beads": _beads,
    "chequer": _chequer,
    "halo": lambda _, custom: pen.circle(28.4, pen.ink(NONE, custom or LIGHT_GREY, 4)),
    "big_diamond": lambda _, custom: pen.regular(4, 39.6, 0, paint("grey", custom)),
    "frame": _capsule,
    "capsule": _capsule,
    "dartboard": _dartboard,
    "octagon": lambda *_: pen.line("M20-6V6L6 20H-6L-20 6V-6L-6-20H6z", BLACK, 3),
    "tile": lambda _, custom: pen.square(20, pen.ink(GREY, BLACK)) + pen.square(17, paint("grey_outlined", custom)),
}
