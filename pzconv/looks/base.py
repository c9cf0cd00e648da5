"""What all looks share, and the looks that combine others."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import cycle
from typing import Any, Literal

from pzconv.drawing import Mark, Sheet
from pzconv.layer import Holding, Layer
from pzconv.memo import Memo
from pzconv.model import UNKNOWN, Data, Puzzle, Value
from pzconv.regions import CELLS, Region
from pzconv.values import PRESENT, Domain, either

# `check` is the solution as a solver would enter it, and `picture` is never read back.
Medium = Literal["editor", "check", "picture"]

# Marks that follow from the puzzle and say nothing new. On reading, any mark in their channel and place is accepted.
Trim = Callable[[Puzzle], Sheet]


class Scene:
    """The sheet that a layer is drawn on or read from.

    Reading has two passes, so that one layer's other spellings never take another's own marks: `loose` is false in
    the first and true in the second. The second runs only if marks are left.
    """

    edge_order: tuple[int, ...] | None = None  # as in a Drawing

    def __init__(self, puzzle: Puzzle, sheet: Sheet, medium: Medium = "editor", *, loose: bool = False) -> None:
        self.puzzle = puzzle
        self.sheet = sheet
        self.medium = medium
        self.loose = loose
        self.region = CELLS
        self.clues: Sheet = {}  # when clues are read, the setter's whole sheet

    @property
    def places(self) -> Mapping[Any, int]:
        """Where the layer at hand can be."""
        return self.region.of(self.puzzle).index

    def __getitem__(self, channel: str) -> dict[Any, Mark]:
        """The marks of a channel, to add to or to remove from."""
        return self.sheet.setdefault(channel, {})

    def add(self, sheet: Sheet) -> None:
        """Add marks wherever their place is free."""
        for channel, marks in sheet.items():
            self.sheet[channel] = {**marks, **self[channel]}

    def erase(self, sheet: Sheet) -> None:
        """Remove whatever stands in the channels and places of these marks."""
        for channel, marks in sheet.items():
            if present := self.sheet.get(channel):
                is_all = len(present) <= len(marks) and not set(present).difference(marks)
                self.sheet[channel] = {} if is_all else {key: at for key, at in present.items() if key not in marks}


class Look(ABC):
    """`on` and `values` are the defaults for a layer with this look."""

    on: Region = CELLS
    values: Domain = staticmethod(PRESENT)
    shapes_board = False  # whether cells that are absent from the grid mean something to it
    late = False  # whether it is drawn and read after the other layers on its sheet, because it consults them

    @abstractmethod
    def draw(self, data: Data, scene: Scene) -> None: ...

    @abstractmethod
    def claim(self, data: Data, scene: Scene) -> None:
        """Move the marks that this look understands from the scene into `data`."""

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        """Marks that follow from the data; see Trim."""
        return {}

    def samples(self) -> Iterable[tuple[str, Mark]]:
        """Typical channels and marks, from which Penpa+'s tool and checks are chosen."""
        return ()


class Marks(Look):
    """One mark for each value, at the value's own place."""

    channel: str
    other_channels: Sequence[str] = ()  # also searched in the loose pass

    @abstractmethod
    def mark(self, value: Value) -> Mark | None:
        """None leaves the value undrawn."""

    @abstractmethod
    def value(self, mark: Mark, loose: bool) -> Value:
        """None if the mark, which may be of any type, is not this look's."""

    @cached_property
    def _marks(self) -> Memo:
        return Memo(self.mark)

    @cached_property
    def _values(self) -> tuple[Memo, Memo]:
        return Memo(lambda mark: self.value(mark, False)), Memo(lambda mark: self.value(mark, True))

    @cached_property
    def _channels(self) -> tuple[list[str], list[str]]:
        own = [*filter(None, (self.channel, _SECOND_CHANNELS.get(self.channel)))]
        return own, [*own, *self.other_channels]

    def draw(self, data: Data, scene: Scene) -> None:
        marks = list(map(self._marks.__getitem__, data.values()))
        pairs: Iterable[tuple[Any, Mark]] = zip(data, marks, strict=True)
        if None in marks:
            pairs = [(place, mark) for place, mark in pairs if mark is not None]
        drawn = scene[self.channel]
        if not drawn or drawn.keys().isdisjoint(data):
            drawn.update(pairs)
            return
        for place, mark in pairs:
            if place not in drawn:
                drawn[place] = mark
            elif self.channel in _SECOND_CHANNELS:
                scene[_SECOND_CHANNELS[self.channel]].setdefault(place, mark)

    def claim(self, data: Data, scene: Scene) -> None:
        value_of, sheet = self._values[scene.loose], scene.sheet
        for channel in self._channels[scene.loose]:
            if not (marks := sheet.get(channel)):
                continue
            found = list(marks.values())
            is_uniform = found[0] == found[-1] and found.count(found[0]) == len(found)
            values = [value_of[found[0]]] if is_uniform else list(map(value_of.__getitem__, found))
            if (strangers := values.count(None)) == len(values):
                continue
            places = scene.places
            if not data and not strangers and not set(marks).difference(places):
                data.update(dict.fromkeys(marks, values[0]) if is_uniform else zip(marks, values, strict=True))
                marks.clear()
                continue
            for place, value in zip(list(marks), cycle(values), strict=False):
                if value is not None and place in places and data.setdefault(place, value) == value:
                    del marks[place]


