import pytest

import pzconv
from pzconv import genres
from pzconv.api.recognising import as_genre
from pzconv.drawing import Drawing, GridStyle, Shape, Text
from pzconv.errors import InputError, LossError, PzconvError, TruncatedError
from pzconv.formats.penpa import envelope
from pzconv.grid import Grid, cell
from pzconv.model import Arrow, Puzzle
from pzconv.parts.sums import Sums

A, B, C = cell(1, 1), cell(1, 2), cell(1, 3)
NO_GRID = GridStyle("none")


def meaning(puzzle):
    return {name: data for name, data in puzzle.layers.items() if data}


def as_file(rows):
    return rows.replace("/", "\n") + "\n"


def as_link(source):
    return pzconv.convert(source, "pzprxs").text.partition("?")[2]


def seen(genre, grid, given, answer=None, style=None):
    return as_genre(
        Puzzle(None, grid, drawing=Drawing(grid, given, answer, style=style or GridStyle())), genres.find(genre)
    )


def texts(shown):
    return {place: Text(str(text)) for place, text in shown.items()}


LINKS = {
    "heyawake/2/1/g0+3e7": {"walls": {(1, 2): True}, "shaded_count": {A: 0, B: 999}},
    "sumiwake/1/1/6c": {"shaded_around": {(0, 0): 1, (2, 0): 2}},
    "martini/3/1/00.-10": {"black_circle": {A: True}, "white_circle_count": {B: "?", C: 16}},
    "kuroclone/2/1/042a": {"block_ahead": {A: Arrow("right", 2)}},
    "paintarea/3/1/00a4": {"shaded_neighbours": {A: 0, C: 4}},
    "nondango/3/1/08": {"circle": {A: True, C: True}},
    "nuriuzu/2/1/ge": {"centre": {(1, 2): "white"}},
    "nurimaze/4/1/02341": {"goal": {A: True}, "on_route": {B: True}, "off_route": {C: True}, "start": {(1, 7): True}},
    "nurimaze/1/1/1": {"start": {A: True}, "goal": {A: True}},
    "parquet/2/2/5100": {"walls": {(1, 2): True, (2, 3): True}, "tile_border": {(2, 1): True}},
    "pmemory/3/1/810g": {"walls": {(1, 4): True}, "path_end": {A: True, C: True}, "grey_cell": {A: True, B: True}},
    "tilepaint/2/1/g-110g-ff.0": {
        "walls": {(1, 2): True},
        "shaded_counts": {A: Sums(16, 1), (-1, 1): Sums(down=255), (1, -1): Sums(across=0)},
    },
    "nonogram/3/1/1g-ff12": {"run_length": {(-1, 1): 1, (-1, 5): 255, (1, -1): 1, (1, -3): 2}},
    "cts/1/1/0.": {"run_length": {(-1, 1): "*", (1, -1): "?"}},
    "aquarium/2/1/g/0g2": {"walls": {(1, 2): True}, "shaded_count": {(-1, 1): 0, (1, -1): 2}},
    "batten/2/2/01i": {"chequer": {(2, 2): True}, "shaded_count": {(-1, 1): 1}},
    "snake/3/1/bi3": {"body_circle": {A: True}, "end_circle": {C: True}, "shaded_count": {(1, -1): 3}},
    "box/2/1/0v-vv": {"weight_sum": {(-1, 1): 0, (-1, 3): 31, (1, -1): 1023}},
}


@pytest.mark.parametrize("link", LINKS)
def test_what_a_link_means(link):
    assert meaning(pzconv.read(link)) == LINKS[link]
    assert as_link(pzconv.convert(link, "penpa-edit").text).rstrip("/") == link


