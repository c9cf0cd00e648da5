"""Penpa+ links, to and from drawings. Point numbers and style codes stay inside this package."""

from pzconv.formats.penpa.check import uncheckable
from pzconv.formats.penpa.extras import check_foreign, has_check, kind, lost_extras, tagged_genres
from pzconv.formats.penpa.reader import read
from pzconv.formats.penpa.tools import Setup
from pzconv.formats.penpa.writer import write

__all__ = [
    "Setup",
    "check_foreign",
    "has_check",
    "kind",
    "lost_extras",
    "read",
    "tagged_genres",
    "uncheckable",
    "write",
]
