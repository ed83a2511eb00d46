import pygame
import pytest

from resonance_cave.gravity.solver import solve
from resonance_cave.scenes.game import Place
from resonance_cave.shell import widgets
from resonance_cave.shell.actions import Action
from tests.scenes.helpers import play, words_on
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
    assert robot.game.scene.entry.caption() == "2"


def test_a_pad_goes_back_into_the_last_attempt(robot, pad):
    scene = play(robot, "@O....X")
    pad.tap(*["DPAD_RIGHT"] * 3, "BACK", "A", "DPAD_LEFT", "A")
    robot.run_for(1.1)
    assert scene.run.moves == "rr"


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


@pytest.mark.parametrize(
    ("usb_id", "names"),
    [
        ((0x045E, 0x028E), "A Y Back LB"),
        ((0x054C, 0x09CC), "Cross Triangle Share L1"),
        ((0x054C, 0x0CE6), "Cross Triangle Create L1"),
        ((0x057E, 0x2009), "A Y − L"),
    ],
)
def test_buttons_are_named_as_they_are_printed(robot, usb_id, names):
    pad = VirtualPad(robot, usb_id)
    try:
        robot.game.open(Place.GUIDE)
        pad.tap(*["DPAD_DOWN"] * 7)
        actions = Action.CONFIRM, Action.HINT, Action.RESTART, Action.PREVIEW
        assert [robot.game.key_label(action) for action in actions] == names.split()
        robot.click_on("When stuck")
        assert f"Preview: hold P, or {names.split()[-1]}\n" in words_on(robot.game.scene)
    finally:
        pad.unplug()


def test_a_playstation_shape_is_drawn_where_its_word_would_not_fit(robot, monkeypatch):
    pad, drawn, icon = VirtualPad(robot, (0x054C, 0x09CC)), set(), widgets.icon
    monkeypatch.setattr(widgets, "icon", lambda name, *rest: drawn.add(name) or icon(name, *rest))
    pad.tap("A")
    pad.unplug()
    assert drawn >= {"square", "triangle"}


def test_the_screensaver_is_held_off_only_while_a_pad_is_in_use(robot, pad):
    pygame.display.set_allow_screensaver(True)
    pad.tap("DPAD_DOWN")
    robot.game.pads.tick(5 * 60)
    assert not pygame.display.get_allow_screensaver()
    robot.game.pads.tick(6 * 60)
    assert pygame.display.get_allow_screensaver()
    pad.tap("DPAD_DOWN")
    assert not pygame.display.get_allow_screensaver()
    pad.unplug()
    assert pygame.display.get_allow_screensaver()
