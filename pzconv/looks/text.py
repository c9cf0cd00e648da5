"""Looks made of text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from pzconv.drawing import CORNER_TEXTS, SMALL_TEXTS, Mark, Shape, Text
from pzconv.grid import BOARD
from pzconv.looks.base import AnyOf, Look, Marks, Scene
from pzconv.model import UNKNOWN, Arrow, Data, Value
from pzconv.regions import WHOLE_BOARD
from pzconv.values import (
    ARROWS,
    KNOWN_NUMBERS,
    LARGEST_NUMBER,
    NUMBERS,
    Domain,
    allowed,
    items,
    maybe,
    one_of,
    whole_numbers,
)

_NUMBER_SIZES = ("normal", "large", "medium", "small", "long", "arrow", "tapa")


def number_in(text: str) -> int | str | None:
    """The number or `?` that a text shows, full-width characters included."""
    text = text.strip()
    if text in ("?", "？"):
        return UNKNOWN
    return int(text) if text.isdecimal() and len(text) < 10 and (len(text) == 1 or int(text[0])) else None


def size_for(text: str) -> str:
    """The largest size at which the text fits a cell."""
    return "normal" if len(text) < 3 else "medium" if len(text) == 3 else "small"


def in_strange_disc(mark: Text, ink: str) -> bool:
    """Whether a text that we would write in this ink is circled, and so may be a variant clue.

    On a black cell a black disc cannot be seen, so setters use it for white text.
    """
    return mark.ink.endswith("_disc") and mark.ink not in (ink, "in_black_disc" if ink == "white" else "")


def _is_one_item(mark: Mark, ink: str) -> bool:
    """Whether the mark is a text with no more to it, and not a list of digits."""
    if not isinstance(mark, Text) or mark.size not in _NUMBER_SIZES:
        return False
    return not (mark.size == "tapa" and len(mark.text) > 1) and not in_strange_disc(mark, ink)


class Number(Marks):
    """A number or `?`, if it is among `values`. Any ink and size is read, but not a disc.

    Subclasses change the text through `show` and `read`.
    """

    values: Domain = staticmethod(NUMBERS)

    def __init__(self, ink: str = "black", size: str | None = None, channel: str = "text") -> None:
        self.ink = ink
        self.size = size
        self.channel = channel

    def show(self, value: Value) -> str | None:
        return str(value) if type(value) is int or value == UNKNOWN else None

    def read(self, text: str) -> Value:
        return allowed(self.values, number_in(text))

    def mark(self, value: Value) -> Mark | None:
        text = self.show(value)
        if text is None:
            return None
        return (
            Text(text, self.ink) if self.channel in SMALL_TEXTS else Text(text, self.ink, self.size or size_for(text))
        )

    def value(self, mark: Mark, loose: bool) -> Value:
        if not _is_one_item(mark, self.ink) or mark.arrow:
            return None
        value = self.read(mark.text)
        return value if value is not None and (loose or self.mark(value) == mark) else None

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [(self.channel, Text("1", self.ink))]


class Ranged(Number):
    """A number that the genre limits. Any other is left as a foreign mark."""

    def __init__(self, low: int, high: int = LARGEST_NUMBER, ink: str = "black") -> None:
        super().__init__(ink)
        self.values = whole_numbers(low, high)


class KnownNumber(Number):
    """A number that cannot be `?`."""

    values = staticmethod(KNOWN_NUMBERS)


class RoomNumber(Number):
    """A number in the corner of a cell, which leaves room for the answer. It is read from anywhere in the cell."""

    other_channels = ("text", "text_2", *SMALL_TEXTS)

    def __init__(self, ink: str = "black") -> None:
        super().__init__(ink, channel="text_top_left")


class CentredRoomNumber(Number):
    """A room's number at full size, also read from a corner."""

    other_channels = SMALL_TEXTS


class Word(Number):
    """A value that is its own text, such as a letter. `values` says which texts are allowed."""

    def __init__(self, values: Domain, ink: str = "black", size: str | None = None, channel: str = "text") -> None:
        super().__init__(ink, size, channel)
        self.values = values

    def show(self, value: Value) -> str | None:
        return value if isinstance(value, str) and self.read(value) is not None else None

    def read(self, text: str) -> Value:
        return allowed(self.values, text.strip())


class Capital(Word):
    """A capital letter, also read in lower case."""

    def read(self, text: str) -> Value:
        return super().read(text.upper())

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [(self.channel, Text("A", self.ink))]


