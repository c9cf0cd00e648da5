"""Link parts that pack several places into each character."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import chain, compress, product, repeat

from pzconv.layer import Facts, Layer
from pzconv.model import Puzzle
from pzconv.parts.link import Body, LinkPart, LinkText, Parts
from pzconv.parts.numbers import BASE36
from pzconv.parts.spelling import Alphabet, Spellings, named
from pzconv.regions import CELLS, INNER_HORIZONTAL_EDGES, INNER_VERTICAL_EDGES, Region


class _Packing:
    """`width` digits of `base` to a character, the first place in the highest digit."""

    def __init__(self, base: int, width: int) -> None:
        self.width = width
        self.characters = BASE36[: base**width]
        groups = list(product(range(base), repeat=width))
        self.character_of = dict(zip(groups, self.characters, strict=True))
        self.digits_of = dict(zip(self.characters, map(bytes, groups), strict=True))

    def take(self, body: Body, count: int) -> bytes:
        """The digits of up to `count` places; fewer if the text stops or strays."""
        chunk = body.text[body.position : body.position + -(-count // self.width)]
        chunk = chunk[: len(chunk) - len(chunk.lstrip(self.characters))]
        body.position += len(chunk)
        return b"".join(map(self.digits_of.__getitem__, chunk))

    def pack(self, digits: map[int] | map[bool]) -> str:
        padded = chain(digits, repeat(0, self.width - 1))
        return "".join(map(self.character_of.__getitem__, zip(*[padded] * self.width, strict=False)))


_packing = cache(_Packing)


class Bits(LinkPart):
    """Whether each place holds a fact, five places to a character."""

    def __init__(self, fact: Facts, region: Region = CELLS) -> None:
        self.layers = list(fact.held)
        [(self.name, self.value)] = named(fact).items()
        self.region = region

    def read(self, body: Body, puzzle: Puzzle) -> None:
        places = self.region.of(puzzle).flat
        bits = _packing(2, 5).take(body, len(places))
        puzzle[self.name].update(zip(compress(places, bits), repeat(self.value)))
        if len(bits) < len(places):
            raise body.fault(self.what, places[len(bits)], whole_token=True)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        data = puzzle[self.name]
        if self.value is not True:
            data = {place: value for place, value in data.items() if value == self.value}
        out.body += _packing(2, 5).pack(map(data.__contains__, self.region.of(puzzle).flat))


class Trits(LinkPart):
    """Nothing, token `1` or token `2` for each place, three places to a character."""

    def __init__(self, *spellings: Spellings, region: Region = CELLS) -> None:
        self.alphabet = Alphabet("0", *spellings)
        self.region = region

    @property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return self.alphabet.layers

    def read(self, body: Body, puzzle: Puzzle) -> None:
        places, layers, start = self.region.of(puzzle).flat, self.alphabet.prepare(puzzle), body.position
        trits = _packing(3, 3).take(body, len(places))[: len(places)]
        for trit in (1, 2):
            facts = self.alphabet.facts[str(trit)]
            if facts is None and trit in trits:
                body.position = start + trits.index(trit) // 3
                raise body.fault(self.what, places[trits.index(trit)], whole_token=True)
            for name, value in facts or ():
                layers[name].update(zip(compress(places, map(trit.__eq__, trits)), repeat(value)))
        if len(trits) < len(places):
            raise body.fault(self.what, places[len(trits)], whole_token=True)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        trits = {place: _TRITS.get(token, 0) for place, token in self.alphabet.tokens(puzzle).items()}
        out.body += _packing(3, 3).pack(map(trits.get, self.region.of(puzzle).flat, repeat(0)))


_TRITS = {"1": 1, "2": 2}


class Walls(Parts):
    """Bits for the inner edges: the vertical ones, then from a new character the horizontal ones."""

    def __init__(self, fact: Facts) -> None:
        super().__init__(Bits(fact, INNER_VERTICAL_EDGES), Bits(fact, INNER_HORIZONTAL_EDGES))
