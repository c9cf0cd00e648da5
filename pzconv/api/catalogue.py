"""What pzconv can do for each genre."""

from __future__ import annotations

from typing import NamedTuple

from pzconv import genres, rules, solvers
from pzconv.api.to_penpa import can_check
from pzconv.formats import FORMATS


class Entry(NamedTuple):
    id: str
    name: str
    aliases: tuple[str, ...]
    formats: tuple[str, ...]
    answer_check: bool
    verify: bool
    solve: bool


def catalogue(word: str = "") -> list[Entry]:
    """The genres whose id, name or alias holds the word."""
    wanted = genres.plain_name(word)
    ids = [id for id, (_, *names) in genres.INDEX.items() if any(wanted in genres.plain_name(x) for x in (id, *names))]
    return [
        Entry(
            each.id,
            each.name,
            each.aliases,
            FORMATS,
            can_check(each),
            rules.has_rules(each.id),
            solvers.can_solve(each.id),
        )
        for each in map(genres.find, ids)
    ]
