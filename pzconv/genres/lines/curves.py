"""The curves of Curve Data: their spellings and their look.

A curve is the sorted tuple of the edges that it crosses, pushed to the top left.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Collection
from math import isqrt

from pzconv.drawing import Text
from pzconv.errors import InputError
from pzconv.grid import BOARD, Grid, Place, edges_of, sides_of
from pzconv.limits import MAX_INPUT_CHARACTERS, MAX_SIDE, check_size
from pzconv.looks.base import Look, Scene
from pzconv.looks.text import number_in
from pzconv.model import Data, Value
from pzconv.parts.link import Body
from pzconv.regions import WHOLE_BOARD
from pzconv.values import items, whole_numbers

Curve = tuple[Place, ...]


def curve_of(edges: Collection[Place]) -> Curve:
    if not edges:
        return ()
    top, left = ((min(axis) - 1) // 2 * 2 for axis in zip(*edges, strict=True))
    return tuple(sorted([(y - top, x - left) for y, x in edges]))


def size_of(curve: Curve) -> Grid:
    return Grid(curve[-1][0] // 2 + 1, max([x for _, x in curve]) // 2 + 1) if curve else Grid(0, 0)


def unpack(size: Grid, code: str) -> Curve:
    """Each hex digit holds two cells, the first in its low bits: 1 is a line to the right, and 2 one downwards."""
    edges = []
    for at, digit in enumerate(code):
        for later, is_down in _LINES[digit]:
            row, col = divmod(2 * at + later, size.cols)
            if (row + is_down >= size.rows) if is_down else (col + 1 >= size.cols):
                raise InputError(f"a line of a {size} curve runs out of its box")
            edges.append((2 * row + 1 + is_down, 2 * col + 2 - is_down))
    return curve_of(edges)


_LINES = {f"{digit:x}": [divmod(bit, 2) for bit in range(4) if digit >> bit & 1] for digit in range(16)}


def pack(curve: Curve) -> tuple[str, str, str]:
    """The columns, the rows and the code."""
    rows, cols = size_of(curve)
    digits = [0] * (rows * cols // 2)
    for y, x in curve:
        at, later = divmod((y - 1) // 2 * cols + (x - 1) // 2, 2)
        digits[at] |= 1 << (2 * later + x % 2)
    return str(cols), str(rows), "".join([f"{digit:x}" for digit in digits])


def take_curve(body: Body, what: str) -> Curve:
    """`COLS/ROWS/CODE` in a link."""
    cols = int(body.take("[0-9]{1,9}", what))
    body.take("/", what)
    size = Grid(int(body.take("[0-9]{1,9}", what)), cols)
    check_size(*size)
    body.take("/", what)
    length = size.rows * size.cols // 2
    code = body.take(f"[0-9a-f]{{0,{length}}}", what)
    if len(code) < length:
        raise body.fault(what, whole_token=True)
    return unpack(size, code)


def _load_curve(raw: object) -> Value:
    edges = items(items(whole_numbers(1, 2 * MAX_SIDE - 1, unknown=False), 2, 2), most=2 * MAX_SIDE**2)(raw)
    if not all((y + x) % 2 for y, x in edges):
        raise ValueError("a list of edges, each [y, x] in half cells")
    return curve_of(set(edges))


def _load_curves(raw: object) -> Value:
    curves = items(_load_curve)(raw)
    # Links and files spell each curve's whole box, however few lines it has.
    if sum(rows * cols for rows, cols in map(size_of, curves)) > MAX_INPUT_CHARACTERS:
        raise ValueError("curves that a link or file has room for")
    return curves


class CurveKey(Look):
    """Penpa+ cannot draw a curve inside a cell, so the curves lie in rows under the board, each after its number.

    People also write the number on the curve itself.
    """

    on = WHOLE_BOARD
    values = staticmethod(_load_curves)

    def draw(self, data: Data, scene: Scene) -> None:
        grid, sizes = scene.puzzle.board, list(map(size_of, data[BOARD]))
        width = max(grid.cols, isqrt(sum(rows * (cols + 1) for rows, cols in sizes)))
        top, left, bottom = grid.rows, 0, 0
        for number, (curve, (rows, cols)) in enumerate(zip(data[BOARD], sizes, strict=True), 1):
            if left and left + cols >= width:
                top, left = bottom, 0
            scene["text"][2 * top + 1, 2 * left + 1] = Text(f"{number}:", size="medium")
            scene["path"].update({(y + 2 * top, x + 2 * left + 2): "black" for y, x in curve})
            left, bottom = left + cols + 1, max(bottom, top + rows)

    def claim(self, data: Data, scene: Scene) -> None:
        grid = scene.puzzle.board
        texts = {at: mark.text for at, mark in scene["text"].items() if isinstance(mark, Text) and not grid.holds(at)}
        texts = {at: text for at, text in texts.items() if number_in(text.removesuffix(":"))}
        numbered = {number_in(text.removesuffix(":")): at for at, text in texts.items()}
        if data or not texts or numbered.keys() != set(range(1, len(texts) + 1)):
            return
        labels = [numbered[number] for number in range(1, len(texts) + 1)]
        edges = {edge for edge in scene["path"] if not grid.holds(edge)}
        owned = (_following if all(text.endswith(":") for text in texts.values()) else _under)(labels, edges)
        if all(owned):
            data[BOARD] = tuple(map(curve_of, owned))
            scene.erase({"text": dict.fromkeys(labels), "path": {edge: True for own in owned for edge in own}})


def _following(labels: list[Place], edges: set[Place]) -> list[list[Place]]:
    """For each label, the edges up to the next label to the right and the next row of labels."""
    ordered = sorted(labels)
    tops = [y for y, _ in ordered]
    owned: dict[Place, list[Place]] = {place: [] for place in labels}
    for y, x in edges:
        top = tops[bisect(tops, y) - 1]
        owner = ordered[bisect(ordered, (top, x)) - 1]
        if owner[0] == top <= y and owner[1] < x:
            owned[owner].append((y, x))
    return list(owned.values())


def _under(labels: list[Place], edges: set[Place]) -> list[list[Place]]:
    """For each label, the edges that are connected to its cell."""
    owned = []
    for place in labels:
        own, reached = [], [place]
        while reached:
            for edge in edges.intersection(edges_of(reached.pop())):
                edges.remove(edge)
                own.append(edge)
                reached += sides_of(edge)
        owned.append(own)
    return owned
