import pytest

import pzconv
from pzconv import GenreError, Grid, Puzzle, cell
from pzconv.drawing import Drawing, Shape, Text, View
from pzconv.formats import penpa
from pzconv.grid import edges_of, outline, segment, sides_of

UPRIGHT = View()
HALF_DONE = "pzprv3\nnurikabe\n2\n2\n1 # \n. . \n"
NUMBER = {"text": {cell(1, 1): Text("2")}}


def drawn(given, answer=None, *, grid=None, view=UPRIGHT, **meta):
    drawing = Drawing(grid or Grid(2, 3), given, answer, view=view)
    return penpa.write(Puzzle(None, drawing.grid, drawing=drawing, meta=meta), editor=True)


def link(source, **options):
    return pzconv.convert(source, "pzprxs", **options).text.partition("?")[2]


@pytest.mark.parametrize("genre", ["recoil", "firewalk"])
@pytest.mark.parametrize("to", ["penpa", "penpa-edit"])
def test_a_solution_comes_back(solved, genre, to):
    there = pzconv.convert(solved[genre], to, strict=True).text
    assert ("&a=" in there) == (to == "penpa")
    assert pzconv.convert(there, "pzprv3").text == solved[genre]


def test_the_default_target_is_the_other_app(solved):
    there = pzconv.convert(solved["recoil"])
    assert (there.format, pzconv.convert(there.text).format) == ("penpa", "pzprxs")


def test_an_answer_that_does_not_verify_is_never_the_check(solved):
    puzzle = pzconv.read(solved["firewalk"])
    puzzle["path"].popitem()
    result = pzconv.convert(puzzle, "penpa", answer_check=True)
    assert "&a=" not in result.text
    assert "cannot be the answer check" in result.losses[0].message


def test_an_answer_that_cannot_be_verified_is_the_check_only_on_request():
    result = pzconv.convert(HALF_DONE, "penpa")
    assert "&a=" not in result.text
    assert "--answer-check" in result.losses[0].message
    checked = pzconv.convert(HALF_DONE, "penpa", answer_check=True, strict=True).text
    assert "&a=" in pzconv.convert(checked, "penpa", title="Kept", strict=True).text


def test_an_editor_link_with_a_solution_gains_its_check(solved):
    editor = pzconv.convert(solved["firewalk"], "penpa-edit").text
    solving = pzconv.convert(editor, "penpa", strict=True).text
    assert pzconv.info(solving).has_answer_check
    assert pzconv.verify(solving).solved


def test_a_solution_drawn_among_the_clues_becomes_a_hidden_check(solved):
    own = pzconv.read(pzconv.convert(solved["recoil"], "penpa-edit").text).drawing
    picture = drawn(own.given | own.answer, grid=own.grid, title="Recoil")
    solving = pzconv.read(pzconv.convert(picture, "penpa").text)
    assert solving.drawing.given == own.given
    assert pzconv.verify(solving).solved
    del own.answer["path"][11, 2]
    with pytest.raises(GenreError, match="path"):
        link(drawn(own.given | own.answer, grid=own.grid, title="Recoil"))


def test_an_edit_to_the_layers_reaches_the_link():
    puzzle = pzconv.read(drawn(NUMBER, title="Nurikabe"))
    puzzle["island_size"][cell(2, 3)] = 1
    assert link(pzconv.write(puzzle, "penpa")) == "nurikabe/3/2/2j1"


def test_a_straight_crossing_on_fire_stays_wrong():
    crossing = "pzprv3/firewalk/3/3/. . . /. # . /. . . /0 1 0 0 /0 1 1 0 /0 0 1 0 /0 0 0 /1 1 0 /0 1 1 /0 0 0 //"
    assert pzconv.verify(pzconv.convert(crossing, "penpa-edit", strict=True).text).status == "wrong"


@pytest.mark.parametrize(
    ("meta", "genre"),
    [
        ({"title": "My first Nurikabe!"}, "nurikabe"),
        ({"title": "Fire walk 3"}, "firewalk"),
        ({"title": "Nurikabe", "source": "https://puzz.link/p?slither/3/2/abc"}, "slither"),
        ({"title": "Untitled"}, None),
    ],
)
def test_the_genre_comes_from_the_source_or_the_title(meta, genre):
    assert pzconv.read(drawn(NUMBER, **meta)).genre == genre


