"""Genres of letters and words."""

from __future__ import annotations

import re
from math import isqrt

from pzconv.drawing import Mark, Sheet, Text
from pzconv.genre import Genre
from pzconv.genres.common import TICKS, unshaded
from pzconv.genres.objects.banks import Bank, BankLook, ItemCode, Items, outside
from pzconv.genres.objects.shared import SEE_THROUGH, Named
from pzconv.grid import BOARD, Grid, Place
from pzconv.layer import answer, given, note
from pzconv.looks.base import Scene
from pzconv.looks.marks import cross
from pzconv.looks.text import CornerMarks, Texts
from pzconv.model import UNKNOWN, Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import corner_numbers, hex_codes
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Alphabet, Joined, codes
from pzconv.regions import CELLS, INNER_EDGES
from pzconv.values import words

LETTERS = tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
_WORD = "[A-Z]{1,400}"


class _WordList(BankLook):
    """Columns of words on the right of the board."""

    def __init__(self) -> None:
        super().__init__(words(_WORD))

    def _column_width(self, bank: Items) -> int:
        """In half cells; a capital is a little narrower than one."""
        return 2 * (max(map(len, bank), default=0) * 2 // 5 + 1)

    def lay_out(self, bank: Items, grid: Grid) -> list[dict[Place, Mark]]:
        height, width = max(grid.rows, 2 * isqrt(len(bank))), self._column_width(bank)
        return [
            {(2 * (n % height) + 1, 2 * grid.cols + 3 + n // height * width): Text(word, size="long")}
            for n, word in enumerate(bank)
        ]

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        """A space at the far end, so that the margin is wide enough for the last column."""
        last = [place for marks in self.lay_out(data[BOARD], puzzle.board)[-1:] for place in marks]
        return {"text_top": {(y, x + self._column_width(data[BOARD]) - 2): Text(" ") for y, x in last}}

    def find(self, scene: Scene) -> Items:
        texts = {place: mark for place, mark in outside(scene, "text", Text).items() if mark.size == "long"}
        found = {place: mark.text.strip() for place, mark in texts.items() if re.fullmatch(_WORD, mark.text.strip())}
        scene.erase({"text": found})
        return tuple(found[place] for place in sorted(found, key=lambda place: place[::-1]))


WORDS = Bank("word_bank", _WordList(), ItemCode(_WORD, str, str), {})

_LETTER_TEXTS = {letter: letter for letter in LETTERS}
given_letter = given("given_letter", Texts(_LETTER_TEXTS | {UNKNOWN: "?"}))
letter = answer("letter", Texts(_LETTER_TEXTS, "green"))
pencil_letters = note("pencil_marks", CornerMarks(Named(_LETTER_TEXTS | {"circle": "○", "cross": "×"})))
_PENCIL_TOKENS = corner_numbers(pencil_letters, LETTERS, {"-2": "circle", "-3": "cross"})

SCRABBLE = Genre(
    "scrabble",
    "Scrabble",
    rules="Write capitals in some cells so that each listed word reads once, rightwards or downwards. No other run "
    "of two or more letters may appear, and all letters form one connected group. Given letters are part of it.",
    link=[
        Runs(CELLS, hex_codes(dict(enumerate(map(given_letter, LETTERS), 1))), {".": given_letter(UNKNOWN)}),
        WORDS.link,
    ],
    file=[
        Table(CELLS, ".", codes(given_letter, *LETTERS), {"-": given_letter(UNKNOWN)}),
        Table(
            CELLS,
            ".",
            Joined(Alphabet(".", codes(letter, *LETTERS), TICKS), Alphabet("", _PENCIL_TOKENS)),
        ),
        WORDS.lines,
        WORDS.used_line,
    ],
)

_SYLLABLES = (
    "アイウエオカキクケコガギグゲゴサシスセソザジズゼゾタチツテトダヂヅデドナニヌネノ"
    "ハヒフヘホバビブベボパピプペポマミムメモヤユヨラリルレロワヰヱヲ"
)
_CONSONANTS = "bcdfghjkmprstwyz"  # what pzprxs keeps of a syllable whose vowel was never typed
# A syllable counts from ア at 26, and a consonant by its place in the alphabet; ン is the consonant n.
_KANA_CODES = {ord(kana) - ord("ア") + 26: kana for kana in _SYLLABLES}
_KANA_CODES |= {ord(consonant) - ord("a"): consonant for consonant in _CONSONANTS} | {13: "ン"}
_KANA = [*_KANA_CODES.values(), "ー"]

kana = given("kana", Texts({each: each for each in _KANA}))
shaded = answer("shaded", SEE_THROUGH)
crossed_edge = note("crossed_edge", cross("path"))

YOKEIMOJI = Genre(
    "yokeimoji",
    "Yokeimoji Cross",
    rules="Shade some cells, no two sharing an edge, and leave the rest connected. Each run of two or more unshaded "
    "cells, read rightwards or downwards, is a word, and no word occurs twice. A word never begins with ン or ー, and "
    "never contains ンン, ンー or ーー.",
    link=[Runs(CELLS, hex_codes({code: kana(each) for code, each in _KANA_CODES.items()}), {".": kana("ー")})],
    file=[
        Table(CELLS, ".", {each: kana(each) for each in _KANA}, {"-": kana("ー"), "n": kana("ン")}, spaced=False),
        Table(CELLS, ".", {"#": shaded, "+": unshaded}),
        Table(INNER_EDGES, "0", {"-1": crossed_edge}, optional=True),
    ],
)
