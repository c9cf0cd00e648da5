"""School Trip."""

from __future__ import annotations

from pzconv.genre import DASHED, Genre
from pzconv.genres.common import shaded
from pzconv.genres.objects.shared import empty
from pzconv.grid import STEPS, edges_of
from pzconv.layer import answer, given
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import symbol
from pzconv.model import Data
from pzconv.parts.file import Table
from pzconv.parts.numbers import BASE36, DIGIT, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS
from pzconv.values import one_of

OTHER_HALVES = ("undecided", *STEPS)


class _Futons(Look):
    """Yellow cells, outlined except towards the futon's other half."""

    values = staticmethod(one_of(*OTHER_HALVES))

    def draw(self, data: Data, scene: Scene) -> None:
        for place, other_half in data.items():
            scene["fill"].setdefault(place, "yellow")
            sides = zip(STEPS, edges_of(place), strict=True)
            scene["edge"].update({edge: "green" for side, edge in sides if side != other_half})

    def claim(self, data: Data, scene: Scene) -> None:
        fills, edges = scene["fill"], scene["edge"]
        found = {}
        for place in [place for place, colour in fills.items() if colour == "yellow" and place in scene.places]:
            open_sides = [side for side, edge in zip(STEPS, edges_of(place), strict=True) if edge not in edges]
            if len(open_sides) <= 1:
                found[place] = open_sides[0] if open_sides else "undecided"
        data.update(found)
        scene.erase({"fill": found, "edge": {edge: True for place in found for edge in edges_of(place)}})

    def samples(self) -> list[tuple[str, str]]:
        return [("edge", "green")]


pillow_count = given("pillow_count", circled_number())
# Penpa+ checks the shading alone: the right shading shows that the puzzle is solved.
futon = answer("futon", _Futons(), checked=False)  # the side on which its other half lies
pillow = answer("pillow", symbol("square", "white", "small"), checked=False)

_FUTON_TOKENS = {token: futon(half) & pillow for token, half in zip("abcde", OTHER_HALVES, strict=True)}
_FUTON_TOKENS |= {token: futon(half) for token, half in zip("fghij", OTHER_HALVES, strict=True)}

SCHOOL_TRIP = Genre(
    "shugaku",
    "School Trip",
    rules="Lay futons of two empty cells, each with a pillow in one half, and shade all other empty cells. An upright "
    "futon has its pillow in the lower half. The shading is one connected aisle with no 2x2 block, and every futon "
    "shares an edge with it. A number in a circle counts the pillows that share an edge with its cell.",
    link=[Runs(CELLS, numbers(pillow_count, DIGIT, unknown="5", high=4), skips=BASE36[6:])],
    file=[Table(CELLS, ".", numbers(pillow_count, unknown="5", high=4), {"#": shaded}, _FUTON_TOKENS, {"-": empty})],
    style=DASHED,
)
