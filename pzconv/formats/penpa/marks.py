"""The values of Penpa+'s collections, to and from our marks."""

import re
from collections.abc import Callable
from typing import Any

from pzconv import safe_json
from pzconv.drawing import BACKED_INKS, Mark, Raw, Shape, Text, is_colour
from pzconv.errors import InputError
from pzconv.formats.penpa import symbols
from pzconv.formats.penpa.envelope import compact, expand
from pzconv.memo import Memo, PartialMemo

FORMAT = "penpa"
BLANK = object()  # what a value decodes to if it draws nothing


class Codes:
    """Words for Penpa+'s codes, both ways."""

    def __init__(self, words: dict[Any, Any]) -> None:
        self.words = words
        self.codes = {word: code for code, word in words.items()}

    def word(self, code: Any) -> Any:
        return self.words.get(code) if type(code) in (int, str) else None


FILLS = Codes(
    {1: "dark_grey", 8: "grey", 3: "light_grey", 4: "black", 2: "green", 5: "blue", 6: "red", 7: "yellow"}
    | {9: "pink", 10: "orange", 11: "purple", 12: "brown"}
)
STROKES = Codes(
    {2: "black", 3: "green", 5: "grey", 8: "red", 9: "blue", 21: "thick", 80: "thin", 12: "dotted", 13: "fat_dots"}
    | {30: "double", 40: "short", 1: "hairline", 4: "medium", 6: "wide_grey", 11: "thin_dashed", 14: "grey_dashed"}
    | {17: "fat_dashes", 20: "white"}
)
_CAGES = Codes({10: "dashed", 16: "solid", 15: "grey_dashed", 7: "grey_solid"})
_INKS = Codes(
    {1: "black", 2: "green", 3: "grey", 4: "white", 8: "light_blue", 9: "blue", 10: "red", 0: "outline"}
    | {5: "on_patch", 6: "in_white_disc", 7: "in_black_disc", 11: "in_red_disc"}
)
_SIZES = Codes(
    {"1": "normal", "10": "large", "6": "medium", "5": "small", "8": "long", "4": "tapa", "7": "candidates"}
    | {"2": "arrow"}
)
_ARROWS = Codes(
    {"_0": "up", "_1": "left", "_2": "right", "_3": "down"}
    | {"_4": "up_left", "_5": "up_right", "_6": "down_left", "_7": "down_right"}
)
_HEADINGS = Codes(
    {"U": "up", "L": "left", "D": "down", "UL": "up_left", "UR": "up_right", "DL": "down_left", "DR": "down_right"}
)
_DIGITS = "123456789"
_CANDIDATES = re.compile("[1-9]*")


class Codec:
    """Translates one kind of value. Either function gives None for what it has no words or code for."""

    def __init__(self, decode: Callable[[Any], Mark], encode: Callable[[Mark], Any], lists: bool = False) -> None:
        self.decode, self._encode, self.lists = decode, encode, lists
        self.json = PartialMemo(self._json)
        self.by_value = KnownMarks(self, list if lists else lambda value: value)
        self.by_text = KnownMarks(self, _list_in if lists else _number_in)

    def mark(self, value: Any) -> Mark:
        mark = self.decode(value)
        return Raw(FORMAT, compact(value)) if mark is None else mark

    def value(self, mark: Mark) -> Any:
        if isinstance(mark, Raw):
            return safe_json.loads(mark.payload, "a raw mark") if mark.format == FORMAT else None
        return self._encode(mark)

    def _json(self, mark: Mark) -> str | None:
        value = self.value(mark)
        return None if value is None else compact(value)


class KnownMarks:
    """The marks that we have words for, by a hashable form of their value, from which `value` makes a new one."""

    def __init__(self, codec: Codec, value: Callable[[Any], Any]) -> None:
        self.value = value
        self.marks = PartialMemo(lambda key: None if (mark := codec.decode(value(key))) is BLANK else mark)
        self.is_respelled = Memo(lambda key: codec.value(self.marks[key]) != value(key))


def _number_in(text: str) -> int | None:
    return int(text) if re.fullmatch("[1-9][0-9]?", text) else None


def _flat_list(text: str) -> list[Any] | None:
    """The list in abbreviated JSON that lacks its last bracket."""
    try:
        items = safe_json.loads(expand(text) + "]", "a mark")
    except InputError:
        return None
    return items if all(type(item) in (str, int) for item in items) else None


_FLAT_LISTS = PartialMemo(_flat_list)


