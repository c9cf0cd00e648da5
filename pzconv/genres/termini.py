"""The start and the goal of a route, shown as S and G."""

from __future__ import annotations

from pzconv.drawing import CORNER_TEXTS
from pzconv.layer import given
from pzconv.looks.base import Scene
from pzconv.looks.text import Texts
from pzconv.model import Data


class _Terminus(Texts):
    """A letter, which moves to a corner if its cell holds another clue."""

    late = True
    other_channels = CORNER_TEXTS

    def __init__(self, letter: str, corner: str) -> None:
        super().__init__({True: letter})
        self.corner = corner

    def draw(self, data: Data, scene: Scene) -> None:
        for place in data:
            is_taken = place in scene["text"] or place in scene["shape"]
            scene[self.corner if is_taken else "text"][place] = self.mark(True)


start = given("start", _Terminus("S", "text_top_left"), exactly=1)
goal = given("goal", _Terminus("G", "text_top_right"), exactly=1)
