"""Numbers, letters and captions, drawn round the point (0, 0)."""

from __future__ import annotations

from functools import lru_cache
from unicodedata import category

from pzconv.drawing import Text
from pzconv.render import pen

FONTS = "Helvetica,Arial,Arimo,'Liberation Sans',sans-serif"  # all four have the same widths

INK_COLOURS = {
    "black": pen.BLACK,
    "green": pen.LIME,
    "grey": pen.GREY,
    "white": pen.WHITE,
    "light_blue": pen.SKY,
    "blue": "#00f",
    "red": pen.RED,
    "outline": pen.BLACK,
    "on_patch": pen.BLACK,
    "in_white_disc": pen.BLACK,
    "in_black_disc": pen.WHITE,
    "in_red_disc": pen.WHITE,
}
_BACKINGS = {
    "on_patch": pen.ink(pen.WHITE),
    "in_white_disc": pen.ink(pen.WHITE, pen.BLACK),
    "in_black_disc": pen.ink(pen.BLACK, pen.BLACK),
    "in_red_disc": pen.ink(pen.RED, pen.RED),
}
# Font size, greatest width, and radius of the disc behind.
_SIZES = {"normal": (28, 32, 16.8), "large": (24, 32, 14.4), "medium": (16, 36, 10), "small": (10, 36, 6.8)}
_SPOTS = {
    "text_top_left": (-10, -10),
    "text_top_right": (10, -10),
    "text_bottom_left": (-10, 10),
    "text_bottom_right": (10, 10),
    "text_top": (0, -12),
    "text_right": (12, 0),
    "text_left": (-12, 0),
    "text_bottom": (0, 12),
}
# By the number of characters: the font size and the centre of each.
_TAPA: dict[int, tuple[float, list[pen.Point]]] = {
    1: (28, [(0, 0)]),
    2: (19, [(-7, -7), (7, 7)]),
    3: (18, [(-9, -7), (9, -3), (0, 10)]),
    4: (16, [(0, -10), (-10.5, 0), (10.5, 0), (0, 10)]),
}
_QUADRUPLE: dict[int, tuple[float, list[pen.Point]]] = {
    1: (12.5, [(0, 0)]),
    2: (12.5, [(-4, 0), (4, 0)]),
    3: (12.5, [(-4, -5), (4, -5), (0, 5)]),
    4: (12.5, [(-4, -5), (4, -5), (-4, 5), (4, 5)]),
}
# The centres of the arrow and of the number beside it.
_ARROW_LAYOUTS = {
    ("left", "right"): ((0, -13), (0, 4)),
    ("up", "down"): ((12.5, 0), (-4, 0)),
    ("up_right", "down_left"): ((-8, -8), (3, 4)),
    ("up_left", "down_right"): ((8, -8), (-3, 4)),
}
_CHORD = 1.75  # the width that a text may take in its disc, in radii
_CAPTION_SIZE = 20
_CAPTION_START = -8
_NARROWEST = 0.7  # text that must be squeezed further than this is made smaller instead
_EMS = (("ijl'|", 0.23), (" !,./:;I[\\]ft", 0.28), ('()-r"`{}', 0.35), ("mwMW%@", 0.9))


def visible(text: str) -> str:
    """The text with each control character replaced, so that it is safe in XML and on a terminal."""
    if text.isprintable():
        return text
    return "".join(_stand_in(character) for character in text)


def _stand_in(character: str) -> str:
    if character.isprintable():
        return character
    if character.isspace():
        return " "
    return "" if category(character) == "Cf" else "\ufffd"


def _width(text: str) -> float:
    """A generous estimate, in ems."""
    total = 0.0
    for character in text:
        usual = 1.25 if character > "\u1fff" else 0.76 if character.isupper() or character > "~" else 0.56
        total += next((em for characters, em in _EMS if character in characters), usual)
    return total


def _escaped(text: str) -> str:
    # SVG would drop the spaces that setters use to nudge a clue.
    if "  " in text or text != text.strip():
        text = text.replace(" ", "\u00a0")
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def label(text: str, size: float, room: float, paint: str, centre: pen.Point = (0, 0)) -> str:
    """One line of text, centred and no wider than `room`."""
    text = visible(text)
    squeeze = min(1, room / (_width(text) * size or 1))
    if squeeze < _NARROWEST:
        size, squeeze = size * squeeze / _NARROWEST, _NARROWEST
    x, y = centre[0] / squeeze, centre[1] + size * (0.28 if text.islower() else 0.355)
    across = f' x="{pen.short(x)}"' if x else ""
    scale = f' transform="scale({squeeze:.2f} 1)"' if squeeze < 1 else ""
    return f'<text{across} y="{pen.short(y)}" font-size="{pen.short(size)}"{scale} {paint}>{_escaped(text)}</text>'


