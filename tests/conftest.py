from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared():
    """The reference data beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "conformance.py").exists():
        pytest.skip("the reference data is not at ../shared")
    return folder
