"""What the loop genres' own parts and looks mean."""

import pytest

import pzconv
from pzconv import genres, picture
from pzconv.drawing import Drawing, Shape, Text
from pzconv.errors import InputError, LossError, TruncatedError
from pzconv.formats import penpa
from pzconv.genres.loops.castle import Tower
from pzconv.genres.loops.yajilin import Commonest
from pzconv.grid import Grid, cell, outline
from pzconv.model import Arrow, Puzzle

A, B, C = cell(1, 1), cell(1, 2), cell(1, 3)
BLANK_WHITE = Tower("inside", None, "?")


def layers(puzzle):
    return {name: data for name, data in puzzle.layers.items() if data}


def link_of(text, **options):
    return pzconv.convert(text, "pzprxs", **options).text.partition("?")[2]


def file(text):
    return text.replace("/", "\n") + "\n"


def seen(genre, rows, cols, **given):
    return picture.recognise(genres.find(genre), Drawing(Grid(rows, cols), given), {})


def lines(*areas):
    return {edge: "black" for area in areas for edge in outline(area)}


@pytest.mark.parametrize(
    ("link", "meaning"),
    [
        ("yajilin/3/1/10-4fff0./", {"shaded_ahead": {A: Arrow("up", 0), B: Arrow("right", 4095), C: Arrow(None, "?")}}),
        ("yajilin/2/1/a+/", {"hole": {B: True}}),
        ("lixloop/2/1/3741", {"commonest_ahead": {A: Commonest("left", "LIX"), B: Commonest("right", "X")}}),
        ("swslither/3/1/456", {"fence_count": {A: 4}, "sheep": {B: True}, "wolf": {C: True}}),
        ("myopia/3/1/6f./", {"nearest_fences": {A: ("down", "left"), B: ("up", "down", "left", "right"), C: "?"}}),
        ("mejilink/2/1/g", {"erased_edge": {(1, 2): True}}),
        ("mejilink/2/1/88", {"erased_edge": {(0, 1): True, (1, 4): True}}),
        ("balance/3/1/05-10", {"equal_arms": {A: "?", C: 8}, "unequal_arms": {B: 2}}),
        ("midloop/2/1/gf", {"midpoint": {(1, 2): True}}),
        ("golemgrad/2/1/01", {"path_end": {A: True}, "island_size": {B: 1}}),
        ("moonsun/2/1/0f", {"sun": {A: True}, "moon": {B: True}}),
        (
            "ovotovata/3/1/894",
            {"walls": {(1, 4): True}, "required_room": {A: True, B: True}, "exit_length": {A: 1, C: "?"}},
        ),
        ("remlen/3/1/08/12", {"blocked": {B: True}, "next_visit": {A: 1, C: 2}}),
        ("remlen/3/1/0/3", {"next_visit": {A: 3}}),
        ("tapaloop/3/1/08./", {"visit_lengths": {A: (0,), B: (8,), C: ("?",)}}),
        ("tapaloop/3/1/af+2u-10", {"visit_lengths": {A: (1, 7), B: (1, 2, 3), C: ("?",) * 4}}),
        (
            "disloop/3/1/0-d2*937f",
            {"segment_lengths": {A: ("?",), B: (1, "?"), C: (9,) * 4}, "start_direction": {B: "down", C: "right"}},
        ),
        (
            "castle/3/1/01010.2910",
            {"tower": {A: Tower("either", "up", 0), B: BLANK_WHITE, C: Tower("outside", "right", 16)}},
        ),
    ],
)
def test_a_link_has_this_meaning_in_every_format(link, meaning):
    assert layers(pzconv.read(link)) == meaning
    for stop in ("pzprv3", "json", "penpa-edit"):
        assert link_of(pzconv.convert(link, stop).text) == link


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("pzprv3/slither/1/1/3/1 0/-1/0", {"fence_count": {A: 3}, "fence": {(1, 0): True}, "no_fence": {(0, 1): True}}),
        ("pzprv3/country/1/2/2/0 1/. 1", {"walls": {(1, 2): True}, "visited_count": {B: 1}}),
        (
            "pzprv3/castle/1/3/. 3,-1,0 1,2,6",
            {"hidden_arrow": {B: "left"}, "tower": {C: Tower("outside", "up", 2)}, "crossed_off": {C: True}},
        ),
        ("pzprv3.2/nothing/1/2/0/7 ./0/1 2", {"hidden_number": {A: 7}, "room_guess": {A: "skipped", B: "visited"}}),
        ("pzprv3/vertigo/1/2/. ./1r", {"path": {(1, 2): True}, "heading": {(1, 2): "right"}}),
    ],
)
def test_a_file_has_this_meaning(text, meaning):
    puzzle = pzconv.read(file(text))
    assert layers(puzzle) == meaning
    assert layers(pzconv.read(pzconv.write(puzzle, "pzprv3"))) == meaning


def test_country_road_names_its_flag_on_a_line_that_is_otherwise_empty():
    flagged = pzconv.convert("country/e/1/1/0", "pzprv3").text
    assert flagged.split("\n")[4] == "country_empty"
    assert pzconv.read(flagged).options == {"skip_rooms": True}
    assert pzconv.convert("country/1/1/0", "pzprv3").text.split("\n")[4] == ""


