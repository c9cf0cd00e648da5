"""Link parts that list a token for each place and skip the blank ones."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise, repeat
from operator import itemgetter, length_hint

from pzconv.layer import NOTHING, Facts, Layer
from pzconv.memo import Memo
from pzconv.model import Puzzle
from pzconv.parts.link import Body, LinkPart, LinkText, Parts
from pzconv.parts.numbers import BASE36, digits, hexes
from pzconv.parts.spelling import Alphabet, Spellings
from pzconv.regions import CELLS, Region

G_TO_Z = BASE36[16:]
A_TO_Z = BASE36[10:]
_TOKEN = itemgetter(1)


class Runs(LinkPart):
    """Tokens in the region's order. The nth character of `skips` passes over n blank places.

    `strides` gives, for a token, its forms that also pass over 0, 1, 2... blanks after it. With `overshoot`, the last
    token takes its longest form if that reaches the end.
    """

    def __init__(
        self,
        region: Region,
        *spellings: Spellings,
        skips: str = G_TO_Z,
        strides: Mapping[str, Sequence[str]] | None = None,
        overshoot: bool = True,
    ) -> None:
        self.region = region
        self.alphabet = Alphabet("", *spellings)
        self.skips = skips
        self.strides = strides or {}
        self.overshoot = overshoot

    @property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return self.alphabet.layers

    @cached_property
    def _splitter(self) -> re.Pattern[str]:
        # The final dot makes every character part of some token, so a stray one is met and not passed over.
        return re.compile(f"{self.alphabet.pattern}|.", re.DOTALL)

    @cached_property
    def _steps(self) -> Memo:
        """For each token, its facts and how many places it covers."""
        forms = {form: (token, n) for token, all_forms in self.strides.items() for n, form in enumerate(all_forms, 1)}

        def step(token: str) -> object:
            if len(token) == 1 and token in self.skips:
                return (), self.skips.index(token) + 1
            token, covered = forms.get(token, (token, 1))
            return self.alphabet.facts[token], covered

        return Memo(step)

    @cached_property
    def _strided(self) -> Memo:
        """For a token and the distance to the next, its longest form that fits, and how many places that covers."""

        def longest(key: tuple[str, int]) -> object:
            forms = self.strides.get(key[0], key[:1])[: key[1]]
            return forms[-1], len(forms)

        return Memo(longest)

    @cached_property
    def _blanks(self) -> Memo:
        def spell(count: int) -> str:
            longest, rest = divmod(count, len(self.skips))
            return self.skips[-1] * longest + (self.skips[rest - 1] if rest else "")

        return Memo(spell)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        places = self.region.of(puzzle).flat
        layers, steps = self.alphabet.prepare(puzzle), self._steps
        at, end, position = 0, len(places), body.position
        # No token takes forty characters, so text after the body is not split in vain.
        tokens = self._splitter.findall(body.text, position, position + 40 * end)
        unread = iter(tokens)
        for token in unread:
            facts, covered = steps[token]
            if facts:
                for name, value in facts:
                    layers[name][places[at]] = value
            elif facts is None:
                position -= len(token)
                break
            at += covered
            if at >= end:
                break
        body.position = position + len("".join(tokens[: len(tokens) - length_hint(unread)]))
        if at < end:
            raise body.fault(self.what, places[at])

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        places = self.region.of(puzzle)
        index, end, blanks = places.index, len(places.flat), self._blanks
        held, tokens = self.alphabet.places_and_tokens(puzzle)
        filled = sorted(filter(_TOKEN, zip(map(index.get, held, repeat(end)), tokens, strict=True)))
        while filled and filled[-1][0] == end:  # where the places outside the region went
            filled.pop()
        pieces, at = [], 0
        if self.strides:
            strided, last = self._strided, 2 * end + len(self.skips) if self.overshoot else end
            for (position, token), (following, _) in pairwise([*filled, (last, "")]):
                form, covered = strided[token, following - position]
                pieces.append(blanks[position - at] + form)
                at = position + covered
        else:
            for position, token in filled:
                pieces.append(blanks[position - at] + token)
                at = position + 1
        out.body += "".join(pieces) + blanks[max(end - at, 0)]


class Each(Runs):
    """One token for every place, blank or not."""

    def __init__(self, region: Region, blank: str, *spellings: Spellings) -> None:
        super().__init__(region, skips="")
        self.alphabet = Alphabet(blank, *spellings)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        tokens = self.alphabet.tokens(puzzle)
        out.body += "".join(map(tokens.get, self.region.of(puzzle).flat, repeat(self.alphabet.blank)))


class Fours(Runs):
    """Tokens `0` to `4` and `.`, where a digit also passes over up to two blanks."""

    def __init__(self, region: Region, *spellings: Spellings) -> None:
        super().__init__(region, *spellings, strides={str(n): BASE36[n:15:5] for n in range(5)})


def fours(layer: Layer, region: Region = CELLS, along: Facts = NOTHING) -> Runs:
    """Numbers up to 4."""
    return Fours(region, digits(layer, high=4, along=along))


def sparse(facts: Facts, region: Region = CELLS) -> Runs:
    """One kind of mark, each token giving the distance to the next."""
    return Runs(region, {"0": facts}, skips=BASE36[18:], strides={"0": BASE36[:18]}, overshoot=False)


def dots(region: Region, first: Facts, second: Facts) -> Runs:
    """Two kinds of mark, each token passing over up to seven blanks."""
    return Runs(region, {"0": first, "1": second}, strides={"0": BASE36[0:16:2], "1": BASE36[1:16:2]})


class DigitsOrHexes(Parts):
    """Single digits if every number is one, and otherwise a dash and hex numbers."""

    def __init__(self, layer: Layer, along: Facts = NOTHING) -> None:
        self.name = layer.name
        super().__init__(Runs(CELLS, digits(layer, along=along), skips=A_TO_Z), Runs(CELLS, hexes(layer, along=along)))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        self.parts[body.skip("-")].read(body, puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        large = any(isinstance(value, int) and value > 9 for value in puzzle[self.name].values())
        out.body += "-" * large
        self.parts[large].write(puzzle, out)
