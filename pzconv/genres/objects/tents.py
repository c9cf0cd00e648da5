"""Tents."""

from pzconv.genre import Genre
from pzconv.genres.common import crossed_off_count
from pzconv.genres.objects.shared import empty
from pzconv.layer import answer, given, note
from pzconv.looks.margins import LineCount
from pzconv.looks.marks import line, symbol
from pzconv.parts.file import Table
from pzconv.parts.margins import TableWithMargin, file_counts, link_counts
from pzconv.parts.runs import Runs, sparse
from pzconv.regions import CELLS, INNER_EDGES, TOP_AND_LEFT

tree = given("tree", symbol("camp", "tree"))
tent_count = given("tent_count", LineCount())
tent = answer("tent", symbol("camp", "tent"))
pairing = note("pairing", line())

TENTS = Genre(
    "tents",
    "Tents",
    rules="Give every tree a tent of its own in an empty cell that shares an edge with it. Tents never touch, not "
    "even at a corner. A number outside tells how many tents its row or column holds.",
    link=[Runs(TOP_AND_LEFT, link_counts(tent_count)), sparse(tree)],
    file=[
        TableWithMargin(
            1, (CELLS, [{"1": tree, "A": tent, "-": empty}]), (TOP_AND_LEFT, file_counts(tent_count, crossed_off_count))
        ),
        Table(INNER_EDGES, "0", {"-1": pairing}),
    ],
)
