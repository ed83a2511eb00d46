import os
import subprocess
import sys

import pygame
import pytest

from resonance_cave import cli, resources
from resonance_cave.gravity import rules
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.robot import Robot
from resonance_cave.shell.audio import Audio
from resonance_cave.storage import folders


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_plainly():
    unset = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "resonance_cave"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr


def test_with_no_audio_device_the_game_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio = Audio()
    audio.start()
    audio.play("win")
    assert pygame.mixer.get_init() is None


def test_an_unexpected_error_is_logged_with_the_level_and_moves(monkeypatch, capsys):
    def break_on_the_third_move(game):
        robot = Robot(game)
        robot.tap("RETURN", "SPACE")
        robot.type_moves("lr")
        monkeypatch.setattr(rules, "step", lambda *_: 1 / 0)
        robot.type_moves("l")

    monkeypatch.setattr(Game, "loop", break_on_the_third_move)
    assert cli.main([]) == 2
    (log,) = folders().logs.iterdir()
    told, logged = capsys.readouterr().err, log.read_text(encoding="utf-8")
    assert str(log) in told
    assert "Traceback" not in told
    assert all(part in logged for part in ("level: campaign/", "moves: lr", "ZeroDivisionError"))


def test_play_names_a_file_that_is_not_there(capsys):
    assert cli.main(["play", str(resources.LEVELS / "nowhere.tmx")]) == 2
    assert "nowhere.tmx" in capsys.readouterr().err
