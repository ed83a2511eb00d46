"""The real game, a real X server, real keys and the real screen reader."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from resonance_cave.shell.speech.speaker import voices_of_this_system

ROOT = Path(__file__).parents[2]
NEEDS = ("orca", "speech-dispatcher", "dbus-run-session", "gdbus", "Xvfb", "openbox", "xdotool")
FIRST_LIGHT = "drrrrrururldlddddrlulululllld"


@pytest.mark.skipif(not all(map(shutil.which, NEEDS)), reason="needs Orca and a desktop for it")
def test_level_1_is_won_through_orca_and_speech_outlives_its_crash(tmp_path_factory):
    if voices_of_this_system().reader_is_running():
        pytest.skip("a user can have only one Orca")
    desk = tmp_path_factory.mktemp("desk")  # A socket's path must be short.
    player = [sys.executable, "-m", "tests.scenes.with_orca", FIRST_LIGHT]
    done = subprocess.run(
        [ROOT / "tools" / "orca-desktop.sh", desk, *player],
        cwd=ROOT,
        env=os.environ | {"SDL_VIDEODRIVER": "x11"},
        stdout=subprocess.DEVNULL,
    )
    spoken = (desk / "spoken.txt").read_text()
    assert done.returncode == 0, spoken + (desk / "stderr").read_text()
    assert "Press F1 for help. Resonance Cave. Play." in spoken
    assert "First Light. Collect the three crystals" in spoken
    assert "Out in 29 moves. You matched par and earned a star. Next." in spoken
