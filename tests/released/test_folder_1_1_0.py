"""1.1.0/home was left by playing that release, and seen.json is what its screens showed.

Tin has no ids, and was renumbered after Gate and Hall were won. In The Shallows, Pool was won and
then edited; Weir was edited, won, and then changed by its author too.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from resonance_cave.corral import formats
from resonance_cave.gravity.notation import picture
from resonance_cave.scenes import calendar
from resonance_cave.scenes.corral.daily import DailyPuzzles
from resonance_cave.scenes.corral.lessons.syllabus import SYLLABUS, unfinished
from resonance_cave.scenes.corral.session.timing import best_times
from resonance_cave.scenes.gravity.library.cards import LevelCard
from resonance_cave.scenes.gravity.session.journey import Journey
from tests.packs.folders import add, contents
from tests.scenes.helpers import words_on

RELEASE = Path(__file__).parent / "1.1.0"
SEEN = json.loads((RELEASE / "seen.json").read_bytes())
DAY = date.fromisoformat(SEEN["day"])


@pytest.fixture
def robot(launch, home, monkeypatch):
    monkeypatch.setattr(calendar, "today", lambda: DAY)
    shutil.copytree(RELEASE / "home", home)
    return launch()


def cards_in(robot, *names):
    robot.game.pop_to(robot.game.scenes[0])
    robot.run_for(0.05)
    for name in ("Custom levels", *names):
        robot.click_on(name)
        robot.run_until(lambda: not robot.game.scene.is_reading)
    cards = (card for card in robot.game.scene.widgets if isinstance(card, LevelCard))
    return [(card.label, card.note, card.badge) for card in cards]


def test_the_journey_keeps_every_score_star_and_open_level(robot):
    journey, store = robot.game.shared(Journey), robot.game.store
    standing = journey.standing()
    for seen in SEEN["journey"]:
        stop = journey.stop(seen["key"])
        best = stop.entry.best(store)
        assert (stop.entry.fingerprint, best and best.moves) == (seen["fingerprint"], seen["best"])
        assert (stop in standing.starred) == seen["star"]
        assert stop in standing.open or not seen["open"]
    assert store.take_notices() == []


def test_the_attempt_resumes_with_the_earlier_one_and_its_hint(robot):
    robot.tap("RETURN")
    scene = robot.game.scene
    assert SEEN["attempt"] == {
        "title": scene.entry.title,
        "moves": scene.run.moves,
        "earlier": scene.run.trail.letters,
        "picture": picture(scene.entry.level, scene.run.state),
    }
    assert scene.coach.opened == 1


def test_both_dailies_keep_their_stars(robot):
    robot.click_on("Endless caves")
    card = robot.game.scene.control(SEEN["day"])
    assert (card.label, card.badge) == (SEEN["daily"]["title"], "star")
    assert DailyPuzzles(robot.game).badges() == {DAY: "star"}


def test_the_pencil_game_keeps_its_trial_times_and_lessons(robot):
    store = robot.game.store
    assert [[*kind, time] for kind, time in best_times(store).items()] == SEEN["times"]
    assert [*unfinished(store)] == [*SYLLABUS[2:]]
    robot.click_on("Cave Puzzle")
    robot.click_on("Continue")
    scene = robot.game.scene
    assert SEEN["pencil"] == {
        "url": formats.write_address(scene.puzzle),
        "marks": formats.mark_rows(scene.puzzle, scene.marks),
        "on_trial": sorted(map(list, scene.sheet.on_trial)),
        "crossed": sorted(map(list, scene.sheet.crossed)),
    }


def test_the_packs_and_the_loose_level_open(robot):
    assert [label for label, *_ in cards_in(robot)] == ["The Shallows", "Tin", "Lone"]
    assert "Best 9" in words_on(robot.game.scene)
    assert len(cards_in(robot, "Tin")) == 4
    assert len(cards_in(robot, "The Shallows")) == 3


def test_the_same_zips_again_change_no_map(robot, home):
    def maps():
        return {file: data for file, data in contents(home).items() if file.endswith(".tmx")}

    before = maps()
    assert [add(RELEASE / name).unchanged for name in ("Tin.zip", "Shallows.zip")] == [4, 2]
    assert maps() == before


def test_scores_that_renumbering_had_misplaced_are_on_their_caves(robot):
    assert cards_in(robot, "Tin") == [
        ("Porch", "Par 5", ""),
        ("Gate", "Best 2 · par 2", "star"),
        ("Hall", "Best 3 · par 3", "star"),
        ("Well", "Par 4", ""),
    ]


def test_an_edit_keeps_its_own_score_and_has_its_own_name(robot):
    expected = [
        ("Pool", "Old best 2", "tick"),
        ("Weir", "Par 6", ""),
        ("weir (my edit)", "Best 7", "tick"),
    ]
    assert cards_in(robot, "The Shallows") == expected
    add(RELEASE / "Shallows.zip")
    assert cards_in(robot, "The Shallows") == expected
