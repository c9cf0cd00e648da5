"""Rewrite pzconv/genres/index.py and docs/genres.md from the declarations."""

import pkgutil
import sys
from pathlib import Path

import pzconv.genres
from pzconv.api.catalogue import catalogue
from pzconv.genres.index import INDEX

HEADER = '''"""For each genre id: its module, its English name and its aliases. Written by scripts/index_genres.py."""

INDEX: dict[str, tuple[str, ...]] = {
'''


TABLE = Path(__file__).parent.parent / "docs" / "genres.md"
INTRODUCTION = """# Genres

Every genre converts between all formats and can be drawn. The last columns say whether Penpa+ can check its answers,
and whether pzconv can verify and solve it. `scripts/index_genres.py` writes this page from the declarations;
`pzconv genres` prints the same list.

| Id | Name | Aliases | Answer check | Verify | Solve |
|---|---|---|---|---|---|
"""


def table():
    lines = []
    for entry in catalogue():
        marks = ("yes" if has else "" for has in (entry.answer_check, entry.verify, entry.solve))
        lines.append(f"| `{entry.id}` | {entry.name} | {', '.join(entry.aliases)} | {' | '.join(marks)} |\n")
    return INTRODUCTION + "".join(lines)


def main():
    rows, failed = {}, False
    prefix = "pzconv.genres."
    for found in pkgutil.walk_packages(pzconv.genres.__path__, prefix, onerror=lambda name: None):
        module = found.name.removeprefix(prefix)
        try:
            declared = pzconv.genres.declared_in(module).values()
        except Exception as error:
            print(f"{module} does not load, so its rows stay as they are: {error!r}", file=sys.stderr)
            rows |= {id: row for id, row in INDEX.items() if row[0] == module}
            failed = True
        else:
            rows |= {genre.id: (module, genre.name, *genre.aliases) for genre in declared}
    lines = [f'    "{id}": ({", ".join(f"{chr(34)}{word}{chr(34)}" for word in rows[id])}),\n' for id in sorted(rows)]
    index = Path(pzconv.genres.__file__).with_name("index.py")
    draft = index.with_suffix(".new")
    draft.write_text(HEADER + "".join(lines) + "}\n", encoding="utf-8")
    draft.replace(index)
    print(f"{len(rows)} genres")
    if not failed:
        INDEX.clear()
        INDEX.update(sorted(rows.items()))
        TABLE.write_text(table(), encoding="utf-8")
    return failed


if __name__ == "__main__":
    sys.exit(main())