FILES = {
    "pzprv3/usoone/1/3/1/0 0 0/1 . 2/+o 1 x/0 -1": {
        "claimed_neighbours": {A: 1, C: 2},
        "unshaded": {A: True},
        "shaded": {B: True},
        "verdict": {A: "truthful", C: "lying"},
        "edge_cross": {(1, 4): True},
    },
    "pzprv3/nondango/1/3/1/0 0 0/# % +": {
        "circle": {A: True, B: True},
        "blackened": {A: True},
        "stays_white": {B: True, C: True},
    },
    "pzprv3/snake/1/3/. . . ./c2 6 9 0": {
        "shaded_count": {(1, -1): 2},
        "crossed_off": {(1, -1): True},
        "end_circle": {A: True},
        "shaded": {A: True},
        "body_circle": {B: True},
        "unshaded": {B: True},
    },
    "pzprv3/cts/1/1/. c0/-2 #": {
        "run_length": {(-1, 1): "*", (1, -1): "?"},
        "crossed_off": {(-1, 1): True},
        "shaded": {A: True},
    },
    "pzprv3/sendai/1/3/2 . ./2 5": {
        "city_count": {A: 2},
        "division": {(1, 2): True},
        "walls": {(1, 4): True},
        "joined": {(1, 4): True},
    },
    "pzprv3/juosan/1/2/1/0 0/1 ./1 2": {"majority_count": {A: 1}, "bar": {A: "vertical", B: "horizontal"}},
    "pzprv3.1/heyapin/1/1/./1 0/0 2": {"pin": {(0, 0): True}, "no_pin": {(2, 2): True}},
    "pzprv3.1/shimaguni/1/1/1/#/[1,,,4]": {
        "island_size": {A: 1},
        "shaded": {A: True},
        "pencil_marks": {A: (1, None, None, 4)},
    },
}


@pytest.mark.parametrize("rows", FILES)
def test_what_a_file_means(rows):
    assert meaning(pzconv.read(as_file(rows))) == FILES[rows]
    back = pzconv.convert(pzconv.convert(as_file(rows), "penpa-edit").text, "pzprv3").text
    assert back.split() == as_file(rows).split()


@pytest.mark.parametrize(
    ("old", "link"),
    [
        ("lits/d/3/1/aab", "lits/3/1/8"),
        ("lits/c/3/1/8", "lits/3/1/8"),
        ("heyawacky/1/1/1", "heyawake/1/1/1"),
        ("nurimaze/3/1/07", "nurimaze/3/1/0152"),
        ("pmemory/3/1/0k0", "pmemory/3/1/0100"),
        ("nonogram/3/1/ig1", "nonogram/3/1/i1g"),
        ("tilepaint/2/1/000g...", "tilepaint/2/1/g00g.../"),
        (as_file("pzprv3/aqre/1/2/b/2/0 1/. 1"), "aqre/b/2/1/gg1"),
        (as_file("pzprv3/box/1/1/0 1/. ."), "box/1/1/10"),
        (as_file("pzprv3/box/1/1"), "box/1/1/00"),
        (as_file("pzprv3/tilepaint/1/1"), "tilepaint/1/1/g00"),
        (as_file("pzprv3/nurimaze/1/2"), "nurimaze/2/1/012"),
    ],
)
def test_old_and_short_spellings(old, link):
    assert as_link(old) == link


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("lits/d/3/1/aa", TruncatedError, "the rooms"),
        ("parquet/2/2/510", TruncatedError, "r2c2"),
        ("parquet/2/2/5900", InputError, "'9'"),
        ("pmemory/3/1/810", TruncatedError, "grey"),
        ("aquarium/2/1/g0g2", InputError, "'/'"),
        ("nuriuzu/2/2/je", InputError, "r1.5c1.5"),
        ("nurimaze/3/1/0112", InputError, "exactly 1 start"),
        (as_file("pzprv3/nonogram/1/1/1 1/1 ."), InputError, "r0c0"),
        (as_file("pzprv3/snake/1/1/. ./. 3"), InputError, "r1c1"),
    ],
)
def test_refusals(text, error, words):
    with pytest.raises(error, match=words):
        pzconv.read(text)


@pytest.mark.parametrize(
    "rows",
    [
        "pzprv3/nonogram/1/1/. 256/. .",
        "pzprv3/box/1/1/. 1024/0 .",
        "pzprv3/tilecity/1/1/1/0/10/.",
        "pzprv3/pmemory/1/2/0/3 2",
    ],
)
def test_a_clue_that_no_link_holds_is_a_loss(rows):
    with pytest.raises(LossError):
        as_link(as_file(rows))


