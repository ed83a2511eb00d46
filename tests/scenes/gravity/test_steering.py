import pygame

from resonance_cave.shell.actions import Pointer, Touch
from tests.scenes.helpers import play


def test_holding_retrace_stops_short_of_the_fatal_move(robot):
    scene = play(robot, "#..O#", "@..:X")
    robot.type_moves("rrr")
    robot.tap("r")
    robot.post_key(pygame.KEYDOWN, "t")
    robot.run_for(2)
    assert (scene.run.moves, scene.run.playing) == ("rr", True)


def test_a_click_that_digs_lowers_the_pick(robot):
    scene = play(robot, "@:.X")
    robot.tap("g")
    robot.click(scene.board.pixel_of((1, 0)))
    assert (scene.run.moves, scene.steering.armed) == ("R", False)


def test_a_button_that_lies_over_the_board_takes_the_click_alone(robot):
    scene = play(robot, "@..X")
    place = scene.board.pixel_of((1, 0))
    scene.control("hint").rect.center = place
    scene.point(Pointer(Touch.DOWN, place))
    assert scene.run.moves == ""
