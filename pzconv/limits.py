"""The stated limits on input. Each is checked before the memory that it guards is allocated."""

from pzconv.errors import InputError, LimitError

MAX_SIDE = 400
MAX_PENPA_SIDE = 100
MAX_INPUT_CHARACTERS = 32_000_000
MAX_INFLATED_BYTES = 8_000_000
MAX_JSON_DEPTH = 32

CHAT_LINK_LENGTH = 2000
SERVER_LINK_LENGTH = 8000


def check_size(rows: int, cols: int) -> None:
    if rows < 1 or cols < 1:
        raise InputError(f"the board size {cols}x{rows} has no cells")
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise LimitError(f"the board size {cols}x{rows} is past the limit of {MAX_SIDE} cells a side")


def check_length(text: str) -> None:
    if len(text) > MAX_INPUT_CHARACTERS:
        raise LimitError(f"the input is longer than the limit of {MAX_INPUT_CHARACTERS:,} characters")
