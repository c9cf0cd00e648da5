"""What the links, files and drawings of the shading genres mean."""

import pytest

import pzconv
from pzconv import genres, picture
from pzconv.drawing import Drawing, Shape, Text
from pzconv.errors import InputError
from pzconv.genres.shading.arrows import Sign
from pzconv.grid import BOARD, Grid, cell, outline
from pzconv.model import Arrow, Puzzle

FIRST, SECOND, THIRD = cell(1, 1), cell(1, 2), cell(1, 3)


def layers(puzzle):
    return {name: data for name, data in puzzle.layers.items() if data}


def link(puzzle):
    return pzconv.write(puzzle, "pzprxs").partition("?")[2]


def file(text):
    return "pzprv3\n" + text.replace("/", "\n")


def seen(genre, given=None, answer=None, size=(1, 3)):
    return picture.recognise(genres.find(genre), Drawing(Grid(*size), given, answer), {})


def check_of(puzzle):
    return picture.draw_check(genres.find(puzzle.genre), puzzle)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("tapa/3/1/08./", {"run_lengths": {FIRST: (0,), SECOND: (8,), THIRD: ("?",)}}),
        ("tapa/3/1/a0a8az", {"run_lengths": {FIRST: ("?", "?"), SECOND: (1, 2), THIRD: (5, 5)}}),
        ("tapa/2/1/b0cr", {"run_lengths": {FIRST: ("?", "?", "?"), SECOND: (3, 3, 3)}}),
        ("tapa/2/1/d69", {"run_lengths": {FIRST: (1, 1, 1, "?"), SECOND: (1, 1, 1, 1)}}),
        ("hitori/3/1/z.-10", {"given_number": {FIRST: 35, THIRD: 36}}),
        ("hitori/3/1/@-zz1", {"given_number": {FIRST: "?", SECOND: 1295, THIRD: 1}}),
        ("dominion/3/1/1-34./", {"letter": {FIRST: "A", SECOND: "z", THIRD: "?"}}),
        ("lookair/3/1/0a5", {"shaded_in_cross": {FIRST: 0, THIRD: 5}}),
        ("lightshadow/3/1/01-15", {"unshaded_size": {FIRST: "?"}, "shaded_size": {SECOND: "?", THIRD: 10}}),
        (
            "interbd/3/1/0a-41",
            {"shaded_neighbours": {FIRST: "?", THIRD: 4}, "country": {SECOND: "red", THIRD: "cyan"}},
        ),
        ("landmeasure/1/1/0g.-11", {"path_length": {(0, 0): 0, (2, 0): "∞", (2, 2): 17}}),
        ("creek/1/1/5.b", {"shaded_around": {(0, 0): 0, (2, 0): "?", (2, 2): 1}}),
        ("yajikazu/2/1/400./", {"shaded_ahead": {FIRST: Arrow("right", 0), SECOND: Arrow(None, "?")}}),
        (
            "outofsight/3/1/11063./",
            {"sign": {FIRST: Sign("up", "A"), SECOND: Sign(None, "F"), THIRD: Sign("left", "?")}},
        ),
        ("guidearrow/3/1/219./", {"star": {SECOND: True}, "way_to_star": {FIRST: "right", THIRD: "?"}}),
        ("yinyang/3/1/b", {"white_circle": {FIRST: True}, "black_circle": {THIRD: True}}),
        ("isowatari/3/1/12/64", {"block_size": {BOARD: 12}, "black_circle": {SECOND: True}, "gap": {THIRD: True}}),
        ("nothree/2/2/g4e", {"one_shaded": {(1, 2): True, (2, 2): True}}),
        ("tetrochaink/2/1/6c", {"majority": {FIRST: "shaded", (1, 2): "tied", SECOND: "unshaded"}}),
        ("antmill/2/2/513", {"cell_pair": {(1, 2): "same", (2, 1): "different", (2, 3): "same", (3, 2): "same"}}),
        ("mrokmrno/3/1/146", {"given_sign": {FIRST: "N", SECOND: "face", THIRD: "frown"}}),
        ("ququ/1/1/1h./", {"island_size": {((0, 1), FIRST): 1, (FIRST, (2, 1)): "?"}}),
    ],
)
def test_link_meaning(text, meaning):
    puzzle = pzconv.read(text)
    assert layers(puzzle) == meaning
    assert link(puzzle) == text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("bag/2/1/2g", "cave/2/1/2g"),
        ("creek/d/1/1/1..0", "creek/1/1/ba"),
        ("hitori/2/1/%-0z", "hitori/2/1/@z"),
        ("tapa/1/1/d7", "tapa/1/1/9"),
    ],
)
def test_old_spellings(old, new):
    assert link(pzconv.read(old)) == new


