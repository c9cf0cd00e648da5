"""The vocabulary of `Shape(name, style, size)`.

Lengths are in cells. A direction is always a word of `grid.STEPS` or `grid.DIAGONAL_STEPS`; `rising` is `/` and
`falling` is `\\`. Where a shape has `parts`, its style is a tuple of the parts present, in the order listed here.
A shape without sizes has the size None.
"""

from typing import NamedTuple

SIDES = ("left", "up", "right", "down")
CORNERS = ("up_left", "up_right", "down_right", "down_left")
EIGHT = ("left", "up_left", "up", "up_right", "right", "down_right", "down", "down_left")
SLOPES = ("rising", "falling")
AXES = ("horizontal", "vertical")
SIZES = ("large", "medium", "small", "tiny")

PAINTS = {
    "white": "white, thin black outline",
    "black": "solid black",
    "grey": "light grey, no outline",
    "dashed": "hollow, dashed outline",
    "grey_outlined": "light grey, thin black outline",
    "white_grey_rim": "white, thick grey outline",
    "white_plain": "white, no outline",
    "white_thick": "white, thick black outline",
    "grey_thick": "light grey, thick black outline",
    "red": "solid red",
    "green": "solid green",
    "hollow": "hollow, thin black outline",
}

_PAINTS = tuple(PAINTS)
_TONES = ("white", "black", "grey")
_NINE = ("up_left", "up", "up_right", "left", "centre", "right", "down_left", "down", "down_right")
_MARKS = ("circle", "triangle", "square", "cross", "falling", "rising", "big_cross", "dot", "crossed_circle")
_SIGNS = ("infinity", "plus", "minus", "times", "asterisk", "divide", "equal", "unequal", "at_most", "at_least")
_SEGMENTS = ("up", "up_left", "up_right", "centre", "down_left", "down_right", "down")
_SHIP = ("single", "middle", *SIDES, "water", "dot")
_ALONG_SIDES = ("up/right", "right/down", "down/left", "left/up", "up/left", "right/up", "down/right", "left/down")
_CAPSULES = ("two_across", "two_downwards", "three_across", "three_downwards")
_COUNTS = ("one", "two", "three", "four")


class Kind(NamedTuple):
    look: str
    styles: tuple[str, ...]
    sizes: tuple[str, ...] = ()
    parts: bool = False
    turns: bool = False  # whether its directions follow a drawing's view; other shapes are always shown as stored


def _turning(look: str, styles: tuple[str, ...], parts: bool = False) -> Kind:
    return Kind(look, styles, parts=parts, turns=True)


