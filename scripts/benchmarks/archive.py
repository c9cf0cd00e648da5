"""Measure the archive on generated puzzles: searching, parsing, and adding one. Run with --quick for a small one."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path
from statistics import median
from string import Template

from pzconv.archive import Archive
from pzconv.archive.index import Index
from pzconv.archive.page import parse_page
from pzconv.archive.store import Record, Store

PAGE = Path(__file__).parents[2] / "fixtures" / "portal" / "puzzle.en.html"
LINK = '<a href="https://pzprxs.vercel.app/p?firewalk/4/4/c000k3p">Play</a>'


class Generator:
    """Text in which word frequencies fall off as in a real language."""

    def __init__(self) -> None:
        self._chance = random.Random(1)
        letters = "abcdefghiklmnoprstuvw"
        self.words = ["".join(self._chance.choices(letters, k=self._chance.randint(4, 9))) for _ in range(20_000)]
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self.words) + 1)))
        self._template = Template(PAGE.read_text(encoding="utf-8"))

    def text(self, count: int) -> str:
        return " ".join(self._chance.choices(self.words, cum_weights=self._weights, k=count))

    def page(self, id: str) -> bytes:
        body = "".join(f"<p>{self.text(30)}</p>" for _ in range(5)) + LINK
        values = {"title": self.text(3), "author": "setter_a", "date": "on 1. March 2025, 07:05", "body": body}
        page = self._template.substitute(values, id=id, difficulty=3, solved=28)
        comment = "<div><p><b>on 4. March 2025, 09:00 by solver_a</b><br>{}</div>"
        comments = "".join(comment.format(self.text(15)) for _ in range(15))
        return page.replace("</h3>", "</h3>" + comments).encode()

    def records(self, model: Record, count: int, store: Store) -> Iterator[Record]:
        """Variations on one record. Each gets a folder, left empty because neither job that is timed looks inside."""
        for number in range(count):
            id = f"1{number:05}"
            (store.puzzles / id).mkdir()
            yield model | {
                "id": id,
                "title": self.text(3),
                "author": f"setter_{number % 900}",
                "difficulty": number % 5 + 1,
                "published": datetime.fromtimestamp(self._chance.uniform(1.2e9, 1.8e9), UTC).isoformat()[:16],
                "rules": self.text(150),
                "comments": [{"text": self.text(100)}],
                "links": model["links"] if number % 50 == 0 else [],
            }


def _adding(archive: Archive, generator: Generator, first: int) -> float:
    times = []
    for number in range(first, first + 21):
        path = archive.folder.parent / "saved.html"
        path.write_bytes(generator.page(f"{number:06}"))
        start = time.process_time()
        assert archive.import_pages(path).subjects("added")
        times.append(time.process_time() - start)
    return median(times) * 1000


def _searching(archive: Archive, arguments: list[str]) -> str:
    command = [sys.executable, "-m", "pzconv", "archive", "search", "--dir", str(archive.folder), *arguments]
    runs, before = 5, os.times()
    for _ in range(runs):
        output = subprocess.run(command, capture_output=True, check=True).stdout
    spent = sum(os.times()[2:4]) - sum(before[2:4])
    return f"{spent / runs * 1000:.0f} ms for {len(output.splitlines()) - ('--json' not in arguments):,} matches"


def run(quick: bool) -> list[tuple[str, str]]:
    size = 2_000 if quick else 40_000
    generator = Generator()
    pages = [generator.page("000001") for _ in range(100 if quick else 1000)]
    start = time.process_time()
    for page in pages:
        parse_page(page, datetime.now(UTC))
    rate = len(pages) / (time.process_time() - start)
    results = [(f"Parse a portal page of {len(pages[0]) / 1000:.0f} kB", f"{rate:,.0f} pages a second")]

    with tempfile.TemporaryDirectory() as scratch:
        archive = Archive(Path(scratch) / "archive")
        results.append(("Add a puzzle to an empty archive", f"{_adding(archive, generator, 1):.1f} ms"))
        index = Index.open(archive.folder / "index.sqlite")
        assert index
        index.put(generator.records(archive.record("000001"), size, Store(archive.folder)))
        index.close()
        results.append((f"Add a puzzle to an archive of {size:,}", f"{_adding(archive, generator, 100):.1f} ms"))
        words = generator.words
        searches = {
            "a rare word": [words[5000]],
            "two common words": [words[60], words[90]],
            "a word, a genre and a difficulty": [words[20], "--genre", "firewalk", "--difficulty", "1"],
            "the commonest word": [words[0]],
            "the commonest word, as JSON": [words[0], "--json"],
        }
        for label, arguments in searches.items():
            results.append((f"Search {size:,} puzzles for {label}, whole process", _searching(archive, arguments)))
    return results


if __name__ == "__main__":
    for label, result in run("--quick" in sys.argv):
        print(f"{label}: {result}")
