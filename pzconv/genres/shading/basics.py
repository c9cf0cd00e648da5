"""The layers and layouts that the shading genres share."""

from __future__ import annotations

from pzconv.genres.common import SHADING, crossed_off, unshaded
from pzconv.parts.file import Table
from pzconv.regions import CELLS

SHADING_OR_DONE_TABLE = Table(CELLS, ".", {"1": SHADING["#"], "+": unshaded, "-": crossed_off})