def test_without_a_genre_the_candidates_are_listed():
    with pytest.raises(GenreError, match=r"--genre.*nurikabe"):
        link(drawn(NUMBER))
    assert link(drawn(NUMBER), genre="nurikabe") == "nurikabe/3/2/2k"


def test_a_mark_that_the_genre_cannot_hold_names_its_cell():
    variant = drawn({**NUMBER, "shape": {cell(2, 3): Shape("star", "black")}}, title="Nurikabe")
    with pytest.raises(GenreError, match=r"star.*r2c3"):
        link(variant)
    result = pzconv.convert(variant, "pzprxs", lossy=True)
    assert (result.text.partition("?")[2], result.losses[0].places) == ("nurikabe/3/2/2k", (cell(2, 3),))
    assert pzconv.convert(variant, "penpa", strict=True).format == "penpa"


def test_a_circled_number_is_not_taken_for_a_plain_one():
    with pytest.raises(GenreError, match="r1c1"):
        link(drawn({"text": {cell(1, 1): Text("2", "in_white_disc")}}), genre="nurikabe")


def test_a_picture_keeps_the_custom_colours_of_a_known_genre():
    colours = {"given": {"fill": {cell(1, 1): "rgb(1, 2, 3)"}}}
    drawing = Drawing(Grid(2, 2), {"fill": {cell(1, 1): "red"}}, colours=colours)
    coloured = penpa.write(Puzzle(None, drawing.grid, drawing=drawing, meta={"title": "Fire Walk"}), editor=True)
    assert pzconv.read(coloured).genre == "firewalk"
    assert "rgb(1, 2, 3)" in pzconv.svg(coloured)


def test_two_numbers_in_one_room_are_not_merged_in_silence():
    with pytest.raises(pzconv.PzconvError, match="r2c3"):
        link(drawn({"text": {cell(1, 1): Text("1"), cell(2, 3): Text("2")}}), genre="heyawake")
    assert link(drawn({"text_bottom_right": {cell(2, 3): Text("2")}}), genre="heyawake") == "heyawake/3/2/002"


def test_a_turned_board_is_read_as_it_is_shown():
    assert link(drawn(NUMBER, view=View(90)), genre="nurikabe") == "nurikabe/2/3/g2j"


def test_deleted_rows_are_a_margin_unless_the_genre_has_gaps():
    gaps = {"gap": {cell(2, col): True for col in (1, 2, 3)}}
    assert link(drawn(NUMBER | gaps), genre="nurikabe") == "nurikabe/3/1/2h"
    assert link(drawn({"text": {cell(1, 1): Text("S")}} | gaps), genre="recoil") == "recoil/3/2/113g"


def test_long_lines_and_half_lines_make_unit_lines():
    segments = {(cell(1, 1), cell(1, 3)): "blue", (cell(1, 1), (2, 1)): "red", ((2, 1), cell(2, 1)): "red"}
    assert pzconv.read(drawn({}, {"path_segment": segments}), genre="masyu")["path"].keys() == {(1, 2), (1, 4), (2, 1)}


def test_a_board_past_the_size_that_penpa_opens_is_refused():
    with pytest.raises(pzconv.LimitError, match="100"):
        pzconv.convert("recoil/101/2/11", "penpa")


def test_an_answer_check_is_not_left_out_in_silence():
    [loss] = pzconv.convert("nurikabe/3/2/2k", answer_check=True).losses
    assert "holds no answer" in loss.message


def test_solving_a_drawing_gives_a_link_that_holds_the_answer():
    editor = pzconv.convert("recoil/6/1/4140", "penpa-edit").text
    assert pzconv.info(pzconv.convert(editor, solve=True).text).has_answer_check


def test_a_verdict_on_the_answer_check_says_so(solved):
    assert "own answer check" in pzconv.verify(pzconv.convert(solved["recoil"], "penpa").text).notes[0]
    assert not pzconv.verify(pzconv.convert(solved["recoil"], "penpa-edit").text).notes


def test_an_answer_of_another_genre_is_named(solved):
    with pytest.raises(GenreError, match="another puzzle: it is a recoil"):
        pzconv.verify(solved["firewalk"], answer=pzconv.convert(solved["recoil"], "penpa-edit").text)


