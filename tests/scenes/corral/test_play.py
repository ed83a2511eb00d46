import pygame
import pytest
from pygame.event import Event

from resonance_cave.corral.model import NO_MARKS, Mark, Marks
from resonance_cave.scenes.corral.play.screen import Play
from resonance_cave.scenes.corral.view.diagram import Sign
from tests.scenes.corral.helpers import (
    EASY,
    HARD,
    answer_of,
    arrive_at,
    ask_for_hint,
    begin,
    click,
    drag,
    marks_before_a_what_if,
    mouse,
    note_on,
    open_home,
    puzzle_at,
)
from tests.scenes.helpers import words_on

BOTTOM_ROW = {(x, 4) for x in range(5)}


@pytest.mark.parametrize(
    ("button", "expected"),
    [
        (pygame.BUTTON_LEFT, [Mark.ROCK, Mark.CAVE, Mark.CLEAR]),
        (pygame.BUTTON_RIGHT, [Mark.CAVE, Mark.ROCK, Mark.CLEAR]),
    ],
)
def test_clicks_cycle_a_square(robot, button, expected):
    scene = begin(robot)
    for mark in expected:
        click(robot, (0, 0), button)
        assert scene.marks.at((0, 0)) is mark


def test_a_quick_drag_leaves_no_gaps_and_is_one_undo_step(robot):
    scene = begin(robot)
    drag(robot, (0, 4), (7, 4))
    assert scene.marks == Marks(frozenset(BOTTOM_ROW))
    robot.tap("u")
    assert scene.marks == NO_MARKS
    robot.tap("y", modifiers=pygame.KMOD_LCTRL)
    assert scene.marks.rock == BOTTOM_ROW


def test_a_drag_from_a_number_dots_all_but_rock(robot):
    scene = begin(robot, marks=Marks(frozenset({(3, 2)})))
    drag(robot, (0, 2), (4, 2))
    assert scene.marks == Marks({(3, 2)}, {(1, 2), (2, 2), (4, 2)})


def test_a_held_key_paints_as_one_step_and_restart_can_be_undone(robot):
    scene = begin(robot)
    robot.tap("UP")
    robot.post_key(pygame.KEYDOWN, "SPACE")
    robot.type_moves("rrrrrr")
    robot.post_key(pygame.KEYUP, "SPACE")
    robot.tap("r")
    assert scene.marks == NO_MARKS
    robot.tap("u")
    assert scene.marks.rock == BOTTOM_ROW
    robot.tap("DELETE", "LEFT", "g", "g")
    assert scene.marks == Marks(BOTTOM_ROW - {(4, 4), (3, 4)}, {(3, 4)})


def test_a_drag_that_ends_in_another_window_does_not_stick(robot):
    scene = begin(robot)
    mouse(robot, pygame.MOUSEBUTTONDOWN, (0, 4))
    pygame.event.post(Event(pygame.WINDOWFOCUSGAINED))
    mouse(robot, pygame.MOUSEMOTION, (4, 4))
    assert scene.history.now.marks.rock == scene.marks.rock == {(0, 4)}


def test_the_win_needs_no_dots_and_waits_for_the_drag_to_end(robot):
    rock = answer_of(puzzle_at(EASY))
    last = min(rock)
    scene = begin(robot, marks=Marks(rock - {last}))
    mouse(robot, pygame.MOUSEBUTTONDOWN, last)
    robot.run_for(3)
    assert scene.marks.rock == rock and scene.celebration is None
    mouse(robot, pygame.MOUSEBUTTONUP, last)
    robot.run_for(3)
    assert "Save your progress?" in words_on(robot.game.scene)
    robot.tap("RETURN")
    assert "Solved" in words_on(scene)
    assert robot.game.store.kept("corral") is None
    robot.tap("RETURN")
    robot.run_until(lambda: isinstance(robot.game.scene, Play) and robot.game.scene is not scene)
    assert scene not in robot.game.scenes


def test_a_full_wrong_grid_shows_what_is_wrong(robot):
    puzzle = puzzle_at(EASY)
    trapped, walls = (2, 2), {(1, 0), (0, 1)}
    full = Marks.of_answer(puzzle, frozenset({trapped, *walls}))
    scene = begin(robot, marks=Marks(full.rock, full.cave - {(4, 4)}))
    assert not scene.diagram().cells(Sign.FAULT) | scene.diagram().cells(Sign.WRONG_NUMBER)
    click(robot, (4, 4), pygame.BUTTON_RIGHT)
    diagram = scene.diagram()
    assert diagram.cells(Sign.FAULT) == {trapped, (0, 0)}
    assert diagram.cells(Sign.RIGHT_NUMBER) == {(2, 3)}
    assert diagram.cells(Sign.WRONG_NUMBER) == puzzle.clues.keys() - {(2, 3)}
    assert "split" in note_on(scene) and "trapped" in note_on(scene)


