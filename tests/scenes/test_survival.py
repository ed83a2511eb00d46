import ctypes
import os
import sys
from contextlib import contextmanager
from multiprocessing.context import SpawnProcess
from unittest import mock

import pygame
import pytest

from resonance_cave import resources
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.design.playtest import Playtest
from tests.scenes.corral.helpers import begin
from tests.scenes.helpers import words_on
from tests.scenes.monkey import Monkey, force_size
from tests.scenes.virtual_pad import bundled_sdl


def test_a_monkey_breaks_nothing(robot):
    monkey = Monkey(robot, seed=1)
    monkey.run(3000)
    assert len(monkey.screens) >= 10


@pytest.mark.parametrize("size", [(800, 60), (900, 15), (12, 700)], ids=str)
def test_every_screen_survives_a_window_below_the_minimum(robot, size):
    game = robot.game
    begin(robot)
    force_size(game, size)
    for place in Place:
        robot.tap("DOWN", "ESCAPE")
        game.pop_to(game.scenes[0])
        game.open(place)
        robot.run_for(0.05)
        assert game.window._window.size == size
    game.push(Playtest(game, resources.campaign_files()[5]))
    robot.tap("RIGHT")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
def test_a_dropped_name_that_is_not_utf_8_is_opened(robot, tmp_path):
    name = os.fsencode(tmp_path) + b"/H\xf6hle.txt"
    with open(name, "w") as file:  # noqa: PTH123
        file.write("cave/5/5/i2h4i5l648k")

    class Drop(ctypes.Structure):
        _fields_ = (
            ("type", ctypes.c_uint32),
            ("time", ctypes.c_uint32),
            ("file", ctypes.c_void_p),
            ("rest", ctypes.c_char * 40),
        )

    sdl = bundled_sdl()
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(ctypes.byref(Drop(pygame.DROPFILE, 0, sdl.SDL_strdup(name))))
    robot.tap("F11")
    assert robot.game.scene.puzzle.width == 5
    assert robot.game.settings.fullscreen


@contextmanager
def dying_workers():
    """Each is killed as it starts, so no job can finish first."""
    start = SpawnProcess.start

    def start_and_kill(process):
        start(process)
        process.kill()

    with mock.patch.object(SpawnProcess, "start", start_and_kill):
        yield


def test_a_cave_whose_worker_died_says_so_and_can_be_tried_again(robot):
    with dying_workers():
        robot.click_on("endless")
        robot.run_until(lambda: "could not be made" in words_on(robot.game.scene))
    robot.tap("RETURN")
    assert "Carving" in words_on(robot.game.scene)


def test_a_playtest_whose_worker_died_can_ask_again(robot):
    with dying_workers():
        robot.game.push(scene := Playtest(robot.game, resources.campaign_files()[5]))
        robot.run_until(lambda: scene._examination.error)
    robot.tap("F6")
    robot.run_until(lambda: scene._examination.report)
    assert scene._examination.report.inspection.result.length == 33


def test_custom_levels_whose_worker_died_is_not_shown_as_empty(robot):
    with dying_workers():
        robot.click_on("Custom levels")
        page = robot.game.scenes[1]
        robot.run_until(lambda: robot.game.scene.control("again"))
    assert "No custom levels" not in words_on(page)
    robot.click_on("again")
    robot.run_until(lambda: "No custom levels" in words_on(page))
