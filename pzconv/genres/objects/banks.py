"""Banks: the pieces, sizes or words that a solver must fit into the board, and their place in links and files."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from pzconv.drawing import Mark, Shape, Text
from pzconv.errors import InputError, LimitError, TruncatedError, quote
from pzconv.grid import BOARD, Grid, Place
from pzconv.layer import given, note
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import gist
from pzconv.model import Data, Puzzle, Value
from pzconv.parts.file import FilePart, FileText, Lines
from pzconv.parts.link import Body, LinkPart, LinkText, Parts
from pzconv.regions import WHOLE_BOARD
from pzconv.values import Domain, items, whole_numbers

MOST_ITEMS = 1000

Items = tuple[Value, ...]

_MORE_IN_FIELD = re.compile(r"[^/\w]*\w")
_EMPTY = Text("(none)", size="long")
_CROSS = Shape("green_mark", "cross")


class ItemCode(NamedTuple):
    """One item as text. `parse` returns None for text that fits the pattern and spells nothing."""

    pattern: str
    parse: Callable[[str], Value]
    spell: Callable[[Value], str]
    looks_cut: Callable[[str], bool] = lambda token: False
    may_be_blank: bool = False  # whether a file may hold a slot that was never filled in: None, and a blank line


class BankLook(Look):
    """A bank beside the board. An empty one is said in words, so that it differs from one that was never drawn."""

    on = WHOLE_BOARD

    def __init__(self, item: Domain) -> None:
        self.values = items(item, 0, MOST_ITEMS)

    @abstractmethod
    def lay_out(self, bank: Items, grid: Grid) -> list[dict[Place, Mark]]:
        """The shapes or texts of each item."""

    @abstractmethod
    def find(self, scene: Scene) -> Items:
        """Take the items off the sheet, in order."""

    def draw(self, data: Data, scene: Scene) -> None:
        grid = scene.puzzle.board
        if not data[BOARD]:
            scene["text"][2 * grid.rows + 1, 1] = _EMPTY
        for marks in self.lay_out(data[BOARD], grid):
            for place, mark in marks.items():
                scene["text" if isinstance(mark, Text) else "shape"][place] = mark

    def claim(self, data: Data, scene: Scene) -> None:
        if data:
            return
        foot = 2 * scene.puzzle.board.rows + 1, 1
        if scene["text"].get(foot) == _EMPTY:
            del scene["text"][foot]
            data[BOARD] = ()
        elif found := self.find(scene):
            _check_count(len(found))
            data[BOARD] = found


def outside(scene: Scene, channel: str, kind: type) -> dict[Place, Any]:
    """The marks of this type beyond the frame."""
    holds = scene.puzzle.board.holds
    return {place: mark for place, mark in scene[channel].items() if isinstance(mark, kind) and not holds(place)}


def _check_count(count: int) -> int:
    if count > MOST_ITEMS:
        raise LimitError(f"a bank of {count} items is past the limit of {MOST_ITEMS}")
    return count


class _Crossings(Look):
    """A cross on each item that the solver has used. The value lists their positions in the bank, from 1."""

    on = WHOLE_BOARD

    def __init__(self, name: str, look: BankLook) -> None:
        self.name = name
        self.look = look
        positions = items(whole_numbers(1, MOST_ITEMS, unknown=False), 1, MOST_ITEMS)
        self.values = lambda raw: tuple(sorted(set(positions(raw))))

    def _spots(self, puzzle: Puzzle) -> dict[int, Place]:
        laid = self.look.lay_out(puzzle[self.name].get(BOARD, ()), puzzle.board)
        return {position: next(iter(marks)) for position, marks in enumerate(laid, 1)}

    def draw(self, data: Data, scene: Scene) -> None:
        spots = self._spots(scene.puzzle)
        scene["shape"].update({spots[position]: _CROSS for position in data[BOARD] if position in spots})

    def claim(self, data: Data, scene: Scene) -> None:
        shapes = scene["shape"]
        for position, place in self._spots(scene.puzzle).items() if shapes else ():
            if gist(shapes.get(place)) == gist(_CROSS):
                data[BOARD] = (*data.get(BOARD, ()), position)
                del shapes[place]


class Bank:
    """A bank's layers and parts. `presets` gives, for each letter that stands for a whole bank, its items' codes."""

    def __init__(self, name: str, look: BankLook, code: ItemCode, presets: Mapping[str, str]) -> None:
        self.layer = given(name, look, exactly=1)
        self.used = note("used_from_bank", _Crossings(name, look))
        self.code = code
        self._presets = {**presets, "z": ""}
        self.link = BankField(self)
        self.lines = _BankLines(self)
        self.used_line = _UsedLine(self)

    @cached_property
    def presets(self) -> dict[str, Items]:
        return {key: tuple(map(self.code.parse, codes.split())) for key, codes in self._presets.items()}

    def of(self, puzzle: Puzzle) -> Items:
        bank: Items = puzzle[self.layer.name].get(BOARD, ())
        return bank

    def spell(self, puzzle: Puzzle) -> list[str]:
        """A preset's letter, or the count and each item."""
        bank = self.of(puzzle)
        keys = [key for key, preset in self.presets.items() if preset == bank]
        return keys or [str(len(bank)), *map(self.code.spell, bank)]


