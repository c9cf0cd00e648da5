"""The answer check: the text that Penpa+ compares, as a string, with what it computes from the solver's marks."""

import re
from collections.abc import Collection
from itertools import filterfalse
from typing import Any

from pzconv import safe_json
from pzconv.drawing import GREYS, Drawing, Mark, Shape, Sheet, Text
from pzconv.errors import InputError, LimitError
from pzconv.formats.penpa.envelope import compact
from pzconv.formats.penpa.layer_reader import read_marks
from pzconv.formats.penpa.marks import SQUARE_CODECS
from pzconv.formats.penpa.points import COLLECTIONS, Points, SquarePoints
from pzconv.grid import Grid, outline, steps_of
from pzconv.memo import PartialMemo

# Which of the six lists each option fills; all others fill the last.
_LISTS = {"surface": 0, "square": 0, "loopline": 1, "loopedge": 2, "wall": 3, "number": 4}
# For each letter of the last list: its option, and the symbol and variants that count.
_SYMBOLS = {
    "A": ("circle", "circle_M", (1, 2)),
    "B": ("tri", "tri", (1, 2, 3, 4)),
    "C": ("arrow", "arrow_S", (1, 2, 3, 4, 5, 6, 7, 8)),
    "D": ("battleship", "battleship_B", (1, 2, 3, 4, 5, 6)),
    "D+": ("battleship", "battleship_B+", (1, 2, 3, 4)),
    "E": ("star", "star", (1, 2, 3)),
    "F": ("tent", "tents", (2,)),
    "G": ("math", "math_G", (2, 3)),
    "H": ("akari", "sun_moon", (3,)),
    "I": ("mine", "sun_moon", (4, 5)),
}
# In an OR check each ticked option has a list, in this order.
_OR_ORDER = (
    *("surface_exact", "surface", "number", "loopline_exact", "loopline", "loopedge_exact", "loopedge", "wall"),
    *("square", "circle", "tri", "arrow", "math", "battleship", "tent", "star", "akari", "mine"),
)
# An OR list names only the point, so these are the symbols that can be told from it.
_OR_SYMBOLS = {"tent": ",2F", "star": ",1E", "akari": ",3H", "mine": ",4I", "math": "G"}
_LINE_SUFFIXES = {"green": ",1", "double": ",2"}
_LINE_STYLES = {"1": 3, "2": 30}
_SOLVER_INKS = ("green", "light_blue", "blue", "red")
_TRACEABLE = ("black", "grey", "thin", "dotted", "fat_dots")
_COUNTED_TEXT = re.compile(r"[A-Za-z]+|[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")
_SYMBOL_ENTRY = re.compile(r"([0-9])([A-I]\+?)")


def _entry(channel: str, mark: Mark) -> tuple[str, str] | None:
    """The option that sees this mark, and the text that follows its key."""
    if channel == "fill":
        return ("surface", "") if mark in GREYS else None
    if channel in ("path", "path_segment", "edge", "edge_segment"):
        option = "loopline" if channel.startswith("path") else "loopedge"
        return (option, _LINE_SUFFIXES[mark]) if mark in _LINE_SUFFIXES else None
    if COLLECTIONS.get(channel) == "wall":
        return ("wall", "") if mark == "green" else None
    if channel == "text" and isinstance(mark, Text):
        counts = mark.size in ("normal", "large", "medium", "small") or (mark.size, len(mark.text)) == ("candidates", 1)
        counts = counts and mark.ink in _SOLVER_INKS
        return ("number", "," + mark.text) if counts and _COUNTED_TEXT.fullmatch(mark.text) else None
    if channel == "shape" and isinstance(mark, Shape) and (value := SQUARE_CODECS["symbol"].value(mark)):
        variant, symbol = value[0], "math_G" if value[1] == "math" else value[1]
        if (variant, symbol) == (2, "square_LL"):
            return "square", ""
        for letter, (option, counted, variants) in _SYMBOLS.items():
            if symbol == counted and variant in variants:
                return option, f",{1 if letter == 'E' else variant}{letter}"
    return None


