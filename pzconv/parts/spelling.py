"""Spellings: two-way maps between a token and the facts at one place. Links and files share them."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial

from pzconv.grid import Place
from pzconv.layer import NOTHING, Facts, Layer
from pzconv.memo import Memo
from pzconv.model import Puzzle, Value

Held = dict[str, Value]  # by layer name


class Spelling(ABC):
    """`pattern` is a regular expression for its tokens, with no capturing group."""

    layers: Sequence[Layer]
    pattern: str

    @abstractmethod
    def decode(self, token: str) -> Held | None:
        """The facts of a token that matches `pattern`, or None if it spells nothing."""

    @abstractmethod
    def encode(self, held: Held) -> str | None:
        """The token for as many of these facts as it can spell, or None if there is none."""


Spellings = Spelling | Mapping[str, Facts]


def named(facts: Facts) -> Held:
    return {layer.name: value for layer, value in facts.held.items()}


def unique_layers(groups: Iterable[Iterable[Layer]]) -> list[Layer]:
    return list(dict.fromkeys(layer for group in groups for layer in group))


class Tokens(Spelling):
    """A table of fixed tokens. Of two with the same facts the first is written, so old spellings go last."""

    def __init__(self, table: Mapping[str, Facts]) -> None:
        self.table = {token: named(facts) for token, facts in table.items()}
        self.layers = unique_layers(facts.held for facts in table.values())
        self.pattern = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))

    def decode(self, token: str) -> Held | None:
        return self.table.get(token)

    def encode(self, held: Held) -> str | None:
        fitting = (token for token, facts in self.table.items() if facts and facts.items() <= held.items())
        return max(fitting, key=lambda token: len(self.table[token]), default=None)


class Spelled(Spelling):
    """The values of one layer, through a pair of functions that return None for what they cannot handle.

    The token may imply further facts, `along`: a numbered wall is a wall.
    """

    def __init__(
        self,
        layer: Layer,
        pattern: str,
        parse: Callable[[str], Value],
        spell: Callable[[Value], str | None],
        along: Facts = NOTHING,
    ) -> None:
        self.layers = [layer, *along.held]
        self.name = layer.name
        self.pattern = pattern
        self.parse = parse
        self.spell = spell
        self.along = named(along)

    def decode(self, token: str) -> Held | None:
        value = self.parse(token)
        return None if value is None else {self.name: value, **self.along}

    def encode(self, held: Held) -> str | None:
        return self.spell(held[self.name]) if self.name in held and self.along.items() <= held.items() else None


class Alphabet(Spelling):
    """Several spellings and a blank, compiled on first use.

    Where facts compete for one token, the spelling that covers most of them wins, and then the earliest.
    """

    def __init__(self, blank: str, *spellings: Spellings) -> None:
        self.blank = blank
        self._declared = spellings

    @cached_property
    def spellings(self) -> list[Spelling]:
        return [each if isinstance(each, Spelling) else Tokens(each) for each in self._declared]

    @cached_property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return unique_layers(spelling.layers for spelling in self.spellings)

    @cached_property
    def pattern(self) -> str:  # type: ignore[override]
        return "|".join(filter(None, [*(spelling.pattern for spelling in self.spellings), re.escape(self.blank)]))

    def decode(self, token: str) -> Held | None:
        if token == self.blank:
            return {}
        for spelling in self.spellings:
            fits = isinstance(spelling, Tokens) or re.fullmatch(spelling.pattern, token)
            if fits and (held := spelling.decode(token)) is not None:
                return held
        return None

    def encode(self, held: Held) -> str:
        best, most = self.blank, 0
        for spelling in self.spellings:
            token = spelling.encode(held)
            covered = 0 if token is None else sum(fact in held.items() for fact in (self.decode(token) or {}).items())
            if token is not None and covered > most:
                best, most = token, covered
        return best

    @cached_property
    def facts(self) -> Memo:
        """For each token its (layer name, value) pairs, or None if it is not in the alphabet."""
        return Memo(lambda token: None if (held := self.decode(token)) is None else tuple(held.items()))

    @cached_property
    def _lone_tokens(self) -> dict[str, Memo]:
        def encode(name: str, value: Value) -> str:
            return self.encode({name: value})

        return {layer.name: Memo(partial(encode, layer.name)) for layer in self.layers}

    @cached_property
    def _joint_tokens(self) -> Memo:
        return Memo(lambda facts: self.encode(dict(facts)))

    def tokens(self, puzzle: Puzzle) -> dict[Place, str]:
        """The token of each place that holds something. What cannot be spelled gets the blank."""
        return dict(zip(*self.places_and_tokens(puzzle), strict=True))

    def places_and_tokens(self, puzzle: Puzzle) -> tuple[Iterable[Place], Iterable[str]]:
        layers, lone = puzzle.layers, self._lone_tokens
        used = list(filter(layers.get, lone))
        if len(used) == 1:
            return layers[used[0]], map(lone[used[0]].__getitem__, layers[used[0]].values())
        tokens: dict[Place, str] = {}
        shared: set[Place] = set()
        for name in used:
            data = layers[name]
            shared |= data.keys() & tokens.keys()
            tokens.update(zip(data, map(lone[name].__getitem__, data.values()), strict=True))
        for place in shared:
            facts = [(name, layers[name][place]) for name in used if place in layers[name]]
            tokens[place] = self._joint_tokens[tuple(facts)]
        return tokens, tokens.values()

    def prepare(self, puzzle: Puzzle) -> dict[str, dict[Place, Value]]:
        """The puzzle's layers, with this alphabet's own ready to be filled."""
        layers = puzzle.layers
        for name in self._lone_tokens:
            if name not in layers:
                layers[name] = {}
        return layers


class Joined(Spelling):
    """A token made of independent pieces in a row, such as `3[1,2,,]`. A piece with nothing to say shows its blank."""

    def __init__(self, *pieces: Alphabet, separator: str = "") -> None:
        self.pieces = pieces
        self.separator = separator

    @cached_property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return unique_layers(piece.layers for piece in self.pieces)

    @cached_property
    def pattern(self) -> str:  # type: ignore[override]
        return self._joined("(?:")

    def _joined(self, opening: str) -> str:
        groups = (f"{opening}{piece.pattern}{'' if piece.blank else '|'})" for piece in self.pieces)
        return re.escape(self.separator).join(groups)

    def decode(self, token: str) -> Held | None:
        match = re.fullmatch(self._joined("("), token)
        if not match:
            return None
        held: Held = {}
        for piece, text in zip(self.pieces, match.groups(), strict=True):
            if (facts := piece.decode(text)) is None:
                return None
            held |= facts
        return held

    def encode(self, held: Held) -> str | None:
        return self.separator.join(piece.encode(held) for piece in self.pieces)


def codes(layer: Layer, *values: Value, start: int = 1, along: Facts = NOTHING) -> dict[str, Facts]:
    """Tokens `1`, `2` and so on for the values in turn."""
    return {str(code): layer(value) & along for code, value in enumerate(values, start)}
