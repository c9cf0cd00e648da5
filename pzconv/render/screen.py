"""A sheet of styled characters, addressed by place: a line of text to each half cell."""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len
from rich.text import Span, Text

from pzconv.errors import LimitError
from pzconv.grid import Place
from pzconv.limits import MAX_SIDE

_MOST_CHARACTERS = 80 * MAX_SIDE**2


class Screen:
    """A cell is `cell_width` columns wide, which is odd, and a grid line is one."""

    def __init__(self, top: int, left: int, bottom: int, right: int, cell_width: int) -> None:
        self.top, self.left, self.cell_width = top, left - left % 2, cell_width
        self.width = self.column(right + right % 2) + 1
        if self.width * (bottom - top + 1) > _MOST_CHARACTERS:
            raise LimitError("the marks lie too far apart to be shown in a terminal")
        self.rows = [[(" ", "")] * self.width for _ in range(top, bottom + 1)]

    def column(self, x: int) -> int:
        """The middle column of a place."""
        return (x - self.left) * (self.cell_width + 1) // 2

    def room(self, place: Place) -> int:
        return self.cell_width if place[1] % 2 else 1

    def flood(self, place: Place, character: str, style: str) -> None:
        """Fill the whole width of a place."""
        room = self.room(place)
        start = self.column(place[1]) - room // 2
        self.rows[place[0] - self.top][start : start + room] = [(character, style)] * room

    def centre(self, place: Place, words: str, style: str) -> None:
        self.write(place[0], max(0, self.column(place[1]) - cell_len(words) // 2), words, style)

    def write(self, y: int, column: int, words: str, style: str) -> None:
        """The second column of a wide character holds an empty string."""
        self.rows += [[] for _ in range(y - self.top + 1 - len(self.rows))]  # a caption may run past the bottom
        row = self.rows[y - self.top]
        for character in words:
            width = cell_len(character)
            if width == 0:
                # An accent joins its letter. A variation selector is dropped, as terminals disagree on its width.
                if column and not "\ufe00" <= character <= "\ufe0f":
                    base = column - 1 if row[column - 1][0] else column - 2
                    row[base] = (row[base][0] + character, style)
                continue
            row += [(" ", "")] * (column + width + 1 - len(row))
            for edge, orphan in (column, column - 1), (column + width, column + width):
                if not row[edge][0]:
                    row[orphan] = (" ", "")
            row[column : column + width] = [(character, style), ("", style)][:width]
            column += width

    def restyle(self, place: Place, style: str) -> None:
        row, start = self.rows[place[0] - self.top], self.column(place[1]) - self.room(place) // 2
        for column in range(start, start + self.room(place)):
            row[column] = (row[column][0], style)

    def character(self, y: int, column: int) -> str:
        return self.rows[y - self.top][column][0]

    def text(self) -> Text:
        """The characters, without the blank lines round them."""
        for row in self.rows:
            while row and row[-1][0] == " ":
                row.pop()
        used = [n for n, row in enumerate(self.rows) if row] or [0]
        pieces, spans, length = [], [], 0
        for row in self.rows[used[0] : used[-1] + 1]:
            for style, run in groupby([*row, ("\n", "")], itemgetter(1)):
                pieces.append("".join(map(itemgetter(0), run)))
                if style:
                    spans.append(Span(length, length + len(pieces[-1]), style))
                length += len(pieces[-1])
        return Text("".join(pieces)[:-1], spans=spans, no_wrap=True, overflow="ignore")
