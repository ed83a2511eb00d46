"""The screens that both games share, and the keys that ask for speech."""

from datetime import date

import pytest

from resonance_cave.scenes import calendar
from resonance_cave.scenes.consent import ask_once_to_save
from resonance_cave.scenes.corral.guide import open_guide
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.play.guide import open_guide as open_cave_guide
from resonance_cave.scenes.settings.accessibility import AccessibilityPage
from resonance_cave.scenes.settings.keys import KeysPage
from resonance_cave.scenes.settings.pad import PadPage
from resonance_cave.shell.actions import Action
from resonance_cave.shell.widgets import Control
from tests.scenes.corral.helpers import open_home
from tests.scenes.listening import Recorder


@pytest.fixture
def ear(robot):
    return Recorder(robot)


def test_it_begins_with_the_help_key_and_can_be_turned_off_and_on(ear):
    assert ear.take() == "Press F1 for help. Resonance Cave. Play."
    assert ear.after("DOWN") == ear.after("F3") == "Level map."
    assert "Left and right" not in ear.after("F1")
    assert ear.after("F2") == "Speech is off."
    assert ear.after("DOWN") == ""
    assert ear.after("F2").startswith("Press F1 for help. Resonance Cave. Endless caves.")


def test_a_dialog_says_its_question_and_the_screen_beneath_says_itself_again(robot, ear):
    ear.take()
    ask_once_to_save(robot.game, lambda: None)
    robot.run_for(0.6)
    said = ear.take()
    assert said.startswith("Save your progress? The game can") and said.endswith("Save progress.")
    assert ear.after("ESCAPE") == "Resonance Cave. Play."


def test_the_manual_reads_each_chapter(robot, ear):
    open_guide(robot.game)
    assert "One cave. Every square is cave or rock" in ear.after()
    said = ear.after("DOWN")
    assert said.startswith("An example. Chapter 2 of") and "Row 1: " in said


def test_home_and_end_go_to_the_ends_of_a_menu(ear):
    assert ear.after("END") == "Quit."
    assert ear.after("HOME") == ear.after("HOME") == "Play."


def test_the_manual_describes_its_pictures_when_asked(robot, ear):
    open_guide(robot.game)
    assert "Example" not in ear.after()
    assert "On the left: Row 1: 3 blank, rock. Row 2: blank, rock, blank, rock." in ear.after("F4")


def test_each_picture_of_the_rules_shows_what_its_card_says(robot, ear):
    open_cave_guide(robot.game)
    ear.after()
    said = " ".join(ear.after("DOWN", "F4") for _chapter in range(5))
    cards = {
        "Mind your head": "A rock came down on you.",
        "Both need room": "Partner blocked: Earth",
        "They fall alone": "Moon right. Partner right, falls 1.",
        "A mirror goes the other way": "Moon right. Partner left.",
        "One cell, two rocks": "two rocks aim at one cell",
        "Pumice rises": "Pumice right, rises 1.",
        "Part a raft from afar": "Partner right, falls 1. Pumice rises 1.",
        "Look before you bury": "It covers a crystal.",
    }
    for heading, outcome in cards.items():
        assert outcome in said.rpartition(f"{heading}.")[2].split("Example:")[1]


def test_a_day_has_its_date_and_its_badge(robot, ear, monkeypatch):
    class Daily:
        def badges(self):
            return {date(2026, 3, 3): "star"}

    monkeypatch.setattr(calendar, "today", lambda: date(2026, 3, 4))
    robot.game.push(calendar.CalendarPage(robot.game, "Daily", Daily()))
    assert ear.after() == "Daily. Streak: 1 day. March 2026. 4 March 2026, today."
    assert ear.after("LEFT") == "3 March 2026, solved with a star."
    assert ear.after("UP").endswith("Earlier month.")
    assert ear.after("PAGEUP").startswith("February 2026.")


def test_the_print_box_says_what_it_would_print(robot, ear):
    open_home(robot)
    robot.click_on("print")
    assert "Print a sheet. New puzzles: " in ear.take()


@pytest.mark.parametrize("page", [KeysPage, PadPage])
def test_a_message_about_a_binding_hides_no_button(robot, page):
    robot.game.push(scene := page(robot.game))
    buttons = [widget.rect for widget in scene.widgets if isinstance(widget, Control)]
    assert scene.toast_room().collidelist(buttons) == -1


def test_binding_a_key_asks_for_it_and_says_it(robot, ear):
    robot.game.push(KeysPage(robot.game))
    assert ear.after().endswith("Up, W.")
    assert ear.after("RETURN") == "Up, press a key, or Esc to cancel."
    assert "Up, press a key" in ear.after("F1")
    assert ear.after("i") == "Up, I."
    assert robot.game.keymap.label(Action.HELP) == "F1"
    robot.click_on("reset")
    assert "The usual keys are back." in ear.after() + ear.after("F3")


def test_down_alone_reaches_every_key_and_every_group(robot, ear):
    robot.game.push(KeysPage(robot.game))
    said = ear.after(*["DOWN"] * 18)
    assert "Hint, H." in said and "Group of keys: Playing, chosen. Group of keys: Menus." in said


@pytest.mark.parametrize(
    "place", [Place.TITLE, Place.SETTINGS, Place.CAVE_PUZZLE, Place.ENDLESS, Place.CUSTOM_LEVELS]
)
@pytest.mark.parametrize("key", ["UP", "DOWN"])
def test_up_or_down_alone_reaches_all_of_a_menu(robot, ear, place, key):
    robot.game.open(place)
    ear.after()
    scene, reached = robot.game.scene, set()
    names = {widget.name for widget in scene.widgets if isinstance(widget, Control)}
    for _name in names:
        assert ear.after(key)
        reached.add(scene.focus)
    assert reached == names


def test_a_note_is_said_once_and_only_for_its_own_setting(robot, ear):
    robot.game.push(AccessibilityPage(robot.game))
    assert "High contrast, off. Flat, plain boards" in ear.after()
    assert ear.after("UP") == "Back."
    assert [ear.after("UP") for _ in range(2)] == ["Gamepad.", "Keys."]
    assert ear.after("UP").startswith("Key repeat, Normal. How a key")
    assert ear.after("LEFT") == "Key repeat, Slow."


def test_an_empty_list_of_levels_offers_nothing_to_remove(robot, ear):
    robot.game.open(Place.CUSTOM_LEVELS)
    said = ear.after("F1")
    assert "Enter chooses" in said and "removes" not in said


def test_an_arrow_with_nowhere_to_go_says_the_choice_again(robot, ear):
    ask_once_to_save(robot.game, lambda: None)
    robot.run_for(0.6)
    assert ear.after("LEFT") == ear.after("RIGHT") == "Save progress."
    robot.game.open(Place.SETTINGS)
    robot.run_for(0.1)
    assert ear.after("LEFT") == "Language, Automatic."
