from contextlib import closing

import pygame
import pytest

from resonance_cave.shell.loop import Loop
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store


class Witness(Scene):
    """Notes what the loop tells it."""

    def __init__(self, game):
        super().__init__(game)
        self.seconds, self.places, self.scrolls = 0.0, [], []

    def tick(self, seconds):
        self.seconds += seconds

    def scroll(self, notches):
        self.scrolls.append(notches)

    def point(self, pointer):
        self.places.append(pointer.place)


@pytest.fixture
def loop():
    with closing(Loop(Window((800, 600)), Store())) as loop:
        pygame.event.clear()
        loop.push(Witness(loop))
        yield loop