class Texts(Number):
    """A fixed text for each value, read in any ink, size and case, circled or not. `also` gives other texts' values."""

    def __init__(self, texts: Mapping[Value, str], ink: str = "black", also: Mapping[str, Value] | None = None) -> None:
        super().__init__(ink)
        self.texts = texts
        self.values = one_of(*texts)
        self.by_text = {
            text.casefold(): value for text, value in [*(also or {}).items(), *map(reversed, texts.items())]
        }

    def show(self, value: Value) -> str | None:
        return self.texts.get(value)

    def read(self, text: str) -> Value:
        return self.by_text.get(text.strip().casefold().replace("？", "?"))

    def value(self, mark: Mark, loose: bool) -> Value:
        return super().value(Text(mark.text, arrow=mark.arrow) if loose and isinstance(mark, Text) else mark, loose)

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [(self.channel, self.mark(next(iter(self.texts))))]


def or_unknown(look: Look, typed: Mapping[str, Value] | None = None) -> Look:
    """Symbols or a question mark. `typed` gives the values of characters that people type for the symbols."""
    return AnyOf(look, Texts({UNKNOWN: "?"}, also=typed))


class ArrowNumber(Marks):
    """An Arrow: a number with a small arrow beside it."""

    channel = "text"
    values: Domain = staticmethod(ARROWS)

    def __init__(self, ink: str = "black", values: Domain | None = None) -> None:
        self.ink = ink
        self.values = values or self.values

    def mark(self, value: Value) -> Mark | None:
        if not isinstance(value, Arrow):
            return None
        return Text(str(value.number), self.ink, "arrow" if value.direction else "normal", value.direction)

    def value(self, mark: Mark, loose: bool) -> Value:
        if not _is_one_item(mark, self.ink):
            return None
        text = mark.text.strip() or (UNKNOWN if mark.arrow else "")
        number = number_in(text)
        arrow = allowed(self.values, Arrow(mark.arrow, text if number is None else number))
        return arrow if loose or self.mark(arrow) == mark else None

    def claim(self, data: Data, scene: Scene) -> None:
        """People also put a plain number in the cell, and the arrow along one of its sides."""
        super().claim(data, scene)
        for place, mark in list(scene.sheet.get("shape", {}).items()) if scene.loose else ():
            is_arrow = isinstance(mark, Shape) and mark.name.endswith("side_arrows") and len(mark.style) == 1
            if not is_arrow or place not in data or data[place].direction:
                continue
            if arrow := allowed(self.values, data[place]._replace(direction=mark.style[0].partition("/")[2])):
                data[place] = arrow
                del scene["shape"][place]


class CornerMarks(Look):
    """Pencil marks: a tuple with a value or None for each corner of the cell."""

    def __init__(self, look: Number | None = None) -> None:
        self.look = look or Number()
        self.values = items(maybe(self.look.values), 4, 4)

    def draw(self, data: Data, scene: Scene) -> None:
        for place, corners in data.items():
            for channel, value in zip(CORNER_TEXTS, corners, strict=True):
                if value is not None and (text := self.look.show(value)):
                    scene[channel].setdefault(place, Text(text, "green"))

    def claim(self, data: Data, scene: Scene) -> None:
        for corner, channel in enumerate(CORNER_TEXTS):
            for place, mark in list(scene.sheet.get(channel, {}).items()):
                value = self.look.value(mark, True)
                if value is not None and place in scene.places:
                    corners = data.get(place, (None,) * 4)
                    data[place] = (*corners[:corner], value, *corners[corner + 1 :])
                    del scene[channel][place]

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [(CORNER_TEXTS[0], Text("1", "green"))]


class Caption(Look):
    """A value of the whole board, in words under it: `Caption("Stars: {}")`. `row` counts from the board's foot."""

    on = WHOLE_BOARD

    def __init__(self, template: str, look: Number | None = None, *, row: int = 1, also: Iterable[str] = ()) -> None:
        self.templates = (template, *also)
        self.look = look or Number()
        self.values = self.look.values
        self.row = row

    def draw(self, data: Data, scene: Scene) -> None:
        if BOARD in data:
            text = self.templates[0].format(self.look.show(data[BOARD]))
            scene["text"][2 * (scene.puzzle.board.rows + self.row) - 1, 1] = Text(text, size="long")

    def claim(self, data: Data, scene: Scene) -> None:
        for place, mark in list(scene.sheet.get("text", {}).items()):
            if BOARD in data or not isinstance(mark, Text) or scene.puzzle.board.holds(place):
                continue
            for template in self.templates if scene.loose else self.templates[:1]:
                match = re.fullmatch(re.escape(template).replace(r"\{\}", "(.+)"), mark.text.strip(), re.IGNORECASE)
                if match and (value := self.look.read(match[1])) is not None:
                    data[BOARD] = value
                    del scene["text"][place]
                    break
