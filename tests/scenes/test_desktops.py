"""What some desktop, screen or keyboard does that ours does not."""

import json
import os
import shutil
import subprocess
import sys
import time
from datetime import date

import pygame
import pytest
from pygame.event import Event

from resonance_cave.cli import main
from resonance_cave.scenes import calendar
from resonance_cave.scenes.game import Place
from resonance_cave.shell import desktop, sdl
from resonance_cave.storage import disk
from resonance_cave.tiled.project import PROJECT
from tests.scenes.corral.helpers import begin, open_home, open_solver
from tests.scenes.helpers import play


def finger(robot, kind, number, place):
    """As SDL reports it: the first finger is a mouse too."""
    as_mouse = {
        pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
        pygame.FINGERMOTION: pygame.MOUSEMOTION,
        pygame.FINGERUP: pygame.MOUSEBUTTONUP,
    }
    if number == 0:
        pygame.event.post(Event(as_mouse[kind], pos=place, button=1, buttons=(1, 0, 0), touch=True))
    pygame.event.post(Event(kind, finger_id=number, x=place[0] / 800, y=place[1] / 600))
    robot.run_for(0.02)


def pinch(robot, place, pause=0.0):
    x, y = place
    finger(robot, pygame.FINGERDOWN, 0, place)
    robot.run_for(pause)
    finger(robot, pygame.FINGERDOWN, 1, (x + 60, y))
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        finger(robot, kind, 0, (x - 40, y))
        finger(robot, kind, 1, (x + 100, y))


@pytest.mark.parametrize("pause", [0, 0.5])
def test_a_pinch_zooms_and_marks_nothing_and_a_tap_still_marks(robot, pause):
    scene = begin(robot, "cave/30/30/5")
    pinch(robot, scene.board.square((15, 15)).center, pause)
    assert (scene.zoom.level > 0, scene.history.can_undo) == (True, False)
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        finger(robot, kind, 0, scene.board.square((15, 15)).center)
    assert scene.marks.rock == {(15, 15)}


def test_a_pinch_never_moves_the_miner(robot):
    scene = play(robot, "@....X")
    pinch(robot, scene.viewport().center)
    robot.run_for(1)
    assert scene.run.moves == ""


