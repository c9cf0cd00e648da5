"""What every part of a link body shares, and the parts that arrange other parts."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from pzconv.errors import InputError, TruncatedError, quote
from pzconv.grid import Grid, Place, label
from pzconv.layer import Layer
from pzconv.model import Puzzle
from pzconv.parts.numbers import HEX, Notation
from pzconv.parts.spelling import unique_layers

# The start of a number that takes several characters.
_CUT_TOKEN = re.compile(r"[-+=@%*$0-9a-f][0-9a-f]{0,4}")


class Body:
    """A link body that is being read. From `firm_end` on it is punctuation, which may belong to a sentence."""

    def __init__(self, text: str, flags: str, grid: Grid, firm_end: int) -> None:
        self.text = text
        self.flags = flags
        self.grid = grid
        self.firm_end = firm_end
        self.position = 0

    @property
    def at_end(self) -> bool:
        return self.position >= self.firm_end

    def take_flag(self, flag: str) -> bool:
        """Whether the link has this flag. Flags that nothing takes are reported as lost."""
        present = flag in self.flags
        self.flags = self.flags.replace(flag, "")
        return present

    def skip(self, text: str) -> bool:
        """Step over this text if it comes next."""
        found = self.text.startswith(text, self.position)
        self.position += len(text) * found
        return found

    def take(self, pattern: str, what: str) -> str:
        """The next token, which must match the regular expression."""
        match = re.compile(pattern).match(self.text, self.position)
        if not match:
            raise self.fault(what)
        self.position = match.end()
        return match[0]

    def take_number(self, what: str, notation: Notation = HEX) -> int:
        return notation.parse(self.take(notation.pattern, what))

    def fault(self, what: str, place: Place | None = None, *, whole_token: bool = False) -> InputError:
        """The error for finding something other than `what` at the current position."""
        where = f"{what} at {label(place)}" if place else what
        if self.at_end or (not whole_token and _CUT_TOKEN.fullmatch(self.text, self.position, self.firm_end)):
            return TruncatedError(f"the link is truncated: it stops before {where}")
        found = quote(self.text[self.position])
        return InputError(f"unexpected character {found} at position {self.position + 1} of the body, reading {where}")


class LinkText:
    """A link that is being written."""

    def __init__(self, flags: str) -> None:
        self.flags = flags
        self.body = ""


class LinkPart(ABC):
    layers: Sequence[Layer] = ()

    @abstractmethod
    def read(self, body: Body, puzzle: Puzzle) -> None:
        """Store each fact as soon as it is read, so that `--lossy` keeps what came before a cut."""

    @abstractmethod
    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        """Skip what cannot be spelled: the loss check will find it."""

    @property
    def what(self) -> str:
        return "the " + " or ".join(layer.words for layer in self.layers[:3])


class Parts(LinkPart):
    """Several parts in a row."""

    def __init__(self, *parts: LinkPart) -> None:
        self.parts = parts

    @cached_property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return unique_layers(part.layers for part in self.parts)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        for part in self.parts:
            part.read(body, puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        for part in self.parts:
            part.write(puzzle, out)


class IfAny(Parts):
    """Parts at the end of a body that are left out when their layers are empty."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if not body.at_end:
            super().read(body, puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        if any(puzzle.layers.get(layer.name) for layer in self.layers):
            super().write(puzzle, out)


class OldSpelling(Parts):
    """`current`, unless the link has the flag that marks an older spelling, which is only read."""

    def __init__(self, current: LinkPart, flag: str, old: LinkPart) -> None:
        super().__init__(current)
        self.flag = flag
        self.old = old

    def read(self, body: Body, puzzle: Puzzle) -> None:
        (self.old if body.take_flag(self.flag) else self.parts[0]).read(body, puzzle)


class Literal(LinkPart):
    """Fixed text, such as the slash between two fields."""

    def __init__(self, text: str) -> None:
        self.text = text

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if not body.skip(self.text):
            raise body.fault(f"a {self.text!r}", whole_token=True)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        out.body += self.text


class Marker(LinkPart):
    """A flag that is always written and says nothing about the puzzle."""

    def __init__(self, flag: str) -> None:
        self.flag = flag

    def read(self, body: Body, puzzle: Puzzle) -> None:
        body.take_flag(self.flag)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        out.flags += self.flag


class Position(LinkPart):
    """The one cell of a layer: its column and row, counted from 1."""

    def __init__(self, layer: Layer) -> None:
        self.layers = [layer]

    def read(self, body: Body, puzzle: Puzzle) -> None:
        col, row = body.take_number(f"{self.what}'s column"), body.take_number(f"{self.what}'s row")
        if not (0 < row <= body.grid.rows and 0 < col <= body.grid.cols):
            raise InputError(f"{self.layers[0].words} outside the board: r{row}c{col} on a board of {body.grid}")
        puzzle[self.layers[0].name][2 * row - 1, 2 * col - 1] = True

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        y, x = min(puzzle[self.layers[0].name], default=(1, 1))
        out.body += f"{HEX.spell(x // 2 + 1)}{HEX.spell(y // 2 + 1)}"
