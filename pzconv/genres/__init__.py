"""Every genre, found by name and loaded one family at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module

from pzconv.errors import GenreError, quote
from pzconv.genre import Genre
from pzconv.genres.index import INDEX as INDEX
from pzconv.memo import Memo


def plain_name(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


@cache
def names() -> dict[str, str]:
    """The genre id for each id, alias and English name, without case, spaces and punctuation."""
    spelled = {plain_name(name): id for id, (_, *own) in reversed(INDEX.items()) for name in own}
    return spelled | {plain_name(id): id for id in INDEX}


def id_of(name: str) -> str | None:
    return name if name in INDEX else names().get(plain_name(name))


def _find(name: str) -> Genre:
    id = id_of(name)
    if id is None:
        from difflib import get_close_matches

        nearest = get_close_matches(plain_name(name[:60]), names(), n=1, cutoff=0.5)
        hint = f"did you mean {names()[nearest[0]]}?" if nearest else "`pzconv genres` lists them all"
        raise GenreError(f"unknown genre {quote(name)}; {hint}")
    return declared_in(INDEX[id][0])[id]


# The genre with this pzprxs id, alias or English name.
find: Callable[[str], Genre] = Memo(_find).__getitem__


@cache
def declared_in(module: str) -> dict[str, Genre]:
    found = vars(import_module(f"{__name__}.{module}")).values()
    return {genre.id: genre for genre in found if isinstance(genre, Genre)}


def every() -> Iterator[Genre]:
    return map(find, INDEX)
