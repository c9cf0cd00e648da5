"""What the looks and spellings that several families share must not let by."""

import pytest

import pzconv
from pzconv import GenreError, Grid, InputError, Puzzle, genres
from pzconv.api.recognising import as_genre
from pzconv.drawing import Drawing, Shape, Text

A, B, EDGE = (1, 1), (1, 3), (1, 2)


def seen(genre, **given):
    found = as_genre(Puzzle(None, Grid(1, 2), drawing=Drawing(Grid(1, 2), given)), genres.find(genre))
    return {name: data for name, data in found.layers.items() if data}


@pytest.mark.parametrize(
    ("genre", "given"),
    [
        ("yajilin", {"text": {A: Text("1", "in_white_disc")}}),
        ("yajikazu", {"text": {A: Text("12", size="tapa")}}),
        ("tapa", {"text": {A: Text("1", "in_white_disc")}}),
        ("scrabble", {"text": {A: Text("A", "in_white_disc"), (3, 1): Text("(none)", size="long")}}),
        ("kurotto", {"text": {A: Text("1", "in_white_disc"), B: Text("2")}}),
        ("kurotto", {"text": {A: Text("1"), B: Text("2")}, "shape": {A: Shape("circle", "white", "large")}}),
        ("tjunction", {"text": {A: Text("1", "white"), B: Text("2")}, "fill": {A: "black"}}),
        ("wafusuma", {"shape": {EDGE: Shape("circle", "white", "tiny")}}),
        ("ququ", {"shape": {A: Shape("circle", "black", "large")}}),
        ("simpleloop", {"fill": {A: "black", B: "light_grey"}}),
        ("icewalk", {"fill": {A: "blue", B: "red"}}),
        ("icewalk", {"fill": {A: "grey", B: "red"}}),
        ("bosanowa", {"text": {A: Text("0")}}),
    ],
)
def test_a_variant_clue_is_not_taken_for_an_ordinary_one(genre, given):
    with pytest.raises(GenreError, match="no such clue"):
        seen(genre, **given)


@pytest.mark.parametrize(("genre", "name"), [("kurotto", "adjacent_blocks_size"), ("tjunction", "junction_count")])
def test_plain_numbers_are_read_if_all_are_plain(genre, name):
    assert seen(genre, text={A: Text("1"), B: Text("2")}) == {name: {A: 1, B: 2}}


def test_any_one_colour_is_the_terrain():
    assert seen("icewalk", fill={A: "red", B: "red"}) == {"ice": {A: True, B: True}}


def test_a_pencil_mark_that_the_genre_lacks_is_refused():
    assert pzconv.read("pzprv3\nmrokmrno\n1\n1\n.\n.[4,,,]\n")["pencil_marks"] == {A: ("face", None, None, None)}
    with pytest.raises(InputError, match="unexpected token"):
        pzconv.read("pzprv3\nmrokmrno\n1\n1\n.\n.[-2,,,]\n")
