import json

import pytest

import pzconv
from pzconv import genres
from pzconv.api.recognising import as_genre
from pzconv.drawing import Drawing, Shape, Text
from pzconv.errors import GenreError, InputError, LimitError, TruncatedError
from pzconv.grid import BOARD, Grid, cell
from pzconv.model import Puzzle

DOMINO = ((0, 0), (0, 1))
L_TROMINO = ((0, 0), (1, 0), (1, 1))
PLUS, MINUS = Shape("sign", "plus"), Shape("sign", "minus")


def link(text):
    return pzconv.read("https://pzprxs.vercel.app/p?" + text)


def file(text):
    return pzconv.read("pzprv3\n" + text.replace("/", "\n") + "\n")


def link_of(puzzle):
    return pzconv.write(puzzle, "pzprxs").split("?")[1]


def filled(puzzle):
    return {name: data for name, data in puzzle.layers.items() if data}


def drawn(genre, rows, cols, **given):
    grid = Grid(rows, cols)
    return filled(as_genre(Puzzle(None, grid, drawing=Drawing(grid, given)), genres.find(genre)))


def drawing_of(puzzle):
    return pzconv.read(pzconv.write(puzzle, "penpa-edit")).drawing


LINKS = {
    "akari/3/1/0.e": {"bulb_count": {cell(1, 1): 0, cell(1, 2): "?", cell(1, 3): 4}},
    "starbattle/2/1/12/g": {"star_count": {BOARD: 12}, "walls": {(1, 2): True}},
    "tents/2/1/0-ffgi0": {"tent_count": {(-1, 1): 0, (-1, 3): 255}, "tree": {cell(1, 2): True}},
    "magnets/1/1/12g39": {
        "minus_count": {(-1, 1): 1},
        "plus_count": {(-3, 1): 2, (1, -3): 3},
        "given_pole": {cell(1, 1): "plus"},
    },
    "statuepark/2/1/f/2/21o/22m": {
        "white_circle": {cell(1, 1): True},
        "black_circle": {cell(1, 2): True},
        "piece_bank": {BOARD: (DOMINO, L_TROMINO)},
    },
    "statuepark/1/1/0//z": {"piece_bank": {BOARD: ()}},
    "statuepark/1/1/0/2/31k/11g": {"piece_bank": {BOARD: (((0, 0), (0, 2)), ((0, 0),))}},
    "statuepark/1/1/0/1/z1vvvvvvv": {"piece_bank": {BOARD: (tuple((0, n) for n in range(35)),)}},
    "pentopia/2/1/9./1/21o": {
        "nearest_pieces": {cell(1, 1): ("up", "right"), cell(1, 2): "?"},
        "piece_bank": {BOARD: (DOMINO,)},
    },
    "pentatouch/2/2/0g//z": {"corner_touch": {(2, 2): True}, "blocked": {cell(1, 1): True}, "piece_bank": {BOARD: ()}},
    "battleship/3/1/j0a./1/21o": {
        "water": {cell(1, 1): True},
        "ship_segment": {cell(1, 2): "bottom_right_corner", cell(1, 3): "?"},
        "fleet": {BOARD: (DOMINO,)},
    },
    "statuepark-aux/3/3/22m": {"piece": {BOARD: L_TROMINO}},
    "statuepark-aux/3/3/1:0": {},
    "snakeegg/2/1/-0a//3": {
        "snake_end": {cell(1, 1): True},
        "egg_size": {cell(1, 2): 10},
        "size_bank": {BOARD: (1, 2, 3)},
    },
    "meidjuluk/1/1/0/2/999/1": {"blocked": {cell(1, 1): True}, "size_bank": {BOARD: (999, 1)}},
    "scrabble/2/1/1-1a/2/ZA/AZ": {
        "given_letter": {cell(1, 1): "A", cell(1, 2): "Z"},
        "word_bank": {BOARD: ("ZA", "AZ")},
    },
    "yokeimoji/4/1/-1a-6ad./": {"kana": {cell(1, 1): "ア", cell(1, 2): "ヲ", cell(1, 3): "ン", cell(1, 4): "ー"}},
    "dosufuwa/3/1/o1": {"blocked": {cell(1, 2): True}, "walls": {(1, 2): True, (1, 4): True}},
    "shugaku/4/1/0564": {"pillow_count": {cell(1, 1): 0, cell(1, 2): "?", cell(1, 4): 4}},
    "evolmino/3/1/b011": {
        "blocked": {cell(1, 1): True},
        "given_square": {cell(1, 3): True},
        "arrow_step": {(1, 2): "left", (1, 4): "right"},
    },
    "tawa/1/2/3/0a6": {"second_row": {BOARD: "longer"}, "shaded_around": {(1, 2): 0, (3, 3): 6}},
    "tawa/2/1/0/b": {"second_row": {BOARD: "shorter"}},
    "tawa/2/1/1/b": {"second_row": {BOARD: "shifted_right"}},
}


