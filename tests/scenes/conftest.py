import pygame
import pytest

from resonance_cave.scenes.game import Place
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store


@pytest.fixture
def launch():
    """Starts the game at its title screen, closing the one before as a player would."""
    running = []

    def launch(size=(800, 600)):
        if running:
            running.pop().close()
        game = WholeGame(Window(size), Store())
        running.append(game)
        pygame.event.clear()
        game.open(Place.TITLE)
        game.frame(0)
        return Robot(game)

    yield launch
    for game in running:
        game.close()


@pytest.fixture
def robot(launch):
    return launch()
