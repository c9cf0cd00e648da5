"""Several digits in one cell, as in Tapa."""

from __future__ import annotations

import re
from collections.abc import Iterable

from pzconv.drawing import Mark, Text
from pzconv.looks.base import Marks
from pzconv.looks.text import in_strange_disc, number_in
from pzconv.model import Value
from pzconv.values import items, whole_numbers


class Cluster(Marks):
    """A tuple of up to `most` values, each a single digit or `?`. Digits parted by spaces or commas are read too."""

    channel = "text"

    def __init__(self, most: int = 8, ink: str = "black") -> None:
        self.most = most
        self.ink = ink
        self.values = items(whole_numbers(0, 9), 1, most)

    def mark(self, value: Value) -> Mark | None:
        digits = list(map(str, value))
        if any(len(digit) > 1 for digit in digits):
            return None
        if len(digits) > 4:  # more than Penpa+ can arrange
            return Text(",".join(digits), self.ink, "small")
        return Text("".join(_reordered(digits)), self.ink, "tapa")

    def value(self, mark: Mark, loose: bool) -> Value:
        if not isinstance(mark, Text) or mark.arrow or mark.size == "candidates" or in_strange_disc(mark, self.ink):
            return None
        if mark.size == "tapa" and len(mark.text) <= 4:
            digits = _reordered(list(mark.text.replace(" ", "")))
        else:
            digits = re.split(r"[\s,]+", mark.text.strip())
        value = tuple(number_in(digit) if len(digit) == 1 else None for digit in digits)
        if None in value or not 0 < len(value) <= self.most:
            return None
        return value if loose or self.mark(value) == mark else None

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [(self.channel, self.mark((1,)))]


def _reordered(digits: list[str]) -> list[str]:
    """Of four digits, pzprxs puts the first on the left and the second on top, and Penpa+ does the reverse."""
    return [digits[1], digits[0], *digits[2:]] if len(digits) == 4 else digits
