import pytest

import pzconv
from pzconv import genres, picture
from pzconv.drawing import Drawing, Shape, Text
from pzconv.errors import InputError, LossError, TruncatedError
from pzconv.grid import Grid, cell


def layers(text):
    return {name: data for name, data in pzconv.read(text).layers.items() if data}


def link(text):
    return pzconv.convert(text, "pzprxs").text.partition("?")[2]


def file(*lines):
    return "\n".join(lines) + "\n"


def recognised(genre, **given):
    return picture.recognise(genres.find(genre), Drawing(Grid(1, 2), given), {})


def check(text):
    puzzle = pzconv.read(text)
    return picture.draw_check(genres.find(puzzle.genre), puzzle)


A, B, C = cell(1, 1), cell(1, 2), cell(1, 3)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("shikaku/3/1/1.+3e7", {"region_size": {A: 1, B: "?", C: 999}}),
        ("tatamibari/3/1/123", {"proportion": {A: "tall", B: "wide", C: "square"}}),
        ("nikoji/3/1/1-1b-34", {"letter": {A: "A", B: "a", C: "z"}}),
        ("pentominous/3/1/0bc", {"shape_letter": {A: "F", B: "Z"}, "blocked": {C: True}}),
        ("tetrominous/2/1/04g", {"shape_letter": {A: "I", B: "T"}, "walls": {(1, 2): True}}),
        ("fivecells/3/1/073", {"border_count": {A: 0, C: 3}, "blocked": {B: True}}),
        ("narrow/2/1/14", {"sign": {A: "circle", B: "diamond"}}),
        ("compass/2/1/0.-103_/", {"cells_beyond": {A: (0, None, 16, 3)}, "blocked": {B: True}}),
        ("sashigane/3/1/j@-ff", {"end_arrow": {A: "right"}, "end_or_bend": {B: True}, "size_at_bend": {C: 255}}),
        ("loute/2/1/15", {"end_arrow": {A: "up"}, "bend": {B: True}}),
        ("pencils/3/1/ik1", {"tip": {A: "left"}, "pencil_length": {C: 1}}),
        ("voxas/3/1/0d", {"walls": {(1, 2): True, (1, 4): True}, "shared_traits": {(1, 4): 2}}),
        ("topo/3/1/.0", {"walls": {(1, 2): True, (1, 4): True}, "lower_height": {(1, 4): 0}}),
        ("wafusuma/2/1/3g2", {"size_sum": {(1, 2): 3}, "region_size": {B: 2}}),
        (
            "snakepit/3/1/2g0f",
            {"region_size": {A: 2}, "blocked": {C: True}, "snake_end": {A: 1}, "snake_middle": {B: 1}},
        ),
        ("heavydots/1/1/gf0", {"borders_meeting": {(0, 0): 3, (0, 2): 4}}),
        ("shwolf/2/2/0f0", {"post": {(2, 2): True}, "animal": {A: "goat", B: "wolf"}}),
        ("lohkous/3/1/190b2", {"run_lengths": {A: (1, 9, "?"), C: (2,)}}),
        ("lohkous/27/1/1z", {"run_lengths": {A: (1,)}}),
        ("longest/2/1/g", {"longest_side": {(1, 2): True}}),
        ("longest/2/1/88", {"longest_side": {(0, 1): True, (1, 4): True}}),
        ("cbblock/3/1/8", {"inside_tile": {(1, 4): True}}),
        ("fracdiv/3/1/239.0./", {"pips_per_cell": {A: (2, 3)}, "pips": {B: 9}, "blocked": {C: True}}),
        ("fracdiv/2/1/0g.5", {"pips_per_cell": {A: (0, None), B: ("?", 5)}}),
        ("triplace/2/1/$y-110.2.", {"straight_pieces": {A: (34, None), B: (16, 1), (-1, 3): (None, 2)}}),
    ],
)
def test_links_mean(text, meaning):
    assert layers(text) == meaning
    assert link(text).rstrip("/") == text.rstrip("/")
    assert layers(pzconv.convert(text, "penpa-edit").text) == meaning


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sashigane/2/1/%3", "sashigane/2/1/@3"),
        ("kramma/2/2/1f0", "kramma/c/2/2/f0"),
        ("kramma/2/2/0f0", "kramman/2/2/0f0"),
        ("fillomino01/1/1/1", "fillomino/1/1/1"),
        ("triplace/1/1/%3.0", "triplace/1/1/@3.0"),
        (file("pzprv3", "kramma", "2", "2", "1 2", ". .", ". . .", ". 1 .", ". . ."), "kramman/2/2/0f0"),
        (file("pzprv3", "wafusuma", "1", "2", "3", "1 2", "1"), "wafusuma/2/1/3"),
    ],
)
def test_old_spellings(old, new):
    assert link(old) == new


