from textwrap import dedent

import pytest
from rich.cells import cell_len
from rich.style import Style

from pzconv.drawing import FILLS, INKS, Drawing, GridStyle, Raw, Shape, Text
from pzconv.errors import LimitError
from pzconv.grid import Grid
from pzconv.render.terminal import render
from pzconv.shapes import SHAPES


def shown(drawing, highlight=()):
    return render(drawing, highlight).text.plain


def board(text):
    return dedent(text).strip("\n")


def test_rooms_shading_and_outside_clues():
    given = {"edge": {(1, 2): "black", (2, 1): "black"}, "text": {(-1, 3): Text("2"), (3, -1): Text("11")}}
    assert shown(Drawing(Grid(2, 2), given, {"fill": {(3, 3): "black"}})).split("\n") == [
        "          2",
        "    ┏━━━┳━━━┓",
        "    ┃   ┃   ┃",
        "    ┣━━━┛───┃",
        " 11 ┃   │███┃",
        "    ┗━━━━━━━┛",
    ]


def test_a_loop_and_a_gap():
    path = dict.fromkeys([(1, 2), (2, 1), (2, 3), (3, 2)], "green")
    assert shown(Drawing(Grid(2, 3), {"gap": {(1, 5): True}}, {"path": path})) == board("""
        ┏━━━━━━━┓
        ┃ ╭───╮ ┃
        ┃ │ · │ ┗━━━┓
        ┃ ╰───╯     ┃
        ┗━━━━━━━━━━━┛
    """)


@pytest.mark.parametrize(
    ("turns", "middle"),
    [
        ([((0, 1), (1, 0)), ((1, 2), (2, 1))], "░╱░"),
        ([((0, 1), (1, 2)), ((1, 0), (2, 1))], "░╲░"),
        ([((0, 1), (1, 2))], "░╰░"),
    ],
)
def test_turns_keep_their_pairing_and_their_fill(turns, middle):
    drawing = Drawing(Grid(1, 1), {"fill": {(1, 1): "red"}}, {"path_segment": dict.fromkeys(turns, "green")})
    assert middle in shown(drawing)


def test_a_path_shows_through_a_wall():
    drawing = Drawing(Grid(1, 2), {"edge": {(1, 2): "black"}}, {"path": {(1, 2): "green"}})
    assert "╶─╂─╴" in shown(drawing)


def test_a_closed_hole_is_hatched():
    assert "┃╱╱╱┃" in shown(Drawing(Grid(3, 3), {"gap": {(3, 3): True}}))


def test_thermometers_arrows_and_cages():
    cage = dict.fromkeys([((5, 1), (5, 3)), ((5, 3), (7, 3))], "dashed")
    given = {"thermometer": {0: ((1, 1), (1, 3))}, "circled_arrow": {0: ((3, 3), (1, 5))}, "cage": cage}
    assert shown(Drawing(Grid(2, 3), given)) == board("""
        ┏━━━━━━━━━━━┓
        ┃ ◍════   ↗ ┃
        ┃┄┄┄╮   ╱   ┃
        ┃   ┆ ○     ┃
        ┗━━━━━━━━━━━┛
    """)


@pytest.mark.parametrize(
    ("marks", "label"),
    [
        ({"shape": Shape("split_cell", "white"), "text_bottom_left": Text("16"), "text_top_right": Text("4")}, "16╲4"),
        ({"shape": Shape("compass", "black"), "text_top": Text("3"), "text_right": Text("0")}, "3↑0→"),
        ({"text": Text("5"), "text_top_left": Text("12")}, "¹²5"),
        ({"text": Text("5"), "shape": Shape("circle", "white", "large")}, "(5)"),
        ({"text": Text("2", size="arrow", arrow="left")}, "2←"),
        ({"text": Text("13", size="tapa")}, "1,3"),
        ({"shape": Shape("segments", ("up_left", "up_right", "centre", "down_right"))}, " 4 "),
    ],
)
def test_several_marks_share_a_cell(marks, label):
    assert label in shown(Drawing(Grid(1, 1), {channel: {(1, 1): mark} for channel, mark in marks.items()}))


