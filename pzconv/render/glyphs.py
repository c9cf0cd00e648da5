"""The characters that stand for shapes and texts in the terminal."""

from __future__ import annotations

from math import atan2, pi

from pzconv.drawing import Shape, Text
from pzconv.grid import Place
from pzconv.render.texts import visible
from pzconv.shapes import CORNERS, EIGHT, SHAPES, SIDES

_ARROWS = dict(zip(EIGHT, "←↖↑↗→↘↓↙", strict=True))
_SLANTS = {"horizontal": "─", "vertical": "│", "rising": "╱", "falling": "╲"}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_SOLID, _SHADED = ("black", "red", "green"), ("grey", "grey_outlined", "grey_thick")
# Hollow, solid and shaded.
_TONED = {
    "circle": "○●◍",
    "square": "□■▨",
    "diamond": "◇◆◈",
    "triangle_left": "◁◀◃",
    "triangle_up": "△▲▵",
    "triangle_right": "▷▶▹",
    "triangle_down": "▽▼▿",
    "hexagon_pointed": "⬡⬢⬡",
    "hexagon_flat": "⎔⬣⎔",
    "star": "☆★✫",
    "sparkle": "✧✦✦",
    "diagonal_sparkle": "✧✦✦",
}
_BY_NAME = {"no_star": "×", "compass": "╳", "chequer": "▚", "halo": "◯", "dartboard": "◎", "big_diamond": "◇"}
_BY_NAME |= {"octagon": "○", "tile": "▣", "split_cell": "╲", "rising_split_cell": "╱", "block": ""}
_MARKS = {"circle": "○", "triangle": "△", "square": "□", "cross": "×", "big_cross": "╳", "dot": "·"}
# The glyph of each style, under the shape's name without its colour.
_BY_STYLE = {
    "mark": _SLANTS | _MARKS | {"crossed_circle": "⊗"},
    "stroke": _SLANTS | {"plus": "+", "cross": "×", "double_rising": "╱╱", "double_falling": "╲╲"},
    "bar": {"horizontal": "▬", "vertical": "▮"},
    "arc": dict(zip(CORNERS, "◜◝◞◟", strict=True)),
    "half_cell": dict(zip((*CORNERS, "full"), "◤◥◢◣█", strict=True)),
    **{name: dict(zip(SIDES, "<∧>∨", strict=True)) for name in ("inequality", "thin_inequality", "pencil_tip")},
    "sign": dict(zip(SHAPES["sign"].styles, "∞+−×*÷=≠≤≥", strict=True)),
    "pills": {word: f"{count}•" for word, count in _COUNTS.items()},
    "beads": {word: f"{count}∘" for word, count in _COUNTS.items()} | {"unknown": "?∘"},
    "camp": {"tree": "♣", "tent": "△", "fish": "∝", "water": "≈"},
    "ship": dict(zip(("single", "middle", *SIDES, "water", "dot"), "●■◀▲▶▼≈·", strict=True)),
    "ship_bend": dict(zip(CORNERS, "◢◣◤◥", strict=True)),
    "angle": {"acute": "▲", "square": "▨", "obtuse": "⬠", "cross": "×"},
    "firefly": {"left": "•○", "up": "○˙", "right": "○•", "down": "○.", "plain": "○"},
    "icon": {"sun": "○", "moon": "☾", "bulb": "☼", "mine": "✱", "two_mines": "✱✱"},
}
_LIT = "1110111 0010010 1011101 1011011 0111010 1101011 1101111 1010010 1111111 1111011"
_DIGITS = {segments: str(digit) for digit, segments in enumerate(_LIT.split())}
LIGHT_JOINS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8  # the arms of a line, as bits of an index into a string of joins


def of_shape(shape: Shape) -> str | None:
    """None if no character will do."""
    name, style = shape.name.removeprefix("grey_").removeprefix("green_").removeprefix("white_"), shape.style
    if name in _TONED:
        toned = _TONED[name][1 if style in _SOLID else 2 if style in _SHADED else 0]
        return {"double": "◎", "white_plain": ""}.get(style, toned)
    if name in _BY_STYLE:
        return _BY_STYLE[name][style]
    if name == "arms":
        return LIGHT_JOINS[sum({"up": UP, "right": RIGHT, "down": DOWN, "left": LEFT}[side] for side in style)]
    if name in ("arrows", "outer_arrows", "entry_tips"):
        return "".join(_ARROWS[way] for way in style)
    if name == "side_arrows":
        return "".join(_ARROWS[part.partition("/")[2]] for part in style)
    if name.endswith("segments"):
        return _DIGITS.get("".join("01"[part in style] for part in SHAPES["segments"].styles))
    if name == "dice":
        return f"{len(style)}•"
    if name in _BY_NAME:
        return _BY_NAME[name]
    return _ARROWS.get(style) if "arrow" in name else _SLANTS.get(style)


def pointing(start: Place, end: Place) -> str:
    """The arrow nearest to the direction from one place to another."""
    return _ARROWS[EIGHT[round(atan2(start[0] - end[0], start[1] - end[1]) * 4 / pi) % 8]]


def of_text(mark: Text) -> str:
    words = visible(mark.text).strip()
    if mark.size == "tapa" and len(words) > 1:
        return ",".join(words) if len(words) == 2 else words
    return words + _ARROWS.get(mark.arrow or "", "")


def of_cell(shapes: str, texts: str, small: dict[str, str]) -> str:
    """Everything on one place, in a line. `small` holds the corner and side texts by their channel."""
    if not small:
        ring = {"○": "({})", "□": "[{}]", "◇": "<{}>"}.get(shapes) if texts else None
        return ring.format(texts) if ring else shapes + texts
    spot = {channel.removeprefix("text_"): words for channel, words in small.items()}
    sides = [
        spot[side] + arrow
        for side, arrow in zip(("left", "top", "bottom", "right"), "←↑↓→", strict=True)
        if side in spot
    ]
    top_left, top_right, bottom_left, bottom_right = (
        spot.get(corner, "") for corner in ("top_left", "top_right", "bottom_left", "bottom_right")
    )
    middle = shapes.replace("╳", "" if sides else "╳") + texts + "".join(sides)
    if middle in ("╲", "╱"):  # the diagonal tells the corners apart
        return top_left + bottom_left + middle + top_right + bottom_right
    before = bottom_left.translate(_LOWERED) + top_left.translate(_RAISED)
    after = top_right.translate(_RAISED) + bottom_right.translate(_LOWERED)
    return before + (middle or " " * bool(before and after)) + after
