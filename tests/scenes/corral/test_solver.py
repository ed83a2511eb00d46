import pygame
import pytest
from pygame.event import Event

from resonance_cave.corral import formats
from resonance_cave.corral.model import NO_MARKS, QUESTION, Difficulty, Marks
from resonance_cave.corral.search import Verdict
from resonance_cave.scenes.corral.play.screen import Play
from resonance_cave.scenes.corral.solver.screen import SAMPLES, Solver
from resonance_cave.scenes.corral.solver.walkthrough import Walkthrough
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.shell.widgets import Picture
from resonance_cave.tasks.corral import study
from tests.scenes.corral.helpers import (
    EASY,
    HARD,
    NO_ANSWER,
    TWO_ANSWERS,
    answer_of,
    arrive_at,
    begin,
    click,
    drop,
    note_on,
    open_home,
    open_solver,
    paste,
    puzzle_at,
)


def key(robot, code, scancode, modifiers=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(Event(kind, key=code, scancode=scancode, mod=modifiers, unicode=""))
    robot.run_for(0.02)


def solve(robot, address):
    open_solver(robot)
    paste(robot, address)
    robot.tap("RETURN")
    return arrive_at(robot, Walkthrough)


def test_numbers_are_typed_with_two_digits_and_question_marks(robot):
    scene = open_solver(robot)
    robot.tap("1", "2", "SPACE", "SPACE", "SLASH", "DOWN")
    robot.tap("KP_1", "KP_0", modifiers=pygame.KMOD_NUM)
    robot.tap("DOWN", "4", "5", "6")
    robot.tap("DOWN", "3", "BACKSPACE", "DOWN", "0")
    assert scene.puzzle.clues == {(0, 0): 12, (2, 0): QUESTION, (2, 1): 10, (2, 2): 6}


def test_a_late_second_digit_corrects_and_a_quick_one_is_flagged(robot):
    scene = open_solver(robot)
    robot.tap("5")
    robot.run_for(1.2)
    robot.tap("6", "RIGHT", "5", "6")
    assert scene.puzzle.clues == {(0, 0): 6, (1, 0): 56}
    assert scene.diagram().cells(Sign.WRONG_NUMBER) == {(1, 0)} and "13" in note_on(scene)


def test_a_french_keyboard_types_digits_with_or_without_shift(robot):
    scene = open_solver(robot)
    key(robot, ord("&"), pygame.KSCAN_1)
    key(robot, ord("é"), pygame.KSCAN_2, pygame.KMOD_LSHIFT)
    robot.tap("RIGHT")
    key(robot, pygame.K_COMMA, pygame.KSCAN_M, pygame.KMOD_LSHIFT)
    assert scene.puzzle.clues == {(0, 0): 12, (1, 0): QUESTION}


def test_the_mouse_alone_types_and_resizes_and_shrinking_loses_nothing(robot):
    scene = open_solver(robot)
    click(robot, (6, 1))
    robot.click_on("1")
    robot.click_on("0")
    stepper = scene.control("width").rect
    robot.click((stepper.left + 15, stepper.centery))
    assert scene.puzzle.width == 6 and not scene.puzzle.clues
    for _ in range(5):
        robot.click((stepper.right - 15, stepper.centery))
    assert scene.puzzle.width == 11 and scene.puzzle.clues == {(6, 1): 10}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "clipboard is empty"),
        ("1 . .\n. .\n. . .", "row 2"),
        ("https://puzz.link/p?nurikabe/5/5/g", "nurikabe"),
        ("Dear diary", "not a puzzle"),
        ("cave/31/5/g", "31 × 5"),
    ],
)
def test_a_bad_paste_names_its_cause_and_loses_nothing(robot, text, cause):
    scene = open_solver(robot)
    robot.tap("4")
    paste(robot, text)
    assert cause in note_on(scene)
    assert scene.puzzle.clues == {(0, 0): 4}


@pytest.mark.parametrize("button", ["Sample", "Clear", "Paste"])
def test_what_was_typed_comes_back_with_undo_even_after_leaving(robot, button):
    open_solver(robot)
    robot.tap("4")
    pygame.scrap.put_text(EASY)
    robot.click_on(button)
    robot.click_on("back")
    robot.click_on("Solver")
    assert robot.game.scene.puzzle.clues != {(0, 0): 4}
    robot.click_on("Undo")
    assert robot.game.scene.puzzle.clues == {(0, 0): 4}


