"""Looks and layers that several genres of this family have."""

from __future__ import annotations

from collections.abc import Mapping

from pzconv.drawing import Shape, Text
from pzconv.layer import answer, given, note
from pzconv.looks.base import Also, Backed, Look, Scene
from pzconv.looks.marks import fill, single, symbol
from pzconv.looks.text import Number, Texts, number_in
from pzconv.model import UNKNOWN, Data, Value
from pzconv.regions import TOP_AND_LEFT
from pzconv.values import LARGEST_NUMBER, one_of, whole_numbers


class Ranged(Number):
    """A number that the genre limits; any other is left as a foreign mark."""

    def __init__(self, low: int, high: int = LARGEST_NUMBER, ink: str = "black", *, unknown: bool = True) -> None:
        super().__init__(ink)
        self.values = whole_numbers(low, high, unknown=unknown)

    def read(self, text: str) -> Value:
        try:
            return self.values(number_in(text))
        except ValueError:
            return None


class Named(Number):
    """A text for each value, for use where a Number is needed, as in pencil marks."""

    def __init__(self, texts: Mapping[Value, str], ink: str = "black") -> None:
        super().__init__(ink)
        self.texts = texts
        self.values = one_of(*texts)

    def show(self, value: Value) -> str | None:
        return self.texts.get(value)

    def read(self, text: str) -> Value:
        return next((value for value, own in self.texts.items() if own.casefold() == text.strip().casefold()), None)


class BlackCell(Backed):
    """A black cell with a white number, or bare for `?`. A number on a white cell is some other clue."""

    def __init__(self) -> None:
        super().__init__(Ranged(0, 4, "white"), fill("black"))
        self.number = Ranged(0, 4, "white")

    def claim(self, data: Data, scene: Scene) -> None:
        backed: Data = {}
        self.backing.claim(backed, scene)
        data.update(dict.fromkeys(backed.keys() - data.keys(), UNKNOWN))
        for channel in ("text", "text_2"):
            texts = scene.sheet.get(channel, {})
            for place in texts.keys() & data.keys():
                mark = texts[place]
                is_blank = isinstance(mark, Text) and mark.ink == "in_black_disc" and not mark.text.strip()
                value = data[place] if is_blank else self.number.value(mark, True)
                if value is not None and data[place] in (UNKNOWN, value):
                    data[place] = value
                    del texts[place]


QUESTION_MARK: Look = Texts({UNKNOWN: "?"}, also={"？": UNKNOWN})
DOT = Also(symbol("mark", "dot"), fill("green"), symbol("mark", "cross"))

black_cell = given("black_cell", BlackCell())  # its value counts the objects beside it
empty = note("empty", DOT)
crossed_off = note("crossed_off", symbol("green_mark", "rising"))  # a clue that the solver has finished with
crossed_off_count = note(crossed_off.name, crossed_off.look, TOP_AND_LEFT)

# A lighter grey than plain shading, since clues lie under it.
SEE_THROUGH = fill("grey")
covered = answer("covered", SEE_THROUGH)


def circle(paint: str, *, under_lines: bool = False) -> Look:
    """The size of circle that Penpa+ can check."""
    return single("shape", Shape("circle", paint, "medium", under_lines))
