"""Lessons in the rules, and in each technique."""

from resonance_cave.corral.steps import Technique
from resonance_cave.scenes.corral.guide import open_guide
from resonance_cave.scenes.game import Game


def open_lesson(game: Game, technique: Technique) -> None:
    """Over the current screen. A technique with no lesson of its own gets How to play."""
    open_guide(game)
