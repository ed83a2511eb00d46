import gettext

import pygame
import pytest

from resonance_cave.corral.explain import grade
from resonance_cave.corral.model import Difficulty
from resonance_cave.corral.rules import is_answer
from resonance_cave.corral.search import solve
from resonance_cave.corral.steps import Technique
from resonance_cave.scenes.corral.course import Course
from resonance_cave.scenes.corral.lessons import open_lesson
from resonance_cave.scenes.corral.lessons.attempt import Attempt, Help
from resonance_cave.scenes.corral.lessons.screen import PATIENCE_SECONDS
from resonance_cave.scenes.corral.lessons.syllabus import LESSONS, RULES, SYLLABUS, Example
from resonance_cave.scenes.corral.play.screen import Play
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.shell.actions import DIRECTIONS, Press
from resonance_cave.shell.widgets import Control
from resonance_cave.words import languages
from tests.corral.test_exercises import TAUGHT, assert_is_the_way_on
from tests.scenes.corral.helpers import arrive_at, ask_for_hint, begin, click, open_home
from tests.scenes.corral.test_look import assert_fits, cut_short  # noqa: F401
from tests.scenes.corral.test_pad import pad  # noqa: F401


def start(robot, name):
    open_home(robot)
    robot.click_on("lessons")
    robot.click_on(name)
    return robot.game.scene


def mark_rightly(robot):
    attempt = robot.game.scene.attempt
    while not attempt.done:
        cell = min(attempt.missing)
        is_rock = cell in attempt.exercise.answer
        click(robot, cell, pygame.BUTTON_LEFT if is_rock else pygame.BUTTON_RIGHT)


def play_through(robot):
    page = robot.game.scene
    mark_rightly(robot)
    while not page.finished:
        robot.click_on("next")
        robot.run_until(lambda: not page.attempt.done)
        mark_rightly(robot)


def heading_after_a_pause(robot):
    robot.run_for(PATIENCE_SECONDS + 0.1)
    return robot.game.scene.slide.note.heading


@pytest.mark.parametrize("technique", TAUGHT)
def test_each_technique_is_the_way_on_in_its_lesson(technique):
    (example,) = LESSONS[technique].examples
    assert_is_the_way_on(example.exercise(), technique)


def test_each_position_of_the_rules_ends_in_an_answer():
    *parts, whole = (example.exercise() for example in RULES.examples)
    for part in parts:
        (step,) = part.steps
        filled = step.applied_to(part.marks)
        assert filled.rock == part.answer and is_answer(part.puzzle, part.answer)
        assert not is_answer(part.puzzle, part.answer ^ {min(step.settled)})
    assert list(solve(whole.puzzle).answers) == [whole.answer]


def test_any_deduction_by_the_technique_will_do():
    exercise = Example(Technique.SEEN_ENOUGH, "2+x. x... ...x .x+2").exercise()
    assert len(exercise.steps) == 2
    for step in exercise.steps:
        attempt = Attempt(exercise, Help.NONE)
        assert not attempt.done
        attempt.mark(step.applied_to(exercise.marks))
        assert attempt.done and attempt.step == step


def test_a_newcomer_is_led_through_the_rules_which_are_remembered(launch):
    robot = launch()
    open_home(robot)
    robot.tap("RETURN", "RETURN")
    assert robot.game.scene.lesson is RULES
    play_through(robot)
    robot.tap("RETURN")
    robot.click_on("save-progress")
    assert robot.game.scene.lesson is SYLLABUS[1]
    robot = launch()
    assert open_home(robot).control("lessons").note == "1 of 14"
    robot.click_on("lessons")
    course = robot.game.scene
    assert (course.control("rules").icon, course.focus) == ("tick", SYLLABUS[1].name)


def test_practice_is_fresh_and_leads_to_a_real_puzzle(robot):
    robot.game.change_settings(save_progress=False)
    page = start(robot, Technique.NO_CHECKERBOARD)
    taught = page.puzzle
    play_through(robot)
    assert page.puzzle != taught and page.lesson.is_finished(robot.game.store)
    robot.tap("RETURN", "RETURN")
    assert grade(arrive_at(robot, Play).puzzle) is Difficulty.EASY
    assert isinstance(robot.game.scenes[-2], Course)