_ENTRIES = PartialMemo(lambda channel: PartialMemo(lambda mark: _entry(channel, mark) or ()))


def option_for(channel: str, mark: Mark) -> str | None:
    entry = _ENTRIES[channel][mark]
    return entry[0] if entry else None


def _masked(given: Sheet, channel: str) -> Collection[Any]:
    """The places at which a given mark makes Penpa+ skip the solver's."""
    marks = given.get(channel, {}).items()
    if channel == "fill":
        return {place for place, mark in marks if mark in GREYS}
    if channel == "text":
        texts = ((place, mark) for place, mark in marks if isinstance(mark, Text))
        return {place for place, text in texts if text.ink == "black" and text.size in ("normal", "large")}
    return {place for place, mark in marks if mark == "black"} if channel.startswith("edge") else ()


def uncheckable(given: Sheet, check: Sheet) -> list[tuple[str, Any]]:
    """The channel and key of each mark of the solution that Penpa+'s answer check would not see."""
    unseen: list[tuple[str, Any]] = []
    for channel, marks in check.items():
        entries, masked = _ENTRIES[channel], _masked(given, channel)
        if masked or channel == "path_segment" or not all(map(entries.__getitem__, marks.values())):
            unseen += [
                (channel, place)
                for place, mark in marks.items()
                if not entries[mark] or place in masked or (channel == "path_segment" and not _is_drawable(place))
            ]
    return unseen


def _is_drawable(ends: Any) -> bool:
    """Every line tool starts or ends at a cell's centre."""
    return any(isinstance(end, int) or (end[0] % 2 and end[1] % 2) for end in ends)


