"""A cache for the small pure functions that run once for each mark."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

_MOST_ENTRIES = 4096


class Memo(dict[Any, Any]):
    """A dict that computes what it lacks, so that `map(memo.__getitem__, keys)` runs no Python code on a hit."""

    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self.compute = compute

    def __missing__(self, key: Any) -> Any:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        value = self[key] = self.compute(key)
        return value
