import pytest

from resonance_cave.corral.explain import Advice, Hint
from resonance_cave.corral.model import NO_MARKS, Marks
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.scenes.corral.view.nudges import nudges
from resonance_cave.scenes.corral.view.slides import step_slides
from resonance_cave.tasks.corral import study
from resonance_cave.words import corral as words
from tests.scenes.corral.helpers import (
    EASY,
    HARD,
    answer_of,
    ask_where_to_look,
    begin,
    note_on,
    puzzle_at,
)


def test_a_hint_tells_where_then_which_technique_then_the_deduction(robot):
    scene = begin(robot)
    step = ask_where_to_look(robot).step
    name = words.technique_words(step.technique).name
    assert scene.diagram().cells(Sign.SUBJECT) == step.numbers != set()
    assert name not in note_on(scene) and scene.control("lesson") is None
    robot.click_on("More")
    assert name in note_on(scene) and not scene.diagram().cells(Sign.SETTLED)
    robot.click_on("More")
    assert scene.diagram().cells(Sign.SETTLED) == step.settled and scene.marks == NO_MARKS
    robot.click_on("Apply")
    assert scene.marks == step.applied_to(NO_MARKS)


def test_a_wrong_mark_is_first_only_placed_roughly(robot):
    puzzle = puzzle_at(EASY)
    wrong = min(Marks.of_answer(puzzle, answer_of(puzzle)).cave)
    scene = begin(robot, marks=Marks(frozenset({wrong})))
    ask_where_to_look(robot)
    assert {wrong} < scene.diagram().cells(Sign.BASIS)
    assert not scene.diagram().cells(Sign.WRONG_MARK)


@pytest.mark.parametrize("by_key", [True, False])
def test_a_hint_opens_its_lesson_and_is_still_there_afterwards(robot, by_key):
    scene = begin(robot)
    hint = ask_where_to_look(robot)
    robot.tap("h")
    if by_key:
        robot.tap("l")
    else:
        robot.click_on("menu")
        robot.tap("RETURN")
    assert robot.game.scenes[-2] is scene and not robot.game.scene.overlay
    robot.game.pop_to(scene)
    assert scene.coach.hint is hint


@pytest.mark.parametrize("technique", Technique)
def test_every_technique_has_a_patch_that_holds_its_square(technique):
    puzzle = puzzle_at(HARD)
    for cell in puzzle.cells:
        hint = Hint(Advice.STEP, Step(technique, rock=frozenset({cell})))
        where, which = nudges(puzzle, NO_MARKS, hint)
        assert {cell} < where.diagram.cells(Sign.BASIS) <= set(puzzle.cells)
    assert which.note.heading == words.technique_words(technique).name


def test_each_step_lights_the_numbers_that_it_rests_on():
    puzzle, marks = puzzle_at(HARD), NO_MARKS
    steps = study(puzzle).steps
    for step in steps:
        assert step_slides(puzzle, marks, step)[0].diagram.cells(Sign.SUBJECT) == step.numbers
        marks = step.applied_to(marks)
    assert any(len(step.numbers) > 1 for step in steps)
