"""Lessons in the rules, and in each technique. They know nothing of the play screen."""

from resonance_cave.corral.steps import Technique
from resonance_cave.scenes.corral.guide import open_guide
from resonance_cave.scenes.corral.lessons.screen import LessonPage
from resonance_cave.scenes.corral.lessons.syllabus import LESSONS
from resonance_cave.scenes.game import Game


def open_lesson(game: Game, technique: Technique) -> None:
    """Over the current screen. A technique with no lesson of its own gets How to play."""
    if technique in LESSONS:
        game.push(LessonPage(game, LESSONS[technique]))
    else:
        open_guide(game)
