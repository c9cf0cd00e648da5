"""Read a layer from its abbreviated text.

Most layers hold only usual marks, which are cut out faster than JSON is parsed. Every piece must be a known key or
value, and what remains a blank layer; anything else goes to the JSON parser.
"""

import marshal
import re

from pzconv import safe_json
from pzconv.drawing import Sheet
from pzconv.errors import InputError
from pzconv.formats.penpa.envelope import ABBREVIATIONS, expand
from pzconv.formats.penpa.layer_reader import read_layer, usual_marks
from pzconv.formats.penpa.layers import Residue, codecs_for
from pzconv.formats.penpa.points import CHANNELS, OTHER_POINTS, Points
from pzconv.memo import TextMemo

_COLLECTIONS_BY_CODE = {ABBREVIATIONS[name]: name for name in CHANNELS}
_BLANK_MEMBER = re.compile(rf"(?:{'|'.join(ABBREVIATIONS.values())}):(?:{{}}|\[]|{{z_:\[]}})")
_LONGEST_BLANK_LAYER = 400


def read_line(line: str, points: Points, name: str) -> tuple[Sheet, Residue]:
    frame, *pieces = line.split(':{"', len(CHANNELS))
    sheet: Sheet = {}
    spellings: Residue = {}
    try:
        for piece in pieces:
            collection = _COLLECTIONS_BY_CODE[frame[-2:]]
            codec = codecs_for(points)[collection]
            entries, _, rest = piece.partition("}")
            keys, values = _cut(entries + ',"', '],"' if codec.lists else ',"')
            sheet[CHANNELS[collection][0]] = usual_marks(collection, keys, values, codec.by_text, points, spellings)
            frame = f"{frame}:{{}}{rest}"
        if (residue := blank_residue(frame)) is not None:
            return sheet, residue | spellings if spellings else residue
    except KeyError:
        pass
    what = f"the {name} layer of the Penpa+ link"
    layer = safe_json.loads(expand(line), what)
    if not isinstance(layer, dict):
        raise InputError(f"{what} is not a JSON object")
    return read_layer(layer, points)


def _cut(entries: str, value_end: str) -> tuple[list[str], list[str]]:
    """The keys and values of entries that each end with `value_end`. A value that all share is given once."""
    last = entries[entries.rfind('":') :]
    if last.endswith(value_end) and entries.startswith(last, entries.find('":')):
        keys = entries.split(last)
        if not keys.pop() and len(keys) == entries.count(":"):
            return keys, [last[2 : -len(value_end)]]
    parts = entries.replace(value_end, '":\n":').split('":')  # each entry gives its key, its value and a line break
    if parts.pop() or 3 * parts[2::3].count("\n") != len(parts):
        raise KeyError(value_end)
    return parts[::3], parts[1::3]


def blank_residue(line: str) -> Residue | None:
    """The residue of an abbreviated layer in which nothing is drawn; None if something may be."""
    frozen = len(line) < _LONGEST_BLANK_LAYER and _BLANK_RESIDUES[line]
    return marshal.loads(frozen) if frozen else None


def _frozen_residue(line: str) -> bytes | None:
    """Each caller needs its own copy, for which marshal is quickest."""
    members = _BLANK_MEMBER.findall(line)
    if line != "{" + ",".join(members) + "}" or len({member[:2] for member in members}) < len(members):
        return None
    return marshal.dumps(read_layer(safe_json.loads(expand(line), "a layer"), OTHER_POINTS)[1])


_BLANK_RESIDUES = TextMemo(_frozen_residue)
