"""What a link carries besides its drawing and its header text."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import filterfalse
from typing import Any

from pzconv import safe_json
from pzconv.errors import InputError
from pzconv.formats.penpa import envelope, payload, tags
from pzconv.formats.penpa.layers import IDLE, Residue
from pzconv.formats.penpa.marks import FORMAT
from pzconv.memo import Memo
from pzconv.model import Puzzle

_CHECK = "answer check"


def check_foreign(puzzle: Puzzle) -> None:
    """Refuse Penpa+ data unless it has the form that `read` gives it."""
    payload.checked(puzzle.foreign.get(FORMAT))


def _part(puzzle: Puzzle, name: str) -> dict[str, Any]:
    """One part of the foreign data, without the cost of checking it all."""
    foreign = puzzle.foreign.get(FORMAT)
    part = foreign.get(name) if isinstance(foreign, dict) else None
    return part if isinstance(part, dict) else {}


def kind(puzzle: Puzzle) -> str:
    """The name of the format that the puzzle was read from."""
    foreign = puzzle.foreign.get(FORMAT)
    return "penpa-edit" if isinstance(foreign, dict) and foreign.get("link") == "edit" else "penpa"


def has_check(puzzle: Puzzle) -> bool:
    return "a" in _part(puzzle, "parameters")


def tagged_genres(puzzle: Puzzle) -> list[str]:
    """The pzprxs ids that the link's tags name. A tag that Penpa+ does not list is passed on, and may be no id."""
    line = _part(puzzle, "lines").get("tags")
    return list(_TAGGED[line]) if isinstance(line, str) else tags.genres_of(line)


_TAGGED = Memo(lambda line: tags.genres_of(payload.parsed(line)))


def lost_extras(before: Puzzle, after: Puzzle | None) -> list[str]:
    """What matters in the first puzzle's link and is absent from the second's; None is another format."""
    if FORMAT not in before.foreign:
        return []
    kept = list(_extras(after.foreign.get(FORMAT) or {})) if after else []
    if after and after.drawing and kind(before) == "penpa" and kind(after) == "penpa-edit":
        # An editor link holds a check as its options and its drawn answer.
        kept += [_CHECK] if any(after.drawing.answer.values()) else []
    return list(filterfalse(kept.__contains__, _extras(before.foreign[FORMAT] or {})))


def _extras(foreign: dict[str, Any]) -> Iterator[str]:
    if parameters := foreign.get("parameters"):
        if "a" in parameters:
            yield _CHECK
        if not parameters.get("r", "penpaerror").startswith("penpaerror"):
            yield "replay"
        if "q" in parameters:
            yield "solver's name and time"
        if parameters.get("l") == "solvedup":
            yield "solver's timer"
    lines = foreign.get("lines", {})
    if lines.get("contest") == '"comp"':
        yield "contest mode"
    if lines.get("message", "") not in ("", "false"):
        yield "success message"
    if "header" in foreign and _has_image(foreign["header"].get("background")):
        yield "background image"
    layers = foreign.get("layers", {})
    left: dict[str, None] = {}
    for name in ("question", "answer"):
        if name in layers and ("other" in layers[name] or "unplaced" in layers[name]):
            left |= dict.fromkeys(_left_over(layers[name]))
    yield from left


def _left_over(residue: Residue) -> Iterator[str]:
    others = residue.get("other", {})
    if "command_undo" in others and others["command_undo"] != IDLE["command_undo"]:
        yield "undo history"
    if "unplaced" in residue:
        yield "marks outside the board's points"
    if any(map(others.get, others.keys() - IDLE.keys())):
        yield "drawings of an unknown kind"


@lru_cache(maxsize=8)  # nearly every link has the same empty settings
def _has_image(field: str | None) -> bool:
    try:
        settings = field and safe_json.loads(envelope.unpack(field, "the background"), "the background")
    except InputError:
        return True  # whatever it is, it would be lost
    return isinstance(settings, dict) and bool(settings.get("url"))
