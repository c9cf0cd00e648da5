"""Properties of all genres, on random boards made from their declarations."""

import random
from itertools import product

import index_genres
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_boards import random_puzzle, random_texts, value_pools

import pzconv
from pzconv import Grid, Puzzle, PzconvError, genres
from pzconv.looks.base import Scene

GENRES = list(genres.INDEX)


@pytest.mark.parametrize("id", GENRES)
def test_links_and_files_survive_the_formats_that_hold_them(id):
    for to, stops in (("pzprxs", ["json"]), ("pzprv3", ["json", "pzprxs-state"])):
        for text in random_texts(id, to):
            if (id, to) == ("tateyoko", "pzprxs"):  # like pzprxs, we write a ? as a dot and open that as a blank
                text = pzconv.convert(text, to).text
            for stop in stops:
                assert pzconv.convert(pzconv.convert(text, stop, strict=True).text, to, strict=True).text == text


@pytest.mark.parametrize("id", GENRES)
def test_random_boards_fill_every_layer(id):
    chance = random.Random(id)
    boards = (random_puzzle(id, Grid(4, 4), chance) for _ in range(12))
    unfilled = set(genres.find(id).layers)
    assert any(not (unfilled := {name for name in unfilled if not board[name]}) for board in boards), unfilled


@pytest.mark.parametrize("id", GENRES)
def test_the_trip_through_penpa_changes_nothing_in_silence(id):
    for text in random_texts(id, "pzprv3"):
        puzzle = pzconv.read(text)
        assert pzconv.svg(puzzle).startswith("<svg")
        try:
            there = pzconv.convert(puzzle, "penpa-edit", strict=True).text
        except (pzconv.LossError, pzconv.UnsupportedError):
            continue
        assert pzconv.convert(there, "pzprv3").text == text


@pytest.mark.parametrize("id", GENRES)
def test_a_cut_link_is_refused_or_is_itself_a_link(id):
    for link in random_texts(id, "pzprxs")[-3:]:
        for end in range(link.index("?"), len(link)):
            try:
                again = pzconv.convert(link[:end], "pzprxs").text
            except PzconvError:
                continue
            assert again.rstrip("/") in (link[:end].rstrip("/"), link.rstrip("/")), link


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(["recoil", "firewalk"]),
    st.builds(Grid, st.integers(1, 18), st.integers(1, 18)),
    st.integers(0, 1 << 32),
    st.sampled_from(["pzprxs", "pzprxs-state", "pzprv3", "penpa", "penpa-edit", "json"]),
)
def test_the_losses_are_exactly_what_does_not_come_back(id, grid, seed, to):
    puzzle = random_puzzle(id, grid, random.Random(seed))
    for place in puzzle.layers.get("start", ()):
        puzzle["gap"].pop(place, None)
    result = pzconv.convert(puzzle, to, lossy=True)
    back = pzconv.read(result.text)
    changed = {
        place
        for name in genres.find(id).layers
        for place in puzzle[name] | back[name]
        if puzzle[name].get(place) != back[name].get(place)
    }
    assert changed == {place for loss in result.losses for place in loss.places}
    assert back.options == puzzle.options


@pytest.mark.parametrize("id", GENRES)
def test_a_declaration_is_complete_and_indexed(id):
    genre = genres.find(id)
    assert genres.INDEX[id][1:] == (genre.name, *genre.aliases)
    assert genres.find(genre.link_name) is genre
    assert len(genre.rules) > 30
    assert "\n" not in genre.rules


@pytest.mark.parametrize("id", GENRES)
def test_layers_have_their_own_names_and_marks(id):
    genre, puzzle = genres.find(id), Puzzle(id, Grid(2, 2))
    declared = {layer for part in (*genre.link, *genre.file) for layer in part.layers}
    assert sorted(layer.name for layer in declared) == sorted(genre.layers)
    for sheet in genre.sheets:
        owners = {}
        for layer in sheet:
            for place, value in product(layer.on.of(puzzle).flat, value_pools(id)[layer.name]):
                scene = Scene(puzzle, {})
                scene.region = layer.on
                layer.look.draw({place: value}, scene)
                scene.add(layer.look.trim({place: value}, puzzle))
                marks = frozenset((channel, *mark) for channel, own in scene.sheet.items() for mark in own.items())
                assert not marks or owners.setdefault(marks, layer.name) == layer.name, (owners[marks], layer.name)


def test_the_genre_table_is_current():
    assert index_genres.TABLE.read_text(encoding="utf-8") == index_genres.table(), "run scripts/index_genres.py"


def test_every_pzprxs_genre_is_there_under_its_names(shared):
    rows = [line.split("\t") for line in (shared / "data" / "genres.tsv").read_text(encoding="utf-8").splitlines()[1:]]
    assert {genre.id: (genre.link_name, genre.name) for genre in genres.every()} == {
        id: (link_name, name) for id, link_name, _, name, *_ in rows
    }
    aliases = {alias: id for id, _, listed, *_ in rows for alias in listed.split() if alias != "-"}
    assert {alias: genres.find(alias).id for alias in aliases} == aliases