def test_there_is_a_sample_of_each_difficulty():
    assert [study(puzzle_at(sample)).difficulty for sample in SAMPLES] == list(Difficulty)


def test_a_dropped_file_opens_in_the_solver_and_is_played_with_its_marks(robot, tmp_path):
    path = tmp_path / "höhle.txt"
    rows = ["pzprv3", "cave", "3", "3", ". 3 .", ". . 2", ". 4 .", "# . .", ". . .", ". . ."]
    path.write_text("\r\n".join(rows), encoding="utf-16")
    open_home(robot)
    drop(robot, path)
    assert robot.game.scene.puzzle == formats.read(path.read_bytes()).puzzle
    robot.click_on("Play it")
    assert arrive_at(robot, Play).marks == Marks({(0, 0)})


def test_a_bad_file_dropped_while_playing_is_named_and_play_goes_on(robot, tmp_path):
    scene = begin(robot)
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x00\x01\x02junk-junk-junk")
    drop(robot, tmp_path / "photo.png")
    assert robot.game.scene.body.startswith("photo.png: This is not text")
    robot.tap("RETURN")
    assert robot.game.scene is scene


def test_every_deduction_can_be_stepped_through_both_ways(robot):
    scene = solve(robot, HARD)
    assert scene.diagram().marks.rock == answer_of(scene.puzzle) and "Hard" in note_on(scene)
    seen = []
    while not note_on(scene).startswith("Solved"):
        seen.append((scene.diagram(), note_on(scene)))
        robot.tap("RIGHT")
    steps = scene.study.steps
    assert len(seen) == 1 + len(steps) + sum(len(s.chain) + 2 for s in steps if s.fault)
    assert seen[1][0].marks == NO_MARKS
    for shown in reversed(seen):
        robot.tap("LEFT")
        assert (scene.diagram(), note_on(scene)) == shown
    robot.tap("END")
    assert note_on(scene).startswith("Solved")
    robot.click_on("track")
    assert abs(scene.at - len(seen) / 2) <= 1
    robot.click_on("Play it instead")
    play = robot.game.scene
    assert play.marks == NO_MARKS and play.position.difficulty is Difficulty.HARD


@pytest.mark.parametrize("button", ["Solve", "Play it"])
def test_with_no_answer_the_clash_is_pointed_at_where_it_can_be_mended(robot, button):
    scene = open_solver(robot)
    paste(robot, NO_ANSWER)
    robot.click_on(button)
    robot.run_until(lambda: note_on(scene).startswith("No answer"))
    clash = scene.diagram().cells(Sign.WRONG_NUMBER)
    assert (3, 3) in clash and len(clash) < len(scene.puzzle.clues)
    click(robot, (3, 3))
    robot.tap("4")
    assert scene.puzzle == puzzle_at(EASY) and not scene.diagram().cells(Sign.WRONG_NUMBER)


def test_several_answers_are_shown_with_their_differences(robot):
    scene = solve(robot, TWO_ANSWERS)
    assert scene.study.solution.verdict is Verdict.MULTIPLE
    assert sum(isinstance(widget, Picture) for widget in scene.widgets) == 2
    robot.tap("RIGHT")
    first = scene.diagram()
    robot.tap("RIGHT")
    assert first.cells(Sign.DIFFERENCE) == first.marks.rock ^ scene.diagram().marks.rock != set()


def test_an_answer_to_a_puzzle_that_has_been_edited_is_dropped(robot):
    scene = open_solver(robot)
    robot.post_tap("RETURN")
    robot.tap("4")
    robot.run_until(lambda: not robot.game.worker.busy)
    robot.run_for(0.5)
    assert robot.game.scene is scene and isinstance(scene, Solver)


def test_a_sample_is_played_with_its_grade_and_an_empty_grid_is_not_played(robot):
    scene = open_solver(robot)
    robot.click_on("Play it")
    assert note_on(scene).startswith("Nothing to play")
    robot.click_on("Sample")
    robot.click_on("Play it")
    assert arrive_at(robot, Play).position.difficulty is Difficulty.EASY


@pytest.mark.parametrize("saving", [True, False])
def test_a_draft_survives_quitting_with_the_numbers_that_are_out_of_sight(launch, saving):
    robot = launch()
    robot.game.change_settings(save_progress=saving)
    scene = open_solver(robot)
    click(robot, (6, 1))
    robot.tap("5")
    scene.control("width").adjust(-1)
    draft = open_solver(launch()).draft
    assert (draft.width, dict(draft.clues)) == ((6, {(6, 1): 5}) if saving else (7, {}))