SHAPES = {
    # Plain figures, whose style is a word of PAINTS.
    "circle": Kind("radius .43, .35, .22 or .13; `double` is two white rings", (*_PAINTS, "double"), SIZES),
    "square": Kind("half side .5, .4, .35, .22 or .13", _PAINTS, ("full", *SIZES)),
    "diamond": Kind("a square on its corner; radius .43, .35, .22 or .13", _PAINTS, SIZES),
    **{f"triangle_{way}": Kind("equilateral; radius .5, .4, .25 or .16", _PAINTS, SIZES) for way in SIDES},
    "hexagon_pointed": Kind("a corner on top; radius .48, .4, .3, .2 or .13", _PAINTS, ("full", *SIZES)),
    "hexagon_flat": Kind("a side on top; radius .48, .4, .3, .2 or .13", _PAINTS, ("full", *SIZES)),
    # Pencil marks and strokes.
    "mark": Kind("a black unfilled pencil mark of radius .3; the slopes and big_cross have radius .5", _MARKS),
    "green_mark": Kind("a mark in green, the usual helper sign", _MARKS),
    "grey_mark": Kind("a mark in grey", _MARKS),
    "stroke": Kind(
        "a thick stroke .64 long through the centre, or two of them",
        (*AXES, *SLOPES, "plus", "cross", "double_rising", "double_falling"),
    ),
    "diagonal": _turning("a thick line from corner to corner", SLOPES),
    "arc": _turning("a thick quarter circle of radius 1 from corner to corner, bulging towards the style", CORNERS),
    "arms": _turning("thick lines from the centre to the middle of these sides", SIDES, parts=True),
    "thin_slash": _turning("a thin black stroke .64 long", SLOPES),
    "double_slash": _turning("two thin black strokes side by side", SLOPES),
    "dashed_slash": _turning("a thin dashed black stroke", SLOPES),
    "grey_slash": _turning("a thin dashed grey stroke", SLOPES),
    "fine_grey_slash": _turning("a thin grey stroke with shorter dashes", SLOPES),
    "bar": Kind("a black bar about .7 long, and .14 (small) or .28 (large) wide", AXES, ("large", "small")),
    "grey_bar": Kind("a bar in light grey, outlined", AXES, ("large", "small")),
    "white_bar": Kind("a bar in white, outlined", AXES, ("large", "small")),
    "half_cell": _turning("a black right triangle that fills this corner; `full` fills the cell", (*CORNERS, "full")),
    "grey_half_cell": _turning("a half_cell in grey", (*CORNERS, "full")),
    # Signs and counters.
    "inequality": _turning("a `<` whose tip points this way, .28 across", SIDES),
    "thin_inequality": _turning("a flatter and wider `<`", SIDES),
    "sign": Kind("a black character: ∞ + − × * ÷ = ≠ ≦ ≧", _SIGNS),
    "green_sign": Kind("a sign in green", _SIGNS),
    "segments": Kind("the lit bars of a black seven-segment digit", _SEGMENTS, parts=True),
    "green_segments": Kind("segments in green", _SEGMENTS, parts=True),
    "grey_segments": Kind("segments in light grey", _SEGMENTS, parts=True),
    "framed_segments": Kind("black segments, with the unlit ones in light grey", _SEGMENTS, parts=True),
    "dice": Kind("black pips of radius .09 on a 3x3 lattice of step .25", _NINE, parts=True),
    "pills": Kind("so many grey discs of radius .15", (*_COUNTS, "five")),
    "beads": Kind("so many small white circles along the bottom, or a small `?`", (*_COUNTS, "unknown")),
    "polyomino": Kind("outlined light grey squares of side .25 on a 3x3 lattice", _NINE, parts=True),
    "polyhex": Kind(
        "small outlined light grey hexagons round a centre one",
        ("up_left", "up_right", "left", "centre", "right", "down_left", "down_right"),
        parts=True,
    ),
    # Arrows through the centre, which point the way of their style.
    "arrow": _turning("thin and black, .62 long; the one that solvers draw", EIGHT),
    "long_arrow": _turning("thin and black, .78 long", EIGHT),
    "grey_long_arrow": _turning("a long_arrow in light grey", EIGHT),
    "white_long_arrow": _turning("a long_arrow in white, outlined", EIGHT),
    "fat_arrow": _turning("black, .78 long, with a shaft .4 wide and a head .8 wide", EIGHT),
    "grey_fat_arrow": _turning("a fat_arrow in light grey", EIGHT),
    "white_fat_arrow": _turning("a fat_arrow in white, outlined", EIGHT),
    "short_arrow": _turning("black, .6 long, with a shaft .3 wide", EIGHT),
    "barbed_arrow": _turning("black, .7 long, with a shaft .24 wide and swept-back barbs", EIGHT),
    "disc_arrow": _turning("a black disc of radius .4 with a barbed_arrow that reaches into the next cell", EIGHT),
    "arrowhead": _turning("a black triangle .65 long and .7 wide", EIGHT),
    "grey_arrowhead": _turning("an arrowhead in light grey", EIGHT),
    "white_arrowhead": _turning("an arrowhead in white, outlined", EIGHT),
    # Several arrows in one cell.
    "arrows": _turning("thin black arrows from the centre outwards", SIDES + CORNERS, parts=True),
    "outer_arrows": _turning("short black arrows that point outwards and leave the centre free", EIGHT, parts=True),
    "entry_tips": _turning("small black triangles that point this way from the opposite side", SIDES, parts=True),
    "side_arrows": _turning("thin black arrows along the sides; a part is side/direction", _ALONG_SIDES, parts=True),
    "grey_side_arrows": _turning("side_arrows in grey", _ALONG_SIDES, parts=True),
    "green_side_arrows": _turning("side_arrows in green", _ALONG_SIDES, parts=True),
    # Objects of particular genres.
    "split_cell": Kind("a filled cell with a thin falling diagonal, white on black, as in Kakuro", _TONES),
    "rising_split_cell": Kind("a split_cell with the other diagonal, as a quarter turn leaves it", _TONES),
    "block": Kind("a split_cell without its diagonal", _TONES),
    "compass": Kind("both thin diagonals: black, black and two thirds as long, or white", ("black", "short", "white")),
    "star": Kind("five points, radius .38", _TONES),
    "sparkle": Kind("a star of four points along the axes", _TONES),
    "diagonal_sparkle": Kind("a star of four points along the diagonals", _TONES),
    "no_star": Kind("a thin cross of radius .4, for a cell without a star", ("black",)),
    "camp": Kind("a grey fir, a light grey tent, a fish in outline, or three waves", ("tree", "tent", "fish", "water")),
    "ship": _turning("black: a disc, a square, an end rounded on this side, three waves or a dot", _SHIP),
    "grey_ship": _turning("a ship in grey", _SHIP),
    "white_ship": _turning("a ship in outline", _SHIP),
    "ship_bend": _turning("a black square of half side .36 with this corner rounded", CORNERS),
    "grey_ship_bend": _turning("a ship_bend in grey", CORNERS),
    "white_ship_bend": _turning("a ship_bend in outline", CORNERS),
    "angle": Kind(
        "radius .24: a black triangle, a grey square, a white pentagon or a cross",
        ("acute", "square", "obtuse", "cross"),
    ),
    "firefly": _turning("a white circle of radius .36 with a black dot on this side of its rim", (*SIDES, "plain")),
    "icon": Kind("a white circle, a black crescent, 💡, 💣 or 💣💣", ("sun", "moon", "bulb", "mine", "two_mines")),
    "pencil_tip": _turning("a tip at the centre, with black lead, that points this way from the opposite side", SIDES),
    "chequer": Kind("2x2 squares of side .28 in two greys", ("grey",)),
    "halo": Kind("a thick light grey ring of radius .71", ("grey",)),
    "big_diamond": Kind("a light grey diamond of radius 1", ("grey",)),
    "frame": Kind("a black rounded outline, .8 wide, round so many cells from this one", _CAPSULES),
    "capsule": Kind("white with a thick grey rim, .8 wide, over so many cells from this one", ("one", *_CAPSULES)),
    "dartboard": Kind("so many thin rings, of radius .71, 2.12 and so on, with four spokes", _COUNTS),
    "octagon": Kind("white with a thick outline, as wide as the cell", ("white",)),
    "tile": Kind("a light grey cell with a grey border", ("grey",)),
}
