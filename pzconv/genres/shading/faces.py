"""Mr. OK and Mr. NO. Penpa+ checks only letters and digits, so a solver writes the faces as letters."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import Genre
from pzconv.genres.writing import marks_of, pencilled
from pzconv.layer import answer, given, note
from pzconv.looks.base import Also, AnyOf
from pzconv.looks.marks import fill, symbol, symbols
from pzconv.looks.text import Texts
from pzconv.parts.file import Table
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS

# A `face` has no mouth yet.
_WRITTEN = {"N": "N", "K": "K", "O": "O", "face": "?", "smile": "S", "frown": "F"}
_FACES = {"☺": "smile", "🙂": "smile", "☹": "frown", "🙁": "frown"}


# Circles leave room for the solver's letter, which Penpa+ would not check on top of a given one.
given_sign = given(
    "given_sign",
    AnyOf(
        symbols({"O": Shape("circle", "white_thick", "large"), "face": Shape("circle", "grey_thick", "large")}),
        Texts({"N": "N", "K": "K", "smile": "☺", "frown": "☹"}, also={"O": "O", **_FACES}),
    ),
)
sign = answer("sign", Texts(_WRITTEN, "green", _FACES))
empty = note("empty", Also(symbol("mark", "dot"), fill("green")))

_MARKS = marks_of(Texts(_WRITTEN, also=_FACES), list(_WRITTEN))
_GIVENS = codes(given_sign, *_WRITTEN)

MR_OK_AND_MR_NO = Genre(
    "mrokmrno",
    "Mr. OK and Mr. NO",
    rules="Fill some cells with N, K, O, a smile (write S) or a frown (write F), in groups of three that share no "
    "edge with each other. A group is a smile with the word OK, or a frown with the word NO, and its word reads "
    "rightwards or downwards. Two equal signs in a row or column have another sign between them. A white circle is "
    "an O unless you write a face in it, and a grey circle must become a face.",
    link=[Runs(CELLS, _GIVENS, skips=A_TO_Z)],
    file=[
        Table(CELLS, ".", _GIVENS),
        Table(CELLS, ".", pencilled(codes(sign, *_WRITTEN), {"-3": empty}, marks=_MARKS)),
    ],
    tool="number",
)
