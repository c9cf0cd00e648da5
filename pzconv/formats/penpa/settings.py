"""The lines of a payload that hold no marks. Most links repeat them, so each set is parsed only once."""

import marshal
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pzconv import safe_json
from pzconv.errors import InputError, LimitError
from pzconv.formats.penpa import payload
from pzconv.formats.penpa.envelope import expand
from pzconv.formats.penpa.layers import Residue, read_layer
from pzconv.formats.penpa.points import OTHER_POINTS

COLOUR_LINES = {"given": "question_colours", "answer": "answer_colours"}
_LONGEST_SETTINGS = 4000
_LONGEST_BLANK_LAYER = 400


def parsed(line: str) -> Any:
    """A list or an object as data; any other line as its text."""
    try:
        return safe_json.loads(line, "a line of the Penpa+ link") if line[:1] in ("[", "{") else line
    except LimitError:
        raise
    except InputError:
        return line


def _remembered(function: Callable[[str], Any]) -> Callable[[str], Any]:
    """Cache a function of short text. Each caller gets its own copy of the result, for which marshal is quickest."""
    frozen = lru_cache(maxsize=512)(lambda text: marshal.dumps(function(text)))
    return lambda text: marshal.loads(frozen(text)) if len(text) < _LONGEST_SETTINGS else function(text)


def blank_residue(line: str) -> Residue | None:
    """The residue of a layer in which nothing is drawn; None if something may be."""
    return _blank_residue(line) if len(line) < _LONGEST_BLANK_LAYER else None


@_remembered
def _blank_residue(line: str) -> Residue | None:
    layer = parsed(expand(line))
    if not isinstance(layer, dict) or any(content not in ({}, [], {"__a": []}) for content in layer.values()):
        return None
    return read_layer(layer, OTHER_POINTS)[1]


@_remembered
def read_settings(text: str) -> tuple[dict[str, Any], tuple[Any, ...], dict[str, Residue]]:
    """From the tool line and the lines after the cells: the unusual ones, the grid style, and blank colour layers."""
    tool, *last = text.split("\n")
    tool = expand(tool)
    kept: dict[str, Any] = {"tool": tool}
    if tool.startswith("{"):
        kept["tool"] = safe_json.loads(tool, "the tool state of the Penpa+ link")
    style = payload.style_of(kept["tool"].get("grid") if tool.startswith("{") else parsed(tool.partition("~")[0]))
    residues, usual = {}, payload.LAST_LINES
    for n, name in enumerate(payload.names(payload.LINE_NAMES, len(last) + 6)[6:]):
        if name in COLOUR_LINES.values() and (residue := blank_residue(last[n])) is not None:
            residues[name] = residue
        elif n >= len(usual) or last[n] != usual[n]:
            kept[name] = expand(last[n]) if name == "message" else parsed(expand(last[n]))
    return kept, tuple(style), residues
