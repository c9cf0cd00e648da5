"""Output. Text from a puzzle stays text, and rich is loaded only for a terminal."""

from __future__ import annotations

import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

_LABEL_STYLES = {"error": "bold red", "lost": "yellow", "warning": "yellow"}


def plain(text: str) -> str:
    """The text with anything that could steer a terminal shown as an escape."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\t\u00a0\u3000" else ascii(c)[1:-1] for c in text)


def console(*, stderr: bool = False) -> Console:
    """A console that takes no string for markup."""
    return _console(stderr, (sys.stderr if stderr else sys.stdout).isatty())


@cache
def _console(stderr: bool, _on_terminal: bool) -> Console:
    """rich chooses its colours once, so a stream that has been redirected since needs another console."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def say(text: str = "", style: str | None = None) -> None:
    """Print a line of the result."""
    if style and sys.stdout.isatty():
        console().print(plain(text), style=style, soft_wrap=True)
    else:
        sys.stdout.write(plain(text) + "\n")


def say_json(value: object) -> None:
    import json

    sys.stdout.write(json.dumps(value) + "\n")


def warn(text: str, *, label: str = "warning") -> None:
    """Print a labelled line on standard error."""
    if sys.stderr.isatty():
        from rich.text import Text

        line = Text.assemble((f"{label}:", _LABEL_STYLES.get(label, "bold")), " ", plain(text))
        console(stderr=True).print(line, soft_wrap=True)
    else:
        sys.stderr.write(f"{label}: {plain(text)}\n")
