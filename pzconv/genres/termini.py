"""The start and the goal of a route, shown as S and G."""

from __future__ import annotations

from pzconv.drawing import CORNER_TEXTS, Shape, Text
from pzconv.layer import given
from pzconv.looks.base import Scene
from pzconv.looks.text import Texts
from pzconv.model import Data


class _Terminus(Texts):
    """A letter. It stands inside its cell's symbol, and before its cell's number as in `S:10`."""

    late = True
    other_channels = CORNER_TEXTS

    def __init__(self, letter: str) -> None:
        super().__init__({True: letter})
        self.letter = letter

    def draw(self, data: Data, scene: Scene) -> None:
        for place in data:
            shape, other = scene["shape"].get(place), scene["text"].get(place)
            text = f"{self.letter}:{other.text}" if other else self.letter
            is_black = isinstance(shape, Shape) and shape.style == "black"
            size = "medium" if is_black or len(text) > 3 else "large" if shape or other else "normal"
            scene["text"][place] = Text(text, "white" if is_black else "black", size)

    def claim(self, data: Data, scene: Scene) -> None:
        texts = scene["text"]
        for place, mark in texts.items():
            parts = mark.text.split(":") if isinstance(mark, Text) else []
            if len(parts) > 1 and self.letter in parts and place in scene.places:
                parts.remove(self.letter)
                data[place], texts[place] = True, mark._replace(text=":".join(parts))
        super().claim(data, scene)


start = given("start", _Terminus("S"), exactly=1)
goal = given("goal", _Terminus("G"), exactly=1)
