"""Convert, verify, solve, draw and archive pencil puzzles. docs/api.md describes these names."""

from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from pzconv.api.converting import Conversion, convert, write
    from pzconv.api.info import Info, info
    from pzconv.api.pictures import png, svg
    from pzconv.api.reading import read
    from pzconv.api.verifying import verify
    from pzconv.errors import (
        GenreError,
        InputError,
        LimitError,
        LossError,
        PzconvError,
        TruncatedError,
        UnsupportedError,
    )
    from pzconv.grid import Grid, cell
    from pzconv.model import UNKNOWN, Loss, Puzzle
    from pzconv.rules import Verdict, Violation
    from pzconv.solvers import GaveUp, hint, solve

__all__ = [
    "UNKNOWN",
    "Conversion",
    "GaveUp",
    "GenreError",
    "Grid",
    "Info",
    "InputError",
    "LimitError",
    "Loss",
    "LossError",
    "Puzzle",
    "PzconvError",
    "TruncatedError",
    "UnsupportedError",
    "Verdict",
    "Violation",
    "cell",
    "convert",
    "hint",
    "info",
    "png",
    "read",
    "solve",
    "svg",
    "verify",
    "write",
]

# Each name is imported on first use, so that a command loads only what it runs.
_HOMES = {
    "api.converting": "Conversion convert write",
    "api.info": "Info info",
    "api.pictures": "png svg",
    "api.reading": "read",
    "api.verifying": "verify",
    "errors": "GenreError InputError LimitError LossError PzconvError TruncatedError UnsupportedError",
    "grid": "Grid cell",
    "model": "UNKNOWN Loss Puzzle",
    "rules": "Verdict Violation",
    "solvers": "GaveUp hint solve",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _HOMES.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(f"pzconv.{module}"), name))
        raise AttributeError(f"module 'pzconv' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
