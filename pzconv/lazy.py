"""Modules that load on first use, for paths on which an import statement in each call would show."""

from importlib import import_module
from typing import Any


class LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, member: str) -> Any:
        return vars(self).setdefault(member, getattr(import_module(self._name), member))
