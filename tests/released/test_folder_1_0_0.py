"""1.0.0/home was left by playing that release, and seen.json is what its screens showed."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from resonance_cave.corral import formats
from resonance_cave.gravity.notation import picture
from resonance_cave.scenes import calendar
from resonance_cave.scenes.gravity.session.journey import Journey
from tests.scenes.helpers import win, words_on

RELEASE = Path(__file__).parent / "1.0.0"
SEEN = json.loads((RELEASE / "seen.json").read_bytes())


@pytest.fixture
def robot(launch, home):
    shutil.copytree(RELEASE / "home", home)
    return launch()


def on_the_board(scene):
    rows = picture(scene.entry.level, scene.run.state)
    return {"title": scene.entry.title, "moves": scene.run.moves, "picture": rows}


def test_the_campaign_keeps_its_keys_fingerprints_scores_and_stars(robot):
    store = robot.game.store
    assert SEEN["campaign"] == [
        {
            "key": entry.key,
            "fingerprint": entry.fingerprint,
            "best": (best := entry.best(store)) and best.moves,
            "star": entry.at_par(store),
        }
        for entry in (stop.entry for stop in robot.game.shared(Journey).stops[:18])
    ]
    assert store.take_notices() == []


def test_the_attempt_resumes_with_its_hints_and_the_rebound_keys(robot):
    robot.tap("RETURN")
    scene = robot.game.scene
    assert on_the_board(scene) == SEEN["attempt"]
    robot.tap("j")
    assert scene.entry.level.hints[1] in words_on(scene)
    robot.tap("g")
    assert not scene.steering.armed
    robot.tap("f")
    assert scene.steering.armed
    robot.tap("f")
    win(robot)
    assert "matched par" in words_on(robot.game.scene)


@pytest.mark.parametrize(("cave", "card"), [("endless", "easy"), ("daily", SEEN["day"])])
def test_a_generated_cave_resumes(robot, monkeypatch, cave, card):
    monkeypatch.setattr(calendar, "today", lambda: date.fromisoformat(SEEN["day"]))
    robot.click_on("Endless caves")
    robot.click_on(card)
    assert on_the_board(robot.game.scene) == SEEN[cave]


def test_the_custom_level_is_listed_with_its_best(robot):
    robot.click_on("Custom levels")
    robot.run_until(lambda: "Höhle" in words_on(robot.game.scene))
    assert "Best 5 · par 5" in words_on(robot.game.scene)


def test_the_pencil_puzzle_resumes_with_its_marks(robot):
    robot.click_on("Cave Puzzle")
    robot.click_on("Continue")
    scene = robot.game.scene
    assert formats.write_address(scene.puzzle) == SEEN["pencil"]["url"]
    assert formats.mark_rows(scene.puzzle, scene.marks) == SEEN["pencil"]["marks"]


def test_saving_again_loses_nothing(robot, home):
    robot.game.store.record_win("another", "level", "r")
    robot.game.store.flush()
    before, after = (
        json.loads((folder / "data" / "progress.json").read_bytes())
        for folder in (RELEASE / "home", home)
    )
    after["scores"] = {key: after["scores"][key] for key in before["scores"]}
    assert {name: after[name] for name in before} == before