_SECOND_CHANNELS = {"shape": "shape_2", "text": "text_2"}


class Wrapper(Look):
    """A base for looks that do what another does, but for the methods that they override."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.on = look.on
        self.values = look.values
        self.shapes_board = look.shapes_board
        self.late = look.late

    def draw(self, data: Data, scene: Scene) -> None:
        self.look.draw(data, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        self.look.claim(data, scene)

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        return self.look.trim(data, puzzle)

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return self.look.samples()


class Also(Wrapper):
    """Drawn as the first look, and read as any of them."""

    def __init__(self, look: Look, *others: Look) -> None:
        super().__init__(look)
        self.others = others
        self.shapes_board = any(each.shapes_board for each in (look, *others))

    def claim(self, data: Data, scene: Scene) -> None:
        for look in (self.look, *self.others) if scene.loose else (self.look,):
            look.claim(data, scene)


class Upon(Also):
    """Looks that are read only where the host layer is, such as a number on a black cell."""

    def __init__(self, host: Layer, look: Look, *others: Look) -> None:
        super().__init__(look, *others)
        self.host = Holding(host)
        self.late = True

    def claim(self, data: Data, scene: Scene) -> None:
        scene.region = self.host
        super().claim(data, scene)


class Backed(Wrapper):
    """A look on a backing, such as a number in a circle. The backing alone means `bare`; it is optional on reading."""

    def __init__(self, look: Look, backing: Look, bare: Value = UNKNOWN) -> None:
        super().__init__(look)
        self.backing = backing
        self.bare = bare

    def draw(self, data: Data, scene: Scene) -> None:
        self.backing.draw(dict.fromkeys(data, True), scene)
        self.look.draw({place: value for place, value in data.items() if value != self.bare}, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        front: Data = {}
        backed: Data = {}
        self.look.claim(front, scene)
        self.backing.claim(backed, scene)
        for place, value in front.items():
            if data.get(place, self.bare) == self.bare:
                data[place] = value
            elif value != data[place]:
                self.look.draw({place: value}, scene)
        for place in backed.keys() - data.keys():
            data[place] = self.bare


class AnyOf(Look):
    """Several looks that share out one layer's values, such as numbers and a black square."""

    def __init__(self, *looks: Look) -> None:
        self.looks = looks
        self.on = looks[0].on
        self.values = either(*(look.values for look in looks))

    def draw(self, data: Data, scene: Scene) -> None:
        for look in self.looks:
            look.draw(data, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        for look in self.looks:
            look.claim(data, scene)

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [sample for look in self.looks for sample in look.samples()]


class Trimmed(Wrapper):
    """A look with marks that follow from its data."""

    def __init__(self, look: Look, trim: Callable[[Data], Sheet]) -> None:
        super().__init__(look)
        self._trim = trim

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        return self._trim(data)


class Undrawn(Look):
    """For a helper mark that has no sensible picture. It is reported as lost on the way to Penpa+."""

    def draw(self, data: Data, scene: Scene) -> None:
        return

    def claim(self, data: Data, scene: Scene) -> None:
        return
