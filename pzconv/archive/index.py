"""The SQLite search index. It is derived from the records, and rebuilt when it is missing, damaged or outdated."""

from __future__ import annotations

import json
import re
import sqlite3
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from pzconv.archive.store import Record

VERSION = 2
COLUMNS = ("Id", "Published", "Level", "Rating", "Setter", "Title", "Genres and tags")

Form = Literal["summary", "cells"]  # a line of JSON, or the COLUMNS with tabs between them

_SCHEMA = f"""
CREATE TABLE puzzles (key INTEGER PRIMARY KEY, published TEXT, checksum TEXT, summary TEXT, cells TEXT);
CREATE TABLE facets (facet TEXT, key INTEGER, PRIMARY KEY (facet, key)) WITHOUT ROWID;
CREATE INDEX by_puzzle ON facets (key);
CREATE VIRTUAL TABLE words USING fts5 (heading, body, tokenize = 'unicode61 remove_diacritics 2');
PRAGMA user_version = {VERSION};
"""
_SUMMARY = ("id", "title", "author", "published", "difficulty", "rating", "solver_count")
_UNSPACED = "[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]"  # kana, Chinese characters and Hangul


class Filters(NamedTuple):
    author: str | None = None
    tag: str | None = None
    genre: str | None = None
    difficulty: int | None = None


def summary(record: Record) -> Record:
    genres = sorted({link["genre"] for link in record["links"] if link["genre"]})
    return {name: record[name] for name in _SUMMARY} | {"genres": genres, "tags": [t["name"] for t in record["tags"]]}


def _cells(brief: Record) -> str:
    """Stored ready to print, since making them from the JSON takes longer than the search when most puzzles match."""
    rating = "" if brief["rating"] is None else f"{brief['rating']} %"
    facts = [brief["id"], (brief["published"] or "")[:10], "*" * (brief["difficulty"] or 0), rating]
    return "\t".join([*facts, brief["author"] or "", brief["title"], ", ".join(brief["genres"] + brief["tags"])])


def searchable_text(record: Record) -> tuple[str, str]:
    """What names the puzzle, and everything else that a search looks in."""
    from pzconv.archive.decoding import genre_name

    brief = summary(record)
    heading = [record["id"], record["title"], record["author"], *brief["tags"]]
    heading += [*brief["genres"], *map(genre_name, brief["genres"])]
    body = [record["rules"], record["solution_code"], *record["labels"], *(c["text"] for c in record["comments"])]
    return "\n".join(filter(None, heading)), "\n".join(filter(None, body))


class Index:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._db = database

    @classmethod
    def open(cls, path: Path) -> Index | None:
        """The index at this path, or None if it must be rebuilt."""
        if not path.exists():
            return None
        database = sqlite3.connect(path, timeout=30)
        try:
            if database.execute("PRAGMA user_version").fetchone()[0] == VERSION:
                database.execute("SELECT 1 FROM puzzles LIMIT 1").fetchall()
                return cls(database)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                database.close()
                raise
        database.close()
        return None

    @classmethod
    def build(cls, path: Path | str, records: Iterable[Record]) -> Index:
        index = cls(sqlite3.connect(path))
        try:
            index._db.executescript(_SCHEMA)
            index.put(records)
        except BaseException:
            index.close()
            raise
        return index

    def close(self) -> None:
        self._db.close()

    def put(self, records: Iterable[Record]) -> None:
        with self._db as db:
            for record in records:
                key, brief = int(record["id"], 36), summary(record)
                if db.execute("DELETE FROM puzzles WHERE key = ?", (key,)).rowcount:
                    db.execute("DELETE FROM facets WHERE key = ?", (key,))
                    db.execute("DELETE FROM words WHERE rowid = ?", (key,))
                row = (key, record["published"], record["checksum"], json.dumps(brief), _cells(brief))
                db.execute("INSERT INTO puzzles VALUES (?, ?, ?, ?, ?)", row)
                words = map(_words, searchable_text(record))
                db.execute("INSERT INTO words (rowid, heading, body) VALUES (?, ?, ?)", (key, *words))
                facets = [("author", record["author"]), ("difficulty", record["difficulty"])]
                facets += [("genre", genre) for genre in brief["genres"]]
                facets += [("tag", value) for tag in record["tags"] for value in tag.values()]
                facets += [("tag", label) for label in record["labels"]]
                rows = {(_facet(name, value), key) for name, value in facets if value is not None}
                db.executemany("INSERT INTO facets VALUES (?, ?)", rows)

    def checksums(self) -> dict[str, str]:
        """The checksum of the record that each puzzle was indexed from."""
        return dict(self._db.execute("SELECT json_extract(summary, '$.id'), checksum FROM puzzles"))

    def is_sound(self) -> bool:
        return self._db.execute("PRAGMA quick_check").fetchall() == [("ok",)]

    def find(self, text: str, filters: Filters, form: Form) -> list[str]:
        """A line for each match: those with every word in the heading first, and then the newest first."""
        values: list[object] = [_facet(name, value) for name, value in filters._asdict().items() if value is not None]
        conditions = ["+key IN (SELECT key FROM facets WHERE facet = ?)"] * len(values)
        source, order = "puzzles", "published DESC, key DESC"
        if query := _query(text):
            # CROSS JOIN, and the + above, make SQLite run the text search once and then read its matches in disk order.
            source = "words CROSS JOIN puzzles ON key = words.rowid"
            conditions.append("words MATCH ?")
            order = f"key IN (SELECT rowid FROM words WHERE words MATCH ?) DESC, {order}"
            values += [query, f"heading: ({query})"]
        sql = f"SELECT {form} FROM {source} WHERE {' AND '.join(conditions) or 1} ORDER BY {order}"
        return [row[0] for row in self._db.execute(sql, values)]


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _facet(name: str, value: object) -> str:
    return f"{name}:{value}".casefold().encode(errors="replace").decode()


def _words(text: str) -> str:
    """Do what SQLite's tokenizer does not: take ß for ss, and find a word inside text that has no spaces."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return text if text.isascii() else re.sub(_UNSPACED, r" \g<0> ", text)


def _query(text: str) -> str:
    """Every word must start a word of the puzzle, and a phrase in double quotes must occur. Nothing else is syntax."""
    parts = unicodedata.normalize("NFKC", text).encode(errors="replace").decode().replace("\0", " ").split('"')
    terms = [f'"{_words(word)}"*' for part in parts[::2] for word in part.split()]
    terms += [f'"{_words(part)}"' for part in parts[1::2]]
    return " ".join(term for term in terms if any(map(str.isalnum, term))) or ('""' if text.strip() else "")
