"""Penpa+'s names and variant numbers for the words of `pzconv.shapes`."""

from functools import cache
from typing import Any

from pzconv.drawing import Shape
from pzconv.shapes import EIGHT, PAINTS, SHAPES, SIDES

Variants = dict[int, tuple[str, str, str | None]]

# These look alike on every tiling.
FIGURES = {
    "circle": "circle",
    "square": "square",
    "diamond": "diamond",
    **{f"triangle_{way}": f"tri{way}" for way in SIDES},
    "hexagon_pointed": "hexpoint",
    "hexagon_flat": "hexflat",
}
_SIZES = {"full": "LL", "large": "L", "medium": "M", "small": "S", "tiny": "SS"}
_PAINTS = dict(zip((1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13), PAINTS, strict=True))

# Variants count through our styles in order: 1 to 9, then 0.
_IN_ORDER = {
    "ox_B": "mark",
    "ox_E": "green_mark",
    "ox_G": "grey_mark",
    "math": "sign",
    "math_G": "green_sign",
    "arrow_S": "arrow",
    "arrow_Short": "short_arrow",
    "arrow_GP": "barbed_arrow",
    "arrow_GP_C": "disc_arrow",
    "arrow_N_B": "long_arrow",
    "arrow_N_G": "grey_long_arrow",
    "arrow_N_W": "white_long_arrow",
    "arrow_B_B": "fat_arrow",
    "arrow_B_G": "grey_fat_arrow",
    "arrow_B_W": "white_fat_arrow",
    "arrow_tri_B": "arrowhead",
    "arrow_tri_G": "grey_arrowhead",
    "arrow_tri_W": "white_arrowhead",
    "battleship_B": "ship",
    "battleship_G": "grey_ship",
    "battleship_W": "white_ship",
    "pills": "pills",
    "slovak": "beads",
    "compass": "compass",
    "tents": "camp",
    "angleloop": "angle",
    "sun_moon": "icon",
    "pencils": "pencil_tip",
    "darts": "dartboard",
    "spans": "octagon",
    "neighbors": "tile",
}
_BENDS = "down_left up_left up_right down_right"
_SLASHES = ("fine_grey_slash", "grey_slash", "thin_slash", "dashed_slash")
_BARS = "vertical:small horizontal:small vertical:large horizontal:large"
_CAPSULES = "two_across two_downwards three_across three_downwards"
# Variants count through these runs of a shape's styles.
_RUNS = {
    "line": [("stroke", "horizontal vertical falling rising plus cross double_rising double_falling")],
    "tri": [
        ("half_cell", "up_left down_left down_right up_right full"),
        ("grey_half_cell", "down_left down_right up_right up_left full"),
    ],
    "frameline": [
        *((name, slope) for slope in ("rising", "falling") for name in _SLASHES),
        ("double_slash", "rising falling"),
    ],
    "bars_B": [("bar", _BARS)],
    "bars_G": [("grey_bar", _BARS)],
    "bars_W": [("white_bar", _BARS)],
    "inequality": [("inequality", " ".join(SIDES)), ("thin_inequality", " ".join(SIDES))],
    "kakuro": [(name, tone) for tone in ("black", "grey", "white") for name in ("split_cell", "block")],
    "star": [*((name, "white black grey") for name in ("star", "sparkle", "diagonal_sparkle")), ("no_star", "black")],
    "battleship_B+": [("ship_bend", _BENDS)],
    "battleship_G+": [("grey_ship_bend", _BENDS)],
    "battleship_W+": [("white_ship_bend", _BENDS)],
    "firefly": [("firefly", "right down left up plain")],
    "sudokuetc": [("chequer", "grey"), ("halo", "grey"), ("big_diamond", "grey"), ("frame", _CAPSULES)],
    "sudokumore": [("capsule", _CAPSULES + " one")],
    "arc": [("arc", "up_right down_right down_left up_left"), ("diagonal", "falling rising")],
}
# The variant is a list of switches, one for each part.
_SWITCHED = {
    "cross": "arms",
    "dice": "dice",
    "polyomino": "polyomino",
    "polyhex": "polyhex",
    "degital": "segments",
    "degital_B": "segments",
    "degital_E": "green_segments",
    "degital_G": "grey_segments",
    "degital_f": "framed_segments",
    "arrow_cross": "arrows",
    "arrow_eight": "outer_arrows",
    "arrow_fourtip": "entry_tips",
    "arrow_fouredge_B": "side_arrows",
    "arrow_fouredge_G": "grey_side_arrows",
    "arrow_fouredge_E": "green_side_arrows",
}
_SWITCHED_SYMBOLS = {name: symbol for symbol, name in _SWITCHED.items()}
_FROM_THE_RIGHT = ("right", "down", "left", "up")
_SWITCH_ORDER = {"arms": _FROM_THE_RIGHT, "entry_tips": _FROM_THE_RIGHT, "outer_arrows": EIGHT}


@cache
def _variants() -> dict[str, Variants]:
    table: dict[str, Variants] = {}
    for name, stem in FIGURES.items():
        paints = _PAINTS | {0: "double"} if name == "circle" else _PAINTS
        for size in SHAPES[name].sizes:
            table[f"{stem}_{_SIZES[size]}"] = {variant: (name, paint, size) for variant, paint in paints.items()}
    runs = {symbol: [(name, " ".join(SHAPES[name].styles))] for symbol, name in _IN_ORDER.items()} | _RUNS
    for symbol, run in runs.items():
        styles = [(name, *word.partition(":")[::2]) for name, words in run for word in words.split()]
        table[symbol] = {n % 10: (name, style, size or None) for n, (name, style, size) in enumerate(styles, 1)}
    return table


@cache
def _codes() -> dict[tuple[str, str, str | None], tuple[int, str]]:
    return {words: (variant, symbol) for symbol, variants in _variants().items() for variant, words in variants.items()}


def _switches(name: str) -> tuple[str, ...]:
    return _SWITCH_ORDER.get(name) or SHAPES[name].styles


def is_known(symbol: str) -> bool:
    return symbol in _SWITCHED or symbol in _variants()


def shape_of(variant: Any, symbol: str, under_lines: bool) -> Shape | None:
    if symbol in _SWITCHED and isinstance(variant, list):
        name = _SWITCHED[symbol]
        present = {part for part, switch in zip(_switches(name), variant, strict=False) if switch == 1}
        return Shape(name, tuple(part for part in SHAPES[name].styles if part in present), None, under_lines)
    words = _variants().get(symbol, {}).get(variant) if type(variant) is int else None
    return Shape(*words, under_lines) if words else None


def symbol_of(shape: Shape) -> tuple[Any, str] | None:
    """The variant and the name."""
    if shape.name not in _SWITCHED_SYMBOLS:
        return _codes().get(shape[:3])
    switches = _switches(shape.name)
    if not set(shape.style) <= set(switches):
        return None
    return [int(part in shape.style) for part in switches], _SWITCHED_SYMBOLS[shape.name]
