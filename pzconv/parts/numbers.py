"""The ways in which links and files spell numbers."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pzconv.layer import NOTHING, Facts, Layer
from pzconv.model import UNKNOWN, Arrow, Value
from pzconv.parts.spelling import Spelled, Spelling

BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"
DIRECTION_CODES = (None, "up", "down", "left", "right")

# Prefix, number of digits, first number that uses it, and the amount left out.
_HEX_FORMS = (
    ("$", 5, 77776, 77776),
    ("*", 4, 12240, 12240),
    ("@", 3, 8192, 8192),
    ("=", 3, 4096, 4096),
    ("+", 3, 256, 0),
    ("-", 2, 16, 0),
    ("", 1, 0, 0),
)
_HEX_BASES = {prefix: base for prefix, _, _, base in _HEX_FORMS} | {"%": 8192}


class Notation(NamedTuple):
    """Whole numbers as text. `spell` returns None for a number out of its range."""

    pattern: str
    parse: Callable[[str], int]
    spell: Callable[[int], str | None]


def _parse_hex(token: str) -> int:
    return int(token, 16) if len(token) == 1 else int(token[1:], 16) + _HEX_BASES[token[0]]


def _spell_hex(number: int) -> str | None:
    for prefix, width, first, base in _HEX_FORMS:
        if number >= first:
            return f"{prefix}{number - base:0{width}x}" if number - base < 16**width else None
    return None


def fixed(base: int, width: int = 1) -> Notation:
    """Exactly `width` digits of this base."""

    def spell(number: int) -> str | None:
        if not 0 <= number < base**width:
            return None
        return "".join(BASE36[number // base**power % base] for power in reversed(range(width)))

    return Notation(f"[{BASE36[:base]}]{{{width}}}", lambda token: int(token, base), spell)


DECIMAL = Notation("[0-9]{1,9}", int, lambda number: str(number) if number >= 0 else None)
DIGIT = fixed(10)
HEX = Notation(r"[0-9a-f]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}", _parse_hex, _spell_hex)


def numbers(
    layer: Layer,
    notation: Notation = DECIMAL,
    *,
    unknown: str | None = "-",
    prefix: str = "",
    suffix: str = "",
    scale: int = 1,
    offset: int = 0,
    low: int = 0,
    high: int | None = None,
    along: Facts = NOTHING,
) -> Spelling:
    """A number from `low` to `high`, written as `number * scale + offset`. `unknown` is the whole token for `?`."""

    def in_range(number: int) -> bool:
        return low <= number and (high is None or number <= high)

    def parse(token: str) -> Value:
        if token == unknown:
            return UNKNOWN
        number, remainder = divmod(notation.parse(token[len(prefix) : len(token) - len(suffix)]) - offset, scale)
        return number if in_range(number) and not remainder else None

    def spell(value: Value) -> str | None:
        if value == UNKNOWN:
            return unknown
        digits = notation.spell(value * scale + offset) if type(value) is int and in_range(value) else None
        return digits and prefix + digits + suffix

    pattern = f"{re.escape(prefix)}(?:{notation.pattern}){re.escape(suffix)}"
    return Spelled(layer, f"{pattern}|{re.escape(unknown)}" if unknown else pattern, parse, spell, along)


def hexes(
    layer: Layer,
    *,
    unknown: str | None = ".",
    scale: int = 1,
    offset: int = 0,
    low: int = 0,
    high: int | None = None,
    along: Facts = NOTHING,
) -> Spelling:
    """The usual numbers of a link."""
    return numbers(layer, HEX, unknown=unknown, scale=scale, offset=offset, low=low, high=high, along=along)


def digits(layer: Layer, *, high: int = 9, along: Facts = NOTHING) -> Spelling:
    """Single decimal digits in a link."""
    return numbers(layer, DIGIT, unknown=".", high=high, along=along)


def hex_codes(table: Mapping[int, Facts]) -> dict[str, Facts]:
    """Fixed facts that a link spells as hex numbers."""
    return {_spell_hex(code) or "": facts for code, facts in table.items()}


def parse_or_unknown(text: str, base: int = 10) -> int | str:
    return UNKNOWN if text in ("-", ".") else int(text, base)


def arrows(layer: Layer, along: Facts = NOTHING) -> Spelling:
    """An Arrow in a file: `direction,number`."""

    def parse(token: str) -> Arrow:
        return Arrow(DIRECTION_CODES[int(token[0])], parse_or_unknown(token[2:]))

    def spell(arrow: Arrow) -> str:
        return f"{DIRECTION_CODES.index(arrow.direction)},{'-' if arrow.number == UNKNOWN else arrow.number}"

    return Spelled(layer, "[0-4],(?:[0-9]{1,9}|-)", parse, spell, along)


def arrow_hexes(layer: Layer, along: Facts = NOTHING) -> Spelling:
    """An Arrow in a link: the direction, which also tells how many hex digits follow."""

    def parse(token: str) -> Arrow:
        token = token.removeprefix("-")
        return Arrow(DIRECTION_CODES[int(token[0]) % 5], parse_or_unknown(token[1:], 16))

    def spell(arrow: Arrow) -> str | None:
        code, number = DIRECTION_CODES.index(arrow.direction), arrow.number
        if isinstance(number, str):
            return f"{code}."
        if number < 256:
            return f"{code + 5 * (number > 15)}{number:x}"
        return f"-{code}{number:x}" if number < 4096 else None

    return Spelled(layer, "[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}", parse, spell, along)


def number_lists(layer: Layer) -> Spelling:
    """A tuple of numbers in a file: `1,3,-`."""
    return Spelled(
        layer,
        "(?:[0-9]{1,9}|-)(?:,(?:[0-9]{1,9}|-))*",
        lambda token: tuple(map(parse_or_unknown, token.split(","))),
        lambda value: ",".join("-" if number == UNKNOWN else str(number) for number in value),
    )


def corner_numbers(layer: Layer, values: tuple[Value, ...] = (), signs: Mapping[str, Value] | None = None) -> Spelling:
    """Pencil marks in a file, one for each corner of the cell: `[1,,3,]`. With `values`, 1 means the first of them.

    `signs` gives the meaning of negative codes, if there is more to them than `-2` for `?`.
    """
    no_number: dict[str, Value] = {"": None, **(signs or {"-2": UNKNOWN})}
    corner = "(?:" + "|".join([*filter(None, no_number), "[0-9]{0,9}"]) + ")"

    def parse(token: str) -> Value:
        marks: list[Value] = [no_number[text] if text in no_number else int(text) for text in token[1:-1].split(",")]
        if not values:
            return tuple(marks)
        if all(type(mark) is not int or 0 < mark <= len(values) for mark in marks):
            return tuple(values[mark - 1] if type(mark) is int else mark for mark in marks)
        return None

    def spell(marks: Value) -> str:
        texts = {mark: text for text, mark in no_number.items()}
        shown = (texts[mark] if mark in texts else str(values.index(mark) + 1 if values else mark) for mark in marks)
        return f"[{','.join(shown)}]"

    return Spelled(layer, rf"\[(?!,,,\])(?:{corner},){{3}}{corner}\]", parse, spell)
