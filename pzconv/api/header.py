"""What a Penpa+ header says about a genre: its title, source and rules."""

from __future__ import annotations

import re
from itertools import compress
from typing import NamedTuple

from pzconv import genres
from pzconv.errors import PzconvError
from pzconv.formats import PZPRXS_BASE, link, penpa
from pzconv.genre import Genre
from pzconv.memo import TextMemo
from pzconv.model import Puzzle, Value

_VARIANT = "This is a variant ({}): other rules apply too."
_VARIANT_PATTERN = re.escape(_VARIANT).replace(r"\{\}", r"([^)\n]*)")
_BODILESS_LINK = re.escape(PZPRXS_BASE) + r"\?[\w-]+/(v:[^/]*/)?([a-z]+/)?\d+/\d+"
_LONGEST_SOURCE = 10_000
_LONGEST_NAME = 5  # words


def supplied(puzzle: Puzzle, genre: Genre) -> dict[str, str]:
    """The header of a puzzle: its own metadata, and the genre's wherever that leaves room."""
    own = puzzle.meta
    rules = _rules(genre, puzzle.options)
    return {
        "title": genre.name,
        # Penpa+ drops tags that it does not know, and keeps the source.
        "source": f"{PZPRXS_BASE}?{link.write(puzzle, genre, with_body=False)}",
        **own,
        "comment": f"{rules}\n\n{own['comment']}" if own.get("comment") else rules,
    }


def _rules(genre: Genre, options: dict[str, Value]) -> str:
    rules = f"{genre.name}: {genre.rules}"
    for option in genre.options:
        if option.rule and options.get(option.name):
            rules += f" {option.rule}"
    return f"{rules} {_VARIANT.format(options['variant'] or 'unnamed')}" if "variant" in options else rules


def own_meta(header: dict[str, str], genre: Genre, options: dict[str, Value]) -> dict[str, str]:
    """The header without what `supplied` would add."""
    meta = dict(compress(header.items(), header.values()))
    if meta.get("title") == genre.name:
        del meta["title"]
    if "source" in meta and _SOURCES[meta["source"]].is_ours:
        del meta["source"]
    if "comment" in meta:
        rules, _, rest = meta["comment"].partition("\n\n")
        if rules == _rules(genre, options):
            meta["comment"] = rest
            if not rest:
                del meta["comment"]
    return meta


def stated_options(header: dict[str, str], genre: Genre) -> dict[str, Value]:
    """The options that the source link or the rules name."""
    rules = header.get("comment", "")
    options: dict[str, Value] = {}
    for option in genre.options:
        if option.rule and option.rule in rules:
            options[option.name] = True
    if "variant" in rules and (variant := re.search(_VARIANT_PATTERN, rules)):
        options["variant"] = "" if variant[1] == "unnamed" else variant[1]
    source = _SOURCES[header.get("source", "")]
    return options | source.options if source.genre is genre else options


class _Source(NamedTuple):
    genre: Genre | None
    options: dict[str, Value]
    is_ours: bool


def _read_source(source: str) -> _Source:
    try:
        genre, options = link.read_head(source[:_LONGEST_SOURCE].rpartition("?")[2])
    except PzconvError:
        return _Source(None, {}, False)
    return _Source(genre, options, bool(re.fullmatch(_BODILESS_LINK, source)))


_SOURCES = TextMemo(_read_source)  # its genre, its options and whether it is ours are asked for in turn


def stated_genres(puzzle: Puzzle) -> list[str]:
    """The genres named by the first of pzconv's rules, source, tags, rules heading and title that names any."""
    rules = puzzle.meta.get("comment", "")
    heading, colon, _ = rules[:60].partition(": ")
    source_genre = _SOURCES[puzzle.meta.get("source", "")].genre
    if source_genre and heading == source_genre.name:
        return [source_genre.id]
    by_heading = genres.id_of(heading) if colon else None
    if by_heading and rules.startswith(_rules(genres.find(by_heading), {})):
        return [by_heading]  # pzconv wrote these rules, and the source may be any puzzle that the setter credits
    if source_genre:
        return [source_genre.id]
    tagged = list(filter(genres.INDEX.__contains__, penpa.tagged_genres(puzzle)))
    if by_heading and (not tagged or by_heading in tagged):
        return [by_heading]
    return tagged or _named_in(puzzle.meta.get("title", "")[:300])


def _named_in(title: str) -> list[str]:
    """Genre names among the words of a title. A name inside a longer one does not count."""
    words, found, at = re.findall(r"[^\W_]+", title.casefold()), [], 0
    while at < len(words):
        for length in range(min(_LONGEST_NAME, len(words) - at), 0, -1):
            if id := genres.names().get("".join(words[at : at + length])):
                found.append(id)
                break
        at += length
    return list(dict.fromkeys(found))
