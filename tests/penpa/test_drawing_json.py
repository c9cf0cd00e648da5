import pytest

from pzconv.drawing import Drawing, Margins, Shape, Text
from pzconv.errors import InputError
from pzconv.formats.drawing_json import dump, load
from pzconv.formats.labels import parse_label
from pzconv.grid import BOARD, Grid, OtherGrid, label

GRID = {"rows": 2, "cols": 3}


@pytest.mark.parametrize("key", [(5, 9), (5, 10), (0, 0), (-3, 799), ((1, 1), (3, 4)), BOARD])
def test_labels_read_back(key):
    assert parse_label(label(key), "key") == key


@pytest.mark.parametrize("text", ["", "r1", "r1.25c1", "r1c1 to r1c1", "r1c1 to board", "r1e9c1", "r1c1\n"])
def test_bad_labels(text):
    with pytest.raises(InputError, match="the key"):
        parse_label(text, "the key")


def test_the_form():
    given = {
        "text": {(-1, 1): Text("3"), (1, 1): Text("4", "red")},
        "shape": {(2, 2): Shape("arms", ("left", "up"))},
        "cage": {((1, 1), (1, 3)): "dashed"},
        "arrow": {0: ((1, 1), (3, 3))},
    }
    drawing = Drawing(Grid(2, 3), given, {"path": {(1, 2): "green"}}, margins=Margins(top=1))
    data = {
        "grid": GRID,
        "margins": {"top": 1},
        "given": {
            "text": {"r0c1": "3", "r1c1": {"text": "4", "ink": "red"}},
            "shape": {"r1.5c1.5": {"name": "arms", "style": ["left", "up"]}},
            "cage": {"r0.75c0.75 to r0.75c1.25": "dashed"},
            "arrow": {"0": ["r1c1", "r2c2"]},
        },
        "answer": {"path": {"r1c1.5": "green"}},
    }
    assert dump(drawing) == data and load(data, "drawing") == drawing


def test_another_tiling():
    drawing = Drawing(OtherGrid("hex", 3, 3), {"fill": {55: "red"}, "path_segment": {(54, 55): "green"}})
    assert dump(drawing)["given"] == {"fill": {"p55": "red"}, "path_segment": {"p54 to p55": "green"}}
    assert load(dump(drawing), "drawing") == drawing


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"grid": {"rows": True, "cols": 3}}, "drawing.grid.rows"),
        ({"margins": {"top": -1}}, "drawing.margins"),
        ({"colours": {"given": {"fill": {"r1c1": "banana"}}}}, "drawing.colours.given.fill.r1c1"),
        ({"edge_order": ["1"]}, "drawing.edge_order"),
        ({"style": {"lines": "wavy"}}, "drawing.style.lines"),
        ({"given": {"glitter": {}}}, "drawing.given"),
        ({"given": {"path": {"r1c1": "green"}}}, "drawing.given.path"),
        ({"given": {"fill": {"r1c1": "red", "r1.0c1": "blue"}}}, "drawing.given.fill"),
        ({"given": {"fill": {"r9999c1": "red"}}}, "drawing.given.fill"),
        ({"given": {"gap": {"r0c1": True}}}, "drawing.given.gap"),
        ({"answer": {"text": {"r1c1": {"text": 1}}}}, "drawing.answer.text.r1c1.text"),
        ({"given": {"shape": {"r1c1": {"name": "circle", "style": "white"}}}}, "drawing.given.shape.r1c1.size"),
        ({"colours": {"given": {"fill": {"r1c1": 'red" onload="f()'}}}}, "drawing.colours.given.fill.r1c1"),
    ],
)
def test_errors_name_the_path(change, path):
    with pytest.raises(InputError, match=path):
        load({"grid": GRID} | change, "drawing")
