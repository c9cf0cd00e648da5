"""Penpa+'s point numbers, and the keys made of them, to and from our channels and places."""

import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from itertools import chain
from typing import Any

from pzconv.drawing import SMALL_TEXTS
from pzconv.grid import Place, ends_of, row_of, segment, sides_of
from pzconv.memo import Memo, PartialMemo

# The channels of each collection. The first is the usual one.
CHANNELS = {
    "surface": ("fill",),
    "number": ("text", "text_2"),
    "numberS": (*SMALL_TEXTS, "small_text"),
    "symbol": ("shape", "shape_2"),
    "line": ("path", "path_cross", "path_segment"),
    "lineE": ("edge", "edge_cross", "edge_segment"),
    "wall": ("bar_horizontal", "bar_vertical", "bar"),
    "cage": ("cage",),
    "deletelineE": ("hidden_edge",),
}
COLLECTIONS = {channel: name for name, channels in CHANNELS.items() for channel in channels}

_KEY = re.compile("(0|[1-9][0-9]{0,8})(?:(E)|,(0|[1-9][0-9]{0,8}))?")
_JSON_KEY = '"%s":'
_PARITIES = ((1, 1), (0, 0), (0, 1), (1, 0))  # of centres, corners, bottom sides and right sides
_KINDS = ((1, 2), (3, 0))  # the inverse, by the parities of y and x
# The parities of the places that nearly all marks of a channel have.
_LATTICES = dict.fromkeys(("fill", "text", "shape", *SMALL_TEXTS), _PARITIES[:1]) | dict.fromkeys(
    ("path", "edge", "hidden_edge"), _PARITIES[2:]
)


@cache
def _numerals(bits: int) -> list[str]:
    """Boards share these texts, since making them costs more than the rest of a table."""
    return _numerals(bits - 1) + list(map(str, range(1 << bits - 1, 1 << bits))) if bits else ["0"]


class _Table(PartialMemo):
    """Keyed by places and point numbers, which are short, and a large board has many."""

    most_entries = 50_000
    longest_key = None

    def __init__(self, compute: Callable[[Any], Any], keys: Iterable[Any] = (), values: Iterable[Any] = ()) -> None:
        super().__init__(compute)
        self.update(zip(keys, values, strict=True))


class Points:
    """The numbering of a tiling that has no geometry here: a place is its number, and a segment is two of them."""

    square = False

    def __init__(self) -> None:
        self.keys = Memo(lambda channel: _Table(partial(self._key, channel), *self._lattice(channel)))
        self.json_keys = Memo(self._json_keys)
        self.homes = Memo(lambda name: _Table(partial(self._home, name)))
        self.usual_places = Memo(self._usual_places)

    def _json_keys(self, channel: str) -> _Table:
        keys = self.keys[channel]
        known = keys.copy()  # another thread may be adding to it
        return _Table(lambda place: _JSON_KEY % keys[place], known, map(_JSON_KEY.__mod__, known.values()))

    def _usual_places(self, name: str) -> _Table:
        return _Table(partial(self._usual_place, name), *reversed(self._lattice(CHANNELS[name][0])))

    def _lattice(self, channel: str) -> tuple[list[Any], list[str]]:
        """The channel's common places and their keys, which are quicker to list than to work out one by one."""
        return [], []

    def place(self, number: int) -> Any:
        return number

    def number(self, place: Any) -> int | None:
        return place if type(place) is int and place >= 0 else None

    def _key(self, channel: str, place: Any) -> str | None:
        numbers = self._numbers(channel, place)
        if None in numbers:
            return None
        if len(numbers) == 1:
            return f"{numbers[0]}E" if channel.endswith("_2") else str(numbers[0])
        one, other = numbers
        return None if one == other else f"{one},{other}" if one < other else f"{other},{one}"

    def _home(self, name: str, key: str) -> tuple[str, Any, str] | None:
        """The channel and place of a collection's key, and the key as we would write it."""
        match = _KEY.fullmatch(key)
        if not match or (match[2] and name not in ("number", "symbol")):
            return None
        home = self._pair(name, int(match[1]), int(match[3])) if match[3] else self._single(name, int(match[1]))
        if home is None:
            return None
        channel, place = home[0] + ("_2" if match[2] else ""), home[1]
        written = self._key(channel, place)
        return (channel, place, written) if written else None

    def _usual_place(self, name: str, key: str) -> Any:
        home = self._home(name, key)
        return home[1] if home and home[0] == CHANNELS[name][0] and home[2] == key else None

    def _numbers(self, channel: str, place: Any) -> list[Any]:
        return [self.number(end) for end in place] if isinstance(place, tuple) else [self.number(place)]

    def _single(self, name: str, number: int) -> tuple[str, Any] | None:
        place = self.place(number)
        if place is None or name in ("wall", "cage", "deletelineE"):
            return None
        if name == "numberS":
            return "small_text", place
        return CHANNELS[name][name in ("line", "lineE")], place

    def _pair(self, name: str, one: int, other: int) -> tuple[str, Any] | None:
        if name in ("surface", "number", "numberS", "symbol"):
            return None
        return CHANNELS[name][-1], (min(one, other), max(one, other))


