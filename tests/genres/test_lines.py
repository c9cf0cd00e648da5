"""The meaning of the parts and looks that only the `lines` family has."""

import pytest

import pzconv
from pzconv import genres, picture
from pzconv.drawing import Drawing, Shape, Text
from pzconv.errors import GenreError, InputError, LossError, TruncatedError
from pzconv.genres.lines.slashes import Lamp
from pzconv.grid import BOARD, Grid
from pzconv.model import UNKNOWN, Arrow, Puzzle


def layers(puzzle):
    return {name: data for name, data in puzzle.layers.items() if data}


def link(puzzle, **options):
    return pzconv.convert(puzzle, "pzprxs", **options).text.partition("?")[2]


def file(text):
    return "pzprv3\n" + text.replace("/", "\n") + "\n"


def drawn(text):
    puzzle = pzconv.read(text)
    return picture.draw(genres.find(puzzle.genre), puzzle)


def from_drawing(genre, grid, given, answer=None):
    text = pzconv.write(Puzzle(None, grid, drawing=Drawing(grid, given, answer)), "penpa-edit")
    return pzconv.read(text, genre=genre)


A, B, C, D = (1, 1), (1, 3), (1, 5), (1, 7)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("arukone/3/1/1-34./", {"pair_letter": {A: "A", B: "z", C: UNKNOWN}}),
        ("kusabi/4/1/123./", {"arm_length": {A: "equal", B: "shorter", C: "longer", D: UNKNOWN}}),
        ("uturns/3/1/123", {"obstacle": {A: True}, "path_end": {B: True}, "waypoint": {C: True}}),
        ("coffeemilk/3/1/12./", {"milk": {A: True}, "coffee": {B: True}, "cup": {C: True}}),
        (
            "anglers/2/1/012j./",
            {"blocked": {A: True}, "fish": {B: True}, "line_length": {(-1, 1): 1, (1, 5): UNKNOWN}},
        ),
        ("firefly/2/2/400.a-13e7", {"firefly": {A: Arrow("right", 0), B: Arrow(None, "?"), (3, 3): Arrow("up", 999)}}),
        ("tateyoko/4/1/osx-ff", {"bars_ending": {A: 0, B: 4, C: UNKNOWN}, "bar_length": {D: 255}}),
        ("tateyoko/20/1/ifn0i3", {"bar_length": {(1, 33): 0}}),
        ("walllogic/4/1/+123", {"blocked": {A: True}, "total_length": {B: 1, C: 2, D: 3}}),
        (
            "kinkonkan/1/1/A0Za2Z0-ff./",
            {"lamp": {(-1, 1): Lamp("A", 0), (3, 1): Lamp("z", 255), B: Lamp("z", UNKNOWN, True)}},
        ),
        ("timebomb/2/1/01", {"boulder": {A: True}, "bomb": {B: 1}}),
        ("herugolf/3/1/4-ffhi", {"ball": {A: 255}, "hole": {B: True}, "water": {C: True}}),
        ("kaero/4/1/0A0-F-Z", {"letter": {A: "A", B: "a", C: "z", D: "72"}}),
        ("oyakodori/2/1/0f8", {"parent_bird": {A: True}, "chick": {B: True}, "nest": {B: True}}),
        (
            "yosenabe/4/1/2.hifg10",
            {"ingredient": {A: UNKNOWN}, "pot_sum": {B: UNKNOWN, C: 15, D: 16}, "pot": {D: True}},
        ),
        ("brownies/4/1/908./", {"brownie": {A: True}, "brownies_around": {B: 0, C: 8, D: UNKNOWN}}),
        (
            "yajisoko/5/1/.27eg1",
            {
                "box": {A: True},
                "boxes_ahead": {B: Arrow("down", "∞"), C: Arrow("down", UNKNOWN), D: Arrow("right", 0)},
                "blocked": {(1, 9): True},
            },
        ),
        ("goishi/3/1/8", {"stone": {A: True, C: True}}),
        (
            "curvedata/4/1/1=.0/bg/2/1/1/2/2/30",
            {
                "curve_number": {A: 2, C: UNKNOWN, D: 1},
                "blocked": {B: True},
                "walls": {(1, 2): True},
                "curves": {BOARD: (((1, 2),), ((1, 2), (2, 1)))},
            },
        ),
        ("curvedata-aux/4/3/2/1/1", {"curve": {(3, 4): True}}),
    ],
)
def test_links_mean_this_and_survive_every_format(text, meaning):
    puzzle = pzconv.read(text)
    assert layers(puzzle) == meaning
    assert link(puzzle) == text
    for target in ("json", "penpa-edit"):
        assert link(pzconv.convert(text, target).text) == text


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("hashikake/1/3/. . . /2 -1 ", {"bridges": {(1, 2): 2}, "no_path": {(1, 4): True}}),
        (
            "amibo/1/3/# o+ l /0 -1 ",
            {"bar_length": {A: "?"}, "ring": {B: True}, "bar": {B: "both", C: "vertical"}, "bar_end": {(1, 4): True}},
        ),
        (
            "tateyoko/1/3/f ? . /. 2 0 ",
            {"bars_ending": {A: UNKNOWN}, "bar_length": {B: UNKNOWN}, "bar": {B: "horizontal"}},
        ),
        (
            "slashpack/1/2/. . /r1 q2 ",
            {
                "no_rising_slash": {A: True},
                "ring": {B: True},
                "no_falling_slash": {B: True},
                "slash": {A: "falling", B: "rising"},
            },
        ),
        (
            "timebomb/1/2/3 . /16 33 /0 ",
            {"bomb": {A: 3}, "crossed_off": {A: True}, "empty": {B: True}, "planned_blast": {B: True}},
        ),
        (
            "walllogic/1/4/2 . . . /- 4 3 4 ",
            {"total_length": {A: 2}, "crossed_off": {A: True}, "ray": {B: "right", C: "left", D: "right"}},
        ),
        ("kinkonkan/1/1/1/0 /. 1, . /. . ,7 /. . . /. ", {"lamp": {(-1, 1): Lamp("A", None), B: Lamp(None, 7)}}),
        ("goishi/1/3/0 . 1 ", {"stone": {A: True, C: True}, "pick_order": {C: 1}}),
    ],
)
def test_files_mean_this_and_survive_penpa(text, meaning):
    assert layers(pzconv.read(file(text))) == meaning
    back = pzconv.convert(pzconv.convert(file(text), "penpa-edit").text, "pzprv3").text
    assert layers(pzconv.read(back)) == meaning


