"""Genres in which pieces move any distance, to where the clues want them."""

from __future__ import annotations

from pzconv.drawing import Shape, Text
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import BLOCKED_IF_ANY, WALL_TABLE, WALLS, blocked
from pzconv.genres.lines.shared import STRAIGHT_MOVES, TINTS, BareNumber, move_notes, move_table
from pzconv.grid import Place
from pzconv.layer import answer, given
from pzconv.looks.backed import BlackCell, Circle, circled_number
from pzconv.looks.base import Scene
from pzconv.looks.marks import fill, outlined, symbol
from pzconv.looks.text import ArrowNumber, KnownNumber, Number, Word
from pzconv.model import UNKNOWN, Arrow
from pzconv.parts.file import ByVersion, Table
from pzconv.parts.masks import InvertedBits
from pzconv.parts.numbers import BASE36, BYTE, DIRECTION_CODES, HEX, file_codes, fixed, flag_sums, hexes, numbers
from pzconv.parts.packed import Bits, Trits
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import Alphabet, Joined, Spelled
from pzconv.regions import CELLS
from pzconv.values import CAPITALS, DIRECTIONS, INFINITY, LETTERS, NUMBERS, either, maybe, one_of, record

_FREE_MOVES = "along lines that may turn. No cell is used by two lines, and no line passes over another {}."
_TINTS_AND_WALLS = [Table(CELLS, ".", {"+": TINTS[1], "-": TINTS[2]}), WALL_TABLE]

# Past the alphabet, pzprxs shows the numbers themselves.
_NAMES = (*LETTERS, *map(str, range(53, 73)))
_NAME_TOKENS = (*CAPITALS, *BASE36[:10], *("-" + digit for digit in BASE36.upper()))
letter = given("letter", Word(one_of(*_NAMES, UNKNOWN)))

RETURN_HOME = Genre(
    "kaero",
    "Return Home",
    rules=f"Move some of the letters {_FREE_MOVES.format('letter')} In the end each room holds letters of one kind, "
    "and all the letters of that kind.",
    link=[
        WALLS,
        Runs(CELLS, dict(zip(_NAME_TOKENS, map(letter, _NAMES), strict=True)), {".": letter(UNKNOWN)}, skips=A_TO_Z),
    ],
    file=[Table(CELLS, ".", file_codes(letter, _NAMES)), *_TINTS_AND_WALLS, move_table(letter)],
    style=DASHED,
)

ant = given("ant", Number())

ARMY_ANTS = Genre(
    "armyants",
    "Army Ants",
    rules=f"Move some of the numbers {_FREE_MOVES.format('number or a thick wall')} In the end each group of numbers "
    "that share edges is one chain that counts up from 1, with consecutive numbers side by side.",
    link=[WALLS, Runs(CELLS, hexes(ant))],
    file=[Table(CELLS, ".", numbers(ant)), *_TINTS_AND_WALLS, move_table(ant)],
    style=DASHED,
)

parent_bird = given("parent_bird", symbol("circle", "white", "medium"))
chick = given("chick", symbol("circle", "black", "medium"))
nest = given("nest", fill("light_grey"))
_BIRDS = flag_sums({2: parent_bird, 3: chick}, {8: nest}, base=1)

OYAKODORI = Genre(
    "oyakodori",
    "Oyakodori",
    rules=f"Move every circle to a grey cell {_FREE_MOVES.format('circle or a grey cell')} Each group of grey cells "
    "ends up empty, or with one white and one black circle. A white circle crosses at least one thick wall on its way, "
    "and a black one crosses none.",
    link=[WALLS, Trits({"1": parent_bird, "2": chick}), Bits(nest)],
    file=[Table(CELLS, ".", _BIRDS), WALL_TABLE, move_table(parent_bird, chick)],
    style=DASHED,
)

ingredient = given("ingredient", circled_number())


def _circled(scene: Scene) -> list[Place]:
    discs = [place for place, text in scene["text"].items() if isinstance(text, Text) and text.ink.endswith("_disc")]
    return [*discs, *scene["shape"], *scene.puzzle[ingredient.name]]


pot = given("pot", outlined(fill("light_grey")))
pot_sum = given("pot_sum", BareNumber(_circled))
_POT_CONTENTS = Alphabet("", numbers(pot_sum, unknown=None, low=1), numbers(ingredient, prefix="o", unknown="o"))

