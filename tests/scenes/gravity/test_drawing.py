import pygame
import pytest

from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.gravity.view.art.rocks import RUNE_COLOURS
from resonance_cave.scenes.gravity.view.art.terrain import Terrain
from resonance_cave.scenes.gravity.view.backdrop import Backdrop
from resonance_cave.shell import theme
from resonance_cave.shell.loop import STEP
from tests.scenes.helpers import pixels, play

CAVE = ("...O.a.", ".a@:##.", ".##:.#*", "::*..X:")


def share_that_differs(first, second):
    alike = pygame.mask.from_threshold(first, (0, 0, 0), (12, 12, 12, 255), second).count()
    return 1 - alike / (first.width * first.height)


def test_drawing_only_the_damage_gives_the_same_picture_as_drawing_everything(robot):
    game = robot.game
    play(robot, *CAVE)
    for letter in "RrlluurlDdd":
        robot.post_move(letter)
        for _ in range(7):
            game.frame(STEP)
            patched = pixels(game.window.surface)
            game.damage()
            game.frame(0)
            assert pixels(game.window.surface) == patched


def test_a_still_or_minimised_screen_draws_nothing(robot):
    robot.game.change_settings(reduced_motion=True)
    play(robot, *CAVE)
    robot.type_moves("l")
    robot.run_for(1.5)
    assert not any(robot.game.frame(STEP) for _ in range(30))
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    robot.post_move("u")
    assert not any(robot.game.frame(STEP) for _ in range(30))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_hurried_animation_ends_where_the_position_is(robot, reduced_motion):
    robot.game.change_settings(reduced_motion=reduced_motion)
    scene = play(robot, *CAVE)
    robot.type_moves("RrrullldrrldDddr")
    robot.run_for(2)
    stage, state = scene.board._stage, scene.run.state
    assert stage.miner.place == pytest.approx(state.player)
    assert {rock.cell for rock in state.rocks} == set(stage.rocks)
    assert all(piece.place == pytest.approx(cell) for cell, piece in stage.rocks.items())
    assert set(stage.crystals) == state.crystals


def test_a_blocked_push_flashes_every_obstacle(robot):
    scene = play(robot, "@a#a:X")
    robot.type_moves("r")
    for cell in ((2, 0), (4, 0)):
        x, y = scene.board.pixel_of(cell)
        red, green, _, _ = robot.game.window.surface.get_at((x, y - scene.board.cell // 3))
        assert red > green + 50


def test_scrolled_and_dug_terrain_matches_a_fresh_painting():
    level = parse_picture(["@" + ":#:." * 7 + "X", *[":.#::" * 6] * 12])
    terrain, view = Terrain(level), pygame.Rect(0, 0, 300, 200)
    backdrop = Backdrop(terrain, 32, view, level.earth)
    view.move_ip(75, 50)
    backdrop.look_at(view)
    earth = level.earth - {(5, 4)}
    backdrop.set_earth(earth, {(5, 4)})
    shown = pygame.Surface(view.size, 0, 32)
    backdrop.draw(shown, (-view.x, -view.y))
    assert share_that_differs(shown, terrain.paint(32, view, earth).copy()) < 0.002


def test_a_huge_level_scrolls_and_points_to_what_is_off_screen(robot):
    scene = play(robot, "@" + "." * 40 + "a" + "." * 83 + "a#X", *["#" * 128] * 127)
    assert scene.board.cell >= 32
    robot.type_moves("r" * 41)
    robot.run_for(0.5)
    assert scene.viewport().collidepoint(scene.board.pixel_of((40, 0)))
    assert set(scene.board.pointers) == {
        ((125, 0), RUNE_COLOURS["a"]),
        ((126, 0), theme.BAD),
        ((127, 0), theme.GOLD),
    }
