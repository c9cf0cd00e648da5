"""Marks that keep a crowded board legible, and that read back as the same puzzle."""

import pytest

import pzconv
from pzconv import Grid, Puzzle, genres, picture
from pzconv.drawing import Shape, Text

A, B, EDGE = (1, 1), (1, 3), (1, 2)


def drawn(puzzle, medium="editor"):
    return picture.draw(genres.find(puzzle.genre), puzzle, medium)


def survives(puzzle):
    back = pzconv.read(pzconv.write(puzzle, "penpa-edit"))
    return not back.decor and all(back[name] == puzzle[name] for name in genres.find(puzzle.genre).layers)


def test_three_digits_get_a_full_circle():
    puzzle = pzconv.read("shikaku/2/1/-64-63")
    given = drawn(puzzle).given
    assert given["text"] == {A: Text("100", "white", "medium"), B: Text("99", "in_black_disc")}
    assert given["shape"] == {A: Shape("circle", "black", "large")}
    assert survives(puzzle)


def test_three_digits_in_a_bank_get_a_full_circle():
    puzzle = Puzzle("snakeegg", Grid(1, 2))
    puzzle["size_bank"][pzconv.grid.BOARD] = (520, 7)
    assert list(drawn(puzzle).given["shape"].values()) == [Shape("circle", "white", "large")]
    assert survives(puzzle)


@pytest.mark.parametrize(
    ("link", "mark"),
    [
        ("haisu/2/1/11210ag", Text("S:10", size="medium")),
        ("haisu/2/1/11110ag", Text("G:S:10", size="medium")),
        ("bdwalk/2/1/11210g", Text("S", "white", "medium")),
    ],
)
def test_a_start_shares_its_cell(link, mark):
    puzzle = pzconv.read(link)
    assert drawn(puzzle).given["text"][A] == mark
    assert survives(puzzle)


@pytest.mark.parametrize(
    ("steps", "heads"),
    [
        ({(1, 2): "right", (2, 3): "down"}, 1),
        ({(1, 2): "right", (2, 1): "down"}, 2),
        ({(1, 2): "right", (2, 3): "down", (3, 2): "left", (2, 1): "up"}, 4),
    ],
)
def test_an_evolmino_arrow_has_one_head_unless_that_leaves_doubt(steps, heads):
    puzzle = Puzzle("evolmino", Grid(2, 2), {"arrow_step": steps})
    assert len(drawn(puzzle).given["shape"]) == heads
    assert survives(puzzle)


def test_unlike_numbers_are_parted_by_a_line_that_is_not_the_solvers():
    puzzle = Puzzle("snakepit", Grid(1, 3), {"written_size": {A: 2, B: 3, (1, 5): 3}})
    assert drawn(puzzle).answer["edge"] == {EDGE: "grey"}
    assert survives(puzzle)


def test_only_a_picture_marks_where_a_piece_stops():
    puzzle = Puzzle("bonsan", Grid(1, 3), {"ball": {(1, 5): 2}, "path": {EDGE: True, (1, 4): True}})
    assert drawn(puzzle, "picture").answer["shape_2"] == {A: Shape("inequality", "left")}
    assert list(drawn(puzzle).answer) == ["path"]


def test_a_door_keeps_clear_of_a_number():
    puzzle = Puzzle("icelom", Grid(1, 2), {"visit_order": {B: 1}, "entrance": {(1, 0): True}, "exit": {(1, 4): True}})
    assert drawn(puzzle).given["shape"].keys() == {(1, 0), (1, 5)}
    assert survives(puzzle)


def test_the_frame_runs_past_a_black_cell():
    puzzle = Puzzle("pentominous", Grid(1, 2), {"blocked": {A: True}})
    assert drawn(puzzle).given["edge"].keys() == {(0, 1), (2, 1), (1, 0)}
    assert survives(puzzle)
