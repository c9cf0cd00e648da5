"""Routes over special cells: what their own parts and looks mean."""

from itertools import permutations

import pytest

import pzconv
from pzconv import genres, picture
from pzconv.api.recognising import as_genre
from pzconv.drawing import Drawing, Shape, Text
from pzconv.errors import GenreError, InputError, LossError, TruncatedError
from pzconv.grid import Grid, cell
from pzconv.model import Arrow, Puzzle

HOME = "https://puzz.link/p?"


def read(text):
    """A link's text, or a file with slashes for line breaks."""
    return pzconv.read(text.replace("/", "\n") if text.startswith("pzprv3") else HOME + text)


def layers(puzzle):
    return {name: data for name, data in puzzle.layers.items() if data}


def link(puzzle):
    return pzconv.write(puzzle, "pzprxs").partition("?")[2]


def file(puzzle):
    return "/".join(line.strip() for line in pzconv.write(puzzle, "pzprv3").strip().split("\n"))


def drawn(puzzle, medium="editor"):
    return picture.draw(genres.find(puzzle.genre), puzzle, medium)


def recognised(genre, rows, cols, given, answer=None):
    grid = Grid(rows, cols)
    return as_genre(Puzzle(None, grid, drawing=Drawing(grid, given, answer)), genres.find(genre))


def marked(*places):
    return dict.fromkeys(places, True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "icebarn/2/2/g033/0/7",
            {
                "ice": marked((1, 1)),
                "arrow": {(1, 2): "left", (2, 3): "down"},
                "entrance": marked((0, 1)),
                "exit": marked((3, 4)),
            },
        ),
        ("icebarn/1/1/0/2/1", {"entrance": marked((1, 0)), "exit": marked((2, 1))}),
        (
            "icelom/a/2/1/g.-10/0/1",
            {
                "ice": marked((1, 1)),
                "visit_order": {(1, 1): "?", (1, 3): 16},
                "entrance": marked((0, 1)),
                "exit": marked((0, 3)),
            },
        ),
        (
            "slalom/d/4/1/131441-3fff/3",
            {
                "blocked": marked((1, 1), (1, 5)),
                "gate": {(1, 3): "horizontal"},
                "gate_order": {(1, 1): Arrow("right", 1), (1, 5): Arrow("left", 4095)},
                "start": marked((1, 7)),
            },
        ),
        ("nagare/3/1/159", {"arrow": {(1, 1): "up"}, "blocked": marked((1, 3), (1, 5)), "fan": {(1, 5): "right"}}),
        ("pipelink/3/1/d.h", {"pipe": {(1, 1): ("up", "right")}, "unknown_pipe": marked((1, 3))}),
        (
            "pipelinkr/13/1/91c",
            {"circle": marked(*(cell(1, col) for col in range(1, 13))), "pipe": {(1, 25): ("left", "right")}},
        ),
        ("loopsp/3/1/+fff.m", {"loop_number": {(1, 1): 4095, (1, 3): "?"}, "pipe": {(1, 5): ("down", "right")}}),
        (
            "reflect/4/1/10239ff5",
            {
                "mirror": {(1, 1): "down_left", (1, 3): "down_right", (1, 5): "up_left"},
                "beam_length": {(1, 3): 3, (1, 5): 255},
                "crossing": marked((1, 7)),
            },
        ),
        ("turnrun/3/1/01g4", {"crossing": marked((1, 1)), "straight_length": {(1, 3): 1}, "blocked": marked((1, 5))}),
        (
            "bdwalk/4/1/114101.2",
            {
                "start": marked((1, 1)),
                "goal": marked((1, 7)),
                "elevator": {(1, 1): "up", (1, 3): "down", (1, 5): "either"},
                "floor": {(1, 7): 1},
            },
        ),
        ("railpool/3/1/109l2/0", {"line_lengths": {(1, 1): (1, "?", 9), (1, 5): (2,)}}),
        ("railpool/17/1/3z/0000", {"line_lengths": {(1, 1): (3,)}}),
        ("ringring/40/1/0.2", {"blocked": marked(cell(1, 1), cell(1, 40))}),
        ("roundtrip/1/1/0g.-ff", {"nearest_length": {(-1, 1): 0, (1, -1): "?", (1, 3): 255}}),
        (
            "ubahn/1/1/1h2g30g",
            {
                "turn_count": {(-1, 1): 1},
                "crossing_count": {(-7, 1): 2},
                "straight_count": {(1, -3): 3},
                "branch_count": {(1, -5): 0},
            },
        ),
        ("kouchoku/1/1/a0.z", {"letter": {(0, 0): "A", (2, 2): "Z"}, "dot": marked((2, 0))}),
        ("angleloop/1/1/abc0", {"angle": {(0, 0): "acute", (0, 2): "right", (2, 0): "obtuse"}}),
        ("tajmahal/2/2/0c8d", {"neighbour_count": {(1, 1): "?", (2, 2): 8}}),
        (
            "crossstitch/3/1/+042.",
            {
                "blocked": marked((1, 1), (1, 3), (1, 5)),
                "corner_count": {(1, 3): 4},
                "crossings_ahead": {(1, 5): Arrow("down", "?")},
            },
        ),
        ("nanameguri/2/1/0f", {"diagonal": {(1, 1): "falling", (1, 3): "rising"}}),
        ("kurarin/2/1/6c", {"majority": {(1, 1): "shaded", (1, 2): "tied", (1, 3): "unshaded"}}),
        ("sansaroad/2/1/7g", {"junction": marked((1, 1)), "majority": {(1, 2): "unshaded"}}),
    ],
)
def test_links_mean_these_clues(text, expected):
    puzzle = read(text)
    assert layers(puzzle) == expected
    assert link(puzzle).rstrip("/") == text
    assert layers(read(file(puzzle))) == expected


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("slalom/p/4/1/13142g/3", "slalom/d/4/1/131402g/3"),
        ("slalom/6/1/13131421/5", "slalom/d/6/1/131314020101/5"),
        ("pzprv3/slalom/1/4/# w2 # o", "slalom/d/4/1/13140202/3"),
        ("pzprv3.1/slalom/1/4/2 - # o", "slalom/d/4/1/131402g/3"),
        ("pzprv3.2/slalom/1/4/4,- - 0,0 o", "slalom/d/4/1/1314h/3"),
        ("icelom/2/1/0h/0/1", "icelom2/2/1/0h/0/1"),
        ("pzprv3/icelom/1/2/1/2/skipwhite/. .", "icelom2/2/1/0h/0/1"),
        ("pipelink/2/1/0h", "pipelinkr/2/1/0h"),
        ("pzprv3/pipelink/1/2/circle/o .", "pipelinkr/2/1/0h"),
        ("pzprv3/haisu/1/2/1 1 3 1/0/. 1/1", "haisu/2/1/11210g1"),
        ("ringring/3/1/02", "ringring/3/1/0"),
        ("kurarin/2/1/6", "kurarin/2/1/6g"),
    ],
)
def test_old_spellings(old, new):
    assert pzconv.convert(read(old), "pzprxs").text.partition("?")[2] == new


