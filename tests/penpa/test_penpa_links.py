"""Links to drawings and back. Expected payloads are spelled out in Penpa+'s own terms."""

import base64
import json
import random
import zlib
from urllib.parse import quote

import pytest

from pzconv.drawing import Drawing, GridStyle, Margins, Raw, Shape, Text, View
from pzconv.errors import InputError, LimitError, PzconvError, TruncatedError, UnsupportedError
from pzconv.formats import drawing_json, penpa
from pzconv.formats.penpa import envelope
from pzconv.grid import Grid, OtherGrid
from pzconv.model import Puzzle
from pzconv.shapes import SHAPES

HEADER = "square,3,2,38,0,1,1,152,114,101,101,0,0,0,0,Title: ,Author: ,,"
CELLS = "[16,1,1,5,1,1]"


def packed(text):
    return base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


def link_of(*lines, after=""):
    return f"m={'edit' if lines[2].startswith('{') else 'solve'}&p=" + packed("\n".join(lines)) + after


def solving(layer, *more, header=HEADER, after=""):
    return link_of(header, "[0,0,0,0]", '["1","2","1"]', json.dumps(layer), "", CELLS, *more, after=after)


def lines_of(link):
    lines = envelope.expand(envelope.unpack(envelope.parameters(link)["p"], "p")).split("\n")
    return [json.loads(line) if line[:1] in ("{", "[") and "~" not in line else line for line in lines]


def check_of(link):
    answer = envelope.parameters(link).get("a")
    return answer and envelope.unpack(answer, "a")


def through_json(puzzle):
    drawing, foreign = json.loads(json.dumps([drawing_json.dump(puzzle.drawing), puzzle.foreign]))
    return puzzle.replace(drawing=drawing_json.load(drawing, "drawing"), foreign=foreign)


def written(drawing, editor=True, setup=None, **meta):
    return penpa.write(Puzzle(None, drawing.grid, meta=meta, drawing=drawing), editor=editor, setup=setup)


def rows_of(shared, name):
    with (shared / "data" / name).open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))


# The board is 3x2, so a row has 7 points and a kind of point has 42.
MARKS = [
    ("surface", "16", 4, "fill", (1, 1), "black"),
    ("surface", "17", [5, 6], "fill", (1, 3), ("blue", "red")),
    ("surface", "17", 77, "fill", (1, 3), Raw("penpa", "77")),
    ("number", "9", ["z", 1, "1"], "text", (-1, 1), Text("z")),
    ("number", "16E", ["3_1", 7, "2"], "text_2", (1, 1), Text("3", "in_black_disc", "arrow", "left")),
    ("number", "16", [[1, 0, 1, 0, 0, 0, 0, 0, 0], 2, "7"], "text", (1, 1), Text("13", "green", "candidates")),
    ("number", "16", ["up", 1, "8", "U"], "text", (1, 1), Text("up", size="long", heading="up")),
    ("numberS", "233", ["5", 4], "text_top_right", (1, 1), Text("5", "white")),
    ("numberS", "402", ["5", 1], "text_left", (1, 1), Text("5")),
    ("symbol", "58", [2, "circle_SS", 1], "shape", (2, 2), Shape("circle", "black", "tiny", True)),
    ("symbol", "16", [4, "line", 2], "shape", (1, 1), Shape("stroke", "rising")),
    ("symbol", "16", [[1, 0, 0, 1], "cross", 2], "shape", (1, 1), Shape("arms", ("up", "right"))),
    ("line", "16,17", 3, "path", (1, 2), "green"),
    ("line", "100", 98, "path_cross", (2, 1), True),
    ("line", "16,142", 2, "path_segment", ((1, 1), (1, 2)), "black"),
    ("lineE", "51,58", 21, "edge", (1, 2), "thick"),
    ("lineE", "50,58", 2, "edge_segment", ((0, 0), (2, 2)), "black"),
    ("deletelineE", "50,51", 1, "hidden_edge", (0, 1), True),
    ("wall", "141,142", 3, "bar_horizontal", (1, 1), "green"),
    ("cage", "233,236", 10, "cage", ((1, 3), (1, 5)), "dashed"),
]


@pytest.mark.parametrize(("collection", "key", "value", "channel", "place", "mark"), MARKS)
def test_a_mark_both_ways(collection, key, value, channel, place, mark):
    sheet = {channel: {place: mark}}
    assert through_json(penpa.read(solving({collection: {key: value}}))).drawing.given == sheet
    assert lines_of(written(Drawing(Grid(2, 3), sheet)))[3][collection] == {key: value}


