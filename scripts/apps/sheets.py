"""Labelled pictures side by side on PNG sheets."""

from __future__ import annotations

import base64
import html
from collections.abc import Sequence
from pathlib import Path

SIDE = 1600
COLUMNS, ROWS = 2, 4
HEADING, CAPTION, GAP = 24, 16, 10
FONT = "Liberation Sans"

Pictures = dict[str, bytes | str]  # by caption: a PNG, or the reason why there is none


def rasterise(svg: str, width: int | None = None) -> bytes:
    import resvg_py

    return bytes(
        resvg_py.svg_to_bytes(svg_string=svg, width=width, background="white", font_family=FONT, sans_serif_family=FONT)
    )


def text(x: int, y: int, size: int, words: str, style: str = "") -> str:
    printable = "".join(letter for letter in words if letter.isprintable())
    return f'<text x="{x}" y="{y}" font-size="{size}" {style}>{html.escape(printable)}</text>'


def tile(x: int, y: int, side: int, caption: str, picture: bytes | str) -> str:
    parts = [text(x, y + CAPTION - 4, 12, caption, 'fill="#555"')]
    y += CAPTION
    parts.append(f'<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="white" stroke="#bbb"/>')
    if isinstance(picture, bytes):
        source = "data:image/png;base64," + base64.b64encode(picture).decode()
        parts.append(f'<image x="{x}" y="{y}" width="{side}" height="{side}" href="{source}"/>')
    else:
        width = side // 8
        for line, start in enumerate(range(0, min(len(picture), 10 * width), width), 1):
            parts.append(text(x + 4, y + 18 * line, 13, picture[start : start + width], 'fill="#c00"'))
    return "".join(parts)


def save_sheet(path: Path, entries: Sequence[tuple[str, Pictures]]) -> None:
    """Draw up to COLUMNS * ROWS entries. A few entries get larger pictures."""
    columns = COLUMNS if len(entries) > ROWS else 1
    rows = -(-len(entries) // columns)
    across = max(len(pictures) for _, pictures in entries)
    side = min(500, (SIDE // columns - 2 * GAP) // across - GAP, SIDE // rows - HEADING - CAPTION - GAP)
    width, height = across * (side + GAP) + 2 * GAP, side + HEADING + CAPTION + GAP
    parts = []
    for number, (heading, pictures) in enumerate(entries):
        x, y = number % columns * width + GAP, number // columns * height
        parts.append(text(x, y + HEADING - 4, 18, heading, 'font-weight="bold"'))
        parts += (tile(x + n * (side + GAP), y + HEADING, side, *item) for n, item in enumerate(pictures.items()))
    size = f'width="{columns * width}" height="{rows * height}"'
    path.write_bytes(rasterise(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'))
