import pygame
import pytest
from pygame.event import Event

from resonance_cave.corral.model import NO_MARKS, Marks
from resonance_cave.scenes.corral.play.screen import Play
from resonance_cave.scenes.corral.solver.walkthrough import Walkthrough
from resonance_cave.shell.widgets import Control
from tests.scenes.corral.helpers import answer_of, arrive_at, begin, open_home, open_solver
from tests.scenes.virtual_pad import VirtualPad

WAYS = ("DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT")


@pytest.fixture
def pad(robot):
    pad = VirtualPad(robot)
    yield pad
    pad.unplug()


def test_a_pad_alone_makes_and_wins_a_puzzle(robot, pad):
    pad.tap(*["DPAD_DOWN"] * 3, "A", "DPAD_DOWN", "DPAD_RIGHT")
    assert robot.game.scene.focus == "new-puzzle"
    pad.tap("A")
    scene = arrive_at(robot, Play)
    for x, y in answer_of(scene.puzzle):
        right, down = (x - scene.board.cursor[0]) % 7, (y - scene.board.cursor[1]) % 7
        pad.tap(*["DPAD_RIGHT"] * right, *["DPAD_DOWN"] * down, "A")
    assert scene.celebration


def test_a_held_button_paints_and_a_trigger_undoes(robot, pad):
    scene = begin(robot)
    pad.set("X", True)
    pad.tap("DPAD_RIGHT", "DPAD_RIGHT")
    pad.set("X", False)
    assert scene.marks.cave == {(0, 0), (1, 0), (2, 0)}
    left = pygame.CONTROLLER_AXIS_TRIGGERLEFT
    pygame.event.post(Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=left, value=32000))
    robot.run_for(0.05)
    assert scene.marks == NO_MARKS


def test_a_pad_alone_types_a_puzzle_and_solves_it(robot, pad):
    scene = open_solver(robot)
    pad.tap("A", "DPAD_UP", "DPAD_LEFT", "A", "DPAD_RIGHT", "A")
    pad.tap("DPAD_RIGHT", "A", "A", "DPAD_DOWN", "A", "A", "X", "DPAD_UP", "A", "B", "X")
    assert scene.puzzle.clues == {(0, 0): 12}
    pad.tap("START", "A")
    walkthrough = arrive_at(robot, Walkthrough)
    pad.tap("A", "DPAD_RIGHT")
    assert walkthrough.at == 2


@pytest.mark.parametrize("open_screen", [open_home, open_solver])
def test_the_d_pad_reaches_every_control(robot, pad, open_screen):
    scene = open_screen(robot)
    reached = [scene.focus]
    for start in reached:
        for way in WAYS:
            scene.focus = start
            if scene.board:
                scene.board.cursor = (6, 0)
            pad.tap(way)
            if scene.focus not in reached:
                reached.append(scene.focus)
    assert set(reached) == {w.name for w in scene.widgets if isinstance(w, Control)}


def test_a_pad_zooms_crosses_out_and_tries(robot, pad):
    scene = begin(robot, "cave/30/30/2")
    pad.tap("LEFTSHOULDER", "A", "RIGHTSHOULDER", "DPAD_LEFT", "A")
    assert scene.board.lens.level == 1 and scene.board.lens.window.contains(
        scene.board.square((29, 0))
    )
    assert scene.sheet.crossed == {(0, 0)} and scene.sheet.on_trial == {(29, 0)}
    pad.tap("BACK", "RIGHTSHOULDER", "X", "RIGHTSHOULDER")
    assert scene.sheet.checkpoint is None and scene.marks == Marks(cave={(29, 0)})
