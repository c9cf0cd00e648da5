"""What a link carries besides its drawing and its header text."""

from functools import lru_cache
from typing import Any

from pzconv import safe_json
from pzconv.errors import InputError
from pzconv.formats.penpa import envelope, payload, tags
from pzconv.formats.penpa.layers import HISTORY
from pzconv.formats.penpa.marks import FORMAT
from pzconv.model import Puzzle

_CHECK = "answer check"
_NOT_UNKNOWN = (*HISTORY, "freeline", "freelineE")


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
    return tags.genres_of(_part(puzzle, "lines").get("tags"))


def lost_extras(before: Puzzle, after: Puzzle | None) -> list[str]:
    """What matters in the first puzzle's link and is absent from the second's; None is another format."""
    if FORMAT not in before.foreign:
        return []
    kept = _extras(after.foreign.get(FORMAT) or {}) if after else []
    if after and after.drawing and kind(before) == "penpa" and kind(after) == "penpa-edit":
        # An editor link holds a check as its options and its drawn answer.
        kept += [_CHECK] if any(after.drawing.answer.values()) else []
    return [name for name in _extras(before.foreign[FORMAT] or {}) if name not in kept]


def _extras(foreign: dict[str, Any]) -> list[str]:
    lines, parameters = foreign.get("lines", {}), foreign.get("parameters", {})
    layers = foreign.get("layers", {})
    drawn = [layers[name] for name in ("question", "answer") if name in layers]
    others = [item for residue in drawn for item in residue.get("other", {}).items()]
    present = {
        _CHECK: "a" in parameters,
        "replay": not parameters.get("r", "penpaerror").startswith("penpaerror"),
        "solver's name and time": "q" in parameters,
        "solver's timer": parameters.get("l") == "solvedup",
        "contest mode": lines.get("contest") == '"comp"',
        "success message": lines.get("message", "") not in ("", "false"),
        "background image": _has_image(foreign.get("header", {}).get("background")),
        "undo history": any(name == "command_undo" and value != {"__a": []} for name, value in others),
        "marks outside the board's points": any("unplaced" in residue for residue in drawn),
        "drawings of an unknown kind": any(value and name not in _NOT_UNKNOWN for name, value in others),
    }
    return [name for name, is_present in present.items() if is_present]


@lru_cache(maxsize=8)  # nearly every link has the same empty settings
def _has_image(field: str | None) -> bool:
    try:
        settings = field and safe_json.loads(envelope.unpack(field, "the background"), "the background")
    except InputError:
        return True  # whatever it is, it would be lost
    return isinstance(settings, dict) and bool(settings.get("url"))
