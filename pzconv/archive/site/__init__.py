"""Write the archive as a static site that works from file:// and loads nothing remote."""

from __future__ import annotations

import json
from importlib.resources import files
from pathlib import Path

from pzconv.archive.index import searchable_text, summary
from pzconv.archive.report import ArchiveError, NewerFormatError, Report
from pzconv.archive.site.frame import MARK, index_page
from pzconv.archive.site.puzzle import PuzzlePage
from pzconv.archive.store import Store
from pzconv.errors import PzconvError


def write_site(store: Store, output: Path, report: Report) -> None:
    index = output / "index.html"
    if output.is_dir() and any(not path.name.startswith(".") for path in output.iterdir()):
        if not index.is_file() or MARK.encode() not in index.read_bytes():
            raise ArchiveError(f"{output} already holds other files; give a new or empty folder for the site")
    else:
        output.mkdir(parents=True, exist_ok=True)
        index.write_bytes(index_page([]).encode())
    for name in ("style.css", "search.js"):
        (output / name).write_bytes(files(__name__).joinpath(name).read_bytes())

    entries = []
    ids = store.ids()
    report.total = len(ids)
    for id in ids:
        report.done += 1
        try:
            record = store.load(id)
            PuzzlePage(store, record, report).write(output / id)
        except NewerFormatError:
            raise
        except PzconvError as error:
            report.tell("failed", id, str(error))
            continue
        words = dict.fromkeys(" ".join(searchable_text(record)).lower().split())
        entries.append(summary(record) | {"words": " ".join(words)})
        report.tell("added", id, record["title"])
    entries.sort(key=lambda entry: (entry["published"] or "", entry["id"]), reverse=True)
    # A script, because a page opened from file:// may not fetch JSON.
    (output / "puzzles.js").write_bytes(f"const PUZZLES = {json.dumps(entries, separators=(',', ':'))};\n".encode())
    (output / "all.html").write_bytes(index_page(entries, searchable=False).encode())
    index.write_bytes(index_page(entries).encode())
