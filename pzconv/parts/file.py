"""The parts of a pzprv3 file."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from itertools import repeat
from operator import iconcat

from pzconv.errors import InputError, TruncatedError, quote
from pzconv.genre import Option
from pzconv.grid import BOARD, Grid, Place, label, sides_of
from pzconv.layer import Layer
from pzconv.memo import Memo
from pzconv.model import Puzzle
from pzconv.parts.spelling import Alphabet, Spellings, unique_layers
from pzconv.regions import CELLS, INNER_EDGES, Places, Region
from pzconv.rooms import Rooms

_PATTERNS = Memo(re.compile)


class Lines:
    """The tables of a file that is being read. Blank lines do not count, since pasting adds and drops them."""

    def __init__(self, raw: list[str], first_number: int, grid: Grid, version: int) -> None:
        self._raw = raw
        self._first_number = first_number
        self.lines = list(filter(None, map(str.strip, raw)))
        self.grid = grid
        self.version = version
        self.position = 0

    @property
    def at_end(self) -> bool:
        return self.position >= len(self.lines)

    def peek(self, ahead: int = 0) -> str:
        """A coming line, or "" past the end."""
        return self.lines[self.position + ahead] if self.position + ahead < len(self.lines) else ""

    def skip(self, line: str) -> bool:
        """Step over this line if it comes next."""
        found = self.peek() == line
        self.position += found
        return found

    def take(self, what: str, pattern: str = ".*") -> str:
        """The next line, which must match the regular expression."""
        line = self.peek()
        if not line or not _PATTERNS[pattern].fullmatch(line):
            raise self.fault(f"expected {what}, and found {quote(line)}", what)
        self.position += 1
        return line

    def take_table(self, places: Places, what: str, *, spaced: bool = True) -> list[str]:
        """One token for each of the places."""
        widths = places.widths
        lines = self.lines[self.position : self.position + len(widths)]
        rows: Sequence[Sequence[str]] = list(map(str.split, lines)) if spaced else lines
        if list(map(len, rows)) != widths:
            for row, width in zip(rows, widths, strict=False):
                cut = len(row) < width and self.position == len(self.lines) - 1
                if len(row) != width and not cut:
                    raise self.fault(f"the row length is {len(row)}, and a row of {what} needs {width}", what)
                self.position += 1
            raise self.fault("", what)
        self.position += len(widths)
        return reduce(iconcat, rows, [])

    def fault(self, problem: str, what: str = "the board") -> InputError:
        """The error for the line at the current position."""
        if self.at_end:
            return TruncatedError(f"the file is truncated: it stops before the end of {what}")
        return InputError(f"line {self.numbers()[self.position]}: {problem}")

    def numbers(self) -> list[int]:
        """Each line's number in the file, where blank lines do count."""
        return [number for number, line in enumerate(self._raw, self._first_number) if line.strip()]


