import random
from itertools import combinations

import pygame
import pytest

from resonance_cave.corral.model import Marks, Puzzle
from resonance_cave.corral.rules import is_answer, judge
from resonance_cave.scenes.corral.solver.walkthrough import Walkthrough
from resonance_cave.scenes.corral.view import examples
from resonance_cave.scenes.corral.view.art import signs
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign
from resonance_cave.scenes.corral.view.grid import GridView
from resonance_cave.shell import text
from resonance_cave.shell.widgets import Control
from tests.scenes.corral.helpers import (
    HARD,
    TWO_ANSWERS,
    arrive_at,
    ask_for_hint,
    begin,
    drag,
    marks_before_a_what_if,
    open_home,
    open_solver,
    paste,
    puzzle_at,
)
from tests.scenes.helpers import pixels


@pytest.mark.parametrize("size", [15, 40])
def test_patching_a_board_gives_the_same_picture_as_painting_it_whole(size):
    dice, puzzle = random.Random(size), puzzle_at(HARD)
    board, marks = GridView(puzzle, size), Marks()
    for _ in range(40):
        cell = dice.choice([cell for cell in puzzle.cells if cell not in puzzle.clues])
        marks = Marks(marks.rock ^ {cell}, marks.cave - {cell})
        layer = Layer(dice.choice(list(Sign)), set(dice.sample(puzzle.cells, 3)), 1)
        diagram = Diagram(puzzle, marks, (layer,))
        board.show(diagram)
        whole = GridView(puzzle, size)
        whole.show(diagram)
        assert pixels(board.picture) == pixels(whole.picture)


def assert_nothing_is_stale(robot):
    robot.run_for(0.3)
    assert not robot.game.frame(1 / 60), "a still screen draws nothing"
    shown = pixels(robot.game.window.surface)
    robot.game.damage()
    robot.game.frame(0)
    assert shown == pixels(robot.game.window.surface)


def test_play_redraws_all_that_changes(robot):
    begin(robot, HARD, marks_before_a_what_if(puzzle_at(HARD)))
    ask_for_hint(robot)
    for name in ("t", "t", "h", "DOWN", "y", "u"):
        robot.tap(name)
        assert_nothing_is_stale(robot)
    drag(robot, (1, 0), (6, 6))
    assert_nothing_is_stale(robot)


def test_the_solver_redraws_all_that_changes(robot):
    open_solver(robot)
    robot.tap("3")
    paste(robot, TWO_ANSWERS)
    assert_nothing_is_stale(robot)
    robot.tap("RETURN")
    arrive_at(robot, Walkthrough)
    for name in ("RIGHT", "RIGHT", "RIGHT", "HOME"):
        robot.tap(name)
        assert_nothing_is_stale(robot)


def test_a_drag_on_the_largest_grid_repaints_only_round_the_square():
    puzzle = Puzzle.of(30, 30, {})
    board = GridView(puzzle, 20)
    board.show(Diagram(puzzle))
    (region,) = board.show(Diagram(puzzle, Marks(frozenset({(9, 9)}))))
    assert board.square((9, 9)).inflate(40, 40).contains(region)


def test_right_and_wrong_numbers_differ_in_shape_and_in_grey():
    right, wrong = (signs.number(5, 24, sign) for sign in (Sign.RIGHT_NUMBER, Sign.WRONG_NUMBER))
    masks = [pygame.mask.from_surface(picture) for picture in (right, wrong)]
    assert masks[0].count() + masks[1].count() - 2 * masks[0].overlap_area(masks[1], (0, 0)) > 30
    greys = [pygame.transform.grayscale(picture).get_at((5, 12)).r for picture in (right, wrong)]
    assert greys[0] > greys[1] + 100


@pytest.mark.parametrize("badge", [None, Sign.SUBJECT, Sign.RIGHT_NUMBER, Sign.WRONG_NUMBER])
def test_a_cross_shows_under_every_badge(badge):
    assert pixels(signs.crossed_number(5, 24, badge)) != pixels(signs.number(5, 24, badge))


@pytest.fixture
def cut_short(monkeypatch):
    """The texts that did not fit their boxes even at the smallest size."""
    found, render = [], text.render

    def watched(words, size, colour, box=(10_000, 10_000), *args, **options):
        image = render(words, size, colour, box, *args, **options)
        # Text that has been cut looks the same whatever its last letter is.
        other = render(words[:-1] + "#", size, colour, box, *args, **options)
        if len(words) > 3 and pygame.image.tobytes(image, "RGBA") == pygame.image.tobytes(
            other, "RGBA"
        ):
            found.append(words)
        return image

    monkeypatch.setattr(text, "render", watched)
    return found


def assert_fits(robot):
    robot.run_for(0.02)
    scene, window = robot.game.scene, robot.game.ui.area
    boxes = [w.rect for w in scene.widgets if isinstance(w, Control) and w.name != "grid"]
    boxes += [scene.board.lens.grid.rect] if getattr(scene, "board", None) else []
    assert all(window.contains(box) for box in [*boxes, *(w.rect for w in scene.widgets)])
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("window", [(800, 600), (800, 1200), (2560, 1080)])
def test_everything_fits_at_the_largest_text_size(launch, cut_short, window):
    robot = launch(window)
    robot.game.change_settings(text_size=130, reduced_motion=True)
    begin(robot, HARD, marks_before_a_what_if(puzzle_at(HARD)))
    robot.game.change_settings(corral_timer=True)
    robot.tap("t")
    assert_fits(robot)
    ask_for_hint(robot)
    assert_fits(robot)
    robot.click_on("menu")
    assert_fits(robot)
    robot.click_on("times")
    assert_fits(robot)
    robot.tap("ESCAPE")
    for size in ("3/3", "30/3", "3/30", "30/30"):
        paste(robot, f"cave/{size}/3")
        assert_fits(robot)
    paste(robot, "cave/v:/5/5/g")
    assert_fits(robot)
    paste(robot, HARD)
    robot.tap("RETURN")
    arrive_at(robot, Walkthrough)
    assert_fits(robot)
    robot.tap("ESCAPE", "ESCAPE", "ESCAPE", "ESCAPE")
    robot.click_on("Leave this puzzle")
    assert_fits(robot)
    assert not cut_short


def test_every_chapter_of_the_guide_fits_the_smallest_window(robot, cut_short):
    robot.game.change_settings(text_size=130)
    open_home(robot)
    robot.click_on("How to play")
    titles = set()
    while robot.game.scene.focus != "back":
        titles.add(robot.game.scene.control(robot.game.scene.focus).label)
        assert_fits(robot)
        robot.tap("DOWN")
    assert {"The rules", "An example", "Counting", "Mistakes"} <= titles
    assert not cut_short


def test_the_pictures_tell_the_truth():
    shown = examples.showpiece()
    assert is_answer(shown.puzzle, shown.marks.rock)
    marks = Marks()
    for step, _drawing in examples.worked_example():
        marks = step.applied_to(marks)
    assert judge(examples.diagram_of(examples.WORKED).puzzle, marks).won
