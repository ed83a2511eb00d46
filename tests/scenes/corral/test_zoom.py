import pygame
from pygame.event import Event

from resonance_cave.corral.model import NO_MARKS
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.scenes.corral.view.lens import ACROSS
from tests.scenes.corral.helpers import begin, click, mouse, open_solver, paste
from tests.scenes.corral.test_look import assert_nothing_is_stale

# A single 2, in the bottom right corner.
LARGE = "cave/30/30/" + "z" * 44 + "y2"


def in_view(scene, cell):
    return scene.board.lens.window.contains(scene.board.square(cell))


def post(robot, kind, place):
    pygame.event.post(Event(kind, pos=place, button=pygame.BUTTON_LEFT, buttons=(0, 0, 0)))
    robot.run_for(0.02)


def test_a_small_puzzle_needs_no_zoom(robot):
    scene = begin(robot)
    robot.tap("EQUALS", "p")
    assert scene.control("zoom") is None and scene.board.lens.level == 0


def test_the_wheel_zooms_round_the_pointer_and_clicks_still_land(robot):
    scene = begin(robot, LARGE)
    place = scene.board.square((17, 12)).center
    mouse(robot, pygame.MOUSEMOTION, (17, 12))
    for _ in range(2):
        pygame.event.post(Event(pygame.MOUSEWHEEL, y=1))
        robot.run_for(0.2)
    assert scene.board.square((0, 0)).width == 38
    robot.click(place)
    assert scene.marks.rock == {(17, 12)}
    assert_nothing_is_stale(robot)


def test_the_view_follows_the_cursor(robot):
    scene = begin(robot, LARGE)
    robot.tap("p", "p")
    assert not in_view(scene, (29, 29))
    for key in ("LEFT", "UP", *["LEFT"] * 20):
        robot.tap(key)
        assert in_view(scene, scene.board.cursor)
    assert_nothing_is_stale(robot)
    robot.tap("p")
    assert in_view(scene, (0, 0)) and in_view(scene, (29, 29))


def test_a_scroll_bar_pans_and_nothing_out_of_view_is_marked(robot):
    scene = begin(robot, LARGE)
    robot.click_on("zoom")
    x, y = scene.board.lens.thumb(ACROSS).center
    post(robot, pygame.MOUSEBUTTONDOWN, (x, y))
    post(robot, pygame.MOUSEMOTION, (790, y - 60))
    post(robot, pygame.MOUSEBUTTONUP, (790, y - 60))
    assert in_view(scene, (29, 0)) and scene.marks == NO_MARKS
    assert_nothing_is_stale(robot)
    click(robot, (29, 25))
    assert scene.marks == NO_MARKS
    mouse(robot, pygame.MOUSEBUTTONDOWN, (29, 0))
    mouse(robot, pygame.MOUSEMOTION, (29, 28))
    assert all(scene.board.lens.window.colliderect(scene.board.square(c)) for c in scene.marks.rock)


def test_a_hint_is_brought_into_view(robot):
    scene = begin(robot, "cave/30/30/" + "z" * 44 + "y-30")
    robot.tap("EQUALS", "EQUALS")
    robot.tap("h")
    robot.run_until(lambda: scene.coach.slide)
    assert scene.diagram().cells(Sign.SUBJECT) == {(29, 29)} and in_view(scene, (29, 29))


def test_the_solver_zooms_too(robot):
    scene = open_solver(robot)
    paste(robot, LARGE)
    robot.tap("EQUALS", "3", *["DOWN"] * 25, "4")
    assert scene.board.lens.level == 1 and in_view(scene, (0, 25))
    assert scene.puzzle.clues == {(0, 0): 3, (0, 25): 4, (29, 29): 2}