def test_box_weights_may_be_absent_or_on_either_side_but_never_others():
    near, far, grid = [(-1, 1), (-1, 3), (1, -1)], [(3, 1), (3, 3), (1, 5)], Grid(1, 2)
    sums = dict(zip(near, (0, 1, 2), strict=True))
    for places, numbers in ((near, (0, 1, 2)), (near + far, (0, 1, 2, 1, 2, 1)), (far + near, (0, 1, 2, 1, 2, 1))):
        assert seen("box", grid, {"text": texts(dict(zip(places, numbers, strict=True)))})["weight_sum"] == sums
    with pytest.raises(PzconvError, match="r2c2"):
        seen("box", grid, {"text": texts(sums | {(3, 1): 1, (3, 3): 5})})


def test_a_box_line_without_a_sum_does_not_become_zero_in_silence():
    with pytest.raises(LossError, match="r1c0"):
        as_link(seen("box", Grid(1, 1), {"text": texts({(-1, 1): 1})}))


@pytest.mark.parametrize(
    ("given", "style"),
    [
        ({"edge": {(1, 2): "black", (1, 4): "thin"}}, NO_GRID),
        ({"edge": {(1, 2): "thick", (1, 4): "black"}}, GridStyle("dashed")),
        ({"edge": {(1, 2): "black"}, "hidden_edge": {(1, 6): True}}, None),
    ],
)
def test_parquet_tile_borders_as_people_draw_them(given, style):
    found = seen("parquet", Grid(1, 4), given, style=style)
    assert meaning(found) == {"walls": {(1, 2): True}, "tile_border": {(1, 4): True}}


def test_a_nonogram_ruled_by_hand():
    given = {"edge": {(1, 2): "black", (3, 2): "black", (2, 1): "black", (2, 3): "black"}}
    found = seen("nonogram", Grid(2, 2), given | {"text": texts({B: 1, cell(2, 1): 1})}, style=NO_GRID)
    assert as_link(found) == "nonogram/1/1/11"


def test_nonogram_guide_lines_are_dropped_and_other_walls_are_not():
    assert not meaning(seen("nonogram", Grid(1, 7), {"edge": {(1, 10): "fat_dots", (-1, 0): "black"}}))
    with pytest.raises(PzconvError, match=r"r1c2\.5"):
        seen("nonogram", Grid(1, 7), {"edge": {(1, 4): "black"}})


def test_only_cross_the_streams_has_stars():
    given = {"text": texts({(-1, 1): "＊"})}
    assert seen("cts", Grid(1, 1), given)["run_length"] == {(-1, 1): "*"}
    with pytest.raises(PzconvError, match="r0c1"):
        seen("nonogram", Grid(1, 1), given)


def test_aquarium_with_a_tinted_margin_and_blue_water():
    given = {"text": texts({(-1, 1): 1}), "fill": dict.fromkeys([(-1, 1), (1, -1)], "light_grey")}
    found = seen("aquarium", Grid(1, 1), given, {"fill": {A: "blue"}})
    assert meaning(found) == {"shaded_count": {(-1, 1): 1}, "water": {A: True}}
    with pytest.raises(PzconvError, match="r0c1"):
        seen("aquarium", Grid(1, 1), {"fill": {(-1, 1): "light_grey"}})


def test_a_question_mark_in_tilepaint_is_no_count():
    given = {"text_bottom_left": texts({(-1, 1): "?"}), "text_top_right": texts({(1, -1): 1})}
    assert as_link(seen("tilepaint", Grid(1, 1), given)) == "tilepaint/1/1/g.1"


@pytest.mark.parametrize(
    ("genre", "given", "words"),
    [
        ("nurimaze", {"text": texts({A: "S"})}, "goal"),
        ("pmemory", {"shape": {A: Shape("circle", "black", "large")}}, "two path ends"),
    ],
)
def test_a_drawing_gets_no_default_ends(genre, given, words):
    with pytest.raises(PzconvError, match=words):
        seen(genre, Grid(1, 3), given)


def test_heyapin_opens_with_a_tool_that_reaches_corners():
    link = pzconv.convert("heyapin/1/1/1", "penpa").text
    header, _, tool, *_ = envelope.unpack(link.partition("&p=")[2], "the payload").split("\n")
    assert header.split(",")[19] == "ON"
    assert "circle_M" in tool
