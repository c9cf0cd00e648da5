"""Random boards of any genre, made from its declaration. The tests and the fuzzer start from them."""

import random
from functools import cache

import pzconv
from pzconv import Grid, Puzzle, PzconvError, genres, values
from pzconv.grid import DIAGONAL_STEPS, STEPS, segment
from pzconv.parts.spelling import Alphabet, Tokens
from pzconv.regions import CORNERS, WHOLE_BOARD

SIZES = [Grid(1, 1), Grid(1, 7), Grid(5, 1), Grid(4, 4), Grid(5, 6)]
NUMBERS = [0, 1, 2, 3, 4, 9, 10, 15, 16, 255, 256, 999, "?"]
ARROWS = [(direction, number) for direction in (None, "up", "right") for number in NUMBERS]
PIECES = [[[0, 0]], [[0, 0], [0, 1], [0, 2]], [[0, 1], [1, 0], [1, 1]], [[0, 0], [2, 2]]]
CURVES = [[[1, 2]], [[1, 2], [2, 1], [2, 3]]]
# Values as JSON has them. Each layer takes those that its domain accepts.
COMMON = [
    *[True, *NUMBERS, *STEPS, *DIAGONAL_STEPS, "A", [], [1, 2], [3], [1, None, None, 2], ["AB", "PUZZLE"]],
    *[*PIECES, PIECES[:2], PIECES, CURVES, [{"number": 7, "from_the_right": True}]],
    *({"direction": direction, "number": number} for direction, number in ARROWS),
    *({"side": side, "direction": way, "length": n} for side in ("inside", "outside", "either") for way, n in ARROWS),
    *({"up": number, "down": None, "left": 0, "right": None} for number in (None, *NUMBERS)),
    *({"letter": letter, "reflections": n, "blue": letter == "z"} for letter in "Az" for n in NUMBERS),
]
TOKENS = [*"0123456789abcdefghijklmnopqrstuvwxyzABCD#+-=%?", "1,2", "2,-", "-1", "-2", "10", "o3", "[1,,,2]", "[,-2,,]"]


def spellings(thing, depth=0):
    """The spellings of some parts, however deeply they are nested."""
    if isinstance(thing, Alphabet):
        yield thing
        yield from spellings(thing.spellings, depth)
    elif isinstance(thing, Tokens):
        yield thing
    elif isinstance(thing, list | tuple | dict):
        for item in thing.values() if isinstance(thing, dict) else thing:
            yield from spellings(item, depth)
    elif (hasattr(thing, "read") or hasattr(thing, "decode")) and hasattr(thing, "__dict__") and depth < 6:
        yield from spellings(list(vars(thing).values()), depth + 1)


@cache
def value_pools(id):
    """For each layer, the usual values and those of its own tokens that its domain accepts."""
    genre, spelled = genres.find(id), {}
    for each in spellings([genre.link, genre.file]):
        if isinstance(each, Tokens):
            spelled |= dict.fromkeys(fact for held in each.table.values() for fact in held.items())
        else:
            spelled |= dict.fromkeys(fact for token in TOKENS for fact in (each.decode(token) or {}).items())
    pools = {}
    for name, layer in genre.layers.items():
        pools[name] = []
        for raw in [*COMMON, *(values.dump(value) for owner, value in spelled if owner == name)]:
            try:
                pools[name].append(layer.values(raw))
            except ValueError:
                continue
    return pools


def random_places(layer, puzzle, chance):
    places = layer.on.of(puzzle)
    if not places.flat:  # free lines are too many to list
        lines = [segment(*chance.sample(CORNERS.of(puzzle).flat, 2)) for _ in range(3)]
        return [ends for ends in lines if ends in places.index]
    count = layer.exactly or int(layer.on is WHOLE_BOARD) or chance.randint(0, len(places.flat) // 3 + 1)
    return chance.sample(places.flat, min(count, len(places.flat)))


def is_possible(genre, puzzle):
    try:
        genre.settle(puzzle.replace())
    except PzconvError:
        return False
    return True


def random_puzzle(id, grid, chance):
    """Layers that a board must have come first. A mark that would make a possible board impossible is left out."""
    genre = genres.find(id)
    grid = Grid(grid.cols, grid.cols) if genre.one_size else grid
    puzzle = Puzzle(id, grid, options={option.name: True for option in genre.options if chance.random() < 0.3})
    for layer in sorted(genre.layers.values(), key=lambda layer: not (layer.exactly or layer.on is WHOLE_BOARD)):
        is_guarded = genre.checks and is_possible(genre, puzzle)
        for place in random_places(layer, puzzle, chance):
            puzzle[layer.name][place] = chance.choice(value_pools(id)[layer.name])
            if is_guarded and not is_possible(genre, puzzle):
                puzzle[layer.name].pop(place)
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
