"""Pencil marks in genres where the keys for a circle and a cross also work in the corners of a cell."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.layer import note
from pzconv.looks.text import CornerMarks, Number
from pzconv.model import Value
from pzconv.parts.spelling import Alphabet, Joined, Spelled, Spelling, Spellings
from pzconv.values import either, one_of

_SIGN_CODES = {"-2": "circle", "-3": "cross"}
_SIGN_TEXTS = {"circle": "○", "cross": "×"}
_CODE = "(?:[0-9]{0,9}|-[23])"


class _OrSign(Number):
    def __init__(self, look: Number) -> None:
        super().__init__()
        self.look = look
        self.values = either(look.values, one_of(*_SIGN_TEXTS))

    def show(self, value: Value) -> str | None:
        return _SIGN_TEXTS.get(value) or self.look.show(value)

    def read(self, text: str) -> Value:
        return next((sign for sign, own in _SIGN_TEXTS.items() if own == text), self.look.read(text))


def marks_and_signs(look: Number, symbols: Sequence[Value] = ()) -> Spelling:
    """A file's `[1,,-2,]`. With `symbols`, a number stands for the one at that index, unless that is None."""

    def mark(code: str) -> Value:
        if code in _SIGN_CODES:
            return _SIGN_CODES[code]
        return int(code) if not symbols else symbols[int(code)] if int(code) < len(symbols) else None

    def parse(token: str) -> Value:
        codes = token[1:-1].split(",")
        marks = tuple(mark(code) if code else None for code in codes)
        return marks if marks.count(None) == codes.count("") else None

    def code(value: Value) -> str:
        sign = next((own for own, word in _SIGN_CODES.items() if word == value), None)
        return "" if value is None else sign or str(symbols.index(value) if symbols else value)

    layer = note("pencil_marks", CornerMarks(_OrSign(look)))
    return Spelled(
        layer, rf"\[(?!,,,\])(?:{_CODE},){{3}}{_CODE}\]", parse, lambda marks: f"[{','.join(map(code, marks))}]"
    )


def followed_by(marks: Spelling, *spellings: Spellings, blank: str = ".") -> Spelling:
    """The solver's token for a cell, and then any pencil marks."""
    return Joined(Alphabet(blank, *spellings), Alphabet("", marks))