@pytest.mark.parametrize(
    ("old", "current"),
    [
        ("ichimaga/m/2/1/1b", "ichimagam/2/1/1b"),
        ("ichimaga/x/2/1/1b", "ichimagax/2/1/1b"),
        (file("ichimaga/1/2/cross"), "ichimagax/2/1/h"),
        ("bonsan/2/1/01g", "bonsan/c/2/1/1g"),
        ("bonsan/2/1/g1g", "heyabon/2/1/g1g"),
        (file("bonsan/1/2/1 . /0 0 /1 /0 "), "heyabon/2/1/g1g"),
        ("gokigen/d/1/1/1..0", "gokigen/1/1/ba"),
        ("herugolf/2/1/8.h", "herugolf/2/1/0ih"),
        ("curvedata/2/1/1g/2/1/1/1/2/2", "curvedata/2/1/0g/1/2/2"),
    ],
)
def test_old_spellings(old, current):
    assert link(old) == current


def test_older_file_layouts():
    kinkonkan = pzconv.read(file("kinkonkan/1/1/1/0 /. 1,1 . /. . 1,-2 /. . . /2 "))
    assert layers(kinkonkan) == {"lamp": {(-1, 1): Lamp("A", 1), B: Lamp("A", UNKNOWN)}, "mirror": {A: "rising"}}
    assert layers(pzconv.read(file("ruleofthree/1/2/. . /-1 "))) == {"bar_end": {(1, 2): True}}


def test_arukone_keeps_its_option_in_both_forms():
    assert pzconv.read(file("arukone/1/1/dontpassallcell/. ")).options == {"spare_cells": True}
    assert link(file("arukone/1/1/passallcell/. ")) == "arukone/1/1/g"
    assert "\ndontpassallcell\n" in pzconv.convert("arukone/e/1/1/g", "pzprv3").text


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("arukone/3/1/-35gh", InputError, "unexpected"),
        ("tateyoko/3/1/i01", InputError, "unexpected"),
        ("kinkonkan/1/1/AAb1", TruncatedError, "lamp's number"),
        ("curvedata/2/1/01/2/1/1", TruncatedError, "curves"),
        ("curvedata/1/1/0/3/3/5e", TruncatedError, "curve 1"),
        ("curvedata/1/1/0/2/1/4", InputError, "out of its box"),
        ("curvedata/1/1/0/99999/99999/0", InputError, "limit"),
        ("curvedata/2/1/h/|bg", InputError, "the walls"),
        ("curvedata-aux/1/1/2/1/1", InputError, "does not fit"),
        (file("curvedata/1/1/0/0 "), InputError, "no such curve"),
        (file("anglers/1/1/3 . . /. . . /. . . "), InputError, "no line length at r0c0"),
        (file("kinkonkan/1/1/1/0 /. . . /. 1,1 . /. . . "), InputError, "no lamp at r1c1"),
        (file("arukone/1/1/sometimes/. "), InputError, "passallcell"),
    ],
)
def test_refusals(text, error, words):
    with pytest.raises(error, match=words):
        pzconv.read(text)