def test_rock_on_the_way_to_a_dot_is_not_called_wrong(robot):
    page = start(robot, Technique.ONE_CAVE)
    robot.tap("SPACE")
    assert page.attempt.wrong and page.slide.note.heading == "Your turn"
    robot.tap("SPACE")
    assert page.attempt.done


def test_a_wrong_mark_is_explained_and_can_be_undone(robot):
    page = start(robot, Technique.ONE_CAVE)
    robot.tap("SPACE")
    assert heading_after_a_pause(robot) == "Not quite"
    assert "The cave is split" in page.slide.note.words
    assert page.diagram().cells(Sign.WRONG_MARK) == {page.board.cursor}
    robot.tap("u")
    assert heading_after_a_pause(robot) == "Your turn"


def test_hints_show_the_way_that_fails_and_then_the_deduction(robot):
    page = start(robot, Technique.NUMBER_AND_SHAPE)
    robot.tap("h")
    assert "The cave is split" in page.slide.note.words
    assert page.diagram().cells(Sign.TRIAL_CAVE) == {(5, 5)}
    robot.tap("h")
    assert page.diagram().cells(Sign.NEW_ROCK) == {(5, 5)}


def test_the_given_marks_cannot_be_changed(robot):
    page = start(robot, Technique.ONE_CAVE)
    click(robot, min(page.attempt.given))
    assert page.marks == page.attempt.exercise.marks


def test_a_what_if_is_played_to_its_broken_rule(robot):
    page = start(robot, Technique.WHAT_IF)
    step = page.attempt.step

    def pencil(marks):
        for cell in marks.rock | marks.cave:
            click(robot, cell, pygame.BUTTON_LEFT if cell in marks.rock else pygame.BUTTON_RIGHT)

    pencil(step)
    assert not page.attempt.done
    robot.tap("u")
    pencil(step.supposed)
    assert heading_after_a_pause(robot) == "Follow it through"
    click(robot, (1, 0))
    robot.run_for(PATIENCE_SECONDS + 0.1)
    assert page.diagram().cells(Sign.WRONG_MARK) == {(1, 0)}
    robot.tap("u")
    for link in step.chain:
        pencil(link)
    assert heading_after_a_pause(robot) == "A rule breaks"
    robot.tap("r")
    pencil(step)
    assert page.attempt.done


def test_a_lesson_opens_over_a_puzzle_and_returns_to_it(robot):
    robot.game.change_settings(save_progress=False)
    play = begin(robot)
    technique = ask_for_hint(robot).step.technique
    open_lesson(robot.game, technique)
    assert robot.game.scene.lesson is LESSONS[technique]
    play_through(robot)
    robot.click_on("Back to your puzzle")
    assert robot.game.scene is play


def test_a_pad_alone_takes_the_first_steps(robot, pad):  # noqa: F811
    pad.tap(*["DPAD_DOWN"] * 3, "A", "A", "A")
    page = robot.game.scene
    pad.tap("A", "A", "X", "DPAD_RIGHT", "X", "DPAD_RIGHT", "X", "A", "Y")
    assert (page.round, page.attempt.help) == (2, Help.REASON)
    pad.tap("B")
    assert isinstance(robot.game.scene, Course)


def test_directions_alone_reach_every_lesson(robot):
    open_home(robot)
    robot.click_on("lessons")
    course = robot.game.scene
    reached = [course.focus]
    for origin in reached:
        for direction in DIRECTIONS:
            course.focus = origin
            course.press(Press(direction))
            reached += {course.focus}.difference(reached)
    assert set(reached) == {w.name for w in course.widgets if isinstance(w, Control)}


class Longer(gettext.NullTranslations):
    """A third longer, as German is."""

    def gettext(self, message):
        return message + " und" * (len(message) // 12)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def test_every_lesson_fits_the_smallest_window_in_a_longer_language(robot, monkeypatch, cut_short):  # noqa: F811
    robot.game.change_settings(text_size=130, reduced_motion=True, save_progress=False)
    monkeypatch.setattr(languages, "catalogue", Longer)
    robot.click_on("cave_puzzle")
    assert_fits(robot)
    robot.click_on("lessons")
    for lesson in SYLLABUS:
        assert_fits(robot)
        robot.click_on(lesson.name)
        assert_fits(robot)
        robot.tap("h")
        assert_fits(robot)
        mark_rightly(robot)
        assert_fits(robot)
        robot.tap("ESCAPE")
    assert not cut_short
