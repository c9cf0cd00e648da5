"""The meaning of the number genres' own parts and looks."""

import pytest

import pzconv
from pzconv import genres
from pzconv.api.recognising import as_genre
from pzconv.drawing import Drawing, Shape, Text
from pzconv.grid import BOARD, Grid, cell
from pzconv.layer import given
from pzconv.looks.sums import SplitCells
from pzconv.model import UNKNOWN, Arrow, Puzzle
from pzconv.parts.spelling import Alphabet
from pzconv.parts.sums import Sums, hex_sums
from pzconv.picture import draw

A, B, C, D = cell(1, 1), cell(1, 2), cell(2, 1), cell(2, 2)
AB, CD, AC, BD = (1, 2), (3, 2), (2, 1), (2, 3)
SPLIT = Shape("split_cell", "black")


def layers(puzzle):
    return {name: data for name, data in puzzle.layers.items() if data}


def file(text):
    return "pzprv3\n" + text.replace("/", "\n") + "\n"


def link_of(source):
    return pzconv.convert(source, "pzprxs").text.partition("?")[2]


def drawn(genre, rows, cols, **sheet):
    grid = Grid(rows, cols)
    return as_genre(Puzzle(None, grid, drawing=Drawing(grid, sheet)), genres.find(genre))


LINKS = {
    "kakuro/2/2/Z0l.-j": {"sums": {A: Sums(0, 45), D: Sums(), (3, -1): Sums(across=19)}},
    "kakuro/1/1/kA3": {"sums": {(-1, 1): Sums(down=20), (1, -1): Sums(across=3)}},
    "kakuru/2/2/+_Z0": {
        "blocked": dict.fromkeys([A, B, C, D], True),
        "surrounding_sum": {B: UNKNOWN, C: 45, D: 0},
    },
    "numrope/2/2/g0k+./": {"rope": {AB: True}, "blocked": {C: True}},
    "slovak/2/2/9/04-2bg": {
        "largest_number": {BOARD: 9},
        "blocked": dict.fromkeys([A, B, C], True),
        "neighbour_sum": {C: 7},
        "neighbour_count": {B: 4, C: 3},
    },
    "minarism/2/2/gh-ff./": {"inequality": {AB: "less", CD: "greater"}, "difference": {AC: 255, BD: UNKNOWN}},
    "kropki/2/2/f0": {"white_dot": {AB: True}, "black_dot": {CD: True}},
    "easyasabc/1/1/26/1-1a-1b-35": {
        "last_letter": {BOARD: "Z"},
        "first_letter_seen": {(-1, 1): "A", (3, 1): "Z", (1, -1): "a", (1, 3): 53},
    },
    "japanesesums/1/3/9/5.i1h": {
        "largest_number": {BOARD: 9},
        "group_sum": {(-1, 1): 5, (-3, 1): UNKNOWN},
        "given_number": {A: 1},
    },
    "makaro/2/2/ggb09-98": {
        "walls": {AB: True, AC: True},
        "blocked": {A: True},
        "largest_neighbour": {A: "up"},
        "given_number": {B: 1, C: 10, D: 99},
    },
    "hebi/2/2/0.40b": {"blocked": {A: True, B: True}, "first_ahead": {B: Arrow("right", 0)}},
    "roma/2/2/0015.a": {"given_arrow": {A: "up", C: UNKNOWN}, "goal": {B: True}},
    "news/2/2/003.6": {"given_letter": {A: "W"}, "stays_empty": {B: True}},
    "putteria/2/2/00.4h": {"stays_empty": {A: True}, "given_number": {B: 4}},
    "soulmates/2/2/01h": {"blocked": {A: True}, "given_number": {B: 1}},
    "yajirushi2/2/2/.5e": {"blocked": {A: True, B: True, D: True}, "arrow_count": {B: 0, D: 4}},
    "bosanowa/2/2/8-ffi": {"gap": {B: True}, "given_number": {A: 255}},
}


