import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from resonance_cave.scenes.game import Place
from resonance_cave.shell import keymap, padmap
from resonance_cave.shell.actions import Action
from resonance_cave.shell.layout import US_PLACES, Layout
from resonance_cave.shell.pad_names import BUTTONS
from tests.scenes.helpers import play
from tests.scenes.listening import Recorder
from tests.scenes.virtual_pad import VirtualPad

ACTIONS = [*keymap.PLAYING_KEYS, *keymap.MENU_KEYS, *keymap.TOOL_KEYS, *keymap.SPEECH_KEYS]


@pytest.fixture
def pad(robot):
    pad = VirtualPad(robot)
    yield pad
    pad.unplug()


def ask(robot, *route):
    robot.game.open(Place.SETTINGS)
    for name in route:
        robot.click_on(name)


@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(4, 100)), max_size=40))
def test_after_any_choices_every_action_has_a_key_and_the_menus_have_theirs(choices):
    pygame.display.init()
    layout = Layout({place: ord(letter) for letter, place in US_PLACES.items()})
    keys = keymap.Keymap({}, layout)
    for action, place in choices:
        if (bindings := keys.rebound(action, 0, place)) is not None:
            keys = keymap.Keymap(bindings, layout)
            assert keys.bound_to(0, place) is action
    assert all(map(keys.label, ACTIONS))
    places = pygame.KSCAN_DOWN, pygame.KSCAN_RETURN, pygame.KSCAN_ESCAPE
    assert [keys.action_of(0, at, 0) for at in places] == [Action.DOWN, Action.CONFIRM, Action.BACK]


def test_space_can_dig_but_enter_cannot(robot):
    ask(robot, "keys", "Dig")
    robot.tap("RETURN", "SPACE")
    scene = play(robot, "@:.X")
    robot.tap("SPACE", "RIGHT")
    assert scene.run.moves == "R"
    assert robot.game.control_names()["space"] == "Enter"


def test_a_speech_key_moves_and_the_help_follows(robot):
    ask(robot, "keys", "group-3", "Find the next")
    robot.tap("n")
    ear = Recorder(robot)
    play(robot, "@.*X")
    assert "N and Page Up go through the things" in ear.after("F1")
    assert ear.after("PAGEDOWN") == ""
    assert "2 right" in ear.after("n")


def test_a_pads_buttons_change_places_and_are_remembered(robot, pad):
    ask(robot, "pad", "Dig")
    page = robot.game.scene
    pad.tap("B")
    assert robot.game.scene is page
    assert robot.game.settings.pad_buttons == {"dig": "b", "back": "x"}
    scene = play(robot, "@:.X")
    pad.tap("B", "DPAD_RIGHT")
    assert (scene.run.moves, robot.game.key_label(Action.DIG)) == ("R", "B")


def test_the_d_pad_gives_up_asking(robot, pad):
    ask(robot, "pad")
    pad.tap("A", "DPAD_DOWN", "Y")
    assert robot.game.settings.pad_buttons == {}


@given(st.dictionaries(st.sampled_from([*Action, "?"]), st.sampled_from([*BUTTONS, "", "z"])))
def test_whatever_is_stored_each_action_has_a_button_of_its_own(stored):
    assert sorted(map(padmap.Padmap(stored).button_of, padmap.USUAL)) == sorted(BUTTONS)
