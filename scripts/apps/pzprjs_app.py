"""The real pzprjs, the engine of pzprxs, in one long-lived node process.

with Pzprjs(folder) as app:
    board = app.random("yajilin", "1")
    print(board.link, app.open(board.file) == board, app.verdict(app.solved_sample("yajilin").file))
"""

from __future__ import annotations

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

HOME = "https://pzprxs.vercel.app/p?"
Extra = Literal["history", "trial"] | None


class PzprjsError(Exception):
    """pzprjs itself crashed or hung."""


class Board(NamedTuple):
    """What pzprjs writes for a board. `link` is the text after the `?`."""

    genre: str
    link: str
    file: str


class Pzprjs:
    """Use in a `with` block."""

    def __init__(self, folder: str | Path) -> None:
        if not Path(folder, "dist", "js", "pzpr.js").is_file():
            raise SystemExit(f"{folder} is not a built copy of pzprjs: dist/js/pzpr.js is missing")
        if not (node := shutil.which("node")):
            raise SystemExit("node is not on PATH")
        driver = Path(__file__).with_name("pzprjs_driver.js")
        self._command = [node, "--max-old-space-size=512", "--single-threaded", str(driver), str(folder)]
        self._start()

    def _start(self) -> None:
        pipe = subprocess.PIPE
        self._node = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, encoding="utf-8")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._node.kill()
        self._node.communicate()

    def _ask(self, *request: object) -> Any:
        assert self._node.stdin and self._node.stdout
        print(json.dumps(request), file=self._node.stdin, flush=True)
        if not (line := self._node.stdout.readline()):
            self._node.communicate()
            self._start()
            raise PzprjsError("node stopped")
        reply = json.loads(line)
        if "error" in reply:
            raise PzprjsError(reply["error"])
        return reply["value"]

    def genres(self) -> list[str]:
        return list(self._ask("genres"))

    def choose(self, listed: str | None) -> list[str]:
        """The ids in a comma-separated list from the command line, or else all of them."""
        known = self.genres()
        chosen = [genre for genre in listed.split(",") if genre] if listed else known
        if unknown := [genre for genre in chosen if genre not in known]:
            raise SystemExit(f"not a pzprxs id: {', '.join(unknown)}")
        return chosen

    def open(self, text: str) -> Board:
        """Open a link or a file and write both again."""
        return Board(**self._ask("open", text))

    def verdict(self, text: str) -> str | None:
        """The first error code, or None if the board is complete."""
        code: str | None = self._ask("verdict", text)
        return code

    def svg(self, text: str, cell_size: int = 38) -> str:
        return str(self._ask("svg", text, cell_size))

    def samples(self, genre: str) -> list[tuple[str | None, str]]:
        """The genre's own test boards, as (error code or None, file)."""
        return [(fail, text) for fail, text in self._ask("samples", genre)]

    def solved_sample(self, genre: str) -> Board:
        """The solved test board with the most clues; some genres also have tiny ones, for corner cases."""
        boards = [self.open(text) for fail, text in self.samples(genre) if fail is None]
        return max(reversed(boards), key=lambda board: len(board.link))

    def random(self, genre: str, seed: str, extra: Extra = None) -> Board:
        """A board made by random mouse and keyboard input. `extra` adds history or trial data to its file."""
        return Board(**self._ask("random", genre, seed, extra))
