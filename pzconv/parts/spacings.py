"""Marks that a link gives by the distances between them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pzconv.layer import Facts, Layer
from pzconv.model import Puzzle
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import BASE36
from pzconv.parts.spelling import named
from pzconv.regions import Region


class Spacings(LinkPart):
    """Marks, each given by the blanks before it in base 36. The `filler` is so many blanks and no mark.

    `facts` gives the mark for vertical and for horizontal edges, or one for all places. Unless the list is `closed`,
    the blanks after the last mark go unsaid, though older links have them.
    """

    def __init__(self, facts: Sequence[Facts], region: Region, filler: str, blanks: int, *, closed: bool) -> None:
        self.layers = list(facts[0].held)
        self.name = self.layers[0].name
        self.values = [named(facts[-1])[self.name], named(facts[0])[self.name]]
        self.region = region
        self.filler = filler
        self.blanks = blanks
        self.closed = closed
        self.counts: Mapping[str, int] = dict(zip(BASE36, range(36), strict=True)) | {filler: blanks}

    def read(self, body: Body, puzzle: Puzzle) -> None:
        places, data, at = self.region.of(puzzle).flat, puzzle[self.name], 0
        while at < len(places):
            if not self.closed and len(places) - at < self.blanks and body.at_end:
                return
            token = body.text[body.position : body.position + 1]
            if token not in self.counts:
                raise body.fault(self.what, places[at], whole_token=True)
            body.position += 1
            at += self.counts[token]
            if token != self.filler and at < len(places):
                data[places[at]] = self.values[places[at][0] % 2]
                at += 1

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        index, marks = self.region.of(puzzle).index, puzzle[self.name].items()
        pieces, at = [], 0
        spelled = [place for place, value in marks if value == self.values[place[0] % 2] and place in index]
        for position in sorted([index[place] for place in spelled]):
            fillers, rest = divmod(position - at, self.blanks)
            pieces.append(self.filler * fillers + BASE36[rest])
            at = position + 1
        fillers, rest = divmod(len(index) - at, self.blanks)
        out.body += "".join(pieces) + self.filler * fillers + (BASE36[rest] if rest and self.closed else "")


class Distances(Spacings):
    """A closed list of one kind of mark, which is `0` even on a board with no place for one."""

    def __init__(self, layer: Layer, region: Region) -> None:
        super().__init__([layer], region, ".", 36, closed=True)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if not self.region.of(puzzle).flat:
            body.take("[0-9a-z.]", self.what)
        super().read(body, puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        if not self.region.of(puzzle).flat:
            out.body += "0"
        super().write(puzzle, out)
