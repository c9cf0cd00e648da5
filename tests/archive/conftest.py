import json
from typing import NamedTuple

import pytest

from pzconv.cli import main
from tests.archive.fake_network import internet, server, sleeps  # noqa: F401


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def ids(self):
        return [found["id"] for found in self.objects]


class Command:
    """`pzconv archive`, always on the test's folder and the test's own portal."""

    def __init__(self, folder, portal, capsys):
        self.folder, self._portal, self._capsys = folder, portal, capsys

    def arguments(self, action, *rest):
        online = ["--portal", self._portal, "--delay", "0"] if action in ("add", "sync") else []
        return ["archive", action, "--dir", str(self.folder), *online, *map(str, rest)]

    def __call__(self, *arguments, status=0):
        result = Result(main(self.arguments(*arguments)), *self._capsys.readouterr())
        assert result.status == status, result.err
        return result

    def record(self, id):
        return self("show", id, "--json").objects[0]

    def listed(self):
        return self("list", "--json").ids

    def files(self, id, pattern="*"):
        return sorted((self.folder / "puzzles" / id).glob(pattern))


@pytest.fixture
def archive(tmp_path, server, capsys):  # noqa: F811
    return Command(tmp_path / "archive", server.url, capsys)