@pytest.mark.parametrize("text", ["漢", "漢字", "e\u0301", "🔥", "❤\ufe0f", "123456", "x" * 50, "漢" * 50, "\u0301"])
@pytest.mark.parametrize("place", [(1, 1), (1, 2)])
def test_columns_line_up_whatever_the_width_of_a_text(text, place):
    drawing = Drawing(Grid(2, 9), {"text": {(1, place[1] + 6): Text(text), (1, 9): Text("字")}})
    assert len({cell_len(line) for line in shown(drawing).split("\n")}) == 1


@pytest.mark.parametrize("size", ["normal", "long"])
def test_escape_codes_and_markup_stay_text(size):
    plain = shown(Drawing(Grid(1, 1), {"text": {(1, 1): Text("\x1b[2J\x9b[b]\u202e", size=size)}}))
    assert "\ufffd[2J\ufffd[b]" in plain
    assert plain.replace("\n", "").isprintable()


def test_a_turned_caption_is_written_level():
    caption = Text("one\ntwo\nthree\nfour\nfive", size="long", heading="left")
    assert shown(Drawing(Grid(1, 1), {"text": {(1, 1): caption}})).endswith("five")


def test_no_style_depends_on_the_theme():
    given = {
        "fill": {(1, 2 * n + 1): fill for n, fill in enumerate(FILLS)},
        "text": {(3, 2 * n + 1): Text("1", ink) for n, ink in enumerate(INKS)},
    }
    styles = [Style.parse(span.style) for span in render(Drawing(Grid(2, 12), given)).text.spans]
    assert {style.bgcolor for style in styles} == {None}
    assert {style.color.name for style in styles if style.color}.isdisjoint({"black", "white", "bright_white"})


def test_a_highlight_shows_without_colour():
    text = render(Drawing(Grid(1, 2), {"text": {(1, 1): Text("4")}}), [(1, 1), (0, 3)]).text
    assert text.plain == "┏━━━━!━!┓\n┃!4!│   ┃\n┗━━━━━━━┛"
    assert [text.plain[span.start : span.end] for span in text.spans if span.style == "bold red"] == ["!━!", "!4!"]


def test_every_shape_is_shown_or_reported():
    empty = shown(Drawing(Grid(1, 1)))
    for name, kind in SHAPES.items():
        for style in set(kind.styles) - {"white_plain"} - ({"white"} if name == "block" else set()):
            shape = Shape(name, (style,) if kind.parts else style, kind.sizes[-1] if kind.sizes else None)
            text, unpainted = render(Drawing(Grid(1, 1), {"shape": {(1, 1): shape}}))
            assert (text.plain != empty) != bool(unpainted), shape


def test_raw_marks_and_odd_slopes_are_reported():
    given = {"path_segment": {((1, 1), (3, 5)): "black"}, "fill": {(1, 1): Raw("penpa", "99")}}
    assert {mark.channel for mark in render(Drawing(Grid(2, 3), given)).unpainted} == {"path_segment", "fill"}


def test_misplaced_marks_do_no_harm():
    given = {"gap": {(9, 9): True}, "extra_cell": {(2, 5): True}, "edge": {(2, 2): "black"}}
    text, unpainted = render(Drawing(Grid(1, 1), given))
    assert (text.plain, [mark.key for mark in unpainted]) == (shown(Drawing(Grid(1, 1))), [(2, 2)])


def test_a_board_with_nothing_on_it_is_empty():
    assert shown(Drawing(Grid(2, 2), style=GridStyle("none", frame=False))) == ""


def test_a_far_away_mark_is_refused_before_memory_is_spent():
    with pytest.raises(LimitError):
        render(Drawing(Grid(1, 1), {"text": {(10**6 + 1, 10**6 + 1): Text("1")}}))