YOSENABE = Genre(
    "yosenabe",
    "Yosenabe",
    rules=f"{STRAIGHT_MOVES.format('circle')} Every circle ends up in a grey pot, and every pot gets at least one. A "
    "number with no circle is the sum of the circles in its pot.",
    link=[
        Bits(pot),
        Runs(
            CELLS,
            numbers(ingredient, BYTE, unknown="."),
            numbers(pot_sum, fixed(16), prefix="i", unknown="h"),
            numbers(pot_sum, fixed(16, 2), prefix="g", unknown=None),
            skips=BASE36[19:],
        ),
    ],
    file=[
        Table(CELLS, ".", Joined(Alphabet("", {"i": pot}), _POT_CONTENTS)),
        move_table(ingredient, clues=[pot_sum]),
        ByVersion({0: [], 1: [move_notes(TINTS)]}),
    ],
)

brownie = given("brownie", symbol("circle", "white", "large"))
neighbour_count = given("brownies_around", BlackCell(or_plain=True))

BROWNIES = Genre(
    "brownies",
    "Brownies",
    rules=f"{STRAIGHT_MOVES.format('circle')} No line enters a black cell. A number counts the circles that end up in "
    "the eight cells around it.",
    link=[Runs(CELLS, {"9": brownie}, hexes(neighbour_count))],
    file=[
        Table(CELLS, ".", {"#": brownie}, numbers(neighbour_count, unknown="-2")),
        move_table(brownie),
        move_notes(TINTS),
    ],
)


box = given("box", symbol("square", "grey_outlined", "large", also=[Shape("square", "white")]))
_BOX_COUNTS = record(Arrow, direction=maybe(DIRECTIONS), number=either(NUMBERS, one_of(INFINITY)))
boxes_ahead = given("boxes_ahead", ArrowNumber(values=_BOX_COUNTS))
_SIGNS = (INFINITY, UNKNOWN)
_FILE_SIGNS = {"-4": INFINITY, "-2": UNKNOWN}


def _parse_link_arrow(token: str) -> Arrow:
    code, direction = divmod(HEX.parse(token), 5)
    return Arrow(DIRECTION_CODES[direction], _SIGNS[code] if code < 2 else code - 2)


def _spell_link_arrow(arrow: Arrow) -> str | None:
    code = _SIGNS.index(arrow.number) if isinstance(arrow.number, str) else arrow.number + 2
    return HEX.spell(5 * code + DIRECTION_CODES.index(arrow.direction))


def _parse_file_arrow(token: str) -> Arrow:
    return Arrow(DIRECTION_CODES[int(token[0])], _FILE_SIGNS.get(token[2:]) or int(token[2:]))


def _spell_file_arrow(arrow: Arrow) -> str:
    number = next((token for token, sign in _FILE_SIGNS.items() if sign == arrow.number), arrow.number)
    return f"{DIRECTION_CODES.index(arrow.direction)},{number}"


YAJISAN_SOKOBAN = Genre(
    "yajisoko",
    "Yajisan-Sokoban",
    rules=f"{STRAIGHT_MOVES.format('grey box')} No line enters a black cell. A number counts the boxes that end up in "
    "the direction of its arrow, unless a box ends up on the number itself.",
    link=[
        Runs(CELLS, {".": box}, Spelled(boxes_ahead, HEX.pattern, _parse_link_arrow, _spell_link_arrow)),
        BLOCKED_IF_ANY,
    ],
    file=[
        Table(
            CELLS,
            ".",
            # A black cell can keep the direction of a clue that it replaced.
            {"#": box, **{f"{direction},-5": blocked for direction in range(5)}},
            Spelled(boxes_ahead, "[0-4],(?:-[24]|[0-9]{1,9})", _parse_file_arrow, _spell_file_arrow),
        ),
        move_table(box, clues=[boxes_ahead]),
        move_notes(TINTS),
    ],
)

stone = given("stone", Circle())
order = answer("pick_order", KnownNumber("green", "normal"))


GOISHI = Genre(
    "goishi",
    "Goishi",
    aliases=["hiroimono"],
    rules="Number the stones 1, 2, 3 and so on, in an order in which they can be picked up. From each stone, go along "
    "its row or column to the first stone that is still there, never straight back the way you came.",
    link=[InvertedBits(stone)],
    file=[Table(CELLS, ".", {"0": stone}, numbers(order, unknown=None, low=1, along=stone))],
    style=DASHED,
)
