"""Takes the README's pictures from the real game. The animation needs ImageMagick.

python tools/make_pictures.py
"""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from resonance_cave import resources
from resonance_cave.gravity.notation import format_moves
from resonance_cave.gravity.solver import solve
from resonance_cave.scenes.game import Game, Place
from resonance_cave.scenes.gravity.library.pack import PackPage
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.shell.loop import STEP
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store
from resonance_cave.tasks import collection

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
# Levels are counted through the whole journey.
PICTURED_LEVEL, ANIMATED_LEVEL = 34, 5
CLEARED_ON_THE_MAP = (*range(1, 14), 19, 20, 22, 25, 26)
STEPS_A_PICTURE = 3


def solution_of(game: Game, number: int) -> str:
    return format_moves(solve(game.shared(Journey).stops[number - 1].entry.level).moves or ())


def open_level(game: Game, number: int) -> None:
    game.push(Play(game, game.shared(Journey).stops[number - 1].entry))


def snap(robot: Robot, name: str) -> None:
    robot.run_for(6)
    pygame.image.save(robot.game.window.surface, PICTURES / name)
    robot.game.pop()


def animate(robot: Robot, scratch: Path) -> None:
    game = robot.game
    frames: list[Path] = []
    open_level(game, ANIMATED_LEVEL)
    robot.run_for(0.3)
    for letter in f"   {solution_of(game, ANIMATED_LEVEL)}   ":
        if letter != " ":
            robot.post_move(letter)
        for _ in range(4):
            robot.run_for(STEP * STEPS_A_PICTURE)
            frames.append(scratch / f"{len(frames):04}.bmp")
            small = pygame.transform.smoothscale(game.window.surface, (768, 432))
            pygame.image.save(small, frames[-1])
    magick, delay = shutil.which("magick") or "convert", round(100 * STEP * STEPS_A_PICTURE)
    options = ["+dither", "-fuzz", "1%", "-layers", "optimize"]
    subprocess.run(
        [magick, "-delay", str(delay), *frames, *options, PICTURES / "play.gif"], check=True
    )
    game.pop_to(game.scenes[0])


def open_a_pack(robot: Robot) -> None:
    game = robot.game
    folder = collection.add(resources.LEVELS / "chords", game.store.where).where
    (folder / "pack.toml").write_text('title = "Chords"\ndescription = "Three rocks to a rune."')
    game.push(page := PackPage(game, collection.read_pack(folder, robot.game.store.where)))
    robot.run_for(0.1)
    robot.run_until(lambda: not page.is_reading)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(SDL_VIDEODRIVER="dummy", RESONANCE_CAVE_HOME=scratch)
        with closing(WholeGame(Window((1280, 720)), Store())) as game:
            game.change_settings(save_progress=False)
            game.open(Place.TITLE)
            robot, stops = Robot(game), game.shared(Journey).stops
            open_level(game, PICTURED_LEVEL)
            snap(robot, "resonance-cave.png")
            animate(robot, Path(scratch))
            for number in CLEARED_ON_THE_MAP:
                entry = stops[number - 1].entry
                game.store.record_win(entry.key, entry.fingerprint, solution_of(game, number))
            game.open(Place.LEVEL_MAP)
            snap(robot, "level-map.png")
            open_a_pack(robot)
            snap(robot, "pack.jpg")


if __name__ == "__main__":
    main()
