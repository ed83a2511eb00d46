import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def installation(tmp_path):
    copy = tmp_path / "Höhle der Klänge"
    for folder in ("resonance_cave", "assets", "levels"):
        shutil.copytree(ROOT / folder, copy / folder)
    return copy


def self_test(installation):
    command = [sys.executable, "-m", "resonance_cave", "--self-test"]
    return subprocess.run(
        command, cwd=installation, capture_output=True, encoding="utf-8", timeout=300
    )


def test_a_whole_installation_passes_and_leaves_the_players_folders_alone(installation, home):
    done = self_test(installation)
    assert (done.returncode, done.stdout.count("ok: ")) == (0, 7), done.stderr
    assert not home.exists()


@pytest.mark.parametrize(
    ("piece", "named"),
    [
        ("assets/sounds/dig.wav", "dig.wav is missing"),
        ("assets/tiles/cave.tsx", "cave.tsx"),
        ("levels/campaign/07-*", "17 of 18 levels"),
    ],
)
def test_a_missing_piece_is_named(installation, piece, named):
    next(installation.glob(piece)).unlink()
    done = self_test(installation)
    assert done.returncode == 1
    assert named in done.stderr