def _in_steps(solution: Sheet) -> Sheet:
    """Cut long lines at each cell or corner that they pass, as the free line tools do."""
    cut = dict(solution)
    for channel, parity in (("path", 1), ("edge", 0)):
        if segments := solution.get(channel + "_segment"):
            steps = cut[channel] = dict(solution.get(channel, {}))
            others = cut[channel + "_segment"] = {}
            for ends, mark in segments.items():
                is_on_lattice = all(at % 2 == parity for end in ends for at in end)
                for (y, x), (end_y, end_x) in steps_of(ends) if is_on_lattice else [ends]:
                    if (end_y - y, end_x - x) in ((0, 2), (2, 0)) and y % 2 == x % 2 == parity:
                        steps[(y + end_y) // 2, (x + end_x) // 2] = mark
                    else:
                        others[(y, x), (end_y, end_x)] = mark
    return cut


def _frame(drawing: Drawing, grid: Grid) -> set[Any]:
    rows, cols = range(1, 2 * grid.rows, 2), range(1, 2 * grid.cols, 2)
    edges = {(y, x) for y in (0, 2 * grid.rows) for x in cols} | {(y, x) for y in rows for x in (0, 2 * grid.cols)}
    return edges ^ outline([*drawing.given.get("gap", ()), *drawing.given.get("extra_cell", ())])


def _skipped(drawing: Drawing, points: Points, channel: str, places: Collection[Any], traced: bool) -> Collection[Any]:
    if channel not in ("path", "path_segment"):
        masked = _masked(drawing.given, channel)
        if channel == "edge" and drawing.style.frame and isinstance(drawing.grid, Grid):
            return _frame(drawing, drawing.grid).union(masked)
        return masked
    if traced:
        return {place for place, mark in drawing.given.get(channel, {}).items() if mark in _TRACEABLE}
    if not isinstance(points, SquarePoints):
        return ()
    if channel == "path":
        return points.outer_edges
    return {ends for ends in places if all(map(points.is_just_outside, ends)) or not _is_drawable(ends)}


def encode(
    drawing: Drawing, solution: Sheet, points: Points, only: Collection[str] = (), alphabet: bool = False
) -> tuple[str, list[str]] | None:
    """The check's text and the options that it needs, or None if it would be empty.

    `only` limits the options. Under the tag `alphabet`, Penpa+ compares letters alone, in lower case.
    """
    lists: list[list[str]] = [[], [], [], [], [], []]
    options: dict[str, None] = {}
    # A solver may or may not trace the given lines, so the check leaves them out.
    traced = any("black" in drawing.given.get(channel, {}).values() for channel in ("path", "path_segment"))
    for channel, marks in (_in_steps(solution) if points.square else solution).items():
        kinds = set(marks.values())
        skipped = _skipped(drawing, points, channel, marks, traced) if kinds else ()
        groups: dict[Mark, Any] = dict.fromkeys(kinds, marks)
        if len(kinds) > 1:
            groups = {mark: [] for mark in kinds}
            for place, mark in marks.items():
                groups[mark].append(place)
        for mark, places in groups.items():
            option, suffix = _ENTRIES[channel][mark] or (None, "")
            if not option or (only and option not in only):
                continue
            if alphabet and option == "number" and not (suffix := suffix.lower())[1:].isalpha():
                continue
            keys = points.keys[channel]
            counted = list(filterfalse(skipped.__contains__, places))
            try:
                found = [keys[place] + suffix for place in counted]
            except KeyError:
                found = [key + suffix for key in map(keys.find, counted) if key]
            lists[_LISTS.get(option, 5)] += found
            options[option] = None
    if not any(lists):
        return None
    if "square" in options:
        lists[0] = list(set(lists[0]))
    if traced and "loopline" in options:
        options["ignoreloopline"] = None
    return compact(list(map(sorted, lists))), sorted(options)


def ticked(settings: object, prefix: str = "sol_") -> list[str]:
    """The options that are on in a line of check settings."""
    if not isinstance(settings, dict):
        return []
    return [name.removeprefix(prefix) for name, is_on in settings.items() if is_on]


def decode(text: str, points: Points, options: Collection[str], any_one: bool) -> Sheet:
    """The marks that a check asks for. `any_one` says that it is an OR check."""
    try:
        lists = safe_json.loads(text, "the answer check")
    except LimitError:
        raise
    except InputError:
        return {}  # Penpa+ opens such a link; its check merely never fires
    if any_one:
        names = [name for name in _OR_ORDER if name in options]
    else:
        cells = "square" if "square" in options and not {"surface", "surface_exact"} & set(options) else "surface"
        lines = [name + "_exact" if name + "_exact" in options else name for name in ("loopline", "loopedge")]
        names = [cells, *lines, "wall", "number", "symbol"]
    layer: dict[str, Any] = {}
    for name, entries in zip(names, lists if isinstance(lists, list) else (), strict=False):
        if entries and isinstance(entries, list):
            collection, drawn = _drawn(name, entries)
            layer[collection] = drawn | layer.get(collection, {})
    return read_marks(layer, points)


def _drawn(name: str, entries: list[Any]) -> tuple[str, dict[str, Any]]:
    """One list of a check, as the collection that a solver would have drawn."""
    texts = [entry for entry in entries if type(entry) is str]
    if name.startswith("surface"):
        exact = {str(entry[0]): entry[1:] for entry in entries if isinstance(entry, list) and entry}
        return "surface", dict.fromkeys(texts, 1) | exact
    if name.startswith("loop"):
        styles = {} if name.endswith("_exact") else _LINE_STYLES
        lines: dict[str, Any] = {text[:-2]: 3 for text in texts if text[-2:] == ",1"} if styles else {}
        if len(lines) < len(texts):
            parts = [text.rpartition(",") for text in texts]
            lines = {key: styles.get(style) or _small_number(style) for key, _, style in parts}
        return "line" if name.startswith("loopline") else "lineE", lines
    if name == "wall":
        return "wall", dict.fromkeys(texts, 3)
    if name == "square":
        return "symbol", {key: [2, "square_LL", 2] for key in texts}
    parts = [(text + _OR_SYMBOLS.get(name, "")).partition(",") for text in texts]
    if name == "number":
        return "number", {key: [text, 2, "1"] for key, _, text in parts}
    drawn = {}
    for key, _, code in parts:
        if (match := _SYMBOL_ENTRY.fullmatch(code)) and match[2] in _SYMBOLS:
            drawn[key] = [2 if match[2] == "E" else int(match[1]), _SYMBOLS[match[2]][1], 2]
    return "symbol", drawn


def _small_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 4 else None