class SquarePoints(Points):
    """The numbering of `nx` by `ny` square cells, whose first `top` rows and `left` columns are margin."""

    square = True

    def __init__(self, nx: int, ny: int, top: int, left: int) -> None:
        super().__init__()
        self.nx, self.ny, self.top, self.left = nx, ny, top, left
        self.width = nx + 4  # two hidden rings surround the board
        self.count = self.width * (ny + 4)

    def place(self, number: int) -> Place | None:
        kind, cell = divmod(number, self.count)
        if not 0 <= kind < 4:
            return None
        (row, col), (odd_y, odd_x) = divmod(cell, self.width), _PARITIES[kind]
        return 2 * (row - self.top) - 2 - odd_y, 2 * (col - self.left) - 2 - odd_x

    def number(self, place: Place) -> int | None:
        y, x = place
        row, col = (y + 3) // 2 + self.top, (x + 3) // 2 + self.left
        if not (0 <= row < self.ny + 4 and 0 <= col < self.width):
            return None
        return _KINDS[y % 2][x % 2] * self.count + row * self.width + col

    def spot(self, number: int) -> tuple[Place, int] | None:
        """The cell of a small-text spot, and the spot's index in SMALL_TEXTS."""
        kind, rest = divmod(number, 4 * self.count)
        cell = self.place(rest // 4)
        return (cell, 4 * (kind - 1) + rest % 4) if cell and kind in (1, 2) else None

    def spot_number(self, cell: Place, index: int) -> int | None:
        number = self.number(cell)
        if number is None or number >= self.count:
            return None
        return 4 * self.count * (1 + index // 4) + 4 * number + index % 4

    def centre(self) -> int | None:
        return self.number((self.ny - 2 * self.top, self.nx - 2 * self.left))

    def is_just_outside(self, place: Place) -> bool:
        """Whether the place is on the middle line of the first hidden ring."""
        return place[0] + 2 * self.top in (-1, 2 * self.ny + 1) or place[1] + 2 * self.left in (-1, 2 * self.nx + 1)

    @cached_property
    def outer_edges(self) -> frozenset[Place]:
        """The edges between two cells of the first hidden ring."""
        top, left = -2 * self.top, -2 * self.left
        bottom, right = top + 2 * self.ny, left + 2 * self.nx
        across = [(y, x) for y in (top - 1, bottom + 1) for x in range(left, right + 1, 2)]
        return frozenset(across + [(y, x) for y in range(top, bottom + 1, 2) for x in (left - 1, right + 1)])

    def _lattice(self, channel: str) -> tuple[list[Any], list[str]]:
        places: list[Place] = []
        keys: list[str] = []
        for odd_y, odd_x in _LATTICES.get(channel, ()):
            ys = range(odd_y - 2 * self.top, 2 * (self.ny - self.top) + 1, 2)
            xs = range(odd_x - 2 * self.left, 2 * (self.nx - self.left) + 1, 2)
            places += chain.from_iterable([row_of(y, xs) for y in ys])
            step = 4 if channel in SMALL_TEXTS else 1
            ends = [self._block(first, len(ys), len(xs), step) for first in self._numbers(channel, (ys[0], xs[0]))]
            keys += map(",".join, zip(*ends, strict=True)) if ends[1:] else ends[0]
        return places, keys

    def _block(self, first: int, rows: int, cols: int, step: int) -> Iterable[str]:
        """The numbers of a rectangle of points, as text."""
        starts = range(first, first + step * rows * self.width, step * self.width)
        numerals = _numerals(starts.stop.bit_length())
        return chain.from_iterable([numerals[start : start + step * cols : step] for start in starts])

    def _numbers(self, channel: str, place: Any) -> list[Any]:
        if channel == "cage":
            if not all(y % 2 and x % 2 for y, x in place):
                return [None]
            return [self.spot_number((y // 2 | 1, x // 2 | 1), (y & 2) + (x & 2) // 2) for y, x in place]
        if channel.endswith("_segment"):
            return [self.number(end) for end in place]
        y, x = place
        if channel in SMALL_TEXTS:
            return [self.spot_number(place, SMALL_TEXTS.index(channel))]
        if channel in ("path", "edge", "hidden_edge"):
            one, other = sides_of(place) if channel == "path" else ends_of(place)
            return [self.number(one), self.number(other)] if (y + x) % 2 else [None]
        if channel in ("bar_horizontal", "bar_vertical"):
            dy, dx = (0, 1) if channel == "bar_horizontal" else (1, 0)
            return [self.number((y - dy, x - dx)), self.number((y + dy, x + dx))] if y % 2 and x % 2 else [None]
        return [None if channel in ("bar", "small_text") else self.number(place)]

    def _single(self, name: str, number: int) -> tuple[str, Any] | None:
        if name != "numberS":
            return super()._single(name, number)
        spot = self.spot(number)
        return spot and (SMALL_TEXTS[spot[1]], spot[0])

    def _pair(self, name: str, one: int, other: int) -> tuple[str, Any] | None:
        if name == "cage":
            first, second = self._quarter(one), self._quarter(other)
            return ("cage", segment(first, second)) if first and second else None
        first, second = self.place(one), self.place(other)
        if not first or not second:
            return None
        (y, x), (end_y, end_x) = ends = segment(first, second)
        middle = (y + end_y) // 2, (x + end_x) // 2
        is_step = (end_y - y, end_x - x) in ((0, 2), (2, 0))
        if name == "line":
            return ("path", middle) if is_step and y % 2 and x % 2 else ("path_segment", ends)
        on_grid_line = is_step and not y % 2 and not x % 2
        if name == "lineE":
            return ("edge", middle) if on_grid_line else ("edge_segment", ends)
        if name == "wall" and is_step:
            return "bar_horizontal" if y == end_y else "bar_vertical", middle
        return ("hidden_edge", middle) if name == "deletelineE" and on_grid_line else None

    def _quarter(self, number: int) -> Place | None:
        spot = self.spot(number)
        if not spot or spot[1] > 3:
            return None
        (y, x), index = spot
        return 2 * y + (1 if index & 2 else -1), 2 * x + (1 if index & 1 else -1)


OTHER_POINTS = Points()
