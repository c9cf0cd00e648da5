"""The numbers and pencil marks that a solver writes in cells."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.layer import answer, note
from pzconv.looks.text import CornerMarks, KnownNumber, Number
from pzconv.model import Value
from pzconv.parts.file import Table
from pzconv.parts.numbers import corner_numbers
from pzconv.parts.spelling import Alphabet, Joined, Spelling, Spellings
from pzconv.regions import CELLS
from pzconv.values import either, one_of

digit = answer("number", KnownNumber("green", "normal"))
pencil_marks = note("pencil_marks", CornerMarks())
MARKS = corner_numbers(pencil_marks)
MARKS_IF_ANY = Table(CELLS, ".", MARKS, optional=True)

_SIGN_CODES = {"-2": "circle", "-3": "cross"}
_SIGN_TEXTS = {"circle": "○", "cross": "×"}


class _OrSign(Number):
    def __init__(self, look: Number) -> None:
        super().__init__()
        self.look = look
        self.values = either(look.values, one_of(*_SIGN_TEXTS))

    def show(self, value: Value) -> str | None:
        return _SIGN_TEXTS.get(value) or self.look.show(value)

    def read(self, text: str) -> Value:
        return next((sign for sign, own in _SIGN_TEXTS.items() if own == text), self.look.read(text))


def marks_of(look: Number, values: Sequence[Value], *, start: int = 1) -> Spelling:
    """Pencil marks that are not numbers. A file counts the `values` off from `start`."""
    return corner_numbers(note(pencil_marks.name, CornerMarks(look)), values, start=start)


def marks_and_signs(look: Number, values: Sequence[Value] = (), *, start: int = 1) -> Spelling:
    """Pencil marks in genres where the keys for a circle and a cross also work in the corners of a cell."""
    return corner_numbers(note(pencil_marks.name, CornerMarks(_OrSign(look))), values, _SIGN_CODES, start=start)


def pencilled(*spellings: Spellings, marks: Spelling = MARKS, blank: str = ".") -> Spelling:
    """The solver's token for a cell, and then any pencil marks."""
    return Joined(Alphabet(blank, *spellings), Alphabet("", marks))
