from dataclasses import replace
from datetime import date

import pytest

from resonance_cave.gravity.codes import encode
from resonance_cave.gravity.elements import mirrors
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes import calendar
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.shell import clipboard
from tests.scenes.helpers import win, words_on

TODAY = date(2027, 3, 2)
MIRROR = parse_picture(["@a.X#.a", "##.####"], mirrored=[(6, 0)])


@pytest.fixture(autouse=True)
def that_day(robot, monkeypatch):
    monkeypatch.setattr(calendar, "today", lambda: TODAY)
    robot.game.change_settings(save_progress=False)
    for day in ("2027-02-28", "2027-03-01", "2027-03-02"):
        cave = replace(MIRROR, id=f"cave-medium-{day.replace('-', '')}-00", par=3, title="Secret")
        robot.game.store.keep(f"cave-{day}", encode(cave))
    robot.click_on("endless")
    robot.click_on("calendar")


def clear(robot, day):
    robot.click_on(day)
    win(robot)
    robot.click_on("leave")


def test_a_missed_day_can_be_played_and_mends_the_streak(robot):
    assert robot.game.scene.control("2027-03-03") is None
    clear(robot, "2027-03-02")
    robot.click_on("earlier")
    clear(robot, "2027-02-28")
    assert "Streak: 1 day" in words_on(robot.game.scene)
    robot.click_on("later")
    clear(robot, "2027-03-01")
    assert "Streak: 3 days" in words_on(robot.game.scene)
    assert robot.game.scene.control("2027-03-01").icon == "star"


def test_a_streak_lives_until_today_is_over():
    assert calendar.streak({date(2027, 3, 1): "", date(2027, 2, 28): ""}) == 2
    assert calendar.streak({date(2027, 2, 28): ""}) == 0


def test_the_result_spoils_nothing(robot):
    robot.click_on("2027-03-02")
    win(robot)
    robot.click_on("copy-result")
    assert clipboard.paste() == "Resonance Cave, 2 March 2027: at par, in 3 moves\nStreak: 1 day"
    assert "Perfect" in words_on(robot.game.scene)


def test_an_element_is_explained_only_until_it_has_been_met(robot):
    robot.click_on("2027-03-02")
    assert "is mirrored" in words_on(robot.game.scene)
    robot.game.pop()
    entry = next(s.entry for s in robot.game.shared(Journey).stops if mirrors(s.entry.level))
    robot.game.store.record_win(entry.key, entry.fingerprint, "r")
    robot.click_on("2027-03-02")
    assert "is mirrored" not in words_on(robot.game.scene)


def test_a_win_at_par_shows_the_streak_and_suggests_sharing_not_playing_again(robot):
    robot.click_on("2027-03-02")
    win(robot)
    card = robot.game.scene
    assert "Streak: 1 day" in words_on(card)
    assert (card.focus, card.control("restart")) == ("copy-result", None)
