import pytest

import pzconv
from pzconv import InputError, LimitError, LossError, Puzzle, TruncatedError, cell

RECOIL = "recoil/6/6/54ps422500"
FIREWALK = "firewalk/6/6/1gj9cgo0g6l4o2g1m3j4h"


def link(source, **options):
    return pzconv.convert(source, "pzprxs", **options).text.partition("?")[2]


def test_a_link_is_read_into_named_layers():
    puzzle = pzconv.read("firewalk/f/3/2/k0g3j")
    assert (puzzle.genre, puzzle.grid) == ("firewalk", pzconv.Grid(rows=2, cols=3))
    assert puzzle["fire"] == {cell(1, 1): True, cell(1, 3): True}
    assert puzzle["walk_length"] == {cell(1, 2): 3}
    assert puzzle.options == {"visit_all": True}


@pytest.mark.parametrize(
    ("number", "token"),
    [
        *[(0, "0"), (15, "f"), (16, "-10"), (255, "-ff"), (256, "+100"), (4095, "+fff"), (4096, "=000")],
        *[(8191, "=fff"), (8192, "@000"), (12239, "@fcf"), (12240, "*0000"), (77775, "*ffff"), (77776, "$00000")],
        ("?", "./"),
    ],
)
def test_both_ends_of_each_number_form(number, token):
    assert pzconv.read(f"nurikabe/1/1/{token}")["island_size"] == {cell(1, 1): number}
    assert link(Puzzle("nurikabe", pzconv.Grid(1, 1), {"island_size": {cell(1, 1): number}})) == f"nurikabe/1/1/{token}"


def test_percent_is_an_old_spelling_of_at():
    assert link("nurikabe/2/1/%2b1g") == "nurikabe/2/1/@2b1g"
    assert link("nurikabe/5/1/%40123j") == "nurikabe/5/1/@123j"


def test_a_room_number_belongs_to_the_top_of_the_leftmost_column():
    # The second room is an L whose first cell in row order is r1c2.
    assert pzconv.read("heyawake/2/2/gg12")["shaded_count"] == {cell(1, 1): 1, cell(2, 1): 2}


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        (FIREWALK[:-3], TruncatedError, "stops before the walk length at r5c6"),
        ("firewalk/6/6/1gj", TruncatedError, "the fire at r3c4"),
        ("nurikabe/2/1/g+10", TruncatedError, "r1c2"),
        ("nurikabe/5/5/g5!!k2", InputError, "unexpected character '!' at position 3"),
        ("recoil/6/6/54w s422500", InputError, "unexpected character 'w'"),
        ("recoil/6/6/74", InputError, "start outside the board"),
        ("recoil/6/6/11ps422500", InputError, "start at r1c1 is on a gap"),
        ("recoil/5000/5000/11", LimitError, "5000x5000"),
        ("recoil/0/4/11", InputError, "no cells"),
        ("recoyl/4/3/11", pzconv.GenreError, "did you mean recoil"),
    ],
)
def test_a_damaged_link_is_refused_with_its_cause(text, error, words):
    with pytest.raises(error, match=words):
        pzconv.read(text)


def test_lossy_reads_the_missing_cells_as_blank():
    result = pzconv.convert("nurikabe/3/2/g5", "pzprxs", lossy=True)
    assert result.text.endswith("?nurikabe/3/2/g5j")
    assert [loss.kind for loss in result.losses] == ["clue"]


def test_text_after_the_body_is_a_loss_and_strict_refuses_it():
    assert "'xyz'" in pzconv.convert(FIREWALK + "xyz", "pzprxs").losses[0].message
    with pytest.raises(LossError, match="xyz"):
        pzconv.convert(FIREWALK + "xyz", "pzprxs", strict=True)


def test_a_clue_that_a_file_cannot_hold_is_an_error_unless_lossy():
    numbered_fire = "firewalk/2/1/g3g"
    with pytest.raises(LossError, match="walk length at r1c1"):
        pzconv.convert(numbered_fire, "pzprv3")
    assert pzconv.convert(numbered_fire, "pzprv3", lossy=True).losses[0].places == (cell(1, 1),)


def test_a_variant_marker_is_kept_wherever_it_can_be():
    variant = "recoil/v:odd/4/3/11"
    for stop in ("pzprxs-state", "penpa", "penpa-edit", "json"):
        assert link(pzconv.convert(variant, stop, strict=True).text) == variant
    with pytest.raises(LossError, match="variant marker"):
        pzconv.convert(variant, "pzprv3")


@pytest.mark.parametrize(
    ("base", "page"),
    [
        ("puzz.link", "https://puzz.link/p"),
        ("https://puzz.link/p?", "https://puzz.link/p"),
        ("http://pzv.jp/", "http://pzv.jp/p.html"),
        ("http://localhost:8000/app/p.html", "http://localhost:8000/app/p.html"),
    ],
)
def test_base_names_another_host(base, page):
    assert pzconv.convert(RECOIL, "pzprxs", base=base).text == f"{page}?{RECOIL}"


def test_the_genre_argument_takes_ids_aliases_and_names():
    for name in ("mashu", "masyu", "Masyu", "PEARL"):
        assert pzconv.read("mashu/3/1/9", genre=name).genre == "mashu"
    with pytest.raises(pzconv.GenreError, match="is a recoil puzzle"):
        pzconv.read(RECOIL, genre="Fire Walk")


def test_a_base_chooses_its_own_app_and_refuses_the_other():
    assert pzconv.convert(RECOIL, base="puzz.link").text == f"https://puzz.link/p?{RECOIL}"
    assert pzconv.convert(RECOIL, base="example.org/penpa/").text.startswith("https://example.org/penpa/#m=solve")
    for to, base in (("penpa", "puzz.link"), ("pzprxs", "example.org/penpa/"), ("json", "a.org"), (None, "ftp://a/b")):
        with pytest.raises(pzconv.InputError, match="the base"):
            pzconv.convert(RECOIL, to, base=base)