def test_every_shape_comes_back():
    shapes = [
        Shape(name, (style,) if kind.parts else style, size)
        for name, kind in SHAPES.items()
        for style in kind.styles
        for size in kind.sizes or [None]
        if name != "rising_split_cell"
    ]
    given = {"shape": {(n // 40 * 2 + 1, n % 40 * 2 + 1): shape for n, shape in enumerate(shapes)}}
    assert through_json(penpa.read(written(Drawing(Grid(40, 40), given)))).drawing.given == given


def test_board_settings_come_back():
    given = {"gap": {(1, 1): True}, "extra_cell": {(-1, 3): True}, "thermometer": {1: ((1, 3), (3, 3))}}
    drawing = Drawing(
        Grid(2, 3),
        given,
        {"fill": {(3, 3): "red"}},
        style=GridStyle("none", True, False),
        margins=Margins(1, 0, 2, 0),
        view=View(90, True),
        colours={"given": {"thermometer": {1: "#ff0000"}}, "answer": {"fill": {(3, 3): "rgb(1, 2, 3)"}}},
    )
    assert through_json(penpa.read(written(drawing))).drawing == drawing


def test_marks_that_do_not_fit_are_left_out():
    given = {"fill": {(1, 1): "red", (1, 3): "mauve", (99, 1): "red", (3, 3): Raw("other", "1")}, "glitter": {0: 1}}
    assert penpa.read(written(Drawing(Grid(2, 3), given))).drawing.given == {"fill": {(1, 1): "red"}}


def test_odd_entries_survive_and_edits_show():
    layer = {
        "number": {"16": [7, 1, "1"], "17": ["", 1, "1"], "18": [8, 1, "1"]},
        "symbol": {"233": [2, "square_S", 2]},
        "line": {"17,16": 2, "16,9999": 2},
        "freeline": {"16,25": 5},
        "thermo": [[], [16, 17], []],
        "future": {"a": 1},
    }
    puzzle = through_json(penpa.read(solving(layer)))
    assert puzzle.drawing.given["text"] == {(1, 1): Text("7"), (1, 5): Text("8")}
    assert lines_of(penpa.write(puzzle, editor=False)) == lines_of(solving(layer))
    assert penpa.lost_extras(puzzle, None) == ["marks outside the board's points", "drawings of an unknown kind"]
    puzzle.drawing.given["text"] = {(1, 1): Text("9"), (1, 3): Text("4")}
    puzzle.drawing.style, puzzle.meta["title"] = GridStyle("dashed"), "New"
    lines = lines_of(penpa.write(puzzle, editor=False))
    assert lines[3]["number"] == {"16": ["9", 1, "1"], "17": ["4", 1, "1"]}
    assert lines[2] == ["2", "2", "1"] and "Title: New," in lines[0]


@pytest.mark.parametrize("text", ["a,b\nc", "<img src=x onerror=f()>", "%2C %2D &lt; & =", 'zO "line"', "Title: 火 🔥"])
def test_header_text_stays_text(text):
    meta = dict.fromkeys(("title", "author", "source", "comment"), text)
    link = written(Drawing(Grid(2, 3)), **meta)
    assert penpa.read(link).meta == meta
    assert lines_of(link)[0].count(",") == 20 and "<" not in lines_of(link)[0]


@pytest.mark.parametrize("source", ["javascript:f()", " Java\tScript:f()", "data:text/html"])
def test_the_source_cannot_run_a_script(source):
    link = written(Drawing(Grid(2, 3)), source=source)
    assert ":" not in lines_of(link)[0].split(",")[17] and penpa.read(link).meta == {"source": source}


def test_a_title_that_crashes_the_app_gets_a_tag():
    assert lines_of(written(Drawing(Grid(2, 3)), title="Star!"))[17] == ["noconflict"]
    assert lines_of(written(Drawing(Grid(2, 3)), title="Star Battle"))[17] == []


def test_spellings_of_a_link():
    link = written(Drawing(Grid(9, 9), {"text": {(1, x): Text(str(x)) for x in range(1, 18, 2)}}), title="?>~")
    address, data = link.split("&p=")
    assert "+" in data and "/" in data
    safe = data.replace("+", "-").replace("/", "_").rstrip("=")
    for spelling in (quote(data, safe=""), safe, data.replace("+", " "), data + "&utm_source=x"):
        assert penpa.read(f"{address}&p={spelling}") == penpa.read(link)
    assert penpa.read(link.replace("#", "?fbclid=1#").replace("m=edit", "m=solve")) == penpa.read(link)


def test_every_cut_is_named():
    link = solving({"surface": {"16": 1}}, after="&a=" + packed('[["17"],[],[],[],[],[]]').rstrip("="))
    start = link.index("&a=")
    for end in range(len("m=solve&p="), len(link[:start].rstrip("="))):
        with pytest.raises(TruncatedError, match=r"the puzzle .* truncated"):
            penpa.read(link[:end])
    for end in range(start + 2, len(link)):
        with pytest.raises(TruncatedError, match=r"the answer check .* truncated"):
            penpa.read(link[:end])


def test_limits():
    for link in (
        solving({}, header=HEADER.replace(",3,", ",101,", 1)),
        "m=edit&p=" + packed("x" * 8_000_001),
        "m=edit&p=" + packed("z8" * 600_000),
        solving({}, "[" * 40 + "]" * 40),
        solving({"surface": json.loads("[" * 40 + "]" * 40)}),
    ):
        with pytest.raises(LimitError):
            penpa.read(link)
    with pytest.raises(LimitError, match="101x5"):
        written(Drawing(Grid(5, 100), margins=Margins(left=1)))


def test_another_tiling_needs_its_own_data():
    with pytest.raises(UnsupportedError, match="hex"):
        written(Drawing(OtherGrid("hex", 3, 3)))


def test_foreign_data_cannot_shift_the_payload():
    puzzle = penpa.read(solving({}))
    for change in ({"header": {"cell_size": "1,2"}}, {"lines": {"theme": "\n"}}, {"parameters": {"l": "&a=1"}}):
        with pytest.raises(InputError, match=r"foreign\.penpa"):
            penpa.write(puzzle.replace(foreign={"penpa": puzzle.foreign["penpa"] | change}), editor=False)


@pytest.mark.parametrize("margins", ["1,1,0,0", "0,0,3,0"])
def test_2019_margins_must_leave_a_cell(margins):
    with pytest.raises(InputError, match="has no cells"):
        penpa.read("m=solve&p=" + packed(f"3,2,36,{margins},nb_grid1,nb_lat2,nb_out1\n{json.dumps([{}] * 23)}\n"))


def test_the_2019_layout():
    slots = [{} for _ in range(20)] + [[[0, 4]], [], []]
    slots[2], slots[11], slots[15], slots[19] = {"1": 98}, {"5": ["2_L", 1, "2"]}, {"6": 10}, {"3,8": 2}
    puzzle = penpa.read("m=solve&p=" + packed(f"3,2,36,0,0,0,0,nb_grid2,nb_lat2,nb_out1\n{json.dumps(slots)}\n"))
    assert puzzle.drawing.style == GridStyle("dashed")
    assert puzzle.drawing.given == {
        "path_cross": {(2, 3): True},
        "text": {(3, 5): Text("2", size="arrow", arrow="left")},
        "cage": {((3, 1), (5, 1)): "dashed"},
        "edge_segment": {((0, 6), (4, 0)): "black"},
        "thermometer": {0: ((1, 1), (3, 3))},
    }


def test_recorded_links_survive_json_and_change_kind(shared):
    for row in rows_of(shared, "penpa-made.jsonl") + rows_of(shared, "penpa-real.jsonl")[::9]:
        puzzle = through_json(penpa.read(row["input"]))
        editor = penpa.kind(puzzle) == "penpa-edit"
        link = penpa.write(puzzle, editor=editor)
        if row.get("layout") == "ver1":
            assert {name: marks for name, marks in lines_of(link)[3].items() if marks} == row["pu_q"]
        else:
            assert (lines_of(link), check_of(link)) == (lines_of(row["input"]), check_of(row["input"]))
        assert penpa.lost_extras(puzzle, penpa.read(link)) == []
        other = penpa.read(penpa.write(puzzle, editor=not editor))
        assert (other.drawing.given, other.meta) == (puzzle.drawing.given, puzzle.meta)
        assert other.drawing.answer == ({} if editor else puzzle.drawing.answer)


def test_tags_agree_with_the_importer(shared):
    for row in rows_of(shared, "penpa-imported.jsonl")[::2]:
        if row["tags"]:
            assert penpa.tagged_genres(penpa.read(row["input"])) == [row["genre"]]
            assert lines_of(written(Drawing(Grid(2, 3)), setup=penpa.Setup(row["genre"])))[17] == row["tags"]


def test_a_check_is_kept_drawn_and_moved():
    answer = '[["16"],["17,18,1"],[],[],["23,5"],["24,1E"]]'
    puzzle = penpa.read(solving({}, after="&a=" + packed(answer)))
    assert puzzle.drawing.answer == {
        "fill": {(1, 1): "dark_grey"},
        "path": {(1, 4): "green"},
        "text": {(3, 1): Text("5", "green")},
        "shape": {(3, 3): Shape("star", "black")},
    }
    assert check_of(penpa.write(puzzle, editor=False)) == answer
    assert penpa.lost_extras(puzzle, None) == ["answer check"]
    editor = penpa.read(penpa.write(puzzle, editor=True))
    assert not penpa.has_check(editor) and penpa.lost_extras(puzzle, editor) == []
    assert check_of(penpa.write(editor, editor=False)) is None
    puzzle.drawing.margins = Margins(top=1)
    assert check_of(penpa.write(puzzle, editor=False)) == '[["23"],["24,25,1"],[],[],["30,5"],["31,1E"]]'


def test_an_or_check_is_decoded():
    options = '{"sol_or_loopline":true,"sol_or_surface":true}'
    link = solving({}, *[""] * 10, options, header=HEADER + ",OFF,true", after="&a=" + packed('[["16"],["17,18,1"]]'))
    assert penpa.read(link).drawing.answer == {"fill": {(1, 1): "dark_grey"}, "path": {(1, 4): "green"}}
    assert lines_of(penpa.write(penpa.read(link), editor=False)) == lines_of(link)


def test_a_cloned_tab_becomes_a_solving_link():
    answer = '[["16"],[],[],[],[],[]]'
    start = HEADER, "[0,0,0,0]", '{"grid":["1","2","1"]}', "{}", '{"surface":{"17":1}}', CELLS, "[]"
    clone = penpa.read(link_of(*start, "0:0:1:2:3", '{"sol_surface":true}', after=f"&a={packed(answer)}&l=solvedup"))
    assert clone.drawing.answer == {"fill": {(1, 3): "dark_grey"}}
    link = penpa.write(clone, editor=False, setup=penpa.Setup(check=clone.drawing.answer))
    assert (check_of(link), lines_of(link)[4], lines_of(link)[7]) == (answer, "", {"sol_surface": True})
    assert penpa.lost_extras(clone, penpa.read(link)) == ["solver's timer"]


@pytest.mark.parametrize(
    ("given", "check", "lists", "options"),
    [
        ({"fill": {(1, 1): "grey"}}, {"fill": {(1, 1): "black", (1, 3): "black"}}, {0: ["17"]}, ["surface"]),
        (
            {},
            {"path": {(1, 2): "double", (-1, 2): "green"}, "path_cross": {(1, 4): True}},
            {1: ["16,17,2"]},
            ["loopline"],
        ),
        ({}, {"path_segment": {((1, 1), (1, 5)): "green"}}, {1: ["16,17,1", "17,18,1"]}, ["loopline"]),
        (
            {"path": {(1, 2): "black"}},
            {"path": {(1, 2): "green", (1, 4): "green"}},
            {1: ["17,18,1"]},
            ["ignoreloopline", "loopline"],
        ),
        (
            {"gap": {(3, 5): True}},
            {"edge": dict.fromkeys([(0, 1), (2, 5), (1, 2)], "green")},
            {2: ["51,58,1"]},
            ["loopedge"],
        ),
        ({}, {"bar_vertical": {(1, 1): "green"}}, {3: ["93,100"]}, ["wall"]),
        ({}, {"text": {(-1, 1): Text("B", "blue"), (1, 1): Text("2", "green")}}, {4: ["16,2", "9,B"]}, ["number"]),
        ({}, {"shape": {(1, 1): Shape("ship_bend", "down_left")}}, {5: ["16,1D+"]}, ["battleship"]),
    ],
)
def test_a_new_check(given, check, lists, options):
    link = written(Drawing(Grid(2, 3), given, check), editor=False, setup=penpa.Setup(check=check))
    assert check_of(link) == json.dumps([lists.get(n, []) for n in range(6)], separators=(",", ":"))
    assert lines_of(link)[4] == "" and lines_of(link)[7] == {"sol_" + option: True for option in options}


def test_uncheckable():
    check = {
        "fill": {(1, 1): "black", (1, 3): "black", (1, 5): "red"},
        "text": {(1, 1): Text("1", "green"), (1, 3): Text("1"), (1, 5): Text("?", "green")},
        "path_segment": {((0, 1), (1, 2)): "green", ((1, 1), (1, 2)): "green"},
    }
    assert penpa.uncheckable({"fill": {(1, 1): "grey"}}, check) == [
        *(("fill", (1, 1)), ("fill", (1, 5)), ("text", (1, 3)), ("text", (1, 5))),
        ("path_segment", ((0, 1), (1, 2))),
    ]


@pytest.mark.parametrize(
    ("answers", "notes", "tool"),
    [
        ([("fill", "dark_grey")], [("fill", "green")], '"surface"~["",1]'),
        ([("fill", "dark_grey")], [("shape", Shape("mark", "dot"))], '"combi"~["blpo",3]'),
        ([("path", "green")], [("path_cross", True)], '"combi"~["linex",3]'),
        ([("fill", "dark_grey"), ("path", "green")], [], '"combi"~["yajilin",3]'),
        ([("path", "green"), ("path", "double")], [], '"combi"~["hashi",3]'),
        ([("edge", "green")], [("path", "short")], '"combi"~["edgesub",3]'),
        ([("text", Text("1", "green"))], [], '"number"~["1",2]'),
        ([("shape", Shape("icon", "bulb"))], [], '"combi"~["akari",3]'),
        ([("shape", Shape("stroke", "rising"))], [], '"symbol"~["line",2]'),
    ],
)
def test_the_tool_follows_the_marks(answers, notes, tool):
    setup = penpa.Setup(None, tuple(answers), tuple(notes))
    assert lines_of(written(Drawing(Grid(2, 3)), editor=False, setup=setup))[2] == '["1","2","1"]~' + tool


ODD = [None, True, -1, 0, 2, 98, 1.5, 10**30, "", "x", "16", "16,17", "1,\n", "\ud800", [], [None], [[]], {}, {"a": []}]


def mutated(value, chance):
    """A copy with one part, at any depth, replaced or renamed."""
    if not value or not isinstance(value, dict | list) or chance.random() < 0.15:
        return chance.choice(ODD)
    copy = value.copy()
    key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if isinstance(copy, dict) and chance.random() < 0.2:
        copy[str(chance.choice(ODD))] = copy.pop(key)
    else:
        copy[key] = mutated(copy[key], chance)
    return copy


def damage(link, chance):
    """Damage the payload, the foreign data and the drawing in turn; anything but a PzconvError escapes."""
    lines, puzzle = lines_of(link), penpa.read(link)
    lines[0] = lines[0].split(",")
    index = chance.choice([0, 1, 2, 3, 3, 3, chance.randrange(len(lines))]) % len(lines)
    lines[index] = mutated(lines[index], chance)
    head, *rest = lines
    text = [",".join(map(ascii, head)).replace("'", "") if isinstance(head, list) else ascii(head)]
    text += [ascii(line)[1:-1] if isinstance(line, str) else json.dumps(line) for line in rest]
    after = "&a=" + packed(json.dumps(mutated(json.loads(check_of(link)), chance))) if check_of(link) else ""
    data = drawing_json.dump(puzzle.drawing)
    refused = 0
    for make in (
        lambda: penpa.read("m=solve&p=" + packed("\n".join(text).replace("z", "zZ")) + after),
        lambda: puzzle.replace(foreign={"penpa": mutated(puzzle.foreign["penpa"], chance)}),
        lambda: puzzle.replace(drawing=drawing_json.load(mutated(data, chance), "drawing")),
    ):
        try:
            damaged = make()
            penpa.check_foreign(damaged)
            penpa.lost_extras(damaged, damaged), penpa.tagged_genres(damaged), drawing_json.dump(damaged.drawing)
            for editor in (False, True):
                setup = chance.choice([None, penpa.Setup("x", check=damaged.drawing.answer)])
                penpa.read(penpa.write(damaged, editor=editor, setup=setup))
        except PzconvError:
            refused += 1
    return refused


def test_damage_gives_only_our_errors(shared):
    chance = random.Random(1)
    refused = sum(damage(row["input"], chance) for row in rows_of(shared, "penpa-made.jsonl") * 8)
    assert 50 < refused < 600
