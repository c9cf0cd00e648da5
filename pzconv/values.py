"""The values that a layer may hold.

A domain turns a value as JSON has it into the model's value, or raises ValueError saying what it expects.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pzconv.grid import STEPS
from pzconv.model import UNKNOWN, Arrow, Value

Domain = Callable[[Any], Value]

LARGEST_NUMBER = 999_999_999


def dump(value: Value) -> Any:
    """The value as JSON has it."""
    if not isinstance(value, tuple):
        return value
    fields = getattr(value, "_fields", None)
    return dict(zip(fields, map(dump, value), strict=True)) if fields else list(map(dump, value))


def allowed(domain: Domain, value: Value) -> Value:
    """The value if the domain has it, and otherwise None."""
    try:
        return domain(dump(value))
    except ValueError:
        return None


def one_of(*choices: Value) -> Domain:
    def load(raw: Any) -> Value:
        for choice in choices:
            spelled = dump(choice)
            if raw == spelled and type(raw) is type(spelled):
                return choice
        raise ValueError(" or ".join("true" if choice is True else repr(dump(choice)) for choice in choices))

    return load


def whole_numbers(low: int = 0, high: int = LARGEST_NUMBER, *, unknown: bool = True) -> Domain:
    def load(raw: Any) -> Value:
        if (type(raw) is int and low <= raw <= high) or (unknown and raw == UNKNOWN):
            return raw
        raise ValueError(f"a whole number from {low} to {high}" + (' or "?"' if unknown else ""))

    return load


def words(pattern: str) -> Domain:
    """Text that matches a regular expression."""

    def load(raw: Any) -> Value:
        import re

        if isinstance(raw, str) and re.fullmatch(pattern, raw):
            return raw
        raise ValueError(f"text of the form {pattern}")

    return load


def either(*domains: Domain) -> Domain:
    def load(raw: Any) -> Value:
        expected = []
        for domain in domains:
            try:
                return domain(raw)
            except ValueError as error:
                expected.append(str(error))
        raise ValueError(" or ".join(expected))

    return load


def maybe(domain: Domain) -> Domain:
    return either(domain, one_of(None))


def items(domain: Domain, fewest: int = 1, most: int = 10_000) -> Domain:
    """A tuple of values."""

    def load(raw: Any) -> Value:
        if not isinstance(raw, list) or not fewest <= len(raw) <= most:
            raise ValueError(f"a list of {fewest} to {most} items")
        return tuple(map(domain, raw))

    return load


def record(kind: Callable[..., Value], **fields: Domain) -> Domain:
    """A named tuple."""

    def load(raw: Any) -> Value:
        if not isinstance(raw, dict) or raw.keys() != fields.keys():
            raise ValueError(f"an object with the keys {', '.join(fields)}")
        return kind(**{name: domain(raw[name]) for name, domain in fields.items()})

    return load


PRESENT = one_of(True)
NUMBERS = whole_numbers()
DIRECTIONS = one_of(*STEPS)
ARROWS = record(Arrow, direction=maybe(DIRECTIONS), number=NUMBERS)

KNOWN_NUMBERS = whole_numbers(unknown=False)
INFINITY = "∞"
LETTERS = tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
CAPITALS = LETTERS[:26]
# Every choice of directions, in the order of the codes 1 to 15.
DIRECTION_SETS = [tuple(way for bit, way in enumerate(STEPS) if code >> bit & 1) for code in range(1, 16)]
