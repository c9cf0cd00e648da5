"""The ways in which links and files spell numbers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pzconv.layer import NOTHING, Facts, Layer
from pzconv.model import UNKNOWN, Arrow, Value
from pzconv.parts.spelling import Spelled, Spelling, codes
from pzconv.values import allowed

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
# Hex numbers where a link gives `+` another meaning or none.
BYTE = Notation("[0-9a-f]|-[0-9a-f]{2}", _parse_hex, lambda number: _spell_hex(number) if number < 256 else None)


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


def link_codes(layer: Layer, values: Iterable[Value], start: int = 1) -> dict[str, Facts]:
    """The hex numbers that stand for these values in turn, and a link's token for `?`."""
    return hex_codes(dict(enumerate(map(layer, values), start))) | {".": layer(UNKNOWN)}


def file_codes(layer: Layer, values: Iterable[Value], start: int = 1) -> dict[str, Facts]:
    """The decimal numbers that stand for these values in turn, and a file's token for `?`."""
    return codes(layer, *values, start=start) | {"-": layer(UNKNOWN)}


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


def arrow_codes(
    facts_of: Callable[[str | None, Value], Facts], coded: Mapping[Value, int], *, in_file: bool
) -> dict[str, Facts]:
    """Values other than numbers that point somewhere, spelled as `arrows` or `arrow_hexes` spell their codes."""
    separator, unknown = (",", "-") if in_file else ("", ".")
    return {
        f"{way}{separator}{code}": facts_of(direction, value)
        for way, direction in enumerate(DIRECTION_CODES)
        for value, code in {**coded, UNKNOWN: unknown}.items()
    }


def number_lists(layer: Layer, most: int, number: str = "[0-9]") -> Spelling:
    """A tuple of up to `most` numbers in a file: `1,3,-`. `number` is the pattern of each."""
    return Spelled(
        layer,
        f"(?:{number}|-)(?:,(?:{number}|-)){{0,{most - 1}}}",
        lambda token: tuple(map(parse_or_unknown, token.split(","))),
        lambda value: ",".join(map(str, value)).replace(UNKNOWN, "-"),
    )


def corner_numbers(
    layer: Layer, values: Sequence[Value] = (), signs: Mapping[str, Value] | None = None, *, start: int = 1
) -> Spelling:
    """Pencil marks in a file, one for each corner of the cell: `[1,,3,]`. With `values`, `start` means the first.

    `signs` gives the meaning of negative codes, if there is more to them than `-2` for `?`.
    """
    no_number: dict[str, Value] = {"": None, **(signs or {"-2": UNKNOWN})}
    corner = "(?:" + "|".join([*filter(None, no_number), "[0-9]{0,9}"]) + ")"

    def parse(token: str) -> Value:
        marks: list[Value] = [no_number[text] if text in no_number else int(text) for text in token[1:-1].split(",")]
        if values and not all(type(mark) is not int or 0 <= mark - start < len(values) for mark in marks):
            return None
        return allowed(layer.values, tuple(values[n - start] if values and type(n) is int else n for n in marks))

    def spell(marks: Value) -> str:
        texts = {mark: text for text, mark in no_number.items()}
        shown = (texts[n] if n in texts else str(values.index(n) + start if values else n) for n in marks)
        return f"[{','.join(shown)}]"

    return Spelled(layer, rf"\[(?!,,,\])(?:{corner},){{3}}{corner}\]", parse, spell)


def flag_sums(*groups: Mapping[int, Facts], base: int = 0) -> dict[str, Facts]:
    """Decimal tokens that add up `base` and one code, or none, from every group."""
    sums = {0: NOTHING}
    for group in groups:
        sums |= {total + code: known & facts for total, known in sums.items() for code, facts in group.items()}
    return {str(base + total): facts for total, facts in sums.items() if total}
