"""Link parts that pack several places into each character."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import compress, product, repeat

from pzconv.layer import Facts, Layer
from pzconv.model import Data, Puzzle
from pzconv.parts.link import Body, LinkPart, LinkText, Parts
from pzconv.parts.numbers import BASE36
from pzconv.parts.spelling import Alphabet, Spellings, named
from pzconv.regions import CELLS, INNER_EDGES, INNER_HORIZONTAL_EDGES, INNER_VERTICAL_EDGES, Region

_CHARACTERS = BASE36.encode().ljust(256)


class _Packing:
    """`width` digits of `base` to a character, the first place in the highest digit."""

    def __init__(self, base: int, width: int) -> None:
        self.width = width
        self.characters = BASE36[: base**width]
        self.digits_of = dict(zip(self.characters, map(bytes, product(range(base), repeat=width)), strict=True))
        self.weights = int.from_bytes(bytes(base**power for power in range(width)))

    def take(self, body: Body, count: int) -> bytes:
        """The digits of up to `count` places; fewer if the text stops or strays."""
        chunk = body.text[body.position : body.position + -(-count // self.width)]
        chunk = chunk[: len(chunk) - len(chunk.lstrip(self.characters))]
        body.position += len(chunk)
        return b"".join(map(self.digits_of.__getitem__, chunk))

    def pack(self, digits: bytes) -> str:
        """In the product with the weights, each byte is the value of the group of digits that ends there."""
        values = (int.from_bytes(digits) * self.weights).to_bytes(len(digits) + self.width - 1)
        return values[self.width - 1 :: self.width].translate(_CHARACTERS).decode()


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
        out.body += _packing(2, 5).pack(self.region.of(puzzle).bits(self.held(puzzle)))

    def held(self, puzzle: Puzzle) -> Data:
        data = puzzle[self.name]
        return data if self.value is True else {place: value for place, value in data.items() if value == self.value}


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
                layers[name].update(zip(compress(places, trits.translate(_ONLY[trit])), repeat(value)))
        if len(trits) < len(places):
            raise body.fault(self.what, places[len(trits)], whole_token=True)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        places, tokens = self.alphabet.places_and_tokens(puzzle)
        trits = dict(zip(places, map(_TRITS.get, tokens, repeat(0)), strict=True))
        out.body += _packing(3, 3).pack(self.region.of(puzzle).digits(trits))


_TRITS = {"1": 1, "2": 2}
_ONLY = {1: b"\0\1\0".ljust(256), 2: b"\0\0\1".ljust(256)}


class Walls(Parts):
    """Bits for the inner edges: the vertical ones, then from a new character the horizontal ones."""

    def __init__(self, fact: Facts) -> None:
        self.vertical = Bits(fact, INNER_VERTICAL_EDGES)
        super().__init__(self.vertical, Bits(fact, INNER_HORIZONTAL_EDGES))

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        bits, pack = INNER_EDGES.of(puzzle).bits(self.vertical.held(puzzle)), _packing(2, 5).pack
        vertical = puzzle.grid.rows * (puzzle.grid.cols - 1)
        out.body += pack(bits[:vertical]) + pack(bits[vertical:])
