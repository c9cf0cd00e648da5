"""Pieces made of cells: their code, and a bank of them drawn under the board."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from math import isqrt
from typing import Any

from pzconv.drawing import Mark, Shape, Text
from pzconv.genres.objects.banks import BankLook, ItemCode, Items, outside
from pzconv.grid import Grid, Place, edges_of
from pzconv.looks.base import Scene
from pzconv.parts.numbers import BASE36
from pzconv.values import items, whole_numbers

Piece = tuple[tuple[int, int], ...]  # its cells as (row, column) in reading order, counted from 0

LONGEST_SIDE = 35  # a link spells each side as one digit

PENTOMINOES = "337k 15v 24as 24bo 23fg 337i 23rg 334u 335s 33bk 24bk 337o"
TETROMINOES = "14u 23bg 22u 23f 23eg"

_CELL_LISTS = items(items(whole_numbers(0, LONGEST_SIDE - 1, unknown=False), 2, 2), 1, LONGEST_SIDE**2)
_SQUARE = Shape("square", "black", "small")
_HOLE = Shape("square", "white", "tiny")


def piece_of(cells: Collection[tuple[int, int]]) -> Piece | None:
    """The cells moved into the corner, or None if there are none or they are too far apart."""
    if not cells:
        return None
    top, left = map(min, zip(*cells, strict=True))
    piece = tuple(sorted({(row - top, col - left) for row, col in cells}))
    return piece if max(size_of(piece)) <= LONGEST_SIDE else None


def size_of(piece: Piece) -> Grid:
    return Grid(piece[-1][0] + 1, max(col for _, col in piece) + 1)


def piece_domain(raw: Any) -> Piece | None:
    return piece_of(_CELL_LISTS(raw))


def _bits(token: str) -> tuple[Grid, str]:
    """The box and a bit for each of its cells, from `width:bits` or from width, height and base-32 digits."""
    width, colon, bits = token.partition(":")
    if colon:
        return Grid(-(-len(bits) // int(width)), int(width)), bits
    box = Grid(int(token[1], 36), int(token[0], 36))
    return box, "".join(f"{int(digit, 32):05b}" for digit in token[2:])[: box.rows * box.cols]


def _parse(token: str) -> Piece | None:
    box, bits = _bits(token)
    return piece_of([divmod(position, box.cols) for position, bit in enumerate(bits) if bit == "1"])


def _spell(piece: Piece) -> str:
    rows, cols = size_of(piece)
    digits = [0] * ((piece[-1][0] * cols + piece[-1][1]) // 5 + 1)
    for row, col in piece:
        digit, bit = divmod(row * cols + col, 5)
        digits[digit] |= 16 >> bit
    return "".join(BASE36[digit] for digit in (cols, rows, *digits))


def _looks_cut(token: str) -> bool:
    """pzprxs fits the box to the piece and drops final zeros; a short code that shows otherwise has lost digits."""
    (box, bits), piece = _bits(token), _parse(token)
    return len(bits) < box.rows * box.cols and (not piece or size_of(piece) != box or token.endswith("0"))


PIECE_CODE = ItemCode("[1-9][0-9]?:[01]{1,1225}|[1-9a-z]{2}[0-9a-v]{0,245}", _parse, _spell, _looks_cut)


def groups(places: Iterable[Place]) -> Iterator[list[Place]]:
    """Places that are joined by steps of one."""
    left = set(places)
    while left:
        group = [left.pop()]
        for place in group:
            joined = left.intersection(edges_of(place))
            left -= joined
            group += joined
        yield group


def shelve(boxes: list[Grid], width: int, gap_below: int) -> Iterator[Place]:
    """The top-left corner of each box, in rows of about this width with a gap between neighbours."""
    width = max(width, isqrt(sum((box.rows + gap_below) * (box.cols + 1) for box in boxes)))
    top = left = next_top = 0
    for box in boxes:
        if left and left + box.cols > width:
            top, left = next_top, 0
        yield top, left
        left += box.cols + 1
        next_top = max(next_top, top + box.rows + gap_below)


class Pieces(BankLook):
    """Pieces at half scale. One in several parts is held together by small white squares in the rest of its box."""

    def __init__(self) -> None:
        super().__init__(piece_domain)

    def lay_out(self, bank: Items, grid: Grid) -> list[dict[Place, Mark]]:
        boxes, laid = list(map(size_of, bank)), []
        for piece, box, (top, left) in zip(bank, boxes, shelve(boxes, 2 * grid.cols - 1, 1), strict=True):
            marks = dict.fromkeys(piece, _SQUARE)
            if len(next(groups(piece))) < len(piece):
                marks |= {(y, x): marks.get((y, x), _HOLE) for y in range(box.rows) for x in range(box.cols)}
            laid.append({(2 * grid.rows + 2 + top + y, 1 + left + x): mark for (y, x), mark in marks.items()})
        return laid

    def find(self, scene: Scene) -> Items:
        squares = {
            place: (channel, mark)
            for channel in ("shape", "shape_2")
            for place, mark in outside(scene, channel, Shape).items()
            if mark == _HOLE or (mark.name, mark.size) == ("square", "small")
        }
        found = []
        for group in sorted(groups(squares), key=lambda group: (min(group)[0], min(x for _, x in group))):
            if piece := piece_of([place for place in group if squares[place][1] != _HOLE]):
                found.append(piece)
                for place in group:
                    del scene[squares[place][0]][place]
        for channel in ("text", "text_2") if found else ():  # setters name the pieces with white letters
            for place, mark in outside(scene, channel, Text).items():
                if mark.ink == "white" and len(mark.text) == 1 and mark.text.isalpha():
                    del scene[channel][place]
        return tuple(found)
