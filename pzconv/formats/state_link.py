"""The state link: a pzprv3 file with a slash for each line break."""

import re
from urllib.parse import quote, unquote

from pzconv import genres
from pzconv.errors import TruncatedError
from pzconv.formats import pzprv3
from pzconv.formats.link import closed, variant_field
from pzconv.genre import Genre
from pzconv.model import Loss, Puzzle


def read(text: str, losses: list[Loss]) -> Puzzle:
    """Read the text after a state link's question mark."""
    # A whole file ends with a slash or with the brace of its info block.
    end = max(text.rfind("/") + 1, text.rfind("}") + 1, text.upper().rfind("%7D") + 3)
    if any(character.isalnum() or character in "%#" for character in text[end:]):
        if re.search("%[0-9A-Fa-f]?$", text):
            raise TruncatedError("the link is truncated: it stops inside a percent escape")
        end = len(text)
    lines = text[:end].replace("/", "\n").replace("%20", " ").replace("%23", "#")
    puzzle = pzprv3.read(unquote(lines), losses)
    if not lines.endswith(("\n\n", "}", "%7D")) and _is_cut_short(puzzle, lines):
        raise TruncatedError("the link is truncated: it stops before the end of its answer")
    return puzzle


def _is_cut_short(puzzle: Puzzle, lines: str) -> bool:
    """A file may leave out its last tables, but a link that does so has been cut."""
    genre = genres.find(puzzle.genre or "")
    whole = pzprv3.write(puzzle, genre)
    same_version = whole.partition("\n")[0] in lines.split("\n", 2)[:2]
    return same_version and len(lines.split()) < len(whole.split())


def write(puzzle: Puzzle, genre: Genre) -> str:
    tables, label, block = re.split("(\n\n(?:info|history):)|$(?!\n)", pzprv3.write(puzzle, genre), maxsplit=1)
    # pzprxs takes every slash for a line break, even an encoded one, so metadata spells its own as JSON escapes.
    text = tables + (label or "") + block.replace("/", "\\u002f")
    encoded = quote(text.encode(errors="backslashreplace"), safe="\n").replace("\n", "/")
    return closed(variant_field(puzzle) + encoded)
