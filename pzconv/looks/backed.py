"""Numbers in circles and on black cells."""

from __future__ import annotations

from pzconv.drawing import Mark, Shape, Text
from pzconv.looks.base import Also, Backed, Look, Scene
from pzconv.looks.marks import Choice, fill, symbol
from pzconv.looks.text import Number, Ranged
from pzconv.model import UNKNOWN, Data, Value
from pzconv.values import LARGEST_NUMBER


def is_blank_disc(mark: Mark, paint: str) -> bool:
    return isinstance(mark, Text) and mark.ink == f"in_{paint}_disc" and not mark.text.strip() and not mark.arrow


class InDisc(Number):
    """A number in one of Penpa+'s own discs. Those shrink with the text, so a long number gets a circle instead."""

    def __init__(self, paint: str = "white", size: str | None = None) -> None:
        super().__init__(f"in_{paint}_disc", size)
        self.circle = Shape("circle", paint, size or "large")
        self.long = Number("black" if paint == "white" else "white")

    def draw(self, data: Data, scene: Scene) -> None:
        if long := {place: value for place, value in data.items() if type(value) is int and value > 99}:
            self.long.draw(long, scene)
            scene.add({"shape": dict.fromkeys(long, self.circle)})
            data = {place: value for place, value in data.items() if place not in long}
        super().draw(data, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        shapes, texts = scene["shape"], scene["text"]
        for place in shapes.keys() & texts.keys():
            value = self.long.value(texts[place], False) if shapes[place] == self.circle else None
            if type(value) is int and value > 99 and place in scene.places and place not in data:
                data[place] = value
                del shapes[place], texts[place]


class _Disc(InDisc):
    """An empty disc is `?`."""

    def show(self, value: Value) -> str | None:
        return "" if value == UNKNOWN else super().show(value)

    def value(self, mark: Mark, loose: bool) -> Value:
        if not isinstance(mark, Text) or mark.ink != self.ink:
            return None
        return super().value(mark, True) if mark.text.strip() or mark.arrow else UNKNOWN


class _InRing(Backed):
    """A number in a circle that is a symbol of its own. Beside circled numbers, a plain one is some other clue."""

    def claim(self, data: Data, scene: Scene) -> None:
        rings: Data = {}
        self.backing.claim(rings, scene)
        texts = scene["text"]
        is_circled = any(value != UNKNOWN for value in data.values()) or not rings.keys().isdisjoint(texts)
        data.update(dict.fromkeys(rings.keys() - data.keys(), UNKNOWN))
        plain = {place: texts.pop(place) for place in texts.keys() - data.keys()} if is_circled else {}
        super().claim(data, scene)
        texts.update(plain)


def circled_number(paint: str = "white") -> Look:
    """A number in a white or black circle; the bare circle is `?`. If none is circled, plain numbers are read too."""
    plain = Number("black" if paint == "white" else "white")
    return Also(_Disc(paint), _InRing(plain, symbol("circle", paint, "large")))


class _Ring(Choice):
    """A white circle with room for a number. A tiny one is a dot, and so some other clue."""

    def __init__(self) -> None:
        super().__init__("shape", {True: Shape("circle", "white", "medium")})

    def value(self, mark: Mark, loose: bool) -> Value:
        return super().value(mark, loose) if isinstance(mark, Shape) and mark.size != "tiny" else None


def edge_number() -> Look:
    """A circled number that is small enough for an edge."""
    return Also(_Disc("white", "medium"), _InRing(Number(), _Ring()))


class Circle(Choice):
    """A circle that is a clue apart from any number in it. Penpa+'s own discs are taken apart into the two."""

    def __init__(self, paint: str = "white", size: str = "large") -> None:
        super().__init__("shape", {True: Shape("circle", paint, size)})
        self.paint = paint

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        texts, places = scene["text"], scene.places
        for place, mark in list(texts.items()):
            if isinstance(mark, Text) and mark.ink == f"in_{self.paint}_disc" and place in places:
                data[place] = True
                texts[place] = mark._replace(ink="black")
                if is_blank_disc(mark, self.paint):
                    del texts[place]


class BlackCell(Backed):
    """A black cell with a white number, or bare for `?`. A number on a white cell is some other clue.

    With `or_plain`, such numbers are read if no cell is black.
    """

    def __init__(self, highest: int = LARGEST_NUMBER, *, or_plain: bool = False) -> None:
        self.number = Ranged(0, highest, "white")
        self.or_plain = or_plain
        super().__init__(self.number, fill("black"))

    def claim(self, data: Data, scene: Scene) -> None:
        black: Data = {}
        self.backing.claim(black, scene)
        data.update(dict.fromkeys(black.keys() - data.keys(), UNKNOWN))
        if self.or_plain and scene.loose and not data:
            self.number.claim(data, scene)
        for channel in ("text", "text_2"):
            texts = scene.sheet.get(channel, {})
            for place in texts.keys() & data.keys():
                value = data[place] if is_blank_disc(texts[place], "black") else self.number.value(texts[place], True)
                if value is not None and data[place] in (UNKNOWN, value):
                    data[place] = value
                    del texts[place]
