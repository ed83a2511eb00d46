import random
from itertools import combinations

import pytest

from resonance_cave.corral.model import Difficulty, Marks, Puzzle
from resonance_cave.corral.rules import is_answer, sight
from resonance_cave.corral.search import Verdict
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.tasks.corral import fits, survey
from tests.scenes.corral.helpers import (
    EASY,
    HARD,
    NO_ANSWER,
    TWO_ANSWERS,
    answer_of,
    click,
    note_on,
    open_solver,
    paste,
    puzzle_at,
)
from tests.scenes.helpers import words_on


def settled(robot):
    scene = robot.game.scene
    robot.run_until(lambda: not scene.live.busy)
    return words_on(scene)


@pytest.mark.parametrize("seed", range(12))
def test_the_undecided_squares_are_those_on_which_answers_differ(seed):
    dice, cells = random.Random(seed), Puzzle.of(4, 3, {}).cells
    puzzle = Puzzle.of(4, 3, {cell: dice.randint(2, 6) for cell in dice.sample(cells, 3)})
    blanks = [cell for cell in cells if cell not in puzzle.clues]
    fillings = (frozenset(rock) for count in range(10) for rock in combinations(blanks, count))
    answers = [rock for rock in fillings if is_answer(puzzle, rock)]
    found = survey(puzzle, 60)
    assert found.verdict is (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[min(2, len(answers))]
    assert found.exact and found.undecided == {c for rock in answers for c in rock ^ answers[0]}
    if answers:
        assert found.forced.rock == frozenset.intersection(*answers)
        assert found.forced.cave == {*blanks}.difference(*answers)
    for cell in blanks:
        caves = (Marks.of_answer(puzzle, rock) for rock in answers if cell not in rock)
        asked = Puzzle.of(4, 3, {**puzzle.clues, cell: -1})
        assert {*fits(puzzle, cell, 60).numbers} == {sight(asked, m, cell).least for m in caves}


def test_a_hurried_survey_shades_too_much_and_says_so():
    puzzle = puzzle_at("cave/7/7/5p7m35g4g5")
    hurried = survey(puzzle, -1)
    assert not hurried.exact and hurried.undecided >= survey(puzzle, 60).undecided


def test_the_verdict_follows_the_typing(robot):
    scene = open_solver(robot)
    paste(robot, TWO_ANSWERS)
    assert "Several answers" in settled(robot)
    assert scene.diagram().cells(Sign.UNDECIDED) == survey(scene.puzzle, 60).undecided != set()
    paste(robot, NO_ANSWER)
    assert "No answer" in settled(robot) and scene.diagram().cells(Sign.WRONG_NUMBER)
    scene.board.cursor = (3, 3)
    robot.tap("4")
    assert scene.puzzle == puzzle_at(EASY) and "One answer" in settled(robot)
    assert not scene.diagram().cells(Sign.UNDECIDED) | scene.diagram().cells(Sign.WRONG_NUMBER)


def test_the_verdict_on_an_earlier_puzzle_is_dropped(robot):
    scene = open_solver(robot)
    paste(robot, TWO_ANSWERS)
    robot.run_until(lambda: robot.game.worker.busy)
    robot.click_on("clear")
    robot.run_until(lambda: not robot.game.worker.busy)
    assert "answer" not in settled(robot) and scene.live.survey is None


def test_the_difficulty_so_far_is_that_of_finding_what_is_forced():
    puzzles = puzzle_at("cave/5/5/9"), puzzle_at(EASY), puzzle_at(HARD)
    assert [survey(puzzle, 60).difficulty for puzzle in puzzles] == [
        "easy",
        "easy",
        Difficulty.HARD,
    ]


def test_a_setter_sees_what_is_forced_and_what_fits_but_a_pasted_puzzle_is_not_spoilt(robot):
    scene = open_solver(robot)
    paste(robot, NO_ANSWER)
    click(robot, (3, 3))
    assert "These clash:" in settled(robot) and "steps" not in words_on(scene) + note_on(scene)
    assert note_on(scene).startswith("Fits this square: ") and 4 in scene.live.fits.numbers
    robot.tap("4")
    assert "Easy. Solve shows the steps." in settled(robot)
    assert scene.diagram().marks.rock == answer_of(scene.puzzle)
    paste(robot, HARD)
    assert "Hard" in settled(robot) and not scene.diagram().marks.rock
    robot.click_on("forced")
    assert scene.diagram().marks.rock == answer_of(scene.puzzle)
