from datetime import date, timedelta

import pytest

from resonance_cave.corral.explain import grade
from resonance_cave.scenes import calendar
from resonance_cave.scenes.corral.daily import DailyPuzzles
from resonance_cave.scenes.corral.play.screen import Play
from resonance_cave.tasks.corral import daily_kind, make_daily
from tests.scenes.corral.helpers import answer_of, arrive_at, ask_for_hint, begin, click, open_home

MONDAY = date(2026, 3, 2)


@pytest.fixture(autouse=True)
def on_monday(monkeypatch):
    monkeypatch.setattr(calendar, "today", lambda: MONDAY)


def is_symmetric(puzzle):
    turned = {(puzzle.width - 1 - x, puzzle.height - 1 - y) for x, y in puzzle.clues}
    return turned == set(puzzle.clues)


def play_today(robot):
    robot.game.change_settings(save_progress=True)
    open_home(robot)
    robot.click_on("daily")
    robot.tap("RETURN")
    return arrive_at(robot, Play)


def win(robot):
    play = robot.game.scene
    for cell in answer_of(play.puzzle) - play.marks.rock:
        click(robot, cell)
    assert play.celebration


@pytest.mark.parametrize("day", [MONDAY + timedelta(n) for n in range(7)], ids=str)
def test_each_day_has_a_symmetric_puzzle_of_its_kind(day):
    puzzle = make_daily(day).puzzle
    assert (puzzle.width, puzzle.height, grade(puzzle)) == daily_kind(day)
    assert is_symmetric(puzzle)


def test_a_day_begun_before_quitting_counts_when_it_is_continued(launch):
    robot = launch()
    puzzle = play_today(robot).puzzle
    assert puzzle == make_daily(MONDAY).puzzle != make_daily(MONDAY + timedelta(7)).puzzle
    click(robot, min(answer_of(puzzle)))
    robot = launch()
    open_home(robot)
    robot.click_on("continue")
    win(robot)
    daily = DailyPuzzles(launch().game)
    assert daily.badges() == {MONDAY: "star"}
    assert daily.result(MONDAY) == "Cave Puzzle, 2 March 2026 (7 × 7, Easy): solved with no hint"


def test_choosing_the_day_in_hand_keeps_its_marks(robot):
    play = play_today(robot)
    click(robot, min(answer_of(play.puzzle)))
    robot.game.pop()
    robot.tap("RETURN")
    assert robot.game.scene.marks == play.marks and play.marks.rock


def test_a_hint_leaves_a_tick_instead_of_a_star(robot):
    play_today(robot)
    ask_for_hint(robot)
    win(robot)
    assert DailyPuzzles(robot.game).badges() == {MONDAY: "tick"}


def test_another_puzzle_does_not_count_for_the_day(robot):
    play_today(robot)
    robot.game.pop_to(robot.game.scenes[0])
    begin(robot)
    win(robot)
    assert DailyPuzzles(robot.game).badges() == {}


def test_the_symmetric_choice_gives_a_symmetric_puzzle(robot):
    open_home(robot)
    robot.click_on("symmetric")
    robot.click_on("new-puzzle")
    assert is_symmetric(arrive_at(robot, Play).puzzle)
