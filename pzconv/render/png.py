"""A Picture as PNG."""

from __future__ import annotations

from pzconv.errors import LimitError, UnsupportedError
from pzconv.render.svg import Picture

MAX_PIXELS = 100_000_000


def rasterise(picture: Picture) -> bytes:
    if picture.width * picture.height > MAX_PIXELS:
        raise LimitError(
            f"a PNG of {picture.width}x{picture.height} pixels is past the limit of {MAX_PIXELS:,}; "
            "choose a smaller cell size, or SVG"
        )
    try:
        import fontpkg  # type: ignore[import-untyped]
        import fontpkg_arimo  # type: ignore[import-untyped]
        import resvg_py
    except ImportError as error:
        raise UnsupportedError('PNG needs the extra `png`; install it with: pip install ".[png]"') from error
    font = str(fontpkg.path(fontpkg_arimo.FAMILY))
    # The machine's fonts are slow to list, and are needed only for characters that the packaged font may lack.
    return bytes(
        resvg_py.svg_to_bytes(svg_string=picture.svg, font_files=[font], skip_system_fonts=picture.svg.isascii())
    )
