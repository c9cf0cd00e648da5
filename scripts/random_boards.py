"""Random boards of any genre, made from its declaration. The tests and the fuzzer start from them."""

import random
from functools import cache

import pzconv
from pzconv import Grid, Puzzle, PzconvError, genres, values
from pzconv.grid import DIAGONAL_STEPS, STEPS
from pzconv.parts.spelling import Alphabet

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