class BankField(LinkPart):
    """The end of a link: `//` and a preset's letter, or the count and each item after a slash."""

    what = "the bank"

    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self.layers = [bank.layer]

    def read(self, body: Body, puzzle: Puzzle) -> None:
        puzzle[self.bank.layer.name][BOARD] = self.take(body)

    def take(self, body: Body) -> Items:
        if body.skip("//"):
            return self.bank.presets[body.take(f"[{''.join(self.bank.presets)}]", "the bank's letter")]
        count = _check_count(int(body.take("/[0-9]{1,9}", self.what)[1:]))
        code = self.bank.code
        return tuple(take_item(body, code, "/", is_last=number == count) for number in range(1, count + 1))

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        fields = self.bank.spell(puzzle)
        out.body += "/" * (1 + (len(fields) == 1)) + "/".join(fields)


def take_item(body: Body, code: ItemCode, prefix: str = "", *, is_last: bool = True) -> Value:
    token = body.take(f"{prefix}(?:{code.pattern})", "an item of the bank").removeprefix(prefix)
    # An item has no fixed length, so more of its characters in the same field mean that a stray one cut it short.
    if _MORE_IN_FIELD.match(body.text, body.position, body.firm_end):
        raise body.fault("an item of the bank", whole_token=True)
    if is_last and code.looks_cut(token):
        raise TruncatedError(f"the link is truncated: it stops inside the piece {quote(token)}")
    if (item := code.parse(token)) is None:
        raise InputError(f"{quote(token)} is not an item that the bank can hold")
    return item


def take_item_line(lines: Lines, code: ItemCode) -> Value:
    item = code.parse(lines.peek()) if re.fullmatch(code.pattern, lines.peek()) else None
    if item is None:
        raise lines.fault(f"expected an item of the bank, and found {quote(lines.peek())}", "the bank")
    lines.position += 1
    return item


class BeforeBank(Parts):
    """Clues that a link may leave out by going straight on to the bank. `optional` ones are left out when empty."""

    def __init__(self, *parts: LinkPart, optional: bool = False) -> None:
        super().__init__(*parts)
        self.optional = optional

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if not body.text.startswith("/", body.position):
            super().read(body, puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        if not self.optional or any(puzzle[layer.name] for layer in self.layers):
            super().write(puzzle, out)


def _used_line_pattern(count: int) -> str:
    """The pattern of the line after the bank, where it cannot be taken for an item."""
    return rf"[01](?:\s+[01]){{{count - 1}}}" if count > 1 else "0"


class _BankLines(FilePart):
    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self.layers = [bank.layer]

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        presets = self.bank.presets
        head = lines.take("the bank's letter or size", f"[{''.join(presets)}]|[0-9]{{1,9}}")
        count = 0 if head in presets else _check_count(int(head))
        puzzle[self.bank.layer.name][BOARD] = presets[head] if head in presets else self._take_items(lines, count)

    def _take_items(self, lines: Lines, count: int) -> Items:
        code, first, listed = self.bank.code, lines.position, list[Value]()
        while len(listed) < count and not (code.may_be_blank and re.fullmatch(_used_line_pattern(count), lines.peek())):
            listed.append(take_item_line(lines, code))
        if len(listed) < count:
            numbers = lines.numbers()
            if numbers[lines.position] - numbers[first - 1] == count + 1:
                by_number = dict(zip(numbers[first:], listed, strict=False))
                return tuple(by_number.get(numbers[first - 1] + n) for n in range(1, count + 1))
        return (*listed, *[None] * (count - len(listed)))  # the blank lines are gone, so their slots go last

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines += self.bank.spell(puzzle)


class _UsedLine(FilePart):
    """A 0 or 1 for each item of the bank."""

    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self.layers = [bank.used]

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        count = len(self.bank.of(puzzle))
        if count and not lines.at_end:
            flags = lines.take("a 0 or 1 for each item of the bank", r"[01](?:\s+[01])*").split()[:count]
            if "1" in flags:
                puzzle[self.bank.used.name][BOARD] = tuple(n for n, flag in enumerate(flags, 1) if flag == "1")

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        used = set(puzzle[self.bank.used.name].get(BOARD, ()))
        out.lines.append("".join("1 " if n in used else "0 " for n in range(1, len(self.bank.of(puzzle)) + 1)))