def test_the_keypads_arrows_steer_unless_they_are_bound_to_something_else(robot):
    scene = play(robot, "...", "@.X")
    for name in ("KP_8", "KP_6", "KP_2", "KP_4"):
        key, place = getattr(pygame, f"K_KP{name[-1]}"), getattr(pygame, f"KSCAN_{name}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(Event(kind, key=key, scancode=place, mod=0))
    robot.run_for(0.1)
    robot.game.change_settings(keys={"dig": (f"place:{pygame.KSCAN_KP_6}:6",)})
    robot.tap("KP_6")
    assert (scene.run.moves, scene.steering.armed) == ("urdl", True)


def test_in_the_solver_the_keypad_follows_num_lock(robot, monkeypatch):
    scene = open_solver(robot)
    monkeypatch.setattr(sys, "platform", "linux")
    robot.tap("KP_6")
    robot.tap("KP_6", modifiers=pygame.KMOD_NUM)
    assert scene.puzzle.clues == {(1, 0): 6}


@pytest.mark.parametrize("fullscreen", [True, False])
def test_on_a_mac_the_game_leaves_full_screen_and_the_system_enters(robot, monkeypatch, fullscreen):
    robot.game.change_settings(fullscreen=fullscreen)
    monkeypatch.setattr(sys, "platform", "darwin")
    robot.tap("f", modifiers=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not robot.game.settings.fullscreen


def test_on_a_mac_an_argument_that_comes_back_is_no_drop(robot, monkeypatch, tmp_path):
    dropped, level = [], tmp_path / "cave.tmx"
    monkeypatch.setattr(robot.game, "drop", dropped.append)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "argv", ["resonance-cave", "play", str(level)])
    for path in ("play", level, tmp_path / "other.tmx", level):
        pygame.event.post(Event(pygame.DROPFILE, file=str(path)))
        robot.run_for(1.1)
    assert [path.name for path in dropped] == ["other.tmx", "cave.tmx"]


def test_an_sdl_that_does_not_answer_is_no_secret(robot, monkeypatch, capsys):
    monkeypatch.setattr(sdl, "_library", lambda: None)
    robot.game.start_extras()
    robot.run_for(0.1)
    assert "cannot ask" in robot.game.toasts.shown
    assert main(["--self-test"]) == 1
    assert "SDL does not answer" in capsys.readouterr().err


def test_a_project_follows_the_game_when_it_moves(launch, tmp_path):
    def commands():
        return json.loads(disk.patiently((tmp_path / PROJECT).read_bytes))["commands"]

    main(["new", str(tmp_path)])
    right = [*commands(), {"name": "Mine", "command": str(tmp_path / "gone"), "arguments": ""}]
    right[0]["shortcut"] = "F9"
    moved = [command | {"command": str(tmp_path / "gone")} for command in right]
    (tmp_path / PROJECT).write_text(json.dumps({"commands": moved}), encoding="utf-8")
    robot = launch()
    robot.game.start_extras()
    robot.run_until(lambda: commands() == right, patience=20)


def test_a_program_that_the_build_starts_inherits_none_of_its_variables(monkeypatch):
    started = {}
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("_PYI_APPLICATION_HOME_DIR", "ours")
    monkeypatch.setenv("LD_LIBRARY_PATH", "ours")
    monkeypatch.setattr(subprocess, "Popen", lambda _words, env, **_rest: started.update(env))
    assert desktop.start("tiled", "project")
    assert started and "ours" not in started.values()


def test_midnight_brings_the_new_days_cave(robot, monkeypatch):
    monkeypatch.setattr(calendar, "today", lambda: date(2027, 1, 5))
    page = robot.game.open(Place.ENDLESS)
    monkeypatch.setattr(calendar, "today", lambda: date(2027, 1, 6))
    robot.run_for(0.05)
    assert page.control("2027-01-06") and not page.control("2027-01-05")
    robot.click_on("calendar")
    monkeypatch.setattr(calendar, "today", lambda: date(2027, 1, 7))
    robot.run_for(0.05)
    assert robot.game.scene.control("2027-01-07")


def test_no_music_is_wanted_while_minimised(robot, monkeypatch):
    wanted = []
    monkeypatch.setattr(robot.game.music, "tick", lambda _seconds, piece: wanted.append(piece))
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        pygame.event.post(Event(kind))
        robot.run_for(0.05)
    assert [*dict.fromkeys(wanted)] == ["", "title"]


@pytest.mark.parametrize(("locale", "first"), [("en_US.UTF-8", 1), ("es_MX", 1), ("en_GB", 0)])
def test_the_paper_starts_from_the_country_and_is_remembered(launch, monkeypatch, locale, first):
    def paper():
        open_home(robot := launch())
        robot.click_on("print")
        return robot.game.scene.control("file")

    monkeypatch.setenv("LC_ALL", locale)
    stepper = paper()
    assert stepper.chosen == first
    stepper.adjust(1)
    assert paper().chosen == first + 1


def test_no_file_name_can_steer_the_terminal(capsys):
    with pytest.raises(SystemExit):
        main(["list", "\x1b[2J.tmx"])
    assert "\x1b" not in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")
def test_a_sound_server_with_no_sink_means_silence(tmp_path):
    socket = tmp_path / "s"
    environment = os.environ | {"PULSE_SERVER": f"unix:{socket}", "SDL_AUDIODRIVER": "pulseaudio"}
    environment |= {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    module = f"module-native-protocol-unix socket={socket} auth-anonymous=1"
    script = "from resonance_cave.shell.audio import *; (a := Audio()).start(); assert a.is_waiting"
    with subprocess.Popen(["pulseaudio", "-n", "-L", module], env=environment) as server:
        try:
            while not socket.exists() and server.poll() is None:
                time.sleep(0.05)
            subprocess.run([sys.executable, "-c", script], env=environment, check=True, timeout=60)
        finally:
            server.kill()
