"""Bounded caches."""

from collections.abc import Callable
from typing import Any, TypeVar

_Tables = TypeVar("_Tables")


class Memo(dict[Any, Any]):
    """A dict that computes what it lacks, so that `map(memo.__getitem__, keys)` runs no Python code on a hit."""

    most_entries = 4096
    longest_key: int | None = 200  # as text; longer ones are not worth their memory

    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self.compute = compute

    def __missing__(self, key: Any) -> Any:
        return self._keep(key, self.compute(key))

    def _keep(self, key: Any, value: Any) -> Any:
        if len(self) >= self.most_entries:
            self.clear()
        if self.longest_key is None or len(str(key)) <= self.longest_key:
            self[key] = value
        return value


class TextMemo(Memo):
    """Fewer and longer keys, for stretches of text that many inputs repeat."""

    most_entries = 512
    longest_key = 4000


class PartialMemo(Memo):
    """Where the function gives None, the lookup raises KeyError, which ends a whole `map` at once."""

    def __missing__(self, key: Any) -> Any:
        value = self.compute(key)
        if value is None:
            raise KeyError(key)
        return self._keep(key, value)

    def find(self, key: Any) -> Any:
        """The result, or None."""
        try:
            return self[key]
        except KeyError:
            return None


class BoardCache(dict[Any, Any]):
    """Tables for boards, bounded by their places and not their number: one large board outweighs a thousand others."""

    def __init__(self, most_places: int) -> None:
        self.most_places = most_places
        self.places = 0

    def keep(self, key: Any, tables: _Tables, places: int) -> _Tables:
        if self.places > self.most_places:
            self.clear()
            self.places = 0
        self[key] = tables
        self.places += places + 20
        return tables