@pytest.mark.parametrize(
    "text",
    [
        "tapa/1/1/d8",
        "dominion/1/1/-35",
        "dominion/1/1/0",
        "interbd/1/1/-46",
        "outofsight/1/1/17",
        "guidearrow/2/1/1100",
        "guidearrow/2/1/31h",
        "nothree/1/1/f",
        "antmill/2/1/1",
        "antmill/2/2/9h",
        "tetrochaink/1/1/1",
        "isowatari/3/1/b",
        "mrokmrno/1/1/7",
        file("tapa/1/1/1,1,1,1,1"),
        file("lightshadow/1/1/2,1/0"),
    ],
)
def test_values_that_mean_nothing_are_refused(text):
    with pytest.raises(InputError):
        pzconv.read(text)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("canal/1/2/1 ./c #", {"shaded_seen": {FIRST: 1}, "crossed_off": {FIRST: True}, "shaded": {SECOND: True}}),
        (
            "kurochute/1/2/1 ./- 1/-1",
            {
                "distance_to_shaded": {FIRST: 1},
                "crossed_off": {FIRST: True},
                "shaded": {SECOND: True},
                "edge_cross": {(1, 2): True},
            },
        ),
        ("mines/1/2/. ./# +", {"mine": {FIRST: True}, "empty": {SECOND: True}}),
        ("lightshadow/1/2/1,-2 ./0 2", {"shaded_size": {FIRST: "?"}, "unshaded": {SECOND: True}}),
        (
            "mrokmrno/1/3/3 . ./5 -3 .[1,,,6]",
            {
                "given_sign": {FIRST: "O"},
                "sign": {FIRST: "smile"},
                "empty": {SECOND: True},
                "pencil_marks": {THIRD: ("N", None, None, "frown")},
            },
        ),
        ("ququ/1/1/./. 2/././# ./.", {"island_size": {(FIRST, (1, 2)): 2}, "shaded": {((1, 0), FIRST): True}}),
        ("diamond/2/2/. ./. ./1", {"diamond": {(2, 2): True}}),
        (
            "diamond/2/2/+ ./. ./2/13./.1./...",
            {"ruled_out": {FIRST: True, (2, 2): True}, "dot": {(1, 2): "hollow"}},
        ),
    ],
)
def test_file_meaning(text, meaning):
    puzzle = pzconv.read(file(text))
    assert layers(puzzle) == meaning
    assert pzconv.write(puzzle, "pzprv3").split() == file(text).split()


def test_a_tapa_clue_that_no_link_holds_is_a_loss():
    with pytest.raises(pzconv.LossError):
        pzconv.convert(file("tapa/1/1/6,1"), "pzprxs")


def test_light_and_shadow_goes_by_the_cell_and_not_the_ink():
    texts = {FIRST: Text("2"), SECOND: Text("3"), THIRD: Text("4", "in_black_disc")}
    puzzle = seen("lightshadow", {"text": texts, "fill": {FIRST: "light_grey"}})
    assert layers(puzzle) == {"shaded_size": {FIRST: 2, THIRD: 4}, "unshaded_size": {SECOND: 3}}


@pytest.mark.parametrize(
    ("genre", "given"),
    [
        ("lightshadow", {"fill": {FIRST: "black"}}),
        ("lightshadow", {"text": {FIRST: Text("2", "white")}}),
        ("chainedb", {"fill": {FIRST: "black"}}),
        ("landmeasure", {"text": {(0, 0): Text("?")}}),
        ("outofsight", {"text": {FIRST: Text("G")}}),
        ("isowatari", {"text": {(3, 1): Text("Block size: ?")}}),
    ],
)
def test_doubtful_marks_are_not_taken_for_clues(genre, given):
    puzzle = seen(genre, given)
    assert (layers(puzzle), puzzle.decor.given) == ({}, given)


def test_shading_on_a_black_clue_is_neither_kept_nor_checked():
    fills = {FIRST: "dark_grey", SECOND: "dark_grey"}
    puzzle = seen("mrtile", {"fill": {FIRST: "black"}}, {"fill": fills})
    assert layers(puzzle) == {"block_size": {FIRST: "?"}, "shaded": {SECOND: True}}
    assert check_of(pzconv.read(file("lightshadow/1/2/1,2 ./1 1"))) == {"fill": {SECOND: "dark_grey"}}


def test_infinity_in_a_separate_circle():
    puzzle = seen("landmeasure", {"text": {(0, 2): Text("∞")}, "shape": {(0, 2): Shape("circle", "white", "medium")}})
    assert (layers(puzzle), puzzle.decor) == ({"path_length": {(0, 2): "∞"}}, None)


def test_a_closed_line_encloses_rectangles_or_a_cave():
    loop = {"edge": dict.fromkeys(outline([FIRST, SECOND]), "green")}
    assert layers(seen("scrin", answer=loop)) == {"in_rectangle": {FIRST: True, SECOND: True}}
    assert layers(seen("cave", answer=loop)) == {"shaded": {THIRD: True}}
    del loop["edge"][0, 1]
    assert layers(seen("scrin", answer=loop)) == layers(seen("cave", answer=loop)) == {}


def test_the_hole_between_four_diamonds_is_no_diamond():
    diamonds = {"diamond": dict.fromkeys([(2, 2), (2, 6), (6, 2), (6, 6)], True)}
    check = check_of(Puzzle("diamond", Grid(4, 4), diamonds))
    assert list(check) == ["edge_segment"]
    assert layers(seen("diamond", answer=check, size=(4, 4))) == diamonds


def test_a_shaded_triangle_is_painted_and_checked_as_a_half_line():
    left = ((1, 0), FIRST)
    puzzle = Puzzle("ququ", Grid(1, 1), {"shaded": {left: True}})
    assert check_of(puzzle) == {"path_segment": {left: "green"}}
    assert picture.draw(genres.find("ququ"), puzzle, "picture").answer == {"polygon": {0: (FIRST, (0, 0), (2, 0))}}


def test_faces_are_written_as_letters_and_also_read_as_faces():
    puzzle = seen("mrokmrno", answer={"text": {FIRST: Text("☺"), SECOND: Text("f", "blue")}})
    assert check_of(puzzle) == {"text": {FIRST: Text("S", "green"), SECOND: Text("F", "green")}}
