import pytest

from resonance_cave.gravity.solver import solve
from tests.scenes.helpers import play
from tests.scenes.virtual_pad import VirtualPad


@pytest.fixture
def pad(robot):
    pad = VirtualPad(robot)
    yield pad
    pad.unplug()


def test_a_pad_alone_goes_from_the_title_to_the_second_level(robot, pad):
    pad.tap("A")
    first = robot.game.scene
    for move in solve(first.entry.level).moves:
        pad.tap(*["X"] * move.digs, "DPAD_" + move.name.removeprefix("DIG_"))
    robot.run_until(lambda: robot.game.scene is not first)
    pad.tap("A")
    robot.run_for(0.6)
    pad.tap("B")
    assert robot.game.scene.entry.caption == "2"


def test_a_wavering_or_diagonal_stick_is_one_press(robot, pad):
    scene = play(robot, "@....", "....X")
    for x, y in ((25000, 0), (18000, 0), (26000, 24000), (0, 0), (0, 30000)):
        pad.tilt(x, y)
    assert scene.run.moves == "rd"


def test_a_pad_unplugged_mid_press_lets_go_and_may_come_back(robot, pad):
    scene = play(robot, "@........X")
    pad.set("DPAD_RIGHT", True)
    pad.unplug()
    robot.run_for(1)
    assert scene.run.moves == "r"
    again = VirtualPad(robot)
    again.tap("DPAD_LEFT")
    again.unplug()
    assert scene.run.moves == "rl"
