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
    pad.tap("A", "A")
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
    pad.tap("A", "A")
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


@pytest.mark.parametrize(
    ("tilts", "moves"),
    [
        ([(21000, -25000)], "u"),
        ([(32000, 0), (28000, -16000), (13800, -29700)], "ruu"),
        ([(25000, 0), (23000, -24000), (24000, -23000), (23000, -24000), (0, 0)], "r"),
    ],
)
def test_the_stronger_axis_of_a_stick_wins(robot, pad, tilts, moves):
    scene = play(robot, *["......."] * len(moves.lstrip("r") or "u"), "@.....X")
    for tilt in tilts:
        pad.tilt(*tilt)
    robot.run_for(1)
    assert scene.run.moves == moves


@pytest.mark.parametrize("same_frame", [True, False])
def test_a_pad_that_is_reported_twice_presses_once(robot, pad, same_frame):
    scene, double = play(robot, "@......X"), VirtualPad(robot)
    for button in ("DPAD_RIGHT", "DPAD_RIGHT", "X"):
        for down in (True, False):
            pad.set(button, down, wait=not same_frame)
            double.set(button, down)
    assert (scene.run.moves, scene.steering.armed) == ("rr", True)
    pad.set("START", True, wait=False)
    double.tap("START")
    double.unplug()
    assert robot.game.scene is not scene


def test_a_press_that_also_arrives_as_a_key_is_one_press(robot, pad):
    scene = play(robot, "@......X")
    for _press in range(2):
        pad.set("DPAD_RIGHT", True)
        robot.tap("RIGHT")
        pad.set("DPAD_RIGHT", False)
    assert (scene.run.moves, robot.game.key_label(Action.CONFIRM)) == ("rr", "A")
    robot.run_for(0.2)
    robot.tap("RIGHT")
    assert scene.run.moves == "rrr"


def test_a_joystick_with_unknown_buttons_is_named_when_it_is_pressed(robot):
    flight_stick = VirtualPad(robot, kind=4)
    quiet = robot.game.toasts.shown
    flight_stick.tap("A")
    flight_stick.unplug()
    assert (quiet, "does not know the buttons" in robot.game.toasts.shown) == ("", True)