def test_old_four_cells_files_leave_out_the_frame():
    assert layers(file("pzprv3", "fourcells", "1", "2", ". .", "1")) == {"division": {(1, 2): True}}


def test_file_tokens_mean():
    assert layers(file("pzprv3", "compass", "1", "1", "1,2,-1,4")) == {"cells_beyond": {A: (4, 2, None, 1)}}
    assert layers(file("pzprv3", "dbchoco", "1", "2", "-0 3")) == {"grey_cell": {A: True}, "half_size": {A: "?", B: 3}}
    assert layers(file("pzprv3", "sashikazune", "1", "1", ".", "36")) == {"pointers": {A: ("up", "right")}}
    marks = layers(file("pzprv3", "tetrominous", "1", "1", ".", ".[0,,4,-2]"))
    assert marks == {"pencil_marks": {A: ("I", None, "T", "?")}}


def test_an_untyped_numerator_is_kept_in_files_and_costs_a_link_no_clue():
    text = file("pzprv3", "fracdiv", "1", "1", "-1,5")
    assert "-1,5" in pzconv.convert(text, "pzprv3").text
    assert link(text) == "fracdiv/1/1/.5"


@pytest.mark.parametrize(
    "text", ["lohkous/3/1/1a", "lohkous/2/1/1", "longest/2/1/8", "fracdiv/2/1/233", "compass/1/1/12"]
)
def test_truncated_links(text):
    with pytest.raises(TruncatedError):
        pzconv.read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tachibk/3/1/i", "even number of columns"),
        ("fracdiv/1/1/a./", "neither a fraction nor"),
        ("fracdiv/1/1/g3", "neither a fraction nor"),
        ("tetrominous/1/1/5", "shape letter"),
        ("lohkous/1/1/1!2", "run lengths"),
        (file("pzprv3", "tentaisho", "1", "2", ".X."), "no blocked at r1c1.5"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        pzconv.read(text)


@pytest.mark.parametrize(("genre", "row"), [("kramma", "-\n. .\n. ."), ("sashigane", "o256"), ("fivecells", "7")])
def test_clues_that_a_link_cannot_hold(genre, row):
    with pytest.raises(LossError):
        link(file("pzprv3", genre, "1", "1", row))


def test_a_disc_is_both_a_circle_and_a_number():
    found = recognised("snakepit", text={A: Text("4", "in_white_disc"), B: Text("", "in_white_disc")})
    assert (found["snake_end"], found["region_size"], found.decor) == ({A: True, B: True}, {A: 4}, None)


def test_a_dot_implies_its_border():
    assert recognised("voxas", shape={(1, 2): Shape("circle", "grey", "small")})["walls"] == {(1, 2): True}


def test_typed_clues():
    assert recognised("tatamibari", text={A: Text("|"), B: Text("＋")})["proportion"] == {A: "tall", B: "square"}
    assert recognised("fracdiv", text={A: Text("2/3")})["pips_per_cell"] == {A: (2, 3)}
    assert recognised("fracdiv", shape={A: Shape("dice", ("up", "down"))})["pips"] == {A: 2}


def test_a_side_number_without_a_compass_is_no_clue():
    assert recognised("compass", text_top={A: Text("1")}).decor.given == {"text_top": {A: Text("1")}}


def test_fillomino_is_checked_by_numbers_even_if_solved_with_borders():
    marks = check(file("pzprv3", "fillomino", "1", "4", "1 . . .", ". . . .", "0 0 1"))
    assert marks == {"text": {B: Text("2", "green"), C: Text("2", "green"), cell(1, 4): Text("1", "green")}}


def test_tetrominous_is_checked_by_borders_even_if_solved_with_letters():
    marks = check(
        file("pzprv3", "tetrominous", "2", "4", *[". . . ."] * 2, *["2 2 . ."] * 2, *["0 0 0"] * 2, "0 0 0 0")
    )
    assert marks == {"edge": {(1, 4): "green", (3, 4): "green"}}


def test_topo_is_checked_by_borders_only_if_a_height_is_missing():
    head = "pzprv3.1", "topo", "1", "2", ".", "0 ."
    assert check(file(*head, ". 1", "1")) == {"text": {B: Text("1", "green")}}
    assert check(file(*head, ". .", "1")) == {"edge": {(1, 2): "green"}}


def test_the_outline_of_the_balloons_is_not_checked():
    assert check(file("pzprv3", "balloon", "1", "3", "# # 1", "1 1", "0 1")) == {
        "edge": {(1, 2): "green"},
        "path": {(1, 4): "green"},
    }
