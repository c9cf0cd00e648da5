import json

import pytest

from pzconv.drawing import Drawing, Margins, Shape, Text, View
from pzconv.errors import UnsupportedError
from pzconv.formats import penpa
from pzconv.grid import Grid
from pzconv.upright import reframe, upright


def test_a_quarter_turn():
    given = {
        "text": {(-1, 1): Text("3", size="arrow", arrow="down")},
        "text_top_left": {(1, 1): Text("1")},
        "bar_horizontal": {(1, 3): "black"},
        "shape": {(1, 1): Shape("side_arrows", ("up/right",)), (1, 3): Shape("stroke", "rising")},
        "cage": {((1, 1), (1, 3)): "solid"},
        "thermometer": {0: ((1, 1), (1, 3))},
    }
    turned = {
        "text": {(1, 5): Text("3", size="arrow", arrow="left")},
        "text_top_right": {(1, 3): Text("1")},
        "bar_vertical": {(3, 3): "black"},
        "shape": {(1, 3): Shape("side_arrows", ("right/down",)), (3, 3): Shape("stroke", "rising")},
        "cage": {((1, 7), (3, 7)): "solid"},
        "thermometer": {0: ((1, 3), (3, 3))},
    }
    drawing = Drawing(Grid(2, 3), given, margins=Margins(top=1), view=View(90))
    assert upright(drawing) == Drawing(Grid(3, 2), turned, margins=Margins(right=1))


def test_a_mirror():
    shapes = {(1, 1): Shape("diagonal", "rising"), (1, 3): Shape("ship_bend", "up_left")}
    drawing = upright(Drawing(Grid(1, 2), {"shape": shapes}, view=View(mirror_left_right=True)))
    assert drawing.given["shape"] == {(1, 3): Shape("diagonal", "falling"), (1, 1): Shape("ship_bend", "up_left")}


def test_other_views():
    drawing = Drawing(Grid(2, 3))
    assert upright(drawing) is drawing
    with pytest.raises(UnsupportedError, match="45"):
        upright(drawing.replace(view=View(45)))


def test_cells_land_where_the_app_shows_them(shared):
    lines = (shared / "data" / "penpa-made.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if "screen" in row]
    assert rows
    for row in rows:
        drawing = penpa.read(row["input"]).drawing
        cells = tuple((y, x) for y in range(1, 2 * row["ny"], 2) for x in range(1, 2 * row["nx"], 2))
        shown = upright(drawing.replace(given={"band": {0: cells}})).given["band"][0]
        assert [[x // 2, y // 2] for y, x in shown] == row["screen"]


def test_reframe():
    given = {"gap": {(1, 1): True, (3, 3): True}, "text": {(1, 3): Text("1")}}
    moved = {"gap": {(1, 1): True}, "extra_cell": {(-1, 1): True, (1, -1): True}, "text": {(-1, 1): Text("1")}}
    drawing = Drawing(Grid(2, 2), given)
    assert reframe(drawing, 1, 1, Grid(1, 1)) == Drawing(Grid(1, 1), moved, margins=Margins(1, 0, 1, 0))
    assert reframe(reframe(drawing, 1, 1, Grid(1, 1)), -1, -1, Grid(2, 2)) == drawing