@pytest.mark.parametrize("text", LINKS)
def test_a_link_has_its_meaning_and_keeps_it_in_a_drawing(text):
    puzzle = link(text)
    assert filled(puzzle) == LINKS[text]
    assert link_of(puzzle) == text
    assert drawn(puzzle.genre, *puzzle.grid, **drawing_of(puzzle).given) == LINKS[text]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("statuepark/2/1///t", "statuepark/2/1/0//t"),
        ("statuepark/2/1/0/1/2:1011", "statuepark/2/1/0/1/22m"),
        ("statuepark/2/1/0/5/14u/23bg/22u/23f/23eg", "statuepark/2/1/0//t"),
        ("snakeegg/1/1/a//9=", "snakeegg/1/1/a//i"),
        ("snakeegg/1/1/a//0", "snakeegg/1/1/a//z"),
        ("dosufuwa/3/1/011", "dosufuwa/3/1/o1"),
    ],
)
def test_other_spellings(old, new):
    assert link_of(link(old)) == new


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("statuepark/2/1/0", TruncatedError),
        ("statuepark/2/1/0/2/21o", TruncatedError),
        ("statuepark/2/1/0/1/337", TruncatedError),
        ("statuepark/2/1/0/1/429", TruncatedError),
        ("statuepark/2/1/0/1/g2tg6uo0", TruncatedError),
        ("statuepark/2/1/0//q", InputError),
        ("statuepark/2/1/0/1/110", InputError),
        ("statuepark/2/1/0/999999999/11g", LimitError),
        ("statuepark-aux/1/1/21o", InputError),
        ("snakeegg/1/1/a//1000", InputError),
        ("scrabble/1/1/g/1/AbC", InputError),
        ("magnets/1/1/j0", TruncatedError),
        ("dosufuwa/36/1/0000000", TruncatedError),
        ("tawa/2/1/4/b", InputError),
    ],
)
def test_refusals(text, error):
    with pytest.raises(error):
        link(text)


FILES = {
    "shakashaka/1/3/. . 5/2 4 -": {
        "triangle_count": {cell(1, 3): "?"},
        "triangle": {cell(1, 1): "down_left", cell(1, 2): "up_right"},
        "crossed_off": {cell(1, 3): True},
    },
    "tents/1/2/. c1 ./-2 A 1/-1": {
        "tent_count": {(-1, 1): 1, (1, -1): "?"},
        "crossed_off": {(-1, 1): True},
        "tent": {cell(1, 1): True},
        "tree": {cell(1, 2): True},
        "pairing": {(1, 2): True},
    },
    "statuepark/1/1/2/21o/22m/././0 1": {"piece_bank": {BOARD: (DOMINO, L_TROMINO)}, "used_from_bank": {BOARD: (2,)}},
    "snakeegg/1/1/././3/1//5/0 0 0": {"size_bank": {BOARD: (1, None, 5)}},
    "shugaku/1/2/e i": {"futon": {cell(1, 1): "right", cell(1, 2): "left"}, "pillow": {cell(1, 1): True}},
    "hakoiri/1/1/1/0/./.[-2,3,,]": {"pencil_marks": {cell(1, 1): ("?", "square", None, None)}},
    "scrabble/1/1/./.[-2,-3,26,]/z": {
        "pencil_marks": {cell(1, 1): ("circle", "cross", "Z", None)},
        "word_bank": {BOARD: ()},
    },
    "edamame/1/2/. ./3 16/1": {
        "circle": {cell(1, 1): True},
        "closed_end": {cell(1, 1): True},
        "tick": {cell(1, 2): "dot"},
        "plank": {(1, 2): True},
    },
    "wittgen/1/2/. ./1 4/0": {"tick": {cell(1, 1): "dot", cell(1, 2): "circle"}},
    "evolmino/2/2/. ./. ./2/1/1 2/. ./. 0": {
        "arrow_step": {(1, 2): "right", (3, 2): "left", (2, 1): "up", (2, 3): "down"},
        "square": {cell(2, 2): True},
    },
    "tawa/2/2/0/# +/#": {
        "second_row": {BOARD: "shorter"},
        "shaded": {(1, 1): True, (3, 2): True},
        "unshaded": {(1, 3): True},
    },
}


