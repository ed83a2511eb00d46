"""Each screen's keys, and how its pencil and zoom are wired to it."""

import json
from pathlib import Path

import pygame
import pytest

from resonance_cave.corral.model import NO_MARKS, Position
from resonance_cave.corral.steps import Technique
from resonance_cave.scenes.corral.lessons import open_lesson
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.corral.solver.walkthrough import Walkthrough
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.shell.fingers import PINCH
from resonance_cave.tasks.corral import study
from tests.corral.helpers import made
from tests.scenes.corral.helpers import EASY, begin, mouse, open_home, open_solver, paste, puzzle_at
from tests.scenes.helpers import play, words_on

STORED = Path(__file__).parents[2] / "released/1.1.0/home/config/settings.json"


@pytest.fixture
def rebound(robot):
    """Dig is on F, Review on K and Preview on O."""
    keys = json.loads(STORED.read_bytes())["keys"]
    bindings = {name: tuple(stored) for name, stored in keys.items()}
    robot.game.change_settings(keys=bindings)
    return robot


def walk_through(robot, puzzle):
    robot.game.push(scene := Walkthrough(robot.game, Position(puzzle), study(puzzle)))
    return scene


def test_no_screen_has_a_long_line_or_two_parents():
    for screen in PuzzlePage.__subclasses__():
        assert screen.__bases__ == (PuzzlePage,) and not screen.__subclasses__()
        assert len(screen.__mro__[:-1]) <= 5


def test_stored_keys_work_in_a_puzzle_and_its_menu(rebound):
    scene = begin(rebound, "cave/30/30/g2")
    rebound.tap("g", "y", "p", "f", "RIGHT", "RIGHT", "k", "o")
    assert scene.marks.cave == {(0, 0)} and scene.zoom.level == 1
    assert rebound.game.settings.live_check
    assert [scene.control(name).shortcut for name in ("check", "zoom")] == ["K", "O"]
    rebound.tap("ESCAPE", "k")
    assert rebound.game.scene is scene and not rebound.game.settings.live_check


def test_stored_keys_work_in_the_solver(rebound):
    scene = open_solver(rebound)
    rebound.tap("3", "f")
    assert not scene.puzzle.clues
    scene = walk_through(rebound, puzzle_at(EASY))
    rebound.tap("t")
    assert scene.at > len(scene.study.steps)
    rebound.tap("o")
    assert scene.at == 0


def test_stored_keys_work_in_a_cave(rebound):
    scene = play(rebound, "@:.X")
    rebound.tap("f", "RIGHT")
    assert scene.run.moves == "R"


def test_a_pinch_in_a_lesson_leaves_no_mark(robot):
    open_home(robot)
    open_lesson(robot.game, Technique.SEEN_ENOUGH)
    page = robot.game.scene
    mouse(robot, pygame.MOUSEBUTTONDOWN, page.board.cursor)
    pygame.event.post(pygame.Event(PINCH, steps=0))
    mouse(robot, pygame.MOUSEBUTTONUP, page.board.cursor)
    assert page.marks == page.attempt.exercise.marks != NO_MARKS


def test_trouble_takes_the_place_of_the_live_verdict(robot):
    scene = open_solver(robot)
    paste(robot, EASY)
    robot.run_until(lambda: "One answer" in words_on(scene))
    paste(robot, "no puzzle")
    assert "One answer" not in words_on(scene)


def test_zooming_among_the_steps_keeps_the_step_in_view(robot):
    scene = walk_through(robot, made(24, "easy").puzzle)
    while not (cells := scene.diagram().cells(Sign.SETTLED)) or min(map(min, cells)) < 18:
        scene.go_to(scene.at + 1)
    robot.tap("EQUALS", "EQUALS")
    assert scene.zoom.level
    assert all(scene.board.lens.window.contains(scene.board.square(cell)) for cell in cells)