@pytest.mark.parametrize("link", LINKS)
def test_link_means(link):
    puzzle = pzconv.read(link)
    assert layers(puzzle) == LINKS[link]
    assert link_of(puzzle) == link
    assert layers(pzconv.read(pzconv.write(puzzle, "penpa-edit"))) == LINKS[link]


FILES = {
    "skyscrapers/1/2/. 1 . . /-2 q2 1 . /. . . . ": {
        "visible_count": {(-1, 1): 1, (1, -1): UNKNOWN},
        "given_number": {A: 2},
        "number": {B: 1},
    },
    "doppelblock/1/2/. 0 . /. - +[1,,-2,-3] ": {
        "sum_between": {(-1, 1): 0},
        "shaded": {A: True},
        "occupied": {B: True},
        "pencil_marks": {B: (1, None, "circle", "cross")},
    },
    "kakuru/1/2/b . /. 0[,9,,] ": {"blocked": {A: True}, "pencil_marks": {B: (None, 9, None, None)}},
    "kazunori/1/4/| !3 - //. . . . ": {
        "walls": {(1, 2): True, (1, 6): True},
        "pair_sum": {(1, 4): 3, (1, 6): UNKNOWN},
    },
    "arrowflow/1/2/. . /+36 3 ": {"possible_arrows": {A: ("up", "right")}, "arrow": {B: "left"}},
    "news/1/2/1/0 0 /. . /4 -[1,,,2] ": {
        "letter": {A: "E"},
        "empty": {B: True},
        "pencil_marks": {B: ("N", None, None, "S")},
    },
    "twinarea/1/2/0 /-2 - /. + ": {"grey_cell": {A: True, B: True}, "given_number": {A: 2}, "empty": {B: True}},
    "bosanowa/1/2/0 0 /. 0 /. ": {"given_number": {A: UNKNOWN}},
    "bosanowa/1/3/1 0 . /. 4 . /0 . ": {
        "given_number": {A: 1},
        "gap": {cell(1, 3): True},
        "number": {B: 4},
        "difference": {AB: 0},
    },
}


@pytest.mark.parametrize("text", FILES)
def test_file_means(text):
    puzzle = pzconv.read(file(text))
    assert layers(puzzle) == FILES[text]
    assert pzconv.write(puzzle, "pzprv3").split() == file(text).split()
    assert layers(pzconv.read(pzconv.write(puzzle, "penpa-edit"))) == FILES[text]


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("kakuro/1/2/0 0 4 /0 3,0 . /. . ", "kakuro/2/1/03k4"),
        ("japanesesums/3/1/4/. 7 /. . /. . /. . /. . ", "japanesesums/1/3/4/7j"),
        ("bosanowa/2/2/. . /. 5 ", "bosanowa/1/1/05"),
    ],
)
def test_link_tidies_without_changing_the_puzzle(text, link):
    result = pzconv.convert(file(text), "pzprxs")
    assert result.text.endswith("?" + link)
    assert [loss.kind for loss in result.losses] == ["extra"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("building/2/2/1q", "skyscrapers/2/2/1m"),
        ("building/4/4/1zq", "skyscrapers/4/4/1u"),
        ("kakuro/1/1/--/", "kakuro/1/1/./"),
        ("makaro/2/1/0ag", "makaro/2/1/gag"),
    ],
)
def test_old_spelling(old, new):
    assert link_of(old) == new


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("kakuro/2/2/n123", "truncated"),
        ("skyscrapers/4/4/1uh", "truncated"),
        ("sudoku/2/3/l", "square"),
        ("yajirushi/2/1/0g", "unexpected"),
        ("makaro/2/1/0fg", "unexpected"),
        (file("kakuro/1/1/0 -1 /-1 4 "), "line 6: expected sums at r1c1"),
        (file("skyscrapers/1/1/1 . . /. . . /. . . "), "line 5: unexpected token"),
        (file("news/1/1/1/0 /. /.[5,,,] "), "unexpected token"),
    ],
)
def test_refused(source, cause):
    with pytest.raises(pzconv.PzconvError, match=cause):
        pzconv.read(source)


