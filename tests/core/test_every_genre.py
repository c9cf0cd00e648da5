"""Properties of all genres, on random boards made from their declarations."""

import importlib.util
import random
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pzconv
from pzconv import Grid, Puzzle, PzconvError, genres, values
from pzconv.grid import DIAGONAL_STEPS, STEPS
from pzconv.parts.spelling import Alphabet

GENRES = list(genres.INDEX)
SIZES = [Grid(1, 1), Grid(1, 7), Grid(5, 1), Grid(4, 4), Grid(5, 6)]
NUMBERS = [0, 1, 2, 3, 4, 9, 10, 15, 16, 255, 256, 999, "?"]
COMMON = [
    *[True, *NUMBERS, *STEPS, *DIAGONAL_STEPS, "A", [1, 2], [3], [1, None, None, 2]],
    *({"direction": direction, "number": number} for direction in (None, "up", "right") for number in NUMBERS),
]
TOKENS = [*"0123456789abcdefghijklmnopqrstuvwxyzABCD#+-=%?", "1,2", "2,-", "-1", "-2", "10", "o3"]


def alphabets(thing, depth=0):
    if isinstance(thing, Alphabet):
        yield thing
    elif isinstance(thing, list | tuple | dict):
        for item in thing.values() if isinstance(thing, dict) else thing:
            yield from alphabets(item, depth + 1)
    elif hasattr(thing, "read") and depth < 6:
        yield from alphabets(vars(thing), depth + 1)


@cache
def value_pools(id):
    """For each layer, the usual values and those of its own tokens that its domain accepts."""
    genre = genres.find(id)
    spelled = [
        fact for each in alphabets([genre.link, genre.file]) for token in TOKENS for fact in each.facts[token] or ()
    ]
    pools = {}
    for name, layer in genre.layers.items():
        pools[name] = []
        for raw in [*COMMON, *(values.dump(value) for owner, value in spelled if owner == name)]:
            try:
                pools[name].append(layer.values(raw))
            except ValueError:
                continue
    return pools


def random_puzzle(id, grid, chance):
    genre = genres.find(id)
    grid = Grid(grid.cols, grid.cols) if genre.one_size else grid
    puzzle = Puzzle(id, grid, options={option.name: True for option in genre.options if chance.random() < 0.3})
    for name, layer in genre.layers.items():
        places, pool = layer.on.of(puzzle).flat, value_pools(id)[name]
        count = min(len(places), layer.exactly or chance.randint(0, len(places) // 3 + 1)) if pool else 0
        puzzle[name].update({place: chance.choice(pool) for place in chance.sample(places, count)})
    return puzzle


def random_texts(id, to):
    """What random boards become in a format. A board may be refused, as when a start falls on a gap."""
    chance, texts = random.Random(id), []
    for grid in SIZES * 2:
        try:
            texts.append(pzconv.convert(random_puzzle(id, grid, chance), to, lossy=True).text)
        except PzconvError:
            continue
    assert texts
    return texts


@pytest.mark.parametrize("id", GENRES)
def test_links_and_files_survive_the_formats_that_hold_them(id):
    for to, stops in (("pzprxs", ["json"]), ("pzprv3", ["json", "pzprxs-state"])):
        for text in random_texts(id, to):
            for stop in stops:
                assert pzconv.convert(pzconv.convert(text, stop, strict=True).text, to, strict=True).text == text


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


def test_the_genre_table_is_current():
    spec = importlib.util.spec_from_file_location(
        "index_genres", Path(__file__).parents[2] / "scripts" / "index_genres.py"
    )
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    assert script.TABLE.read_text(encoding="utf-8") == script.table(), "run scripts/index_genres.py"


def test_every_pzprxs_genre_is_there_under_its_names(shared):
    rows = [line.split("\t") for line in (shared / "data" / "genres.tsv").read_text(encoding="utf-8").splitlines()[1:]]
    expected = {id: (link_name, name, set(aliases.split()) - {"-"}) for id, link_name, aliases, name, *_ in rows}
    assert {genre.id: (genre.link_name, genre.name, set(genre.aliases)) for genre in genres.every()} == expected
