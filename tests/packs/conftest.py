import pytest

from tests.packs.folders import paint


@pytest.fixture
def designed(tmp_path):
    folder = tmp_path / "Höhlen 洞窟"
    for steps in (10, 2, 1):
        paint(folder, f"cave {steps}", steps)
    return folder
