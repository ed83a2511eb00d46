import pygame
import pytest

from resonance_cave.shell.loop import STEP
from tests.scenes.helpers import pixels, play

CAVE = ("########", "#..*...#", "#@a..aX#", "########")


def frames_drawn(robot, seconds):
    return sum(robot.game.frame(STEP) for _ in range(round(seconds / STEP)))


def test_a_cave_stirs_on_a_third_of_the_frames_at_most_and_nothing_moves(robot):
    scene = play(robot, *CAVE)
    stage = scene.board._stage
    pieces = [stage.miner, *stage.rocks.values(), *stage.crystals.values()]
    places = [piece.rect.copy() for piece in pieces]
    assert 60 < frames_drawn(robot, 12) <= 240
    assert ([piece.rect for piece in pieces], scene.run.moves) == (places, "")
    patched = pixels(robot.game.window.surface)
    robot.game.damage()
    robot.game.frame(0)
    assert pixels(robot.game.window.surface) == patched


@pytest.mark.parametrize("cause", ["reduced motion", pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN])
def test_it_stops(robot, cause):
    play(robot, *CAVE)
    robot.run_for(3)
    if cause == "reduced motion":
        robot.game.change_settings(reduced_motion=True)
    else:
        pygame.event.post(pygame.Event(cause))
    robot.run_for(0.1)
    assert frames_drawn(robot, 3) == 0


def test_partners_pulse_together(robot):
    stage, seen = play(robot, *CAVE).board._stage, set()
    for _ in range(20):
        robot.run_for(0.2)
        one, other = (stage._lights[rock].image for rock in stage.rocks.values())
        assert one is other
        seen.add(one)
    assert len(seen) > 3


def test_the_miner_is_roped_only_in_the_air(robot):
    miner, roped = play(robot, *CAVE).board._stage.miner, []
    for move in "urrd":
        robot.type_moves(move)
        roped.append(miner.mien.roped)
    assert roped == [True, False, True, False]