def test_a_sum_too_large_for_a_link_is_a_loss():
    with pytest.raises(pzconv.PzconvError, match="sums at r0c1"):
        link_of(file("kakuro/1/1/0 46 /-1 . "))


@pytest.mark.parametrize(
    ("token", "sums"),
    [("1f", Sums(15, 1)), ("-.10", Sums(16, None)), ("+100", Sums(0, 16)), ("=ff10", Sums(16, 255))],
)
def test_hex_sums(token, sums):
    alphabet = Alphabet("", hex_sums(given("sums", SplitCells())))
    assert alphabet.decode(token) == {"sums": sums}
    assert alphabet.encode({"sums": sums}) == token


def test_a_sum_that_faces_no_cell_is_hidden():
    puzzle = pzconv.read("kakuro/2/1/03k4")
    assert draw(genres.find("kakuro"), puzzle).given["text_bottom_left"] == {
        A: Text("0", "black"),
        (-1, 3): Text("4", "white"),
    }
    assert A not in draw(genres.find("kakuro"), puzzle, "picture").given["text_bottom_left"]


@pytest.mark.parametrize(
    "blocks",
    [
        {"shape": dict.fromkeys([A, B, C], SPLIT)},
        {"fill": dict.fromkeys([A, B, C], "light_grey"), "edge_segment": {((0, 2), (2, 4)): "grey"}},
    ],
)
def test_kakuro_drawn_with_its_margin_on_the_board(blocks):
    puzzle = drawn("kakuro", 2, 2, text_bottom_left={B: Text("7")}, **blocks)
    assert link_of(puzzle) == "kakuro/1/1/k7-/"


def test_sudoku_boxes():
    lines = draw(genres.find("sudoku"), pzconv.read("sudoku/6/6/zv")).given["edge"]
    assert {x for y, x in lines if y % 2} == {6}
    assert {y for y, x in lines if x % 2} == {4, 8}
    with pytest.raises(pzconv.PzconvError, match="boxes"):
        drawn("sudoku", 4, 4, edge={(y, 4): "black" for y in (1, 3, 5, 7)})


@pytest.mark.parametrize(
    ("genre", "sheet", "cause"),
    [
        ("kakuru", {"text": {A: Text("3")}}, "no such clue"),
        ("toichika2", {"text": {A: Text("3")}}, "no such clue"),
        ("minarism", {"shape": {AB: Shape("circle", "white", "tiny")}}, "no such clue"),
        ("minarism", {"shape": {AB: Shape("inequality", "up")}}, "no such clue"),
        ("easyasabc", {"text": {(-1, 1): Text("A")}}, r"range such as \(A-C\)"),
    ],
)
def test_a_variant_clue_is_not_swallowed(genre, sheet, cause):
    with pytest.raises(pzconv.PzconvError, match=cause):
        drawn(genre, 2, 2, **sheet)


@pytest.mark.parametrize("caption", ["(A-D)", "A~D", "[A-D]"])
def test_range_captions(caption):
    assert drawn("easyasabc", 2, 2, text={(-3, 3): Text(caption)})["last_letter"] == {BOARD: "D"}


@pytest.mark.parametrize(
    "sheet",
    [
        {"shape": dict.fromkeys([A, B], Shape("circle", "white", "large"))},
        {"edge": {AB: "dotted", AC: "black", BD: "black"}},
        {"fill": dict.fromkeys([C, D], "black")},
    ],
)
def test_bosanowa_boards_as_people_draw_them(sheet):
    assert layers(drawn("bosanowa", 2, 2, **sheet)) == {"gap": {C: True, D: True}}
