"""The SVG of hand-made drawings, judged mostly by the pixels that resvg makes of it."""

import re
import struct
import sys
import zlib
from math import ceil

import pytest
from lxml import etree

from pzconv import drawing as words
from pzconv.drawing import Drawing, GridStyle, Margins, Raw, Shape, Text
from pzconv.errors import InputError, LimitError, UnsupportedError
from pzconv.grid import Grid, OtherGrid
from pzconv.render.marks import Unpainted
from pzconv.render.play import Play, Step
from pzconv.render.png import rasterise
from pzconv.render.svg import render
from pzconv.shapes import SHAPES

BARE = GridStyle("none", frame=False)
WHITE, GREEN = (255, 255, 255), (32, 128, 32)
SVG = "{http://www.w3.org/2000/svg}"


class Pixels:
    """A decoded picture, addressed in picture units (40 to a cell) from the board's top-left corner."""

    def __init__(self, drawing, **options):
        pytest.importorskip("resvg_py")
        picture = render(drawing, **options)
        self.left, self.top = (ceil(float(n)) for n in etree.fromstring(picture.svg).get("viewBox").split()[:2])
        self.rows = decode(rasterise(picture))

    def at(self, x, y):
        start = 4 * (x - self.left)
        return tuple(self.rows[y - self.top][start : start + 3])

    def inked(self):
        spots = ((x + self.left, y + self.top) for y, row in enumerate(self.rows) for x in range(len(row) // 4))
        return {spot for spot in spots if self.at(*spot) != WHITE}

    def rim_is_blank(self):
        rim = self.rows[0] + self.rows[-1] + b"".join(row[:4] + row[-4:] for row in self.rows)
        return set(rim) == {255}


def decode(png):
    width, height = struct.unpack(">II", png[16:24])
    packed, at = b"", 8
    while at < len(png):
        size, kind = struct.unpack(">I4s", png[at : at + 8])
        packed += png[at + 8 : at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    data, stride = zlib.decompress(packed), 4 * width + 1
    rows = [bytes(stride + 3)]
    for start in range(0, height * stride, stride):
        kind, above, row = data[start], rows[-1], bytearray(4) + data[start + 1 : start + stride]
        for n in range(4, len(row)):
            a, b, c = row[n - 4], above[n], above[n - 4]
            if kind < 4:
                guess = (0, a, b, (a + b) // 2)[kind]
            else:
                guess = a if b == c else min((a, b, c), key=lambda near: abs(a + b - c - near))
            row[n] = (row[n] + guess) % 256
        rows.append(bytes(row))
    return [row[4:] for row in rows[1:]]


def one(channel, mark, key=(1, 1), **fields):
    return Drawing(Grid(1, 1), {channel: {key: mark}}, **{"style": BARE, **fields})


def variants(name):
    kind = SHAPES[name]
    styles = [(part,) for part in kind.styles] if kind.parts else kind.styles
    return [Shape(name, style, size) for style in styles for size in kind.sizes or [None]]


@pytest.mark.parametrize("name", SHAPES)
def test_each_variant_of_a_shape_has_its_own_picture(name):
    pictures = [render(one("shape", shape)) for shape in variants(name)]
    assert [picture.unpainted for picture in pictures] == [[]] * len(pictures)
    assert len({picture.svg for picture in pictures}) == len(pictures)
    assert all(len(etree.fromstring(picture.svg).find(f"{SVG}g")) for picture in pictures)


@pytest.mark.parametrize(
    ("channel", "key", "marks"),
    [
        ("fill", (1, 1), [*words.FILLS, ("red", "blue"), ("blue", "red"), ("red", "blue", "green")]),
        *((channel, (1, 2), words.STROKES) for channel in ("path", "edge")),
        ("cage", ((1, 1), (1, 3)), words.CAGE_STROKES),
        ("text", (1, 1), [Text("12", ink) for ink in words.INKS + words.BACKED_INKS]),
        ("text", (1, 1), [Text("12", size=size, arrow="up" if size == "arrow" else None) for size in words.TEXT_SIZES]),
    ],
)
def test_each_word_has_its_own_picture(channel, key, marks):
    pictures = [render(one(channel, mark, key)) for mark in marks]
    assert len({picture.svg for picture in pictures if not picture.unpainted}) == len(marks)


@pytest.mark.parametrize(
    ("shape", "inked", "blank"),
    [
        (Shape("half_cell", "up_right"), (33, 7), (7, 33)),
        (Shape("arrowhead", "down"), (30, 12), (30, 28)),
        (Shape("ship", "left"), (33, 7), (7, 7)),
        (Shape("ship_bend", "down_left"), (7, 7), (7, 33)),
        (Shape("arc", "up_right"), (28, 11), (11, 28)),
        (Shape("entry_tips", ("right",)), (3, 20), (37, 20)),
        (Shape("dice", ("down_left",)), (10, 30), (30, 10)),
    ],
)
def test_a_shape_faces_the_way_of_its_style(shape, inked, blank):
    pixels = Pixels(one("shape", shape))
    assert max(pixels.at(*inked)) < 80
    assert pixels.at(*blank) == WHITE


@pytest.mark.parametrize(
    ("ends", "on_arc", "on_chord"),
    [
        (((0, 1), (1, 0)), (14, 14), (10, 10)),
        (((0, 1), (1, 2)), (26, 14), (30, 10)),
        (((1, 0), (2, 1)), (14, 26), (10, 30)),
        (((1, 2), (2, 1)), (26, 26), (30, 30)),
    ],
)
def test_a_cut_corner_is_a_quarter_circle_round_that_corner(ends, on_arc, on_chord):
    pixels = Pixels(one("path_segment", "green", ends))
    assert (pixels.at(*on_arc), pixels.at(*on_chord)) == (GREEN, WHITE)


def test_a_path_crosses_the_edge_that_an_edge_lies_on():
    path, edge = (Pixels(one(channel, "green", (1, 2))) for channel in ("path", "edge"))
    assert (path.at(25, 20), path.at(40, 5), edge.at(25, 20), edge.at(40, 5)) == (GREEN, WHITE, WHITE, GREEN)


def test_the_frame_goes_round_gaps_and_only_a_closed_hole_is_hatched():
    pixels = Pixels(Drawing(Grid(3, 4), {"gap": {(1, 7): True, (3, 3): True}}))
    assert (pixels.at(140, 0), pixels.at(140, 40)) == (WHITE, (0, 0, 0))
    assert {pixels.at(x, 20) for x in range(125, 155)} == {WHITE}
    assert {pixels.at(x, 60) for x in range(45, 75)} != {WHITE}


def test_a_shape_goes_under_or_over_lines():
    def centre(under):
        marks = {"shape": {(1, 1): Shape("circle", "white", "large", under)}, "bar_vertical": {(1, 1): "green"}}
        return Pixels(Drawing(Grid(1, 1), marks)).at(20, 20)

    assert (centre(True), centre(False)) == (GREEN, WHITE)


def test_custom_colours_replace_the_words():
    colours = {"given": {"fill": {(1, 1): "rgb(1, 2, 3)", (1, 3): (None, "#040506")}}}
    pixels = Pixels(Drawing(Grid(1, 2), {"fill": {(1, 1): "red", (1, 3): ("red", "blue")}}, colours=colours))
    assert (pixels.at(20, 20), pixels.at(75, 20), pixels.at(45, 20)) == ((1, 2, 3), (255, 163, 163), (4, 5, 6))


def test_a_clue_stays_legible_under_the_solvers_shading():
    drawing = Drawing(Grid(1, 1), {"text": {(1, 1): Text("7")}}, {"fill": {(1, 1): "black"}})
    assert etree.fromstring(render(drawing).svg).find(f".//{SVG}text").get("fill") == "#fff"


@pytest.mark.parametrize(
    "drawing",
    [
        one("text", Text("8"), (-3, 5)),
        one("text", Text("WWMM @@ OQ\nsecond\nthirdg", size="long")),
        one("shape", Shape("capsule", "three_downwards")),
        one("shape", Shape("dartboard", "two")),
        one("shape", Shape("disc_arrow", "left")),
        one("edge", "thick", (-3, 4)),
        one("path", "double", (2, 1)),
        one("cage", "solid", ((-3, 5), (-3, 7))),
        one("circled_arrow", ((-1, -1), (3, 3)), 0),
    ],
)
def test_nothing_is_cut_off(drawing):
    pixels = Pixels(drawing)
    assert pixels.inked()
    assert pixels.rim_is_blank()


def test_a_long_number_stays_in_its_cell():
    assert {x // 40 for x, _ in Pixels(one("text", Text("1234567"))).inked()} == {0}


def test_size_follows_margins_and_cell_size():
    picture = render(Drawing(Grid(2, 3), margins=Margins(left=1)), cell_size=20)
    assert (picture.width, picture.height) == (90, 50)
    with pytest.raises(InputError, match="cell size is 0"):
        render(Drawing(Grid(1, 1)), cell_size=0)


@pytest.mark.parametrize("size", words.TEXT_SIZES)
def test_text_stays_text(size):
    root = etree.fromstring(render(one("text", Text("<b>&\x00\x1b\ud800\uffff]]>", size=size))).svg.encode())
    assert root.find(f".//{SVG}text").text == "<b>&\ufffd\ufffd\ufffd\ufffd]]>"


@pytest.mark.parametrize("colour", ['red" onload="x', "url(picture.svg#a)", "red\n", 7, ("red", "<")])
def test_anything_but_a_colour_is_reported_and_left_out(colour):
    picture = render(one("fill", "red", colours={"given": {"fill": {(1, 1): colour}}}))
    assert picture.svg == render(one("fill", "red")).svg
    assert picture.unpainted == [Unpainted("given", "fill colour", (1, 1), colour)]


@pytest.mark.parametrize(
    ("channel", "mark"),
    [
        *((channel, Raw("penpa", "99")) for channel in ("fill", "text", "shape", "path", "arrow", "cage", "gap")),
        ("shape", Shape("teapot", "black")),
        ("shape", Shape("circle", "black")),
        ("text", Text("1", "mauve")),
        ("sticker", True),
    ],
)
def test_a_mark_without_a_painter_is_reported(channel, mark):
    picture = render(one(channel, mark, "any key"))
    assert picture.unpainted == [Unpainted("given", channel, "any key", mark)]
    assert picture.svg == render(Drawing(Grid(1, 1), style=BARE)).svg


def test_other_grids_are_refused():
    with pytest.raises(UnsupportedError, match="hex"):
        render(Drawing(OtherGrid("hex", 3, 3)))


def test_highlights_are_red():
    pixels = Pixels(Drawing(Grid(1, 2)), highlight=[(1, 3)])
    assert (pixels.at(20, 20), pixels.at(42, 20)) == (WHITE, (238, 0, 0))


PLAYED = Drawing(Grid(1, 3), {}, {"path": {(1, 4): "green"}, "fill": {(1, 1): "light_grey"}})
STEPS = [Step((1, 3), (1, 5), (1, 1))]


def test_a_play_shows_its_direction():
    pixels = Pixels(PLAYED, play=Play(STEPS))
    assert (pixels.at(77, 17), pixels.at(83, 17)) == (GREEN, WHITE)


def test_an_animation_falls_back_to_the_finished_picture_and_needs_no_ids():
    still, moving = (Pixels(PLAYED, play=Play(STEPS, animated=animated)) for animated in (False, True))
    assert [moving.at(x, 20) for x in (20, 65, 95)] == [still.at(x, 20) for x in (20, 65, 95)]
    svg = render(PLAYED, play=Play(STEPS, numbered=True, animated=True)).svg
    assert not re.search(r"\bid=|href|url\(|<style", svg)
    animations = list(etree.fromstring(svg).iter(f"{SVG}animate"))
    assert len(animations) == 5
    for animation in animations:
        times = [float(time) for time in animation.get("keyTimes").split(";")]
        assert times == sorted(set(times))
        assert len(times) == len(animation.get("values").split(";"))
    assert PLAYED.answer["path"] == {(1, 4): "green"}


def test_text_appears_without_any_font_of_the_machine(monkeypatch):
    resvg = pytest.importorskip("resvg_py")
    real = resvg.svg_to_bytes
    monkeypatch.setattr(resvg, "svg_to_bytes", lambda **options: real(**options | {"skip_system_fonts": True}))
    inked = [frozenset(Pixels(one("text", Text(character))).inked()) for character in "18éЖ→"]
    assert len(set(inked)) == 5
    assert min(map(len, inked)) > 30


def test_png_without_the_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(UnsupportedError, match=re.escape('pip install ".[png]"')):
        rasterise(render(Drawing(Grid(1, 1))))


def test_a_huge_png_is_refused():
    with pytest.raises(LimitError, match="smaller cell size"):
        rasterise(render(Drawing(Grid(100, 100)), cell_size=500))


def test_a_long_text_stays_inside_its_disc():
    def painted(text):
        drawing = Drawing(Grid(1, 1), {"text": {(1, 1): Text(text, "in_white_disc", "medium")}})
        return render(drawing).svg

    assert "scale(" not in painted("8")
    size, squeeze = re.search(r'font-size="([\d.]+)" transform="scale\(([\d.]+)', painted("888")).groups()
    assert 3 * 0.556 * float(size) * float(squeeze) < 20  # three digits of Helvetica, and the disc's diameter
