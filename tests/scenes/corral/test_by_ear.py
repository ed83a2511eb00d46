"""The pencil game with the screen off."""

import re

import pygame
import pytest

from resonance_cave.corral import formats
from resonance_cave.corral.model import Marks
from resonance_cave.scenes.corral.lessons.screen import LessonPage
from resonance_cave.scenes.corral.lessons.syllabus import LESSONS, RULES, SYLLABUS
from tests.scenes.corral.helpers import HARD, answer_of, begin, open_home, open_solver
from tests.scenes.listening import Recorder

SHIFT = pygame.KMOD_LSHIFT
NEEDS_THE_EYE = re.compile(r"framed|outlined|highlighted|crossed square|on a disc")


@pytest.fixture
def ear(robot):
    return Recorder(robot)


def hint(robot, ear):
    ear.take()
    robot.tap("h")
    robot.run_until(lambda: not robot.game.scene.coach.busy)
    robot.run_for(0.04)
    return ear.take()


def test_squares_numbers_lines_and_the_edge(robot, ear):
    begin(robot)
    said = ear.take()
    assert "Cave Puzzle. 5 × 5. 6 numbers." in said and said.endswith("Blank. Row 1, column 1.")
    assert ear.after("UP") == "Edge."
    assert ear.after("PAGEDOWN") == "2, sees 1, room for 9. Row 1, column 4."
    assert ear.after("DOWN", modifiers=SHIFT) == (
        "Sees 0 this way, room for 4. 2 blank, number 4, blank, edge."
    )
    assert ear.after("PAGEUP") == "8, sees 3, room for 9. Row 4, column 5."
    assert ear.after("END") == "Row 4: 2 blank, number 6, number 4, number 8."
    assert ear.after("END", modifiers=SHIFT) == "Column 5: 3 blank, number 8, blank."
    robot.game.change_settings(brief_speech=True, corral_timer=True)
    assert ear.after("UP") == ear.after("UP") == "Blank."
    assert ear.after("HOME").startswith("Blank. Row 2, column 5. 0 of 19 squares marked. Time: ")


def test_with_speech_off_the_cursor_wraps_and_the_reading_keys_do_nothing(robot):
    board = begin(robot).board
    robot.tap("UP", "PAGEDOWN", "j")
    assert board.cursor == (0, 4)


def test_marks_undo_and_trials(robot, ear):
    begin(robot)
    assert [ear.after("SPACE") for _ in range(3)] == ["Rock.", "Cave.", "Blank."]
    assert ear.after("g", "RIGHT", "u").endswith("Blank: row 1, column 1.")
    assert ear.after("SPACE", "t").startswith("Rock. Trial begun.")
    assert ear.after("SPACE") == "This mark is locked."
    assert ear.after("RIGHT", "g").endswith("Cave, on trial.")
    assert "A trial is running. Cave: row 1, column 3." in ear.after("HOME")
    assert ear.after("r") == "Trial discarded. Blank."
    assert ear.after("t", "g", "t").endswith("Trial kept.")
    ear.after("DELETE")
    assert ear.after("RIGHT", "SPACE").endswith("2, sees 1, room for 7, crossed out.")


def test_faults_are_told_while_checking_and_found_on_request(robot, ear):
    begin(robot, marks=Marks(cave=frozenset({(2, 0), (4, 0)})))
    fault = "The 2 (row 1, column 4) sees 3 squares, which is too many."
    said = ear.take()
    assert fault not in said and "only if you turn checking on, with Y." in said
    assert ear.after("y") == f"Checking is on. {fault}"
    assert ear.after("PAGEDOWN", modifiers=SHIFT).startswith(f"{fault} 2, sees 3")
    assert ear.after("LEFT", "DELETE").endswith("Blank. No rule is broken.")


def test_hints_name_their_squares_all_the_way_to_the_win(robot, ear):
    play = begin(robot)
    assert re.search(r"Where to look\. Look at the \d at row \d, column \d\.", hint(robot, ear))
    ear.after("j")
    assert {play.board.cursor} == play.coach.hint.step.numbers
    hint(robot, ear)
    assert re.search(r"(Rock|Cave): row \d.* H marks it for you\.$", hint(robot, ear))
    ear.after("j")
    assert play.board.cursor in play.coach.hint.step.settled
    while not play.celebration:
        assert not NEEDS_THE_EYE.search(said := hint(robot, ear))
    size = 25 - len(answer_of(play.puzzle))
    assert f"Solved. One cave of {size} squares" in said


def test_a_wrong_mark_is_offered_to_be_rubbed_out_and_then_jumped_to(robot, ear):
    play = begin(robot, marks=Marks(cave=frozenset({(2, 0), (4, 0)})))
    hint(robot, ear)
    assert hint(robot, ear).endswith("H rubs it out.")
    wrong = play.coach.hint.wrong
    assert ear.after("h").startswith("Blank: row 1")
    ear.after("j")
    assert play.board.cursor in wrong