@pytest.mark.parametrize(
    "text",
    [
        "icebarn/2/2/g033/0",
        "icebarn/2/2/g03",
        "slalom/d/4/1/131441g",
        "ringring/40/1/0",
        "railpool/3/1/109k",
        "pipelinkr/13/1/91",
        "kurarin/3/1/66",
        "pzprv3/kouchoku/1/1/1 ./. 1/2/0 0 2 2",
    ],
)
def test_cut_input_is_refused(text):
    with pytest.raises(TruncatedError):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("icebarn/1/1/0/0/4", "exit is not on the frame"),
        ("icebarn/1/1/0/1/1", "both at"),
        ("pzprv3/icebarn/1/1/0/1/0/1 0/2/2", "no arrow at r1c0.5"),
        ("slalom/d/2/1/5/2", "start outside the board"),
        ("ringring/9/1/0!2", "unexpected character"),
        ("tajmahal/2/1/a1a", "no neighbour count at r1c1.5"),
        ("sansaroad/2/1/cg", "no majority at r1c1"),
        ("pzprv3/roundtrip/1/1/. . ./. 1 ./. . .", "no nearest length at r1c1"),
        ("pzprv3/ubahn/1/1/1 . . . ./. . . . ./. . . . ./. . . . ./. . . . .", "no count at"),
        ("pzprv3/kouchoku/1/1/1 ./. 1/1/0 0 4 2", "must join two grid points"),
        ("pzprv3/tajmahal/1/1/-/1/0 0 2 0 3 3", "no side of a square"),
    ],
)
def test_impossible_boards_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["pzprv3/railpool/1/1/12/./1/0", "pzprv3/reflect/1/1/1256"])
def test_a_number_past_the_range_of_a_link_is_a_loss(text):
    with pytest.raises(LossError):
        pzconv.convert(read(text), "pzprxs")


