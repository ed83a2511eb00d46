from dataclasses import replace

import pygame

from resonance_cave.gravity.notation import format_moves, parse_picture
from resonance_cave.gravity.solver import solve
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry


def play(robot, *rows, **texts):
    scene = Play(robot.game, Entry(replace(parse_picture(rows), **texts), "test", "Test"))
    robot.game.push(scene)
    robot.run_for(0.3)
    return scene


def win(robot):
    """Types the solver's run and waits for whatever is shown next."""
    scene = robot.game.scene
    robot.type_moves(format_moves(solve(scene.entry.level, scene.run.state).moves))
    robot.run_until(lambda: robot.game.scene is not scene)
    return scene


def words_on(scene):
    """All the text that the scene's widgets hold."""
    found = []
    for widget in scene.widgets:
        found += [getattr(widget, name, "") for name in ("text", "label", "note", "value")]
        found += getattr(widget, "message", ())[:1]
    return "\n".join(filter(None, found))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def point(robot, place):
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=place, buttons=(0, 0, 0)))
    robot.run_for(0.02)
