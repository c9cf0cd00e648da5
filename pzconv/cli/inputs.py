"""INPUT and `-o`, which most commands share."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from pzconv.errors import InputError, LimitError, quote
from pzconv.formats.paste import looks_like_puzzle
from pzconv.limits import MAX_INPUT_CHARACTERS


def add_input(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="a link, the path of a file, or - for standard input")
    parser.add_argument(
        "--genre", metavar="G", help="the genre of a Penpa+ drawing: a pzprxs id, alias or English name"
    )
    parser.add_argument("--resolve", action="store_true", help="follow a short link over the network")


def load_input(args: argparse.Namespace, argument: str | None = None) -> str:
    """The text that INPUT, or another argument like it, stands for."""
    argument = args.input if argument is None else argument
    if argument == "-" or os.path.exists(argument):
        with open_input(argument) as stream:
            raw = stream.read(MAX_INPUT_CHARACTERS + 1)
        text = decode(raw, "standard input" if argument == "-" else argument)
    elif re.fullmatch(r"[^\s?:#]{1,300}\.(txt|json|pzprv3|pzpr)", argument) and not looks_like_puzzle(argument):
        raise InputError(f"there is no file {quote(argument, 100)}")
    else:
        text = argument
    return followed(text) if args.resolve else text


def open_input(argument: str) -> BinaryIO:
    if argument != "-":
        return open(argument, "rb")
    if sys.stdin is None:
        raise InputError("standard input is closed")
    return sys.stdin.buffer


def decode(raw: bytes, name: str) -> str:
    if len(raw) > MAX_INPUT_CHARACTERS:
        raise LimitError(f"{name} is longer than the limit of {MAX_INPUT_CHARACTERS:,} characters")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not UTF-8 text (at byte {error.start + 1}); save it as UTF-8") from None


def followed(text: str) -> str:
    """The address behind a short link; a puzzle is left as it is."""
    from pzconv.shortlinks import is_short_link, resolve

    if looks_like_puzzle(text):
        return text
    if address := re.search(r"""https?://[^\s"<>)\]`]+""", text):
        return resolve(address[0].rstrip(".,;:!?"))
    return resolve(f"https://{text.strip()}") if is_short_link(f"https://{text.strip()}") else text


def save(path: str, content: str | bytes) -> None:
    with saving(path) as file:
        file.write(content.encode(errors="backslashreplace") if isinstance(content, str) else content)


@contextmanager
def saving(path: str) -> Iterator[BinaryIO]:
    """Write a file whole or not at all, so that no failure can ruin the one that is there."""
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:
            yield device
        return
    target = os.path.realpath(path)
    draft = f"{target}.{os.getpid()}.part"
    try:
        with open(draft, "wb") as file:
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)
            yield file
        os.replace(draft, target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)