def test_a_title_that_is_the_genres_name_is_not_lost():
    assert not pzconv.convert("recoil/4/3/11", title="Recoil").losses


def test_a_source_of_another_genre_does_not_change_the_puzzle():
    puzzle = pzconv.read("shikaku/3/2/6k").replace(meta={"source": "https://puzz.link/p?nurikabe/3/2/2k"})
    assert link(pzconv.write(puzzle, "penpa")) == "shikaku/3/2/6k"


@pytest.mark.parametrize(("meta", "options"), [({}, {"genre": "nurikabe"}), ({"title": "Nurikabe"}, {"title": "Sea"})])
def test_a_link_that_is_written_names_its_genre(meta, options):
    assert pzconv.read(pzconv.convert(drawn(NUMBER, **meta), "penpa", **options).text).genre == "nurikabe"


def test_an_outlined_recoil_may_have_holes_and_islands():
    gaps = {cell(2, 2), *(cell(row, col) for row in (1, 2, 3) for col in (4, 5, 6))} - {cell(2, 5)}
    cells = {cell(row, col) for row in (1, 2, 3) for col in range(1, 7)} - gaps
    hidden = {edge for place in gaps for edge in edges_of(place)} - outline(cells)
    given = {"edge": dict.fromkeys(outline(cells), "black"), "hidden_edge": dict.fromkeys(hidden, True)}
    picture = drawn(given | {"text": {cell(1, 1): Text("S")}}, grid=Grid(3, 6))
    assert pzconv.read(picture, genre="recoil")["gap"].keys() == gaps


@pytest.mark.parametrize("second", ["red", "orange"])
def test_each_fire_cell_may_have_its_own_box(second):
    fills = {cell(1, 1): "red", cell(1, 2): second, cell(1, 3): second}
    boxes = {edge: "black" for place in fills for edge in edges_of(place)}
    assert pzconv.read(drawn({"fill": fills, "edge": boxes}), genre="firewalk")["fire"].keys() == fills.keys()


@pytest.mark.parametrize(
    ("genre", "channel", "marks", "place"),
    [
        ("firewalk", "fill", {cell(1, 1): "red", cell(1, 2): "blue"}, "r1c2"),
        ("firewalk", "fill", {cell(1, 1): "orange", cell(1, 2): "blue"}, "r1c2"),
        ("heyawake", "edge", {(1, 2): "black", (3, 2): "thick", (1, 4): "dotted"}, r"r1c2\.5"),
        ("heyawake", "edge", {(1, 2): "red", (3, 2): "blue"}, r"r1c1\.5"),
    ],
)
def test_a_second_colour_or_stroke_may_be_a_variant(genre, channel, marks, place):
    with pytest.raises(GenreError, match=f"{channel} at {place}"):
        link(drawn({channel: marks}), genre=genre)


@pytest.mark.parametrize("strokes", [("black", "thick"), ("medium", "thick"), ("blue", "blue")])
def test_walls_of_one_kind_are_read_inside_any_frame(strokes):
    edges = {(0, 1): "grey", (1, 0): "black"} | dict(zip([(1, 2), (3, 2)], strokes, strict=True))
    assert pzconv.read(drawn({"edge": edges}), genre="heyawake")["walls"].keys() == {(1, 2), (3, 2)}


def test_a_lone_wall_between_fire_cells_is_not_a_box():
    with pytest.raises(GenreError, match=r"edge at r1c1\.5"):
        link(drawn({"fill": {cell(1, 1): "red", cell(1, 2): "red"}, "edge": {(1, 2): "black"}}), genre="firewalk")


@pytest.mark.parametrize("tone", ["dark_grey", "black"])
def test_a_solution_among_the_clues_may_be_of_half_lines_and_any_grey(solved, tone):
    own = pzconv.read(pzconv.convert(solved["recoil"], "penpa-edit").text).drawing
    halves = {segment(end, edge): "blue" for edge in own.answer["path"] for end in sides_of(edge)}
    given = own.given | {"path_segment": halves, "fill": dict.fromkeys(own.answer["fill"], tone)}
    assert pzconv.verify(drawn(given, grid=own.grid, title="Recoil")).solved
