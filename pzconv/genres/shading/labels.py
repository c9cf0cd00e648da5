"""Shading genres whose clues are labels, which matter only by being equal or different."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import Genre
from pzconv.genres.common import APART, CROSSES_IF_ANY, LIGHT_SHADING_TABLE, SHADING, SHADING_TABLE
from pzconv.layer import NOTHING, given
from pzconv.looks.marks import symbols
from pzconv.looks.text import Number, Word
from pzconv.model import UNKNOWN
from pzconv.parts.file import Table
from pzconv.parts.numbers import file_codes, fixed, hex_codes, link_codes, numbers
from pzconv.parts.runs import Each, Runs
from pzconv.regions import CELLS
from pzconv.values import LETTERS, words

# Penpa+ has too few colours of shape, so each colour is drawn as a shape, as pzprxs can; it has no pentagon either.
_FLAGS = {
    "red": "circle",
    "blue": "diamond",
    "green": "triangle_up",
    "purple": "square",
    "orange": "triangle_down",
    "cyan": "hexagon_flat",
}

number = given("given_number", Number())
letter = given("letter", Word(words("[A-Za-z?]")))
country = given("country", symbols({colour: Shape(name, "white", "large") for colour, name in _FLAGS.items()}))
shaded_neighbours = given("shaded_neighbours", Number(size="medium"))


# The tens are the colour and the units are the number plus one; with neither, the clue is `?`.
_BORDER_CLUES = {
    10 * tens + units: colour & count
    for tens, colour in enumerate([NOTHING, *map(country, _FLAGS)])
    for units, count in enumerate([NOTHING, *map(shaded_neighbours, range(9))])
} | {0: shaded_neighbours(UNKNOWN)}

HITORI = Genre(
    "hitori",
    "Hitori",
    rules=APART + "Among the unshaded cells, no number appears twice in a row or column.",
    link=[
        Each(
            CELLS,
            ".",
            numbers(number, fixed(36), unknown="@"),
            numbers(number, fixed(36, 2), unknown="%", prefix="-"),
        )
    ],
    file=[Table(CELLS, ".", numbers(number)), LIGHT_SHADING_TABLE, CROSSES_IF_ANY],
)
DOMINION = Genre(
    "dominion",
    "Dominion",
    rules="Shade some empty cells so that every shaded group is a domino. Each group of unshaded cells holds all the "
    "copies of one letter, and no other letter. A ? stands for any of the letters on the board.",
    link=[Runs(CELLS, link_codes(letter, LETTERS))],
    file=[Table(CELLS, ".", file_codes(letter, LETTERS)), SHADING_TABLE],
)
INTERNATIONAL_BORDERS = Genre(
    "interbd",
    "International Borders",
    rules="Shade some empty cells to part the rest into countries, each of which holds all the copies of one shape "
    "and no other shape. Every shaded cell shares edges with at least two countries. A number counts the shaded cells "
    "that share an edge with it. A number or ? without a shape may lie in any country. Triangles that point opposite "
    "ways are different shapes.",
    link=[Runs(CELLS, hex_codes(_BORDER_CLUES))],
    file=[Table(CELLS, ".", {str(code): facts for code, facts in _BORDER_CLUES.items()}, SHADING)],
)
