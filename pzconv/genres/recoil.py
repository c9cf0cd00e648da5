"""Recoil, and the replay of its path, which both its look and its rules need."""

from __future__ import annotations

from typing import NamedTuple

from pzconv.drawing import GREYS, Shape, Sheet
from pzconv.errors import InputError
from pzconv.genre import Genre
from pzconv.genres.common import TICK_TABLE, directed, no_open_path
from pzconv.grid import Place, edges_of, label, outline, sides_of
from pzconv.layer import answer, given
from pzconv.looks.base import Also, Scene
from pzconv.looks.marks import Choice, Gap, fill, line, symbol
from pzconv.looks.text import Texts
from pzconv.model import Data, Puzzle
from pzconv.parts.file import PositionLine, Table
from pzconv.parts.link import IfAny, Position
from pzconv.parts.packed import Bits
from pzconv.regions import ALL_EDGES, CELLS


class Move(NamedTuple):
    to: Place
    recoiled: Place | None


def replay(puzzle: Puzzle) -> list[Move]:
    """Follow the path from the start, up to a branch, an impossible step, or a move with nowhere to recoil."""
    path = puzzle["path"]
    moves: list[Move] = []
    if not path or not puzzle["start"]:
        return moves
    cells = CELLS.of(puzzle).index
    here = next(iter(puzzle["start"]))
    empty = cells.keys() - puzzle["gap"].keys() - {here}
    # For each direction, where earlier recoils landed. Jumping there passes each filled cell once, in linear time.
    landings: dict[Place, dict[Place, Place]] = {(-2, 0): {}, (2, 0): {}, (0, -2): {}, (0, 2): {}}
    onward = set(path)
    while len(exits := onward.intersection(edges_of(here))) == 1:
        onward -= exits
        edge_y, edge_x = exits.pop()
        y, x = behind = origin = here
        step_y, step_x = step = 2 * (edge_y - y), 2 * (edge_x - x)
        here = y + step_y, x + step_x
        if here not in empty:
            break
        landed = landings[step]
        while behind not in empty:
            behind = landed.get(behind) or (behind[0] - step_y, behind[1] - step_x)
            if behind not in cells:
                return [*moves, Move(here, None)]
        landed[origin] = behind
        moves.append(Move(here, behind))
        empty -= {here, behind}
    return moves


class _Gaps(Gap):
    """Deleted cells; also an area that is left outside an outline, with its grid lines erased."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        hidden = scene.sheet.get("hidden_edge")
        if not scene.loose or not hidden:
            return
        drawn = scene["edge"]
        boxed = {place for place in scene.places if all(edge in drawn for edge in edges_of(place))}
        bare = {place for place in scene.places if all(edge in hidden or edge in drawn for edge in edges_of(place))}
        bare -= boxed
        # A cell with the outline all round it is a hole among cells, or an island among gaps.
        reached = [place for place in scene.places if place not in boxed] if boxed else []
        for place in reached:
            for beside in {side for edge in edges_of(place) for side in sides_of(edge)} & boxed:
                boxed.remove(beside)
                reached.append(beside)
                if place not in bare and place not in data:
                    bare.add(beside)
        gaps = bare | data.keys()
        if all(edge in drawn or edge in hidden for edge in outline(gaps)):
            data.update(dict.fromkeys(bare, True))
            scene.erase({"hidden_edge": {edge: True for place in gaps for edge in edges_of(place)}})


class _Path(Choice):
    """The path, with the cells that it recoils in grey."""

    def __init__(self) -> None:
        super().__init__("path", {True: "green"})

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        return {"fill": {move.recoiled: "light_grey" for move in replay(puzzle) if move.recoiled}}


def _start_is_on_a_cell(puzzle: Puzzle) -> None:
    for place in puzzle["start"].keys() & puzzle["gap"].keys():
        raise InputError(f"the start at {label(place)} is on a gap")


_OTHER_STARTS = [Shape(name, paint) for name in ("diamond", "circle", "star") for paint in ("black", "white", "grey")]

start = given(
    "start",
    Also(
        symbol("diamond", "black", "medium", also=_OTHER_STARTS), Texts({True: "S"}, also=dict.fromkeys("◆◇♦★●", True))
    ),
    exactly=1,
)
gap = given("gap", Also(_Gaps(), fill(GREYS[0])))
path = answer("path", Also(_Path(), line()), ALL_EDGES)

RECOIL = Genre(
    "recoil",
    "Recoil",
    rules="Draw a path from the diamond, moving to an adjacent empty cell each time. Every move fills the first empty "
    "cell in the opposite direction, passing over gaps and filled cells; a move with no such cell is not allowed. "
    "Finish with no empty cell left.",
    link=[Position(start), IfAny(Bits(gap))],
    file=[
        PositionLine(start),
        Table(CELLS, ".", {"#": gap}),
        Table(ALL_EDGES, "0", directed(path, no_open_path)),
        TICK_TABLE,
    ],
    checks=[_start_is_on_a_cell],
    tool="line_and_shading",
)
