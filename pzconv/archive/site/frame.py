"""The frame of every page, and the index."""

from __future__ import annotations

from html import escape

from pzconv.archive.decoding import genre_name
from pzconv.archive.store import Record

MARK = '<meta name="generator" content="pzconv archive">'
FIRST_ROWS = 200

_POLICY = "default-src 'none'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'"
_COLUMNS = ("Title", "Setter", "Published", "Difficulty", "Rating", "Genres and tags")


def document(title: str, main: str, root: str = "", scripts: tuple[str, ...] = ()) -> str:
    policy = _POLICY + ("; script-src 'self'" if scripts else "")
    tags = "".join(f'<script src="{name}"></script>' for name in scripts)
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">{MARK}
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="referrer" content="no-referrer">
<title>{escape(title)}</title><link rel="icon" href="data:,"><link rel="stylesheet" href="{root}style.css"></head>
<body><header><a href="{root}index.html">Puzzle archive</a></header>
<main>{main}</main>
<footer>A personal copy from Logic Masters Deutschland. Each puzzle belongs to its setter.</footer>{tags}</body></html>
"""


def stars(difficulty: int | None) -> str:
    return "★" * difficulty + "☆" * (5 - difficulty) if difficulty else ""


def index_page(entries: list[Record], searchable: bool = True) -> str:
    rows = "\n".join(map(_row, entries[:FIRST_ROWS] if searchable else entries))
    table = f"<table><thead><tr><th>{'<th>'.join(_COLUMNS)}<tbody id=rows>{rows}</table>"
    if not searchable:
        return document("Puzzle archive", table)
    genres = {genre: genre_name(genre) for entry in entries for genre in entry["genres"]}
    tags = {tag: tag for entry in entries for tag in entry["tags"]}
    form = f"""<form id="filters" role="search">
<input name="text" type="search" placeholder="Search titles, setters, rules and comments" aria-label="Search" autofocus>
{_select("genre", genres)}{_select("tag", tags)}{_select("difficulty", {str(n): stars(n) for n in range(1, 6)})}</form>
<p id="count" role="status">{len(entries):,} puzzles</p>"""
    more = '<button id="more" hidden>Show more</button><noscript><a href="all.html">All puzzles</a></noscript>'
    return document("Puzzle archive", form + table + more, scripts=("puzzles.js", "search.js"))


def _select(name: str, labels: dict[str, str]) -> str:
    ordered = sorted(labels.items(), key=lambda item: item[0].casefold())
    options = "".join(f'<option value="{escape(value)}">{escape(label)}' for value, label in ordered)
    return f'<select name="{name}" aria-label="{name}"><option value="">Any {name}{options}</select>'


def _row(entry: Record) -> str:
    cells = [
        entry["author"] or "",
        (entry["published"] or "")[:10],
        stars(entry["difficulty"]),
        "" if entry["rating"] is None else f"{entry['rating']} %",
        ", ".join(dict.fromkeys([*map(genre_name, entry["genres"]), *entry["tags"]])),
    ]
    link = f'<a href="{entry["id"]}/index.html">{escape(entry["title"])}</a>'
    return f"<tr><td>{link}<td>{'<td>'.join(map(escape, cells))}"
