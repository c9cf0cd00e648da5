"""The parameters of a link, and the packing of their text."""

import binascii
import json
import re
import zlib

from pzconv.errors import InputError, LimitError, TruncatedError, quote
from pzconv.limits import MAX_INFLATED_BYTES, check_length

HOME = "https://swaroopg92.github.io/penpa-edit/"

_WORDS = {
    "zS": "surface",
    "zN": "number",
    "z1": "numberS",
    "zY": "symbol",
    "zL": "line",
    "zE": "lineE",
    "zW": "wall",
    "zC": "cage",
    "z4": "deletelineE",
    "zT": "thermo",
    "z7": "nobulbthermo",
    "z3": "arrows",
    "zD": "direction",
    "z0": "squareframe",
    "z6": "killercages",
    "z5": "polygon",
    "z9": "qa",
    "zQ": "pu_q",
    "zA": "pu_a",
    "zG": "grid",
    "zM": "edit_mode",
    "zP": "special",
    "zB": "board",
    "zR": "command_redo",
    "zU": "command_undo",
    "z8": "command_replay",
    "z_": "__a",
    "zF": "freeline",
    "z2": "freelineE",
}
_EXPANSIONS = {code: f'"{word}"' for code, word in _WORDS.items()} | {"zO": "null", "zZ": "z"}
ABBREVIATIONS = {word: code for code, word in _WORDS.items()}
_CODE = re.compile("(z[" + "".join(code[1] for code in _EXPANSIONS) + "])")
_BASE64 = re.compile("[A-Za-z0-9+/]*")
_ESCAPE = re.compile("%(?:25)*([2-7][0-9A-Fa-f])")
_NAMES = frozenset("mpaqrl")
_MOST_PARAMETERS = 100
_SURELY_SHORT = MAX_INFLATED_BYTES // 8  # no code grows more than eightfold

compact = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


def parameters(link: str) -> dict[str, str]:
    """Penpa+'s own parameters, wherever they stand after `?` or `#`."""
    check_length(link)
    found: dict[str, str] = {}
    if "%" in link:
        link = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), link)
    parts = link.strip().replace("#", "&").replace("?", "&").split("&", _MOST_PARAMETERS)
    if len(parts) > _MOST_PARAMETERS:
        raise LimitError(f"the Penpa+ link is past the limit of {_MOST_PARAMETERS} parameters")
    for part in parts:
        name, _, value = part.partition("=")
        if name in _NAMES and found.setdefault(name, value) != value:
            raise InputError(f"the Penpa+ link has two different `{name}=` parameters")
    if "p" not in found:
        raise TruncatedError("the Penpa+ link is truncated: it has no puzzle (`p=`)")
    if found["p"].startswith("http"):
        raise InputError(f"the Penpa+ link only imports another link; convert that one: {quote(found['p'], 80)}")
    return found


def unpack(packed: str, what: str) -> str:
    """Inflate one parameter; `what` names it in errors."""
    try:
        stream = binascii.a2b_base64(packed, strict_mode=True)
    except ValueError:
        digits = _digits(packed)
        stream = binascii.a2b_base64((digits[:-1] if len(digits) % 4 == 1 else digits) + "==")
    inflater = zlib.decompressobj(-15)
    try:
        data = inflater.decompress(stream, MAX_INFLATED_BYTES + 1)
        if len(data) > MAX_INFLATED_BYTES:
            raise _too_large(what)
        if inflater.eof:
            return data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise InputError(f"{what} of the Penpa+ link is damaged: it does not unpack") from None
    digits = _digits(packed)
    if packed[len(digits) :].lstrip("=.…"):
        raise InputError(f"{what} of the Penpa+ link is truncated by the stray character {quote(packed[len(digits)])}")
    raise TruncatedError(f"{what} of the Penpa+ link is truncated: it stops after {len(digits):,} characters")


def _digits(packed: str) -> str:
    """The base64 digits at the start, with those put back that addresses respell."""
    packed = packed.replace(" ", "+").replace("-", "+").replace("_", "/")
    return packed[: _BASE64.match(packed).end()]  # type: ignore[union-attr]


def pack(text: str) -> str:
    # A lone surrogate has no UTF-8 form; its backslash escape means the same inside JSON.
    data = text.encode(errors="backslashreplace")
    if len(data) > MAX_INFLATED_BYTES:
        raise _too_large("the puzzle")
    # Setting up zlib's full tables takes longer than packing a usual puzzle.
    packer = zlib.compressobj(3, wbits=-12, memLevel=4) if len(data) < 4096 else zlib.compressobj(wbits=-15)
    return binascii.b2a_base64(packer.compress(data) + packer.flush(), newline=False).decode()


def check_expansion(text: str) -> None:
    if len(text) > _SURELY_SHORT:
        growth = sum(text.count(code) * (len(word) - 2) for code, word in _EXPANSIONS.items())
        if len(text) + growth > MAX_INFLATED_BYTES:
            raise _too_large("the puzzle")


def expand(text: str) -> str:
    """Undo the two-letter abbreviations of the puzzle's text."""
    if len(text) > _SURELY_SHORT:
        for code, word in _EXPANSIONS.items():  # slower than splitting, but it needs no list of pieces
            text = text.replace(code, word)
        return text
    pieces = _CODE.split(text)
    pieces[1::2] = map(_EXPANSIONS.__getitem__, pieces[1::2])
    return "".join(pieces)


def escape(text: str) -> str:
    """Keep text from being taken for an abbreviation."""
    return text.replace("z", "zZ")


def _too_large(what: str) -> LimitError:
    return LimitError(f"{what} of the Penpa+ link unpacks to more than the limit of {MAX_INFLATED_BYTES:,} bytes")
