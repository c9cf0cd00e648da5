"""Bounded caches for the small pure functions that run once for each mark."""

from collections.abc import Callable
from typing import Any

_LONGEST_KEY = 200


class Memo(dict[Any, Any]):
    """A dict that computes what it lacks, so that `map(memo.__getitem__, keys)` runs no Python code on a hit."""

    most_entries = 4096

    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self.compute = compute

    def __missing__(self, key: Any) -> Any:
        return self._keep(key, self.compute(key))

    def _keep(self, key: Any, value: Any) -> Any:
        if len(self) >= self.most_entries:
            self.clear()
        if len(str(key)) <= _LONGEST_KEY:
            self[key] = value
        return value


class PartialMemo(Memo):
    """Where the function gives None, the lookup raises KeyError, which ends a whole `map` at once."""

    most_entries = 50_000  # it also holds the points of whole boards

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
