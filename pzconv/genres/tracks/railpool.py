"""Rail Pool, whose cells hold short lists of numbers."""

from __future__ import annotations

import re

from pzconv.genre import Genre
from pzconv.genres.common import BLOCKED_IF_ANY, PATH_TABLE, WALLS, blocked, walls
from pzconv.layer import given
from pzconv.looks.clusters import Cluster
from pzconv.model import UNKNOWN, Puzzle, Value
from pzconv.parts.file import RoomIds, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import BASE36, DECIMAL, number_lists
from pzconv.regions import CELLS
from pzconv.values import NUMBERS, items

_SKIPS = BASE36[20:]
_DIGITS: dict[Value, str] = {UNKNOWN: "0"} | {number: str(number) for number in range(1, 10)}
_MOST_LENGTHS = 100
_TOKEN = re.compile(f"[0-9]{{1,{_MOST_LENGTHS}}}(?![0-9])|[k-z]")

line_lengths = given("line_lengths", Cluster(), values=items(NUMBERS, most=_MOST_LENGTHS))


class _LengthRuns(LinkPart):
    """A digit for each number, and a letter for the distance to the next clue or the end.

    A last distance of 0 or 1 is a slash. pzprxs has no working spelling for a number above 9.
    """

    layers = (line_lengths,)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        places, data, at = CELLS.of(puzzle).flat, puzzle[line_lengths.name], 0
        while at < len(places) and (match := _TOKEN.match(body.text, body.position)):
            token, body.position = match[0], match.end()
            if token in _SKIPS:
                at += _SKIPS.index(token) + 1
            else:
                data[places[at]] = tuple([int(digit) or UNKNOWN for digit in token])
        if not (body.skip("/") and at >= len(places) - 1) and at < len(places) - body.at_end:
            raise body.fault(self.what, places[at], whole_token=True)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        index, pieces, at = CELLS.of(puzzle).index, [], 0
        for place, lengths in sorted(puzzle[line_lengths.name].items()):
            if all(length in _DIGITS for length in lengths):
                pieces += [self._distance(index[place] - at), *map(_DIGITS.__getitem__, lengths)]
                at = index[place]
        rest = len(index) - at
        out.body += "".join(pieces) + (self._distance(rest) if rest % 16 > 1 else "z" * (rest // 16) + "/")

    @staticmethod
    def _distance(cells: int) -> str:
        return "z" * (cells // 16) + ("", *_SKIPS)[cells % 16]


RAIL_POOL = Genre(
    "railpool",
    "Rail Pool",
    rules="Draw one loop through the centres of all white cells, which never branches or crosses. The numbers in a "
    "room list all the different lengths, from turn to turn, of the straight lines that lie in it wholly or in part. "
    "Each ? is a further length, and a room without a clue allows any.",
    link=[_LengthRuns(), WALLS, BLOCKED_IF_ANY],
    file=[
        Table(CELLS, ".", number_lists(line_lengths, _MOST_LENGTHS, DECIMAL.pattern)),
        Table(CELLS, ".", {"*": blocked}),
        RoomIds(walls, blocked),
        PATH_TABLE,
    ],
)
