"""Random keys, clicks, drops, pastes, pad events and resizes, on every screen.

python -m tests.scenes.monkey EVENTS [SEED] runs more of them than the tests do.
"""

import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from unittest import mock

import pygame
from pygame import Event

from resonance_cave import resources
from resonance_cave.gravity.codes import encode
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.design.playtest import Playtest
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.shell import clipboard, desktop
from resonance_cave.shell.loop import STEP
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store

DATA = Path(__file__).parents[1] / "data"
KEYS = ["UP", "DOWN", "LEFT", "RIGHT"] * 6 + ["RETURN"] * 4
KEYS += ["ESCAPE", "TAB", "SPACE", "DELETE", "F6", "HOME", *"ghprtuyzvcxknb120"]
MODIFIERS = [0] * 8 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL]
SIZES = [(800, 600), (800, 600), (800, 60), (900, 15), (12, 700), (400, 900), (1100, 620), (1, 1)]
PUZZLES = ["cave/5/5/i2h4i5l648k", "cave/7/7/5p7m35g4g5j4g7m9i5", "cave/5/5/i2h4i5l628k", "1\n\x00"]
EVENTS_A_FRAME, EVENTS_A_VISIT = 8, 240


class Monkey:
    def __init__(self, robot, seed):
        self.robot, self.game, self.dice = robot, robot.game, random.Random(seed)
        self.screens = Counter()
        self._levels = [stop.entry.level for stop in self.game.shared(Journey).stops]
        self._files = [
            *sorted((DATA / "tiled-slips").iterdir()),
            *sorted((DATA / "awkward-text").iterdir()),
            DATA / "corral-saved-1.txt",
            DATA / "nowhere.tmx",
        ]
        self._deeds = {
            self.key: 500,
            self.mouse: 300,
            self.click_a_control: 80,
            self.pad: 90,
            self.wheel: 20,
            self.focus: 5,
            self.paste: 4,
            self.drop: 1,
            self.resize: 1,
        }

    def run(self, events):
        with (
            mock.patch.object(desktop, "subprocess"),
            mock.patch.object(os, "startfile", create=True),
        ):
            for done in range(events):
                if done % EVENTS_A_VISIT == 0:
                    self.visit(done // EVENTS_A_VISIT)
                self.dice.choices(list(self._deeds), self._deeds.values())[0]()
                if done % EVENTS_A_FRAME == 0:
                    self.game.frame(self.dice.choice((0, STEP, 4 * STEP)))
                    self.screens[type(self.game.scene).__name__] += 1

    def visit(self, number):
        self.game.pop_to(self.game.scenes[0])
        places = [*Place, None]
        if place := places[number % len(places)]:
            self.game.open(place)
        else:
            self.game.push(Playtest(self.game, self.dice.choice(resources.campaign_files())))
        if self.dice.random() < 0.2:
            stop = self.dice.choice(self.game.shared(Journey).stops)
            self.game.store.record_win(stop.key, stop.entry.fingerprint, "rrdl")

    def key(self):
        name, modifiers = self.dice.choice(KEYS), self.dice.choice(MODIFIERS)
        self.robot.post_key(pygame.KEYDOWN, name, modifiers)
        if self.dice.random() < 0.95:
            self.robot.post_key(pygame.KEYUP, name, modifiers)

    def mouse(self):
        kind = self.dice.choice([pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        place = [self.dice.randint(-20, side + 20) for side in self.game.ui.size]
        button = self.dice.choice((1, 1, 1, 2, 3))
        pygame.event.post(Event(kind, pos=place, button=button, buttons=(0, 0, 0)))

    def click_a_control(self):
        if widgets := self.game.scene.widgets:
            place = self.dice.choice(widgets).rect.center
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(Event(kind, pos=place, button=1))

    def pad(self):
        if self.dice.random() < 0.3:
            axis, value = self.dice.randrange(6), self.dice.randint(-32768, 32767)
            pygame.event.post(
                Event(pygame.CONTROLLERAXISMOTION, instance_id=9, axis=axis, value=value)
            )
            return
        button = self.dice.randrange(15)
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(Event(kind, instance_id=9, button=button))

    def wheel(self):
        x, y = self.dice.uniform(-2, 2), self.dice.uniform(-3, 3)
        pygame.event.post(Event(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y))

    def focus(self):
        pygame.event.post(
            Event(self.dice.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]))
        )

    def paste(self):
        texts = [*PUZZLES, encode(self.dice.choice(self._levels))]
        clipboard.copy(self.dice.choice(texts).replace("\x00", ""))
        self.robot.post_tap("v", pygame.KMOD_LCTRL)

    def drop(self):
        pygame.event.post(Event(pygame.DROPFILE, file=str(self.dice.choice(self._files))))

    def resize(self):
        force_size(self.game, self.dice.choice(SIZES))


def force_size(game, size):
    """As a window manager does that ignores the minimum."""
    game.window._window.minimum_size = (1, 1)
    game.window.resize(size)


def main(events, seed=0):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", RESONANCE_CAVE_HOME=home
        )
        with closing(WholeGame(Window((800, 600)), Store())) as game:
            game.open(Place.TITLE)
            monkey = Monkey(Robot(game), seed)
            monkey.run(events)
    print(f"Survived {events} events. Frames on each screen: {dict(monkey.screens)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
