"""Tables that fill as they are used, so that whole collections can be translated without a Python loop."""

from collections.abc import Callable
from typing import Any

_MOST_ENTRIES = 50_000
_LONGEST_KEY = 200


class Memo(dict[Any, Any]):
    """The results of a function. Where the function gives None, the lookup raises KeyError."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self.function = function

    def __missing__(self, key: Any) -> Any:
        value = self.function(key)
        if value is None:
            raise KeyError(key)
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        if len(str(key)) <= _LONGEST_KEY:
            self[key] = value
        return value

    def find(self, key: Any) -> Any:
        """The result, or None."""
        try:
            return self[key]
        except KeyError:
            return None
