"""Layers: the kinds of thing that a genre puts on its board."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from pzconv.model import Puzzle, Value
from pzconv.regions import Places, Region

if TYPE_CHECKING:
    from pzconv.looks.base import Look
    from pzconv.rooms import Rooms
    from pzconv.values import Domain

Role = Literal["given", "answer", "note"]


class Facts:
    """What some layers hold at one place: `fire & bend("rising")`."""

    def __init__(self, held: dict[Layer, Value]) -> None:
        self.held = held

    def __and__(self, other: Facts) -> Facts:
        return Facts({**self.held, **other.held})


NOTHING = Facts({})


class Layer(Facts):
    """A named kind of mark. On its own it stands for the fact that the layer holds True."""

    def __init__(
        self,
        name: str,
        role: Role,
        look: Look,
        on: Region | None = None,
        values: Domain | None = None,
        *,
        per: Rooms | None = None,
        exactly: int | None = None,
        checked: bool = False,
    ) -> None:
        super().__init__({self: True})
        self.name = name
        self.role = role
        self.look = look
        self.on = on or look.on
        self.values = values or look.values
        self.per = per
        self.exactly = exactly
        self.checked = checked

    def __call__(self, value: Value) -> Facts:
        return Facts({self: value})

    @property
    def words(self) -> str:
        return self.name.replace("_", " ")


def given(
    name: str,
    look: Look,
    on: Region | None = None,
    values: Domain | None = None,
    *,
    per: Rooms | None = None,
    exactly: int | None = None,
) -> Layer:
    """A clue. With `per` it belongs to a room, and any cell of the room may carry it."""
    return Layer(name, "given", look, on, values, per=per, exactly=exactly)


def answer(
    name: str, look: Look, on: Region | None = None, values: Domain | None = None, *, checked: bool = True
) -> Layer:
    """Part of the solution. One that follows from the others need not be `checked` by Penpa+."""
    return Layer(name, "answer", look, on, values, checked=checked)


def note(name: str, look: Look, on: Region | None = None, values: Domain | None = None) -> Layer:
    """A helper mark, which no rule looks at."""
    return Layer(name, "note", look, on, values)


class Holding(Region):
    """The places at which a layer holds something."""

    def __init__(self, layer: Layer) -> None:
        self.name = layer.name

    def of(self, puzzle: Puzzle) -> Places:
        return Places([sorted(puzzle[self.name])])
