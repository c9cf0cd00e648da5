"""Show archived puzzles: rich tables on a terminal, and plain columns in a pipe."""

from __future__ import annotations

import sys
from pathlib import Path

from pzconv.archive.index import COLUMNS
from pzconv.archive.store import Record
from pzconv.cli.console import console, plain


def show_table(lines: list[str], total: int) -> None:
    # `plain` is slow on any text with a tab.
    rows = [line if line.replace("\t", "").isprintable() else plain(line) for line in lines]
    if not rows:
        print("no puzzles found", file=sys.stderr)
    elif not sys.stdout.isatty():
        print("\n".join(["\t".join(COLUMNS), *rows]))
    else:
        from rich import box
        from rich.table import Column, Table
        from rich.text import Text

        caption = f"{len(rows)} of {total:,}; --limit shows more" if total > len(rows) else None
        narrow = [Column(name, min_width=width) for name, width in zip(COLUMNS, (6, 10, 5, 6), strict=False)]
        table = Table(*narrow, *COLUMNS[len(narrow) :], box=box.SIMPLE_HEAD, caption=caption, collapse_padding=True)
        for row in (line.split("\t") for line in rows):
            table.add_row(Text(row[0], "cyan"), *map(Text, row[1:5]), Text(row[5], "bold"), Text(row[6], "dim"))
        console().print(table)


def show_record(record: Record, folder: Path) -> None:
    estimate = " (setter's estimate)" if record["difficulty_estimated"] else ""
    facts = {
        "Id": record["id"],
        "Title": record["title"],
        "Setter": record["author"],
        "Published": record["published"] and record["published"].replace("T", " "),
        "Difficulty": record["difficulty"] and f"{record['difficulty']} of 5{estimate}",
        "Rating": None if record["rating"] is None else f"{record['rating']} %",
        "Solvers": record["solver_count"],
        "Tags": ", ".join([*(tag["name"] for tag in record["tags"]), *record["labels"]]),
        "Rules": record["rules"],
        "Solution code": record["solution_code"],
        "Images": f"{sum(bool(image['file']) for image in record['images'])} of {len(record['images'])} archived",
        "Comments": len(record["comments"]),
        "Revision": record["revision"],
        "Problems": "\n".join(record["problems"]),
        "Address": record["url"],
        "Folder": folder,
    }
    rows = [(name, [*map(plain, str(value).split("\n"))]) for name, value in facts.items() if value not in (None, "")]
    if sys.stdout.isatty():
        from rich.table import Column, Table
        from rich.text import Text

        table = Table.grid(Column(style="cyan", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
        for name, lines in rows:
            table.add_row(name, Text("\n".join(lines), "bold" if name == "Title" else ""))
        console().print(table)
    else:
        for name, lines in rows:
            print(f"{name:15}" + f"\n{'':15}".join(lines))
    # Links stay outside the table, which would break them across lines.
    for link in record["links"]:
        notes = [link["text"], link["genre"], link["file"], link["error"], link["not_decoded"]]
        print(f"\n{plain('; '.join(filter(None, notes)) or 'link')}\n{plain(link['target'] or link['url'])}")
