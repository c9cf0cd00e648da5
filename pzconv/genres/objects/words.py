"""Genres of letters and words."""

from __future__ import annotations

import re
from math import isqrt

from pzconv.drawing import Mark, Sheet, Text
from pzconv.genre import Genre
from pzconv.genres.common import CROSSES_IF_ANY, LIGHT_SHADING_TABLE, TICKS
from pzconv.genres.objects.banks import Bank, BankLook, ItemCode, Items, outside
from pzconv.genres.writing import marks_and_signs, pencilled
from pzconv.grid import BOARD, Grid, Place
from pzconv.layer import answer, given
from pzconv.looks.base import Scene
from pzconv.looks.text import Capital, Texts
from pzconv.model import UNKNOWN, Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import file_codes, hex_codes, link_codes
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS
from pzconv.values import CAPITALS, one_of, words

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

given_letter = given("given_letter", Capital(one_of(*CAPITALS, UNKNOWN)))
_WRITTEN = Capital(one_of(*CAPITALS), "green")
letter = answer("letter", _WRITTEN)

SCRABBLE = Genre(
    "scrabble",
    "Scrabble",
    rules="Write capitals in some cells so that each listed word reads once, rightwards or downwards. No other run "
    "of two or more letters may appear, and all letters form one connected group. Given letters are part of it.",
    link=[Runs(CELLS, link_codes(given_letter, CAPITALS)), WORDS.link],
    file=[
        Table(CELLS, ".", file_codes(given_letter, CAPITALS)),
        Table(CELLS, ".", pencilled(codes(letter, *CAPITALS), TICKS, marks=marks_and_signs(_WRITTEN, CAPITALS))),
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

YOKEIMOJI = Genre(
    "yokeimoji",
    "Yokeimoji Cross",
    rules="Shade some cells, no two sharing an edge, and leave the rest connected. Each run of two or more unshaded "
    "cells, read rightwards or downwards, is a word, and no word occurs twice. A word never begins with ン or ー, and "
    "never contains ンン, ンー or ーー.",
    link=[Runs(CELLS, hex_codes({code: kana(each) for code, each in _KANA_CODES.items()}), {".": kana("ー")})],
    file=[
        Table(CELLS, ".", {each: kana(each) for each in _KANA}, {"-": kana("ー"), "n": kana("ン")}, spaced=False),
        LIGHT_SHADING_TABLE,
        CROSSES_IF_ANY,
    ],
)
