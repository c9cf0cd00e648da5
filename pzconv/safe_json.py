"""Parse JSON from strangers within the nesting limit."""

import json
from itertools import accumulate
from typing import Any, NoReturn

from pzconv.errors import InputError, LimitError, TruncatedError
from pzconv.limits import MAX_JSON_DEPTH

_PLAIN_BYTES = bytes(set(range(256)) - set(b'[]{}"'))
_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


def loads(text: str, what: str) -> Any:
    """Return the parsed value; `what` names the text in errors."""
    if len(text) > MAX_JSON_DEPTH and _is_too_deep(text):
        raise LimitError(f"{what} is nested deeper than the limit of {MAX_JSON_DEPTH} levels")
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise TruncatedError(f"{what} is truncated: its JSON stops at line {error.lineno}") from None
        raise InputError(f"{what} is not valid JSON: {error}") from None
    except ValueError:
        raise InputError(f"{what} holds a number that JSON cannot carry") from None


def _is_too_deep(text: str) -> bool:
    if "\\" in text:
        text = text.replace("\\\\", "").replace('\\"', "")
    skeleton = text.encode(errors="ignore").translate(None, _PLAIN_BYTES).replace(b'""', b"")
    brackets = b"".join(skeleton.split(b'"')[::2])
    if len(brackets.replace(b"[]", b"").replace(b"{}", b"")) < MAX_JSON_DEPTH - 1:
        return False  # a flat list or table, as most are
    return max(accumulate(map(_STEPS.__getitem__, brackets))) > MAX_JSON_DEPTH


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)