def test_the_flag_of_building_walk_limits_the_height():
    assert read("bdwalk/m/2/1/1121h").options == {"known_height": True}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "pzprv3/bunnyhop/1/1/./2 0/0/1/41",
            {
                "hop": {(1, 0): "right", (2, 1): "up"},
                "unused_sides": {(1, 1): ("up", "right")},
                "used_corner": {(1, 1): "up_right"},
            },
        ),
        (
            "pzprv3/crossstitch/1/2/. ./q2 r3/0 0 2/0 0 0",
            {
                "stitch": {(1, 1): "rising", (1, 3): "both"},
                "ring": marked((1, 1)),
                "no_stitch": {(1, 1): "falling", (1, 3): "rising"},
                "corner_dot": {(0, 4): "hollow"},
            },
        ),
        (
            "pzprv3/ubahn/1/1/. . . . c1/. . . . ./. . . . ./. . . . ./. . . . [,0,,4]",
            {
                "crossing_count": {(-7, 1): 1},
                "crossed_off": marked((-7, 1)),
                "pencil_marks": {(1, 1): (None, "empty", None, "crossing")},
            },
        ),
    ],
)
def test_answers_and_helper_marks(text, expected):
    puzzle = read(text)
    assert layers(puzzle) == expected
    assert file(puzzle) == text
    assert layers(pzconv.read(pzconv.write(puzzle, "penpa-edit"))) == expected


def test_a_file_keeps_the_order_and_direction_of_free_lines():
    text = "pzprv3/kouchoku/1/2/1 . ./. . 1/3/4 2 0 0/0 0 0 2/0 0 4 2"
    puzzle = read(text)
    assert puzzle["line"] == marked(((0, 0), (2, 4)), ((0, 0), (2, 0)))
    assert file(pzconv.read(pzconv.write(puzzle, "json"))) == text
    assert not read("pzprv3/kouchoku/1/2/1 . ./. . 1/2/0 0 0 2/0 0 4 2")["drawing_order"]


FREE_LINES = ("0 0 0 4", "0 0 4 2", "0 4 4 4", "4 2 4 4")


def with_free_lines(lines):
    return f"pzprv3/kouchoku/2/2/1 . ./. . 1/2 . 2/{len(lines)}/" + "/".join(lines)


@pytest.mark.parametrize("lines", [*permutations(FREE_LINES), *permutations(FREE_LINES[2:])])
def test_an_editor_link_keeps_the_order_of_free_lines(lines):
    text = with_free_lines(lines)
    editor = pzconv.convert(read(text), "penpa-edit", strict=True).text
    for stop in ("penpa-edit", "json"):
        assert file(pzconv.read(pzconv.convert(editor, stop, strict=True).text)) == text


def test_an_answer_check_gives_free_lines_no_order():
    solving = pzconv.convert(read(with_free_lines(FREE_LINES[::-1])), "penpa", answer_check=True)
    assert [loss.layer for loss in solving.losses] == ["drawing_order"]
    assert file(pzconv.read(solving.text)) == with_free_lines(FREE_LINES)
    assert pzconv.convert(solving.text, "penpa-edit").losses == []


def test_a_line_drawn_from_the_right_is_listed_as_lost():
    losses = pzconv.convert(read(with_free_lines(["4 2 0 0"])), "penpa-edit").losses
    assert [(loss.kind, loss.layer) for loss in losses] == [("note", "drawing_order")]


@pytest.mark.parametrize("key", ["r1c1 to r1.5c1.5", "r0.5c0.5 to r3.5c0.5", "r0.5c0.5"])
def test_json_lines_must_join_grid_points(key):
    head = '{"format": "pzconv", "version": 1, "genre": "kouchoku", "rows": 2, "cols": 2'
    with pytest.raises(InputError, match="not a place"):
        pzconv.read(f'{head}, "layers": {{"line": ["{key}"]}}}}')


