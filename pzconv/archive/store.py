"""The archive's folders. Every write is atomic, and a file that holds a page or an image is never removed."""

from __future__ import annotations

import hashlib
import json
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from pzconv.archive.addresses import is_id
from pzconv.archive.report import ArchiveError, NewerFormatError
from pzconv.errors import quote

RECORD_VERSION = 1

Record = dict[str, Any]

_FILE_NAME = r"(?:page-\d{8}T\d{6}Z|image|decoded)-[0-9a-f]{16}\.[a-z]{3,4}"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _checksum(record: Record) -> str:
    return digest(json.dumps({**record, "checksum": None}, sort_keys=True).encode())


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.puzzles = root / "puzzles"
        self.pending = root / "pending"
        self.scratch = root / "unfinished-writes"

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Be the only writer. SQLite's file lock works on every system, and ends with the process that holds it."""
        for folder in (self.puzzles, self.pending, self.scratch):
            folder.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.root / "writer.lock", timeout=0.2)) as lock:
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise ArchiveError(f"another pzconv process is writing to {self.root}; try again later") from None
            for leftover in self.scratch.iterdir():
                leftover.unlink()
            yield

    def write(self, path: Path, data: bytes) -> None:
        with suppress(FileNotFoundError):
            if path.read_bytes() == data:
                return
        temporary = self.scratch / path.name
        try:
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            path.parent.mkdir(exist_ok=True)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)

    def ids(self) -> list[str]:
        return sorted(filter(is_id, os.listdir(self.puzzles)))

    def record_path(self, id: str) -> Path:
        return self.puzzles / id / "record.json"

    def has(self, id: str) -> bool:
        return self.record_path(id).exists()

    def load(self, id: str) -> Record:
        path = self.record_path(id)
        try:
            record: Record = json.loads(path.read_bytes())
            if record["version"] > RECORD_VERSION:
                raise NewerFormatError(
                    f"{path} has the format version {quote(record['version'])}, which is newer than this pzconv "
                    f"reads ({RECORD_VERSION}); upgrade pzconv"
                )
            if record["checksum"] == _checksum(record) and record["id"] == id:
                return record
        except FileNotFoundError:
            raise ArchiveError(f"{path} is missing; `pzconv archive reindex` rebuilds it from the page") from None
        except (ValueError, KeyError, TypeError, RecursionError):
            pass
        raise ArchiveError(f"{path} is damaged or was edited; `pzconv archive reindex` rebuilds it from the page")

    def save(self, record: Record) -> None:
        record["checksum"] = _checksum(record)
        text = json.dumps(record, ensure_ascii=False, indent=1) + "\n"
        self.write(self.record_path(record["id"]), text.encode(errors="backslashreplace"))

    def path(self, record: Record, name: str) -> Path:
        if not re.fullmatch(_FILE_NAME, name):
            raise ArchiveError(f"the record of {record['id']} names the file {quote(name)}, which pzconv did not write")
        return self.puzzles / str(record["id"]) / name

    def keep(self, record: Record, kind: str, extension: str, data: bytes) -> str:
        """Store a file under a name made from its content, and return that name."""
        checksum = digest(data)
        name = f"{kind}-{checksum[:16]}.{extension}"
        self.write(self.path(record, name), data)
        record["files"][name] = checksum
        return name

    def read(self, record: Record, name: str) -> bytes:
        """A stored file, once its checksum is verified."""
        path = self.path(record, name)
        try:
            data = path.read_bytes()
        except FileNotFoundError:
            raise ArchiveError(f"{path} is missing") from None
        if digest(data) != record["files"].get(name):
            raise ArchiveError(f"{path} does not match its checksum")
        return data

    def intact_files(self, id: str) -> dict[str, str]:
        """The checksum of each file in a puzzle's folder whose content still fits its name."""
        paths = [path for path in sorted((self.puzzles / id).glob("*-*")) if re.fullmatch(_FILE_NAME, path.name)]
        checksums = {path: digest(path.read_bytes()) for path in paths}
        return {path.name: checksum for path, checksum in checksums.items() if path.stem.endswith(checksum[:16])}