class FileText:
    """A file that is being written."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.version = 0

    def add_table(self, places: Places, tokens: Mapping[Place, str], blank: str, *, separator: str = " ") -> None:
        blanks = repeat(blank)
        self.lines += [separator.join(map(tokens.get, row, blanks)) + separator if row else "" for row in places.rows]


class FilePart(ABC):
    layers: Sequence[Layer] = ()

    @abstractmethod
    def read(self, lines: Lines, puzzle: Puzzle) -> None: ...

    @abstractmethod
    def write(self, puzzle: Puzzle, out: FileText) -> None:
        """Skip what cannot be spelled: the loss check will find it."""

    def read_blank(self, puzzle: Puzzle) -> None:
        """Add what pzprxs puts on a new board, for a file that stops after its size."""
        return

    @property
    def what(self) -> str:
        return "the " + " or ".join(layer.words for layer in self.layers[:3]) + " table"


class Table(FilePart):
    """Rows of tokens, one for each place of the region.

    An `optional` table is written only if it holds something. A file may stop before any table that holds no clue,
    as older files do.
    """

    def __init__(
        self, region: Region, blank: str, *spellings: Spellings, optional: bool = False, spaced: bool = True
    ) -> None:
        self.region = region
        self.alphabet = Alphabet(blank, *spellings)
        self.optional = optional
        self.spaced = spaced

    @property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return self.alphabet.layers

    @cached_property
    def what(self) -> str:
        return super().what

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        if lines.at_end and (self.optional or all(layer.role != "given" for layer in self.layers)):
            return
        places = self.region.of(puzzle)
        layers, facts_of, blank = self.alphabet.prepare(puzzle), self.alphabet.facts, self.alphabet.blank
        tokens = lines.take_table(places, self.what, spaced=self.spaced)
        for place, token in zip(places.flat, tokens, strict=True) if tokens.count(blank) < len(tokens) else ():
            if token != blank:
                facts = facts_of[token]
                if facts is None:
                    rows = [row for row in places.rows if row]
                    lines.position -= len(rows) - next(n for n, row in enumerate(rows) if place in row)
                    raise lines.fault(f"unexpected token {quote(token)} at {label(place)} in {self.what}")
                for name, value in facts:
                    layers[name][place] = value

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        tokens = self.alphabet.tokens(puzzle)
        if tokens or not self.optional:
            out.add_table(self.region.of(puzzle), tokens, self.alphabet.blank, separator=" " * self.spaced)


class Line(FilePart):
    """A line that holds one token for the whole board."""

    def __init__(self, *spellings: Spellings, blank: str = "") -> None:
        self.alphabet = Alphabet(blank, *spellings)

    @property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return self.alphabet.layers

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        facts = self.alphabet.facts[lines.peek()]
        what = self.what.removesuffix(" table")
        if facts is None or lines.at_end:
            raise lines.fault(f"expected {what}, and found {quote(lines.peek())}", what)
        lines.position += 1
        for name, value in facts:
            puzzle[name][BOARD] = value

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines.append(self.alphabet.tokens(puzzle).get(BOARD, self.alphabet.blank))


class Flag(FilePart):
    """A line that is present only if the option is on."""

    def __init__(self, option: Option, line: str | None = None) -> None:
        self.name = option.name
        self.line = line or option.flag

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        if lines.skip(self.line):
            puzzle.options[self.name] = True

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        if puzzle.options.get(self.name):
            out.lines.append(self.line)


class PositionLine(FilePart):
    """The one place of each layer, as `x y` in half cells, all on one line."""

    def __init__(self, *layers: Layer) -> None:
        self.layers = layers
        self.subject = "the position of the " + " and ".join(layer.words for layer in layers)
        self.pattern = r"\s+".join(["-?[0-9]{1,9}"] * 2 * len(layers))

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        numbers = list(map(int, lines.take(self.subject, self.pattern).split()))
        for layer, x, y in zip(self.layers, numbers[::2], numbers[1::2], strict=True):
            if (y, x) not in layer.on.of(puzzle).index:
                lines.position -= 1
                problem = "is misplaced" if lines.grid.holds((y, x)) else "outside the board"
                raise lines.fault(f"{layer.words} {problem}: {x} {y} should be twice its column and row, less 1")
            puzzle[layer.name][y, x] = True

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        places = (min(puzzle[layer.name], default=(1, 1)) for layer in self.layers)
        out.lines.append(" ".join(f"{x} {y}" for y, x in places))


class RoomIds(FilePart):
    """Walls, as the number of rooms and then each cell's room. A wall that divides nothing cannot be spelled."""

    def __init__(self, walls: Layer, gaps: Layer | None = None) -> None:
        self.layers = [walls]
        self.rooms = Rooms(walls, gaps)

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        lines.take("the number of rooms", "[0-9]{1,9}")
        cells = CELLS.of(puzzle)
        room_of = dict(zip(cells.flat, lines.take_table(cells, "the room table"), strict=True))
        walls = puzzle[self.layers[0].name]
        for edge in INNER_EDGES.of(puzzle).flat:
            one, other = sides_of(edge)
            if room_of[one] != room_of[other]:
                walls[edge] = True

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        division, cells = self.rooms.divide(puzzle), CELLS.of(puzzle)
        ids = {room: str(number) for number, room in enumerate(division.anchor_of)}
        out.lines.append(str(len(ids)))
        out.add_table(cells, dict(zip(cells.flat, map(ids.get, division.room_of, repeat(".")), strict=True)), ".")


class ByVersion(FilePart):
    """Parts that changed between file versions, each under the first version that has it. The newest is written."""

    def __init__(self, versions: Mapping[int, Sequence[FilePart]]) -> None:
        self.versions = versions

    @cached_property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return unique_layers(part.layers for part in self.versions[max(self.versions)])

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        known = [version for version in self.versions if version <= lines.version]
        for part in self.versions[max(known, default=min(self.versions))]:
            part.read(lines, puzzle)

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.version = max(out.version, *self.versions)
        for part in self.versions[max(self.versions)]:
            part.write(puzzle, out)
