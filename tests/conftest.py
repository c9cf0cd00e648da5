import os
import subprocess
import sys
from pathlib import Path

import pytest

import tests.archive.loopback_only  # noqa: F401

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared():
    """The reference data beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "conformance.py").exists():
        pytest.skip("the reference data is not at ../shared")
    return folder


@pytest.fixture(scope="session")
def solved():
    """The project's own solved puzzles, as pzprv3 text by genre."""
    return {path.stem: path.read_text(encoding="utf-8") for path in (ROOT / "fixtures" / "puzzles").glob("*.txt")}


@pytest.fixture(scope="session")
def command():
    """Run the real command in its own process."""

    def run(*arguments, stdin="", **options):
        line = [sys.executable, "-m", "pzconv", *map(str, arguments)]
        options = {"cwd": ROOT, "env": {**os.environ, "PYTHONPATH": str(ROOT)}, **options}
        return subprocess.run(line, input=stdin, capture_output=True, encoding="utf-8", check=False, **options)

    return run
