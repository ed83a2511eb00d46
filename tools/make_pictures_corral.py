"""Takes Cave Puzzle's pictures for the docs from the real game.

python tools/make_pictures_corral.py
"""

import os
import tempfile
from contextlib import closing
from functools import reduce
from pathlib import Path

import pygame

from resonance_cave.corral import formats
from resonance_cave.corral.model import NO_MARKS, Position
from resonance_cave.corral.steps import Technique
from resonance_cave.scenes.corral.play.screen import Play, play
from resonance_cave.scenes.corral.solver.walkthrough import Walkthrough
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store
from resonance_cave.tasks.corral import Study, study

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
PLAYED = "cave/10/10/3g2r3g3k8aj3m3k9jcbg2s7g4t5i5i56g4k3"
EXPLAINED = "cave/7/7/5p7m35g4g5j4g7m9i5j2"


def show_a_hint(robot: Robot, solved: Study) -> None:
    """Stop about half way, at the step that settles most."""
    count = len(solved.steps)
    at = max(range(count * 2 // 5, count * 3 // 4), key=lambda i: len(solved.steps[i].settled))
    marks = reduce(lambda marks, step: step.applied_to(marks), solved.steps[:at], NO_MARKS)
    play(robot.game, Position(solved.puzzle, marks, solved.difficulty))
    scene = robot.game.scene
    assert isinstance(scene, Play)
    robot.click_on("hint")
    robot.run_until(lambda: scene.coach.slide)
    while scene.coach.has_more:
        robot.click_on("hint")


def show_a_what_if(robot: Robot, solved: Study) -> None:
    scene = Walkthrough(robot.game, Position(solved.puzzle), solved)
    robot.game.push(scene)
    longest = max(solved.steps, key=lambda step: len(step.chain))
    for step in solved.steps[: solved.steps.index(longest)]:
        scene.go_to(scene.at + 1 + (len(step.chain) + 2) * (step.technique is Technique.WHAT_IF))
    robot.tap("RIGHT")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for name, address, show in (
        ("cave-puzzle.png", PLAYED, show_a_hint),
        ("cave-puzzle-solver.png", EXPLAINED, show_a_what_if),
    ):
        with tempfile.TemporaryDirectory() as home:
            os.environ["RESONANCE_CAVE_HOME"] = home
            with closing(WholeGame(Window((1280, 720)), Store())) as game:
                show(Robot(game), study(formats.read(address).puzzle))
                Robot(game).run_for(0.5)
                pygame.image.save(game.window.surface, FOLDER / name)


if __name__ == "__main__":
    main()
