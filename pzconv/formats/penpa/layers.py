"""The members of a Penpa+ layer, which is read into a sheet.

What the sheet cannot say is the layer's residue, which has any of these entries:

    missing    collections that the layer lacks
    idle       the kinds of history and of free line that it lists with nothing in them
    other      its other members, such as history
    blank      entries that draw nothing, by collection and key
    unplaced   entries whose key names no place, likewise
    spellings  values that we would write differently, likewise
    moved      for our key, the collection and key that the entry had
    lengths    the length of each list of figures that ends in an empty one
"""

from typing import Any

from pzconv.formats.penpa.marks import COLOUR, COLOUR_CODECS, CROSS, OTHER_CODECS, SQUARE_CODECS, Codec
from pzconv.formats.penpa.points import CHANNELS, Points

Residue = dict[str, Any]

HISTORY = ("command_undo", "command_redo", "command_replay")
FIGURES = {
    "thermo": "thermometer",
    "nobulbthermo": "bulbless_thermometer",
    "arrows": "circled_arrow",
    "direction": "arrow",
    "squareframe": "band",
    "killercages": "killer_cage",
    "polygon": "polygon",
}
FREE_LINES = {"freeline": "line", "freelineE": "lineE"}
IDLE: dict[str, Any] = {name: {"__a": []} if name in HISTORY else {} for name in (*HISTORY, *FREE_LINES)}
NAMES = (*CHANNELS, *FIGURES)
EMPTY: dict[str, Any] = {name: [] if name in FIGURES else {} for name in NAMES}
STRAYS = ("surface", "number", "numberS", "symbol")


def codecs_for(points: Points, colours: bool = False) -> dict[str, Codec]:
    return COLOUR_CODECS if colours else SQUARE_CODECS if points.square else OTHER_CODECS


def codec_in(channel: str, codec: Codec) -> Codec:
    return CROSS if channel.endswith("_cross") and codec is not COLOUR else codec


def empty_layer() -> dict[str, Any]:
    return {name: content.copy() for name, content in EMPTY.items()}