def test_steps_are_joined_from_clue_to_clue():
    clues = {"shape": dict.fromkeys([(0, 0), (0, 4), (0, 6)], Shape("circle", "black", "small"))}
    steps = {"edge": dict.fromkeys([(0, 1), (0, 3), (0, 5)], "green")}
    assert recognised("kouchoku", 1, 3, clues, steps)["line"] == marked(((0, 0), (0, 4)), ((0, 4), (0, 6)))


def test_squares_that_meet_in_a_straight_line_are_told_apart():
    sides = "0 0 0 2 1 1/0 0 2 0 1 1/0 2 2 2 1 1/2 0 2 2 1 1/2 2 2 4 3 3/2 2 4 2 3 3/2 4 4 4 3 3/4 2 4 4 3 3"
    puzzle = read(f"pzprv3/tajmahal/2/2/1../.../..1/8/{sides}")
    assert puzzle["square_side"][(0, 0), (0, 2)] == "right"
    assert pzconv.read(pzconv.write(puzzle, "penpa-edit")).layers["square_side"] == puzzle["square_side"]


def test_plain_edges_decide_the_hops():
    ring = {"edge": dict.fromkeys([(2, 3), (4, 3), (3, 2), (3, 4)], "green")}
    puzzle = recognised("bunnyhop", 3, 3, {"fill": {(3, 3): "black"}}, ring)
    assert puzzle["hop"] == {(2, 3): "up", (4, 3): "down", (3, 2): "left", (3, 4): "right"}
    assert picture.draw_check(genres.find("bunnyhop"), puzzle) == ring


def test_doors_are_read_from_an_arrow_or_a_word():
    given = {"shape": {(1, 0): Shape("arrow", "right")}, "text": {(1, 5): Text("out")}}
    assert layers(recognised("icebarn", 1, 2, given)) == {"entrance": marked((1, 0)), "exit": marked((1, 4))}


def test_ice_may_have_any_one_colour():
    assert recognised("barns", 1, 2, {"fill": {(1, 1): "grey"}})["ice"] == marked((1, 1))
    with pytest.raises(GenreError, match="r1c2"):
        recognised("barns", 1, 2, {"fill": {(1, 1): "blue", (1, 3): "grey"}})


def test_a_number_on_a_gate_moves_to_its_block():
    given = {
        "fill": {(1, 1): "dark_grey"},
        "bar_horizontal": {(1, 3): "dotted"},
        "text": {(1, 3): Text("1")},
        "shape": {(3, 1): Shape("circle", "white", "large")},
    }
    assert recognised("slalom", 2, 2, given)["gate_order"] == {(1, 1): Arrow("right", 1)}
    with pytest.raises(GenreError, match="r1c2"):
        recognised("slalom", 2, 2, given | {"fill": {}})


def test_the_start_of_a_slalom_shows_the_number_of_gates():
    assert drawn(read("slalom/d/5/1/33134g/4")).given["text"][1, 9].text == "2"


def test_pipes_are_read_from_half_lines():
    halves = dict.fromkeys([((1, 1), (2, 1)), ((1, 3), (2, 3))], "black")
    puzzle = recognised("pipelink", 2, 2, {"path": {(1, 2): "black"}, "path_segment": halves})
    assert puzzle["pipe"] == {(1, 1): ("down", "right"), (1, 3): ("down", "left")}
    assert drawn(puzzle).given["path"] == {(1, 2): "black"}
    with pytest.raises(GenreError):
        recognised("pipelink", 2, 2, {"path": {(1, 2): "black"}})


def test_a_number_sits_in_the_corner_of_its_mirror():
    assert drawn(read("reflect/1/1/23")).given["text_bottom_right"] == {(1, 1): Text("3", "white")}


def test_a_letter_stands_before_the_number_of_its_cell():
    given = drawn(read("haisu/2/1/112101g")).given
    assert given["text"] == {(1, 1): Text("S:1", size="large"), (1, 3): Text("G")}


def test_a_long_diagonal_covers_each_cell_on_its_way():
    puzzle = recognised("nanameguri", 2, 2, {"edge_segment": {((0, 4), (4, 0)): "black"}})
    assert puzzle["diagonal"] == {(1, 3): "rising", (3, 1): "rising"}
