"""The declaration of a genre: its link layout, its file layout, and through their layers its look."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pzconv.drawing import Drawing, GridStyle
from pzconv.errors import InputError
from pzconv.grid import labels
from pzconv.layer import Layer
from pzconv.model import Puzzle
from pzconv.regions import WHOLE_BOARD

if TYPE_CHECKING:
    from pzconv.looks.base import Trim
    from pzconv.parts.file import FilePart, Lines
    from pzconv.parts.link import Body, LinkPart

SOLID = GridStyle()
DASHED = GridStyle("dashed")
UNFRAMED = GridStyle("dashed", frame=False)
DOTS = GridStyle("none", dots=True, frame=False)


class Option(NamedTuple):
    """A switch that links spell with a letter. One with no `rule` changes only how pzprxs shows the board."""

    name: str
    flag: str
    rule: str = ""


class Genre:
    """See docs/adding-a-genre.md for the meaning of each argument."""

    def __init__(
        self,
        id: str,
        name: str,
        *,
        rules: str,
        link: Sequence[LinkPart],
        file: Sequence[FilePart],
        options: Sequence[Option] = (),
        aliases: Sequence[str] = (),
        link_name: str | None = None,
        style: GridStyle = SOLID,
        trim: Sequence[Trim] = (),
        checks: Sequence[Callable[[Puzzle], None]] = (),
        tool: str | None = None,
        one_size: bool = False,
        on_lines: bool = False,
        genre_of_link: Callable[[Body], str] | None = None,
        genre_of_file: Callable[[Lines], str] | None = None,
        fit: Callable[[Drawing], Drawing] | None = None,
        for_link: Callable[[Puzzle], Puzzle] | None = None,
    ) -> None:
        self.id = id
        self.name = name
        self.rules = rules
        self.link = link
        self.file = file
        self.options = options
        self.aliases = tuple(aliases)
        self.link_name = link_name or id
        self.style = style
        self.trim = trim
        self.checks = checks
        self.tool = tool
        self.one_size = one_size
        self.on_lines = on_lines
        self.genre_of_link = genre_of_link
        self.genre_of_file = genre_of_file
        self.fit = fit
        self.for_link = for_link

    @cached_property
    def layers(self) -> dict[str, Layer]:
        """Every layer that the parts name: clues, then answers, then helper marks."""
        named = [layer for part in self.file for layer in part.layers]
        named += [layer for part in self.link for layer in part.layers]
        return {layer.name: layer for role in ("given", "answer", "note") for layer in named if layer.role == role}

    @cached_property
    def sheets(self) -> tuple[list[Layer], list[Layer]]:
        """The setter's layers and the solver's, in the order in which they are drawn and read."""
        ordered = sorted(self.layers.values(), key=lambda layer: layer.look.late)
        return [each for each in ordered if each.role == "given"], [each for each in ordered if each.role != "given"]

    @cached_property
    def _constrained(self) -> list[Layer]:
        return [layer for layer in self.layers.values() if layer.per or layer.exactly is not None]

    def settle(self, puzzle: Puzzle) -> None:
        """Finish a puzzle that was just read: move room clues to their anchors, and refuse an impossible board."""
        for layer in self._constrained:
            data = puzzle[layer.name]
            if layer.per and data:
                layer.per.gather(puzzle, data)
            if layer.exactly and not data and layer.on is WHOLE_BOARD:
                raise InputError(f"the {layer.words} is not stated; a drawing of {self.name} shows it beside the board")
            if layer.exactly not in (None, len(data)):
                found = f"{len(data)}, at {labels(sorted(data))}" if data else "none"
                raise InputError(f"{self.name} needs exactly {layer.exactly} {layer.words}, and there are {found}")
        for check in self.checks:
            check(puzzle)

    def holds_answer(self, puzzle: Puzzle) -> bool:
        return any(layer.role == "answer" and puzzle.layers.get(name) for name, layer in self.layers.items())

    def __repr__(self) -> str:
        return f"<Genre {self.id}>"