def _is_quadruple(mark: Text, on_corner: bool) -> bool:
    return on_corner and mark.ink in _BACKINGS


@lru_cache(maxsize=1024)
def backing(mark: Text, on_corner: bool) -> str:
    """The disc behind a text. It goes under shapes, and the text itself over them."""
    if mark.ink not in _BACKINGS or mark.size == "long":
        return ""
    radius = _SIZES.get(mark.size, _SIZES["normal"])[2]
    if mark.size == "tapa":
        radius = 12.4 if _is_quadruple(mark, on_corner) else 17.6
    return pen.circle(radius, _BACKINGS[mark.ink])


@lru_cache(maxsize=4096)
def text(mark: Text, on_corner: bool = False, colour: str | None = None, halo: str | None = None) -> str:
    """A halo of the background's colour keeps a text legible where a line runs through it."""
    colour = colour or INK_COLOURS[mark.ink]
    paint = pen.ink(colour, halo, 4, ' paint-order="stroke" stroke-linejoin="round"') if halo else _paint(mark, colour)
    return pen.turned(_heading(mark), _arranged(mark, on_corner, colour, paint))


def _paint(mark: Text, colour: str) -> str:
    return pen.ink(pen.NONE, colour, 0.6) if mark.ink == "outline" else pen.ink(colour)


def _heading(mark: Text) -> int:
    return pen.ANGLES.get(mark.heading or "", 0)


def _arranged(mark: Text, on_corner: bool, colour: str, paint: str) -> str:
    if mark.size == "long":
        return _caption(mark, paint)
    if mark.size == "candidates" and len(mark.text) > 1 and set(mark.text) <= set("123456789"):
        spots = {digit: divmod(int(digit) - 1, 3) for digit in mark.text}
        return "".join(label(digit, 12, 12, paint, (11 * x - 11, 11 * y - 11)) for digit, (y, x) in spots.items())
    if mark.size == "tapa" and len(mark.text) in _TAPA:
        size, centres = (_QUADRUPLE if _is_quadruple(mark, on_corner) else _TAPA)[len(mark.text)]
        return "".join(label(part, size, 32, paint, at) for part, at in zip(mark.text, centres, strict=True))
    for directions, (arrow_at, number_at) in _ARROW_LAYOUTS.items():
        if mark.arrow in directions:
            arrow = pen.turned(pen.ANGLES[mark.arrow], pen.arrow(-13, 14, 1, 3.8, 9, pen.ink(colour)))
            return pen.moved(arrow_at, arrow) + label(mark.text, 26, 26, paint, number_at)
    size, room, radius = _SIZES.get(mark.size, _SIZES["normal"])
    return label(mark.text, size, _CHORD * radius if mark.ink.endswith("_disc") else room, paint)


@lru_cache(maxsize=1024)
def small_text(mark: Text, channel: str, colour: str | None = None) -> str:
    centre = _SPOTS[channel]
    behind = ""
    if mark.ink in _BACKINGS:
        behind = (pen.square if mark.ink == "on_patch" else pen.circle)(7.4, _BACKINGS[mark.ink], centre)
    words = label(mark.text, 13, 19, _paint(mark, colour or INK_COLOURS[mark.ink]))
    return behind + pen.moved(centre, pen.turned(_heading(mark), words))


def _caption(mark: Text, paint: str) -> str:
    out = []
    for n, row in enumerate(map(visible, mark.text.split("\n"))):
        y = n * _CAPTION_SIZE
        if mark.ink == "on_patch":
            out.append(pen.box(_CAPTION_START, y - 10, _width(row) * _CAPTION_SIZE, 20, _BACKINGS[mark.ink]))
        where = f'x="{_CAPTION_START}" y="{y + 6}" font-size="{_CAPTION_SIZE}" text-anchor="start"'
        out.append(f"<text {where} {paint}>{_escaped(row)}</text>")
    return "".join(out)


def caption_corners(mark: Text) -> list[pen.Point]:
    """The corners of the room that a long text takes."""
    rows = mark.text.split("\n")
    right, down = _CAPTION_START + max(map(_width, rows)) * _CAPTION_SIZE, len(rows) * _CAPTION_SIZE
    angle = _heading(mark)
    return [pen.polar(y, angle + 90, pen.polar(x, angle)) for x in (_CAPTION_START, right) for y in (-10, down)]