def test_remembered_length_is_read_without_the_slash_after_its_blocked_cells():
    assert link_of("remlen/3/1/0812") == "remlen/3/1/08/12"


@pytest.mark.parametrize(
    ("text", "lossy_link"),
    [
        ("pzprv3/mashu/1/2/- 2", "mashu/2/1/6"),
        ("pzprv3/tapaloop/1/2/1,1,1,1,1 2", "tapaloop/2/1/g2"),
        ("pzprv3/disloop/1/1/2,3/0", "disloop/1/1/0"),
        ("pzprv3.2/ovotovata/1/2/0/. -", "ovotovata/2/1/00"),
    ],
)
def test_a_clue_that_only_a_file_holds_is_a_loss_in_a_link_and_none_in_penpa(text, lossy_link):
    with pytest.raises(LossError):
        link_of(file(text))
    assert link_of(file(text), lossy=True) == lossy_link
    assert layers(pzconv.read(pzconv.convert(file(text), "penpa-edit").text)) == layers(pzconv.read(file(text)))


@pytest.mark.parametrize(
    "link",
    [
        "lixloop/1/1/18",
        "swslither/2/1/7a",
        "myopia/2/1/0g",
        "midloop/2/2/jf",
        "tapaloop/1/1/bs",
        "disloop/1/1/-33",
        "ovotovata/2/1/g20",
        "castle/1/1/311",
        "mejilink/1/1/!c",
    ],
)
def test_a_token_with_no_meaning_is_refused(link):
    with pytest.raises(InputError):
        pzconv.read(link)


def test_a_mejilink_that_stops_inside_its_frame_is_truncated():
    with pytest.raises(TruncatedError):
        pzconv.read("mejilink/2/1/8")


def test_grey_yajilin_cells_are_clues_and_set_the_display_option():
    arrow = {A: Shape("side_arrows", ("down/right",))}
    found = seen("yajilin", 1, 3, text={A: Text("2")}, shape=arrow, fill={A: "grey", C: "grey"}, edge=lines([A], [C]))
    assert layers(found) == {"shaded_ahead": {A: Arrow("right", 2), C: Arrow(None, "?")}}
    assert (found.options, found.decor) == ({"grey_clues": True}, None)


@pytest.mark.parametrize("fills", [{A: "grey"}, {C: "grey"}, {A: "grey", B: "light_grey"}, {C: "black"}])
def test_other_fills_in_yajilin_are_left_for_a_variant(fills):
    assert seen("koburin", 1, 3, text={A: Text("1"), B: Text("2")}, fill=fills).decor.given == {"fill": fills}


def test_a_grey_yajilin_keeps_its_own_penpa_header():
    drawing = Drawing(Grid(1, 2), {"fill": {A: "grey"}})
    link = penpa.write(Puzzle(None, drawing.grid, meta={"title": "Yajilin 1"}, drawing=drawing), editor=True)
    assert link_of(link) == "yajilin/b/2/1/0.a"
    assert penpa.read(pzconv.convert(link, "penpa-edit").text).meta == {"title": "Yajilin 1"}


def test_balance_numbers_take_the_colour_of_their_circle():
    texts = {A: Text("3"), B: Text("4", "in_white_disc"), C: Text("5")}
    found = seen("balance", 1, 3, text=texts, shape={A: Shape("circle", "black", "medium")})
    assert layers(found) == {"unequal_arms": {A: 3}, "equal_arms": {B: 4}}
    assert found.decor.given == {"text": {C: Text("5")}}


@pytest.mark.parametrize(
    ("text", "visits"),
    [(Text("1234", size="tapa"), (2, 1, 3, 4)), (Text("1 ?"), (1, "?")), (Text("7"), (7,)), (Text("12"), None)],
)
def test_number_lists_as_people_write_them(text, visits):
    assert seen("tapaloop", 1, 1, text={A: text})["visit_lengths"].get(A) == visits


@pytest.mark.parametrize("middle", [None, BLANK_WHITE])
def test_a_white_tower_among_others_differs_from_an_empty_cell(middle):
    towers = {cell(2, 1): BLANK_WHITE, A: Tower("outside", None, "?"), C: BLANK_WHITE, cell(2, 2): BLANK_WHITE}
    puzzle = Puzzle("castle", Grid(3, 4), {"tower": towers | ({B: middle} if middle else {})})
    assert seen("castle", 3, 4, **picture.draw(genres.find("castle"), puzzle).given) == puzzle


def test_white_towers_may_share_an_outline():
    found = seen("castle", 3, 3, edge=lines([A, B]))
    assert (layers(found), found.decor) == ({"tower": {A: BLANK_WHITE, B: BLANK_WHITE}}, None)


def test_rooms_over_the_whole_board_are_not_towers():
    found = seen("castle", 2, 2, edge=lines([A, B]))
    assert not found["tower"]
    assert found.decor


@pytest.mark.parametrize(("other", "sides"), [("light_grey", ["outside", "either"]), ("black", ["either", "outside"])])
def test_dark_grey_towers_are_black_unless_some_are_darker(other, sides):
    towers = seen("castle", 1, 3, fill={A: "dark_grey", C: other})["tower"]
    assert [towers[A].side, towers[C].side] == sides
