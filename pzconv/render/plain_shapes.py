"""Painters of geometric shapes, pencil marks and signs. Each draws round (0, 0) and takes a custom colour or None."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pzconv.drawing import Shape
from pzconv.render import pen
from pzconv.render.pen import ANGLES, BLACK, GREY, LIGHT_GREY, NONE, ROUND, WHITE, Point

Painter = Callable[[Shape, str | None], str]

# Fill, outline and the outline's width.
_PAINTS = {
    "white": (WHITE, BLACK, 1),
    "black": (BLACK, BLACK, 1),
    "grey": (LIGHT_GREY, NONE, 1),
    "dashed": (NONE, BLACK, 1),
    "grey_outlined": (LIGHT_GREY, BLACK, 1),
    "white_grey_rim": (WHITE, GREY, 2),
    "white_plain": (WHITE, NONE, 1),
    "white_thick": (WHITE, BLACK, 2),
    "grey_thick": (LIGHT_GREY, BLACK, 2),
    "red": (pen.RED, pen.RED, 1),
    "green": (pen.GREEN, pen.GREEN, 1),
    "hollow": (NONE, BLACK, 1),
}
_RADII: dict[str | None, float] = {"large": 17.2, "medium": 14, "small": 8.8, "tiny": 5.2}
_HALF_SIDES = _RADII | {"full": 20, "large": 16}
_TRIANGLES: dict[str | None, float] = {"large": 20, "medium": 16, "small": 10, "tiny": 6.4}
_HEXAGONS: dict[str | None, float] = {"full": 19.2, "large": 16, "medium": 12, "small": 8, "tiny": 5.2}
_SLANTS = {"horizontal": 0, "falling": 45, "vertical": 90, "rising": 135}
_EQUALS = "M-9-3.5h18M-9 3.5h18"
_SIGNS = {
    "infinity": "M0 0C5-9 12-6 12 0S5 9 0 0S-12-6-12 0S-5 9 0 0",
    "plus": "M-10 0h20M0-10v20",
    "minus": "M-10 0h20",
    "times": "M-7-7l14 14m0-14l-14 14",
    "asterisk": "M0-9v18M-7.8-4.5l15.6 9m0-9l-15.6 9",
    "divide": "M-9 0h18M-.6-6.6h1.2v1.2h-1.2zM-.6 5.4h1.2v1.2h-1.2z",
    "equal": _EQUALS,
    "unequal": _EQUALS + "M5-10l-10 20",
    "at_most": "M9-12l-18 6.5l18 6.5M-9 6h18M-9 11h18",
    "at_least": "M-9-12l18 6.5l-18 6.5M-9 6h18M-9 11h18",
}
# The centre of each bar of a seven-segment digit.
_SEGMENTS = {"centre": (0, 0), "up": (0, -14.8), "down": (0, 14.8)} | {
    f"{row}_{column}": (x, y)
    for row, y in (("up", -7.4), ("down", 7.4))
    for column, x in (("left", -7.4), ("right", 7.4))
}
_PILLS: dict[str, list[Point]] = {
    "one": [(0, 0)],
    "two": [(-9, -9), (9, 9)],
    "three": [(0, -9), (9, 8), (-9, 8)],
    "four": [(-9, -9), (9, 9), (-9, 9), (9, -9)],
    "five": [(0, 0), (-10, -10), (10, 10), (-10, 10), (10, -10)],
}


def paint(style: str, custom: str | None = None) -> str:
    """The attributes for a word of `shapes.PAINTS`. A custom colour goes inside, or on the outline if that is all."""
    fill, outline, width = _PAINTS[style]
    if custom:
        fill, outline = NONE if fill == NONE else custom, custom if fill in (NONE, outline) else outline
    return pen.ink(fill, outline, width, ' stroke-dasharray="4 4"' if style == "dashed" else "")


def fixed(painter: Painter, colour: str) -> Painter:
    """A variant in one colour, which a custom colour does not change."""
    return lambda shape, _: painter(shape, colour)


def _circle(shape: Shape, custom: str | None) -> str:
    radius = _RADII[shape.size]
    if shape.style == "double":
        return pen.circle(radius, paint("white")) + pen.circle(radius * 0.85 - 1.8, paint("white"))
    return pen.circle(radius, paint(shape.style, custom))


def _triangle(angle: float, shape: Shape, custom: str | None) -> str:
    radius = _TRIANGLES[shape.size]
    return pen.regular(3, radius, angle, paint(shape.style, custom), pen.polar(-radius / 4, angle))


def _hexagon(angle: float, shape: Shape, custom: str | None) -> str:
    return pen.regular(6, _HEXAGONS[shape.size], angle, paint(shape.style, custom))


def _slant(slope: str, reach: float, aside: float = 0) -> str:
    centre = pen.polar(aside, _SLANTS[slope] + 90)
    return pen.through(pen.polar(length, _SLANTS[slope], centre) for length in (-reach, reach))


def _mark(shape: Shape, custom: str | None) -> str:
    colour = custom or BLACK
    outline = pen.ink(NONE, colour, 2)
    return {
        "circle": pen.circle(12, outline),
        "triangle": pen.regular(3, 12, 270, outline, (0, 2)),
        "square": pen.square(10, outline),
        "cross": pen.path(pen.saltire(8.5), outline),
        "falling": pen.path(_slant("falling", 20), outline),
        "rising": pen.path(_slant("rising", 20), outline),
        "big_cross": pen.path(pen.saltire(14), outline),
        "dot": pen.circle(2.2, pen.ink(colour)),
        "crossed_circle": pen.circle(12, outline) + pen.path(pen.saltire(12.7), outline),
    }[shape.style]


def _stroke(shape: Shape, custom: str | None) -> str:
    if shape.style.startswith("double_"):
        slope = shape.style.removeprefix("double_")
        return pen.line(_slant(slope, 12, -4) + _slant(slope, 12, 4), custom or BLACK, 2)
    slopes = {"plus": ("horizontal", "vertical"), "cross": ("rising", "falling")}.get(shape.style, (shape.style,))
    return pen.line("".join(_slant(slope, 12.8) for slope in slopes), custom or BLACK, 3, ROUND)


def _slash(colour: str, dashes: str, shape: Shape, custom: str | None) -> str:
    return pen.line(_slant(shape.style, 12.8), custom or colour, 1, f' stroke-dasharray="{dashes}"')


def _double_slash(shape: Shape, custom: str | None) -> str:
    return pen.line(_slant(shape.style, 9.6, -4.5) + _slant(shape.style, 9.6, 4.5), custom or BLACK, 1)


def _arc(shape: Shape, custom: str | None) -> str:
    return pen.turned(ANGLES[shape.style] + 45, pen.line("M-20-20A40 40 0 0 1 20 20", custom or BLACK, 3))


def _arms(shape: Shape, custom: str | None) -> str:
    data = "".join(pen.through([pen.polar(-1.5, ANGLES[side]), pen.polar(20, ANGLES[side])]) for side in shape.style)
    return pen.line(data, custom or BLACK, 3)


def _bar(style: str, shape: Shape, custom: str | None) -> str:
    half = 5.7 if shape.size == "large" else 2.8
    return pen.turned(_SLANTS[shape.style], pen.box(-14, -half, 28, 2 * half, paint(style, custom)))


def _half_cell(shape: Shape, custom: str | None) -> str:
    solid = pen.ink(custom or BLACK)
    if shape.style == "full":
        return pen.square(20, solid)
    return pen.turned(ANGLES[shape.style] - 45, pen.path("M20-20v40h-40z", solid))


def _inequality(data: str, fill: str, shape: Shape, custom: str | None) -> str:
    return pen.turned(ANGLES[shape.style], pen.path(data, pen.ink(fill, custom or BLACK, 2)))


def _segments(shape: Shape, custom: str | None) -> str:
    bar = pen.path("M-6.8 0l2-2h9.6l2 2l-2 2h-9.6z", pen.ink(custom or BLACK))
    return "".join(pen.moved(_SEGMENTS[part], pen.turned(90 * ("_" in part), bar)) for part in shape.style)


def _framed_segments(shape: Shape, custom: str | None) -> str:
    return _segments(shape._replace(style=_SEGMENTS), LIGHT_GREY) + _segments(shape, custom)


def _lattice(parts: tuple[str, ...]) -> list[Point]:
    return [(10 * (("right" in part) - ("left" in part)), 10 * (("down" in part) - ("up" in part))) for part in parts]


def _polyhex(shape: Shape, custom: str | None) -> str:
    centres = [(x / 2 if y else x, y * 0.866) for x, y in _lattice(shape.style)]
    return "".join(pen.regular(6, 5.77, 30, paint("grey_outlined", custom), centre) for centre in centres)


def _sign(shape: Shape, custom: str | None) -> str:
    return pen.line(_SIGNS[shape.style], custom or BLACK, 2)


PLAIN_PAINTERS: dict[str, Painter] = {
    "circle": _circle,
    "square": lambda shape, custom: pen.square(_HALF_SIDES[shape.size], paint(shape.style, custom)),
    "diamond": lambda shape, custom: pen.regular(4, _RADII[shape.size], 0, paint(shape.style, custom)),
    **{f"triangle_{way}": partial(_triangle, ANGLES[way]) for way in ("left", "up", "right", "down")},
    "hexagon_pointed": partial(_hexagon, 30),
    "hexagon_flat": partial(_hexagon, 0),
    "mark": _mark,
    "green_mark": fixed(_mark, pen.GREEN),
    "grey_mark": fixed(_mark, GREY),
    "stroke": _stroke,
    "diagonal": lambda shape, custom: pen.line(_slant(shape.style, 28.28), custom or BLACK, 3, ROUND),
    "arc": _arc,
    "arms": _arms,
    "thin_slash": partial(_slash, BLACK, NONE),
    "double_slash": _double_slash,
    "dashed_slash": partial(_slash, BLACK, "4 3.2"),
    "grey_slash": partial(_slash, pen.SLATE, "4 3.2"),
    "fine_grey_slash": partial(_slash, pen.SLATE, "2.8 2.9"),
    "bar": partial(_bar, "black"),
    "grey_bar": partial(_bar, "grey_outlined"),
    "white_bar": fixed(partial(_bar, "white"), WHITE),
    "half_cell": _half_cell,
    "grey_half_cell": fixed(_half_cell, GREY),
    "inequality": partial(_inequality, "M-5.6-5.6L5.6 0L-5.6 5.6", WHITE),
    "thin_inequality": partial(_inequality, "M-1.2-6.7L4.8 0L-1.2 6.7", NONE),
    "sign": _sign,
    "green_sign": fixed(_sign, pen.LIME),
    "segments": _segments,
    "green_segments": fixed(_segments, pen.GREEN),
    "grey_segments": fixed(_segments, LIGHT_GREY),
    "framed_segments": _framed_segments,
    "dice": lambda shape, custom: "".join(pen.circle(3.6, paint("black", custom), at) for at in _lattice(shape.style)),
    "pills": lambda shape, custom: "".join(pen.circle(6, pen.ink(custom or GREY), at) for at in _PILLS[shape.style]),
    "polyomino": lambda shape, custom: "".join(
        pen.square(5, paint("grey_outlined", custom), at) for at in _lattice(shape.style)
    ),
    "polyhex": _polyhex,
}
