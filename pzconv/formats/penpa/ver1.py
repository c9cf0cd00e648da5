"""The layout of 2019, rewritten as today's."""

from typing import Any

from pzconv import safe_json
from pzconv.drawing import Margins, View
from pzconv.errors import InputError, TruncatedError, quote
from pzconv.formats.penpa import payload
from pzconv.formats.penpa.envelope import compact
from pzconv.formats.penpa.layers import empty_layer
from pzconv.formats.penpa.points import COLLECTIONS, SquarePoints
from pzconv.formats.penpa.settings import whole_number
from pzconv.grid import Place, segment

# Each slot is a lattice: its channel, the place of index 0, and how many more columns than the board it has.
_SLOTS = {
    0: ("fill", (1, 1), 0),
    1: ("path", (1, 2), -1),
    2: ("path", (2, 1), 0),
    5: ("edge", (0, 1), 0),
    6: ("edge", (1, 0), 1),
    9: ("bar_horizontal", (1, 1), 0),
    10: ("bar_vertical", (1, 1), 0),
    11: ("text", (1, 1), 0),
    16: ("shape", (1, 1), 0),
    24: ("hidden_edge", (0, 1), 0),
    25: ("hidden_edge", (1, 0), 1),
    # A diagonal is indexed by its middle.
    3: ("path_segment", (2, 2), -1),
    4: ("path_segment", (2, 2), -1),
    7: ("edge_segment", (1, 1), 0),
    8: ("edge_segment", (1, 1), 0),
    # A free line's key is two indexes.
    18: ("path_segment", (1, 1), 0),
    19: ("edge_segment", (0, 0), 1),
}
_SLOPES = {3: 1, 4: -1, 7: 1, 8: -1}
_FIGURES = {20: "thermo", 21: "arrows", 22: "direction", 23: "squareframe"}
_ARROWS = {"_U": "_0", "_L": "_1", "_R": "_2", "_D": "_3"}
_VARIANTS = {"kakuro": (0, 1, 1, 2, 3, 4, 5, 6), "firefly": (0, 3, 4, 1, 2, 5)}
_LATTICE_VARIANTS = _VARIANTS | {"inequality": (0, 1, 3, 4, 2, 5, 7, 8, 6)}


def upgrade(lines: list[str], editor: bool) -> list[str]:
    fields = lines[0].split(",", 10)
    if len(fields) < 10:
        raise InputError(f"the link holds no Penpa+ puzzle: its header is {quote(lines[0])}")
    if len(lines) < 2 + editor:
        raise TruncatedError("the puzzle of the Penpa+ link is truncated: a layer is missing")
    nx, ny, size, *sides = (whole_number(field, "size") for field in fields[:7])
    payload.check_sides(nx, ny)
    margins = Margins(*(min(max(side, 0), max(nx, ny)) for side in sides))
    board, points = payload.square_board((nx, ny, margins, View())), SquarePoints(nx, ny, 0, 0)
    grid = [field[-1:] for field in fields[7:10]]
    return [
        ",".join([*board.header_start(size), "Title: ", "Author: ", "", "", *payload.HEADER_END]),
        board.margins,
        compact({"qa": "pu_q", "grid": grid} if editor else grid),
        _layer(lines[1], points),
        _layer(lines[2], points) if editor else "",
        board.cells_line,
        *payload.LAST_LINES,
    ]


def _layer(line: str, points: SquarePoints) -> str:
    slots = safe_json.loads(line, "a layer of the Penpa+ link")
    if not isinstance(slots, list) or len(slots) < 23:
        raise InputError("a layer of the 2019 Penpa+ link is not a list of at least 23 parts")
    layer = empty_layer()
    for slot, content in enumerate(slots[:26]):
        try:
            if slot in _FIGURES:
                cells = [[_on_lattice(index, 0, points) for index in figure] for figure in content or ()]
                layer[_FIGURES[slot]] = [list(map(points.number, figure)) for figure in cells]
                continue
            for index, value in (content or {}).items():
                channel, place = _home(slot, index, value, points)
                layer[COLLECTIONS[channel]][points.keys[channel][place]] = _value(slot, value)
        except (AttributeError, LookupError, TypeError, ValueError, ArithmeticError):
            raise InputError(f"part {slot} of a layer of the 2019 Penpa+ link is damaged") from None
    return compact(layer)


def _on_lattice(index: Any, slot: int, points: SquarePoints) -> Place:
    _, (y, x), more = _SLOTS[slot]
    row, col = divmod(int(index), points.nx + more)
    return y + 2 * row, x + 2 * col


def _home(slot: int, index: str, value: Any, points: SquarePoints) -> tuple[str, Any]:
    if slot in (13, 17):
        y, x = divmod(int(index), 2 * points.nx + 1)
        return ("text" if slot == 13 else "shape") + ("_2" if y % 2 and x % 2 else ""), (y, x)
    if slot in (12, 14, 15):
        row, col = divmod(int(index), 2 * points.nx - (slot == 14))
        if slot == 12:
            return f"text_{'bottom' if row % 2 else 'top'}_{'right' if col % 2 else 'left'}", (row | 1, col | 1)
        y, x = 2 * row + 1, 2 * col + 1
        return "cage", ((y, x), (y, x + 2) if slot == 14 else (y + 2, x))
    channel = _SLOTS[slot][0]
    if slot in (18, 19):
        return channel, segment(*(_on_lattice(end, slot, points) for end in index.split(",")))
    y, x = _on_lattice(index, slot, points)
    if slot in _SLOPES:
        return channel, ((y - 1, x - _SLOPES[slot]), (y + 1, x + _SLOPES[slot]))
    return channel + "_cross" if value == 98 and channel in ("path", "edge") else channel, (y, x)


def _value(slot: int, value: Any) -> Any:
    if slot == 11 and value[2] == "2" and isinstance(value[0], str) and value[0][-2:] in _ARROWS:
        return [value[0][:-2] + _ARROWS[value[0][-2:]], *value[1:]]
    if slot not in (16, 17):
        return value
    variant, name = value[:2]
    renumbered = (_LATTICE_VARIANTS if slot == 17 else _VARIANTS).get(name)
    if renumbered:
        variant = renumbered[variant] if 0 <= variant < len(renumbered) else 0
    elif name == "cross":
        variant = variant[2:4] + variant[:2]
    elif name in ("battleship_B", "battleship_G", "battleship_W") and variant >= 7:
        variant = 2
    return [variant, *value[1:]]
