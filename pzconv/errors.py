"""Every error that the library raises."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pzconv.model import Loss


class PzconvError(Exception):
    """The base of every pzconv error. Its message names the cause and the place."""


class InputError(PzconvError):
    """The text is not a well-formed puzzle."""


class TruncatedError(InputError):
    """The text stops before the puzzle does."""


class LimitError(InputError):
    """The input is past one of the stated limits."""


class GenreError(PzconvError):
    """The genre is unknown, or the drawing does not fit it."""


class UnsupportedError(PzconvError):
    """The request is well-formed, but pzconv cannot do it for this puzzle or without an extra."""


class NetworkError(PzconvError):
    """A request failed or was refused as unsafe."""


class LossError(PzconvError):
    """The conversion would lose something that it was not allowed to lose."""

    def __init__(self, message: str, losses: Sequence[Loss] = ()) -> None:
        super().__init__(message)
        self.losses = list(losses)


def quote(text: object, longest: int = 40) -> str:
    """Show a piece of input in a message: short, and with control characters escaped."""
    shown = str(text)
    return repr(shown if len(shown) <= longest else shown[:longest] + "…")
