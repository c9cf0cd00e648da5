"""Tell what kind of image some bytes are. The portal's image addresses have no file extension."""

from __future__ import annotations

import base64
import re
from urllib.parse import unquote_to_bytes

from pzconv.errors import InputError

MAX_IMAGE_BYTES = 20_000_000

_SIGNATURES = {
    "png": rb"\x89PNG",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
    "bmp": rb"BM....\0\0\0\0",
    "avif": rb"....ftypavi[fs]",
    "svg": rb"(?:\xef\xbb\xbf)?(?:\s|<[?!][^>]*>)*<svg\b",
}


def extension(data: bytes, content_type: str = "") -> str:
    """The file extension for an image, or an InputError for anything else, such as an error page."""
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data[:4096], re.DOTALL):
            return name
    declared = re.match(r"image/(png|jpeg|gif|webp|bmp|avif|svg)\b", content_type.lower())
    if not declared or not data.strip() or re.match(rb"(?i)\s*<(?:!doctype html|html|body|br|b>)", data):
        raise InputError("it is not an image")
    return declared[1].replace("jpeg", "jpg")


def embedded(source: str) -> bytes:
    """The bytes in a `data:` address."""
    kind, _, payload = source.partition(",")
    try:
        data = unquote_to_bytes(payload)
        return base64.b64decode(data + b"==") if kind.endswith(";base64") else data
    except ValueError:
        raise InputError("its base64 data is damaged") from None


def has_address(key: str) -> bool:
    """Whether the image can be downloaded. One that a browser saved in or beside the page has lost its address."""
    return not re.search(r"^data:|/Raetselportal/Raetsel/[^/?]+/[^/]+$", key)