def test_the_first_lesson_names_each_square_and_jumps_to_it(robot, ear):
    open_home(robot)
    said = ear.after("RETURN", "RETURN")
    assert "Row 2: rock, 2 cave, number 5." in said and "Mark row 1, column 4." in said
    assert ear.after("g") == "Cave."
    robot.run_for(1)
    assert ear.take().endswith("row 1, column 4. Rub it out with Del, and then mark it again.")
    assert ear.after("g").startswith("Rock. That is right.")
    said = ear.after("RETURN")
    assert "G gives a square a dot" in said and "Mark row 4, columns 1, 2, 3." in said
    for keys in (("g", "j", "g", "j", "g"), ("g",), ("SPACE",)):
        assert "That is right." in ear.after(*keys)
        ear.after("RETURN")
    page = robot.game.scene
    while not RULES.is_finished(robot.game.store):
        reason = ear.after("h", "h", "F3")
        ear.after("j")
        cell = page.board.cursor
        assert cell in page.attempt.missing and f"row {cell[1] + 1}, column" in reason
        said = ear.after("SPACE" if cell in page.attempt.step.rock else "g")
    assert said.endswith("Lesson finished. Carry on.")


def test_the_menus_are_read_group_by_group(robot, ear):
    open_home(robot)
    said = ear.after("F4")
    assert "Size, 5×5, not chosen. Size, 7×7, chosen." in said and "Size." not in said
    assert "Difficulty, Hard, not chosen. Simple counting" in said
    assert ear.after("DOWN") == "Puzzle of the day."
    assert ear.after("DOWN") == "Size, 5×5, not chosen."
    ear.after("UP", "UP", "RETURN")
    assert "Counting. The rules. Seen enough. Must see." in ear.after("F4")


def test_sees_and_room_are_explained_and_a_hint_lasts_until_it_is_used_up(robot, ear):
    explained = "“room for” is the most that it could see."
    begin(robot)
    assert explained in ear.after("F1")
    robot.game.push(LessonPage(robot.game, RULES))
    assert explained in ear.after("F1")
    assert "Row 1: question mark, cave" in ear.after(
        "SPACE", "RETURN", "g", "j", "g", "j", "g", "RETURN"
    )
    assert explained in ear.after("g", "RETURN", "SPACE", "RETURN")
    assert ear.after("h").endswith("Mark row 1, column 2; row 3, columns 1, 3.")
    assert ear.after("j", "SPACE").endswith("Mark row 3, columns 1, 3.")
    assert ear.after("j") == "Blank. Row 3, column 1. 1 of 2."


@pytest.mark.parametrize("technique", LESSONS)
def test_no_lesson_needs_the_eye(robot, ear, technique):
    robot.game.push(LessonPage(robot.game, LESSONS[technique]))
    for said in (ear.after(), ear.after("h"), ear.after("F4")):
        assert "column" in said and not NEEDS_THE_EYE.search(said)


def test_the_solver_reads_what_is_typed_and_each_step(robot, ear):
    solver = open_solver(robot)
    assert ear.after("3").startswith("3, sees 1")
    assert ear.after("SPACE").startswith("Blank. Row 1, column 2.")
    solver.receive(formats.read(HARD))
    robot.tap("RETURN")
    robot.run_until(lambda: robot.game.scene.control("track"))
    assert "This puzzle has exactly one answer." in ear.take() + ear.after("F3")
    assert re.match(r"Step 1 of \d+\. .*row \d, column \d", ear.after("RIGHT"))
    assert "Row 7: " in ear.after("F4")
    assert re.match(r"Rock|Cave", ear.after("j"))  # as the step has just settled it
    assert ear.after("END", "RIGHT").endswith("Every square is settled. The end.")


def test_the_solver_names_its_sizes_and_the_numbers_that_fit(robot, ear):
    solver = open_solver(robot)
    robot.tap("3", "RIGHT")
    robot.run_until(lambda: solver.live.fits and solver.live.fits.exact)
    assert re.search(r"Numbers that fit here: \d+ to \d+", ear.after() + ear.after("F3"))
    assert ear.after("TAB") == "Wide, 7."
    assert "Left and right change a setting." in ear.after("F1")


def test_the_solver_reads_forced_squares_apart_from_what_was_typed(robot, ear):
    solver = open_solver(robot)
    robot.tap("2", "RIGHT", "RIGHT", "2", "DOWN", "7")
    robot.run_until(lambda: solver.live.survey and solver.live.survey.puzzle == solver.puzzle)
    typed, forced = ear.after("F4").split("Forced by the numbers.")
    assert "Row 1: number 2, blank, number 2, 4 blank." in typed and "rock" not in typed
    assert "Rock: row 1, column" in forced


def test_the_count_of_lessons_is_not_a_place_in_a_list(robot, ear, monkeypatch):
    for module in ("home", "course"):
        name = f"resonance_cave.scenes.corral.{module}.unfinished"
        monkeypatch.setattr(name, lambda _store: SYLLABUS[1:])
    open_home(robot)
    assert "Lessons, 1 of 14 finished." in ear.after("F4")
    robot.click_on("lessons")
    assert "Lessons. 1 of 14 finished." in ear.take()
    assert "1 of 14." not in ear.after("F4")