def test_the_setting_checks_while_playing(robot):
    scene = begin(robot, marks=Marks(cave=frozenset({(2, 0), (4, 0)})))
    robot.click_on("check")
    assert robot.game.settings.live_check
    assert scene.diagram().cells(Sign.WRONG_NUMBER) == {(3, 0)}


def test_pointing_at_a_number_shows_its_least_and_most(robot):
    scene = begin(robot, marks=Marks(frozenset({(3, 1)}), frozenset({(2, 1)})))
    mouse(robot, pygame.MOUSEMOTION, (1, 1))
    diagram = scene.diagram()
    assert diagram.cells(Sign.SEEN_BEAM) == {(2, 1)}
    assert diagram.cells(Sign.ROOM_BEAM) == {(0, 1), (1, 0), (1, 2), (1, 3), (1, 4)}
    assert "Sees at least\n2\nAt most\n7" in words_on(scene)


def test_a_hint_points_at_a_wrong_mark_first_and_can_rub_it_out(robot):
    puzzle = puzzle_at(EASY)
    wrong = min(Marks.of_answer(puzzle, answer_of(puzzle)).cave)
    scene = begin(robot, marks=Marks(frozenset({wrong})))
    ask_for_hint(robot)
    assert scene.diagram().cells(Sign.WRONG_MARK) == {wrong}
    robot.click_on("hint")
    assert scene.marks == NO_MARKS


def test_hints_alone_win_a_hard_puzzle(robot):
    scene = begin(robot, HARD)
    while scene.celebration is None:
        step = ask_for_hint(robot).step
        assert scene.diagram().cells(Sign.SETTLED) == step.settled
        robot.tap("h")
    assert scene.marks.rock == answer_of(scene.puzzle)


def test_a_what_if_shows_its_chain_whole_and_link_by_link(robot):
    marks = marks_before_a_what_if(puzzle_at(HARD))
    scene = begin(robot, HARD, marks)
    step = ask_for_hint(robot).step

    def supposed():
        return scene.diagram().cells(Sign.SUPPOSED_ROCK) | scene.diagram().cells(Sign.SUPPOSED_CAVE)

    assert supposed() == step.settled.union(*(link.settled for link in step.chain))
    robot.tap("t")
    assert supposed() == step.settled and not scene.diagram().cells(Sign.FAULT)
    robot.tap(*"t" * (len(step.chain) + 1))
    assert "But then" in note_on(scene) and scene.diagram().cells(Sign.FAULT)
    robot.tap("ESCAPE")
    assert robot.game.scene is scene and not supposed() and scene.marks == marks


def test_a_new_hint_opens_at_its_first_page(robot):
    scene = begin(robot, HARD, marks_before_a_what_if(puzzle_at(HARD)))
    ask_for_hint(robot)
    first_page = note_on(scene)
    robot.tap("t", "ESCAPE")
    ask_for_hint(robot)
    assert note_on(scene) == first_page


def test_a_hint_for_marks_that_have_changed_is_dropped(robot):
    scene = begin(robot)
    robot.post_tap("h")
    robot.tap("SPACE")
    robot.run_until(lambda: not robot.game.worker.busy)
    robot.run_for(0.1)
    assert scene.coach.slide is None


@pytest.mark.parametrize("saving", [True, False])
def test_the_puzzle_in_hand_is_kept_only_under_save_progress(launch, saving):
    robot = launch()
    robot.game.change_settings(save_progress=saving)
    scene = begin(robot)
    drag(robot, (0, 4), (2, 4))
    robot = launch()
    home = open_home(robot)
    assert (home.control("continue") is not None) is saving
    if saving:
        robot.tap("RETURN")
        again = robot.game.scene
        assert (again.puzzle, again.marks) == (scene.puzzle, scene.marks)


def test_a_damaged_kept_puzzle_is_reported(robot):
    robot.game.store.keep("corral", "resonance-cave corral 1\nnonsense")
    home = open_home(robot)
    robot.run_for(0.1)
    assert home.control("continue") is None and "damaged" in robot.game.toasts.shown


def test_marks_are_not_given_up_without_asking(robot):
    scene = begin(robot)
    click(robot, (0, 0))
    for answer in ("Keep the old one", "Start the new one"):
        assert robot.game.scene is scene and scene.marks.rock
        robot.tap("ESCAPE")
        robot.click_on("New Puzzle")
        robot.click_on(answer)
    robot.run_until(lambda: scene not in robot.game.scenes)
    assert arrive_at(robot, Play).marks == NO_MARKS
