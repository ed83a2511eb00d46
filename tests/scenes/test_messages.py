from itertools import groupby

import pygame

from resonance_cave.scenes.game import Place
from tests.scenes.corral.helpers import begin
from tests.scenes.helpers import play


def shown(robot):
    robot.run_for(0.05)
    return robot.game.toasts.shown


def test_a_new_remark_replaces_a_stale_one_and_ends_with_its_screen(robot):
    play(robot, "@.X")
    for words in ("first", "second"):
        robot.game.toasts.add(words)
        assert shown(robot) == words
    robot.game.pop()
    assert shown(robot) == ""


def test_a_notice_about_saving_is_not_lost_to_a_remark_or_a_screen(robot):
    robot.game.toasts.add_notice("The disk is full.")
    robot.game.toasts.add("A remark.")
    assert shown(robot) == "A remark."
    robot.game.open(Place.SETTINGS)
    assert shown(robot) == "The disk is full."


def changed_by_a_long_message(robot):
    robot.game.change_settings(reduced_motion=True, text_size=130)
    robot.run_for(0.3)
    before = robot.game.window.surface.copy()
    robot.game.toasts.add("Something rather long has happened. " * 6)
    robot.run_for(0.05)
    same = pygame.mask.from_threshold(before, 0, (1, 1, 1, 255), robot.game.window.surface)
    same.invert()
    first, *rest = same.get_bounding_rects()
    return first.unionall(rest)


def test_a_message_hides_no_cell_of_a_cave(robot):
    scene = play(robot, "@" + "." * 14 + "X", *["." * 16] * 10)
    assert not changed_by_a_long_message(robot).colliderect(scene.viewport())


def test_a_message_hides_no_square_of_a_puzzle(robot):
    scene = begin(robot)
    assert not changed_by_a_long_message(robot).colliderect(scene.board.lens.window)


def test_music_follows_the_region_and_carries_on_through_a_restart(robot, monkeypatch):
    heard = []
    monkeypatch.setattr(robot.game.music, "tick", lambda _seconds, piece: heard.append(piece))
    robot.run_for(0.05)
    robot.tap("RETURN", "SPACE", "RIGHT", "r", "ESCAPE")
    robot.click_on("settings")
    robot.game.pop_to(robot.game.scenes[0])
    robot.click_on("cave_puzzle")
    assert [piece for piece, _ in groupby(heard)] == ["title", "campaign", "pencil"]
