"""Judge an answer by the rules of its genre."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib import import_module
from typing import Literal, NamedTuple

from pzconv.errors import UnsupportedError
from pzconv.grid import Place, label
from pzconv.model import Puzzle

Status = Literal["solved", "unfinished", "wrong"]

# The module of this package that holds each genre's check, a function named by the genre's id.
_MODULES = {
    "recoil": "recoil",
    "circuitwalk": "walks",
    "energywalk": "walks",
    "firewalk": "walks",
    "forestwalk": "walks",
    "icewalk": "walks",
    "morningwalk": "walks",
    "roboticwalk": "walks",
    "waterwalk": "walks",
}
VARIANT_NOTE = "This puzzle is marked as a variant, and only the standard rules were checked."

_label = lru_cache(maxsize=4096)(label)


class Violation(NamedTuple):
    """One way in which an answer falls short. `cells` names the cells that `places` locates."""

    rule: str
    cells: tuple[str, ...]
    message: str
    places: tuple[Place, ...] = ()

    def __str__(self) -> str:
        return self.message


class Verdict(NamedTuple):
    """The judgement of an answer. It is "unfinished" while nothing that is drawn breaks a rule."""

    status: Status
    violations: tuple[Violation, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def solved(self) -> bool:
        return self.status == "solved"

    def __bool__(self) -> bool:
        """A tuple is always true, and `if verify(link):` must not pass a wrong answer."""
        return self.solved


class Findings:
    """What the checks have found.

    In a message, `{cells}` lists the first few cells, `{0}` and `{1}` pick one, and `{s}` is "s" if there are several.
    """

    def __init__(self) -> None:
        self.broken: list[Violation] = []
        self.missing: list[Violation] = []

    def wrong(self, rule: str, places: Iterable[Place], message: str) -> None:
        """Something drawn breaks a rule."""
        self.broken.append(_violation(rule, places, message))

    def unfinished(self, rule: str, places: Iterable[Place], message: str) -> None:
        """Something is still to be drawn."""
        self.missing.append(_violation(rule, places, message))


def _violation(rule: str, places: Iterable[Place], message: str, most: int = 6) -> Violation:
    places = tuple(places)
    cells = tuple(map(_label, places))
    listed = ", ".join(cells[:most]) + (f" and {len(cells) - most} more" if len(cells) > most else "")
    return Violation(rule, cells, message.format(*cells[:most], cells=listed, s="s" if len(cells) > 1 else ""), places)


def has_rules(genre_id: str | None) -> bool:
    """Whether answers of this genre can be judged."""
    return genre_id in _MODULES


@cache
def _check_of(genre_id: str | None) -> Callable[[Puzzle, Findings], None]:
    if genre_id not in _MODULES:
        subject = f"{genre_id} answers" if genre_id else "a drawing of unknown genre"
        raise UnsupportedError(f"pzconv cannot verify {subject}; it knows the rules of {', '.join(sorted(_MODULES))}")
    check: Callable[[Puzzle, Findings], None] = getattr(import_module(f"{__name__}.{_MODULES[genre_id]}"), genre_id)
    return check


def judge(puzzle: Puzzle) -> Verdict:
    """Judge the answer that the puzzle holds. Broken rules are listed before what is only missing."""
    found = Findings()
    _check_of(puzzle.genre)(puzzle, found)
    status: Status = "wrong" if found.broken else "unfinished" if found.missing else "solved"
    return Verdict(status, (*found.broken, *found.missing), (VARIANT_NOTE,) if "variant" in puzzle.options else ())