@pytest.mark.parametrize("text", FILES)
def test_a_file_has_its_meaning_and_keeps_it(text):
    puzzle = file(text)
    assert filled(puzzle) == FILES[text]
    for form in ("pzprv3", "json", "penpa-edit"):
        assert filled(pzconv.read(pzconv.write(puzzle, form))) == FILES[text]


def test_a_link_leaves_out_blank_slots():
    assert link_of(file("snakeegg/1/1/././3/1//5/0 0 0")) == "snakeegg/1/1/a/2/1/5"


def test_a_tree_outside_the_board_is_refused_with_its_line():
    with pytest.raises(InputError, match="line 5: unexpected token '1' at r0c0"):
        file("tents/1/1/1 ./. .")


@pytest.mark.parametrize(
    ("text", "layer", "data"),
    [("evolmino/2/1/011", "arrow_step", {"r1c1.5": "up"}), ("tawa/2/1/0/b", "shaded", ["r1c1.5"])],
)
def test_json_with_an_impossible_place_is_refused(text, layer, data):
    document = json.loads(pzconv.write(link(text), "json"))
    document.setdefault("layers", {})[layer] = data
    with pytest.raises(InputError, match=r"r1c1\.5"):
        pzconv.read(json.dumps(document))


def test_ships_are_drawn_as_the_segments_that_they_make_with_given_ones():
    puzzle = file("battleship/2/2/z/. . ./. 3 ./. . ./. #/. #")
    assert drawing_of(puzzle).answer["shape"] == {(1, 3): Shape("ship_bend", "up_right"), (3, 3): Shape("ship", "down")}


def test_a_setters_fleet_and_counts_on_the_far_sides():
    shapes = {(7, 1): Shape("ship", "up"), (9, 1): Shape("ship", "down"), (1, 1): Shape("ship", "middle", None, True)}
    assert drawn("battleship", 2, 2, shape=shapes, text={(5, 3): Text("1")}) == {
        "fleet": {BOARD: (DOMINO,)},
        "ship_segment": {cell(1, 1): "middle"},
        "ship_cell_count": {(-1, 3): 1},
    }


@pytest.mark.parametrize(
    ("signs", "other_place", "near_pole"),
    [
        ({(-1, -1): MINUS, (-3, -3): PLUS}, (-3, 1), "minus"),
        ({(-1, -1): PLUS, (-3, -3): MINUS}, (-3, 1), "plus"),
        ({(-1, -1): MINUS, (3, 3): PLUS}, (3, 1), "minus"),
        ({}, (3, 1), "plus"),
    ],
)
def test_the_signs_say_which_magnet_count_is_which(signs, other_place, near_pole):
    found = drawn("magnets", 1, 1, shape=signs, text={(-1, 1): Text("1"), other_place: Text("2")})
    plus, minus = (1, 2) if near_pole == "plus" else (2, 1)
    assert found == {"plus_count": {(-3, 1): plus}, "minus_count": {(-1, 1): minus}}


@pytest.mark.parametrize(
    ("genre", "marks"),
    [
        ("magnets", {"text": {(-1, 1): Text("1"), (-3, 1): Text("2")}}),
        ("lightup", {"text": {(1, 1): Text("1")}}),
        ("lightup", {"fill": {(1, 1): "black"}, "text": {(1, 1): Text("5", "white")}}),
        ("tents", {"text": {(-1, 1): Text("1"), (3, 1): Text("2")}}),
    ],
)
def test_a_mark_of_doubtful_meaning_is_refused(genre, marks):
    with pytest.raises(GenreError, match="no such clue"):
        drawn(genre, 1, 1, **marks)


def test_only_pentopia_has_a_bank_that_goes_without_saying():
    assert len(drawn("pentopia", 1, 1, shape={(1, 1): Shape("arrows", ("up",))})["piece_bank"][BOARD]) == 12
    with pytest.raises(InputError, match="piece bank"):
        drawn("statuepark", 1, 1, shape={(1, 1): Shape("circle", "white", "medium")})


def test_a_star_count_in_words():
    assert drawn("starbattle", 1, 1, text={(-1, 1): Text("2★")}) == {"star_count": {BOARD: 2}}