def _list_in(text: str) -> list[Any]:
    return list(_FLAT_LISTS[text])


def _fill(value: Any) -> Mark:
    if not isinstance(value, list):
        return BLANK if value == 0 else FILLS.word(value)
    words = tuple(map(FILLS.word, value))
    return None if None in words else words[0] if len(words) == 1 else words or BLANK


def _fill_value(mark: Mark) -> Any:
    if not isinstance(mark, tuple):
        return FILLS.codes.get(mark)
    codes = [FILLS.codes.get(word) for word in mark]
    return None if None in codes else codes


def _text(value: Any) -> Mark:
    if not isinstance(value, list) or not 3 <= len(value) <= 4:
        return None
    text, ink, size, arrow = value[0], _INKS.word(value[1]), _SIZES.word(value[2]), None
    if size == "candidates" and isinstance(text, list):
        text = "".join(digit for digit, switch in zip(_DIGITS, text, strict=False) if switch == 1)
    elif size == "candidates":
        size = "long"  # what this code meant in 2019
    if not ink or not size or type(text) not in (str, int):
        return None
    text = str(text)
    if not text and ink not in BACKED_INKS:
        return BLANK
    if size == "arrow" and (arrow := _ARROWS.word(text[-2:])):
        text = text[:-2]
    return Text(text, ink, size, arrow, _HEADINGS.word(value[3]) if len(value) > 3 else None)


def _text_value(mark: Mark) -> Any:
    if not isinstance(mark, Text) or mark.ink not in _INKS.codes or mark.size not in _SIZES.codes:
        return None
    text: Any = mark.text
    if mark.size == "candidates":
        if not _CANDIDATES.fullmatch(text):
            return None
        text = [int(digit in text) for digit in _DIGITS]
    elif mark.size == "arrow":
        text += _ARROWS.codes.get(mark.arrow, "")
    heading = [_HEADINGS.codes[mark.heading]] if mark.heading in _HEADINGS.codes else []
    return [text, _INKS.codes[mark.ink], _SIZES.codes[mark.size], *heading]


def _small_text(value: Any) -> Mark:
    return _text([*value[:2], "1", *value[2:]]) if isinstance(value, list) else None


def _small_text_value(mark: Mark) -> Any:
    value = _text_value(mark._replace(size="normal")) if isinstance(mark, Text) else None
    return value and value[:2] + value[3:]


def _shape(value: Any) -> Mark:
    if not isinstance(value, list) or len(value) != 3 or not isinstance(value[1], str) or value[2] not in (1, 2):
        return None
    shape = symbols.shape_of(value[0], value[1], value[2] == 1)
    if shape:
        return shape if shape.style or shape.name == "framed_segments" else BLANK
    return BLANK if value[0] == 0 and symbols.is_known(value[1]) else None


def _shape_value(mark: Mark) -> Any:
    code = symbols.symbol_of(mark) if isinstance(mark, Shape) else None
    return code and [*code, 1 if mark.under_lines else 2]


# On other tilings directions count differently, so marks that have one stay raw.
def _undirected_text(value: Any) -> Mark:
    mark = _text(value)
    return None if isinstance(mark, Text) and mark.size == "arrow" else mark


def _undirected_shape(value: Any) -> Mark:
    mark = _shape(value)
    return mark if isinstance(mark, Shape) and mark.name in symbols.FIGURES else None


def _coded(codes: Codes) -> Codec:
    return Codec(codes.word, codes.codes.get)


_STROKE = _coded(STROKES)
CROSS = _coded(Codes({98: True}))
COLOUR = Codec(lambda value: value if is_colour(value) else BLANK, lambda mark: mark if is_colour(mark) else None)
SQUARE_CODECS = {
    "surface": Codec(_fill, _fill_value),
    "number": Codec(_text, _text_value, lists=True),
    "numberS": Codec(_small_text, _small_text_value, lists=True),
    "symbol": Codec(_shape, _shape_value, lists=True),
    **dict.fromkeys(("line", "lineE", "wall"), _STROKE),
    "cage": _coded(_CAGES),
    "deletelineE": _coded(Codes({1: True})),
}
OTHER_CODECS = SQUARE_CODECS | {
    "number": Codec(_undirected_text, _text_value, lists=True),
    "symbol": Codec(_undirected_shape, _shape_value, lists=True),
}
COLOUR_CODECS = dict.fromkeys(SQUARE_CODECS, COLOUR)