@pytest.mark.parametrize(
    "text",
    ["tateyoko/1/1/? /0 ", "wblink/1/1/- ", "yosenabe/1/1/o256 ", "brownies/1/1/9 ", "herugolf/1/1/256 "],
)
def test_a_clue_that_no_link_holds_is_a_loss(text):
    with pytest.raises(LossError):
        link(file(text))


def test_a_cut_link_keeps_what_came_first():
    assert link("curvedata/2/1/01/2/1/1", lossy=True) == "curvedata/2/1/0./2/1/1"
    assert link("goishi/7/1/0", lossy=True) == "goishi/7/1/0o"


def test_ichimaga_is_drawn_on_the_grid_lines():
    drawing = drawn(file("ichimaga/2/3/def/1 1 . /. . . /1 0 /0 0 /0 0 -1 "))
    assert drawing.grid == Grid(1, 2)
    assert set(drawing.given["text"]) == {(0, 0), (0, 2)}
    assert drawing.answer == {"edge": {(0, 1): "green"}, "edge_cross": {(1, 4): True}}


def test_ichimaga_is_also_read_from_cells():
    assert link(from_drawing("ichimaga", Grid(2, 2), {"text": {A: Text("1")}})) == "ichimaga/2/2/bg"
    assert link(pzconv.convert("ichimaga/3/1/i", "penpa-edit").text) == "ichimaga/3/1/i"


def test_rays_are_lines_only_while_they_reach_their_number():
    answer = drawn(file("walllogic/1/4/2 . . . /. 4 . 4 ")).answer
    assert answer == {"path": {(1, 2): "green"}, "shape": {D: Shape("arrow", "right")}}


def test_t_junction_arms_stop_at_black_cells_and_the_frame():
    text = file("tjunction/1/2/1 . /0 1 1 /0 0 /0 0 ")
    halves = {((1, 2), B): "green", (B, (1, 4)): "green"}
    assert drawn(text).answer == {"path_segment": halves}
    puzzle = from_drawing("tjunction", Grid(1, 2), {"fill": {A: "black"}}, {"path_segment": halves})
    assert puzzle["path"] == {(1, 2): True, (1, 4): True}


def test_a_long_diagonal_is_several_slashes():
    puzzle = from_drawing("gokigen", Grid(2, 2), {}, {"edge_segment": {((0, 4), (4, 0)): "black"}})
    assert puzzle["slash"] == {B: "rising", (3, 1): "rising"}


RING = Shape("circle", "white_thick", "medium")


@pytest.mark.parametrize(
    ("genre", "given", "meaning"),
    [
        ("numlin", {"text": {A: Text("B"), B: Text("B")}}, {"pair_number": {A: 2, B: 2}}),
        (
            "yosenabe",
            {"text": {A: Text("1"), B: Text("2")}, "shape": {A: RING}},
            {"ingredient": {A: 1}, "pot_sum": {B: 2}},
        ),
        (
            "tateyoko",
            {"text": {A: Text("1"), B: Text("2")}, "fill": {A: "grey"}},
            {"bars_ending": {A: 1}, "bar_length": {B: 2}},
        ),
        ("elasticlink", {"text": {A: Text("1", "in_white_disc")}}, {"path_end": {A: True}, "segment_length": {A: 1}}),
        ("keywest", {"text": {A: Text("", "in_white_disc"), B: Text("0", "in_white_disc")}}, {"bridge_count": {B: 0}}),
        ("hashi", {"text": {A: Text("1", "white")}, "fill": {A: "dark_grey"}}, {"island": {A: 1}}),
        ("kusabi", {"text": {A: Text("L")}, "shape": {A: RING, B: RING}}, {"arm_length": {A: "longer", B: UNKNOWN}}),
        ("herugolf", {"text": {A: Text("H")}, "fill": {A: "grey", B: "grey"}}, {"hole": {A: True}, "water": {B: True}}),
        ("arukone", {"shape": {(2, 2): Shape("square", "black", "small")}}, {}),
        (
            "curvedata",
            {"text": {A: Text("1"), (5, 3): Text("1")}, "path": {(5, 2): "black"}},
            {"curve_number": {A: 1}, "curves": {BOARD: (((1, 2),),)}},
        ),
    ],
)
def test_ordinary_spellings_in_penpa(genre, given, meaning):
    assert layers(from_drawing(genre, Grid(2, 2), given)) == meaning


@pytest.mark.parametrize(
    ("genre", "given"),
    [
        ("numlin", {"text": {A: Text("A"), B: Text("1")}}),
        ("hashi", {"text": {A: Text("1")}, "fill": {B: "black"}}),
        ("keywest", {"shape": {A: Shape("circle", "black", "medium")}}),
        ("arukone", {"shape": {(2, 2): Shape("square", "black", "small")}}),
    ],
)
def test_variant_clues_are_not_swallowed(genre, given):
    with pytest.raises(GenreError, match="no such clue"):
        from_drawing(genre, Grid(3, 3), given)
