"""The drag rule, crossing out, trials, the timer, and what of them is kept."""

import json

import pygame
import pytest
from pygame.event import Event

from resonance_cave.corral import formats
from resonance_cave.corral.model import NO_MARKS, Difficulty, Marks, Position
from resonance_cave.scenes.corral.play.screen import play
from resonance_cave.scenes.corral.session import timing
from resonance_cave.scenes.corral.session.saved_work import SavedWork, read_work, write_work
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.view.diagram import Sign
from tests.scenes.corral.helpers import (
    EASY,
    answer_of,
    ask_for_hint,
    ask_where_to_look,
    begin,
    click,
    drag,
    open_home,
    puzzle_at,
)
from tests.scenes.helpers import words_on

MIXED = Marks(frozenset({(1, 4), (3, 4)}), frozenset({(2, 4)}))
KIND = (5, 5, Difficulty.EASY)


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ((0, 4), Marks({(0, 4), (1, 4), (3, 4), (4, 4)}, {(2, 4)})),
        ((1, 4), Marks(set(), {(1, 4), (2, 4), (3, 4)})),
        ((2, 4), Marks({(1, 4), (3, 4)}, set())),
    ],
)
def test_a_drag_changes_only_squares_like_its_first(robot, start, expected):
    scene = begin(robot, marks=MIXED)
    drag(robot, start, (4, 4), (0, 4))
    assert scene.marks == expected


def test_a_press_on_a_number_crosses_it_out_but_a_drag_from_it_does_not(robot):
    scene = begin(robot)
    click(robot, (1, 1))
    drag(robot, (0, 2), (1, 2), (0, 2))
    assert scene.diagram().cells(Sign.CROSSED) == {(1, 1)}
    robot.tap("SPACE", "UP", "RIGHT", "SPACE")
    assert scene.sheet.crossed == {(0, 2)}
    robot.tap("u")
    assert scene.sheet.crossed == {(0, 2), (1, 1)}


def test_a_trial_looks_different_and_leaves_earlier_marks_alone(robot):
    scene = begin(robot, marks=MIXED)
    robot.click_on("trial")
    drag(robot, (0, 4), (4, 4))
    click(robot, (1, 4))
    click(robot, (0, 0), pygame.BUTTON_RIGHT)
    diagram = scene.diagram()
    assert diagram.marks == MIXED
    assert diagram.cells(Sign.TRIAL_ROCK) == {(0, 4), (4, 4)}
    assert diagram.cells(Sign.TRIAL_CAVE) == {(0, 0)}


def test_a_trial_is_discarded_or_kept_whole_and_either_can_be_undone(robot):
    scene = begin(robot, marks=MIXED)
    robot.tap("t", "SPACE")
    click(robot, (1, 1))
    tried = scene.sheet
    robot.click_on("Discard trial")
    assert scene.sheet == Sheet(MIXED)
    robot.tap("u")
    robot.click_on("Keep trial")
    assert scene.sheet == Sheet(tried.marks, {(1, 1)}) and scene.diagram().marks == tried.marks
    robot.tap("u")
    assert scene.sheet == tried


def test_holding_the_trial_key_begins_one_trial(robot):
    scene = begin(robot)
    robot.post_key(pygame.KEYDOWN, "t")
    robot.run_for(1)
    robot.tap("u")
    assert not scene.history.can_undo


def test_an_earlier_mark_that_a_hint_rubs_out_does_not_come_back(robot):
    puzzle = puzzle_at(EASY)
    wrong = min(Marks.of_answer(puzzle, answer_of(puzzle)).cave)
    scene = begin(robot, marks=Marks(frozenset({wrong})))
    robot.tap("t")
    ask_for_hint(robot)
    robot.tap("h", "r")
    assert scene.sheet == Sheet()


@pytest.fixture
def wait(monkeypatch):
    """Lets whole seconds pass on the stopwatch's clock."""
    now = [0]
    monkeypatch.setattr(timing, "monotonic", lambda: now[0])

    def wait(robot, seconds):
        robot.run_for(0.05)
        for _ in range(seconds):
            now[0] += 1
            robot.run_for(0.05)

    return wait


def test_the_timer_is_off_until_it_is_turned_on_in_the_menu(robot, wait):
    scene = begin(robot)
    wait(robot, 3)
    assert "0:03" not in words_on(scene)
    robot.tap("ESCAPE")
    robot.click_on("times")
    wait(robot, 5)
    robot.tap("RETURN", "ESCAPE")
    wait(robot, 1)
    assert "0:04" in words_on(scene)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    ],
)
def test_the_timer_waits_out_of_sight(robot, wait, away, back):
    scene = begin(robot)
    for event in (away, back):
        pygame.event.post(Event(event))
        wait(robot, 2)
    assert scene.stopwatch.seconds == 2


def test_only_a_faster_win_without_a_hint_is_a_best_time(robot, wait):
    robot.game.change_settings(corral_timer=True, save_progress=False)
    open_home(robot)
    puzzle = puzzle_at(EASY)
    for seconds, hinted, said in (
        (5, False, "0:05, a new best"),
        (6, False, "Time: 0:06. Best: 0:05"),
        (2, True, "Time: 0:02. Best: 0:05"),
        (4, False, "0:04, a new best"),
    ):
        play(robot.game, Position(puzzle, difficulty=Difficulty.EASY))
        wait(robot, seconds)
        if hinted:
            ask_where_to_look(robot)
        for cell in answer_of(puzzle):
            click(robot, cell)
        assert said in words_on(robot.game.scene)
    assert timing.best_times(robot.game.store) == {KIND: 4}


def test_a_trial_crosses_and_times_survive_quitting(launch, wait):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    timing.record_time(robot.game.store, KIND, 75)
    scene = begin(robot, marks=MIXED)
    click(robot, (1, 1))
    robot.tap("t")
    click(robot, (0, 0))
    click(robot, (0, 2))
    wait(robot, 7)
    robot = launch()
    open_home(robot)
    robot.click_on("continue")
    again = robot.game.scene
    assert again.sheet == scene.sheet and again.stopwatch.seconds == 7
    assert formats.read(robot.game.store.kept("corral")).marks == scene.marks
    robot.tap("r", "ESCAPE")
    assert again.sheet == Sheet(MIXED, {(1, 1)})
    robot.click_on("times")
    assert "1:15" in words_on(robot.game.scene)


@pytest.mark.parametrize(
    "damage",
    [
        {"puzzle": "https://puzz.link/p?cave/3/3/o"},
        {"seconds": float("nan")},
        {"seconds": "soon"},
        {"crossed": 3},
        {"checkpoint": {"marks": ["?"], "crossed": []}},
        {"checkpoint": [1]},
    ],
)
def test_bad_work_cost_no_marks(damage):
    position = Position(puzzle_at(EASY), MIXED)
    good = write_work(position.puzzle, SavedWork(Sheet(NO_MARKS, {(1, 1)}), 9, True))
    for text in (json.dumps(json.loads(good) | damage), good[:20], "[]", None):
        assert read_work(position, text) == SavedWork(Sheet(MIXED))


@pytest.mark.parametrize("text", ["{", "3", '[[5, 5, "odd", 1]]', '[[5, 5, "easy", Infinity]]'])
def test_damaged_best_times_are_passed_over(robot, text):
    robot.game.store.keep("corral-times", text)
    assert timing.best_times(robot.game.store) == {}
