"""Takes a file that was dropped on the window to the game that it belongs to."""

from pathlib import Path

from resonance_cave.scenes.corral import exchange, open_cave_puzzle
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.custom import CustomLevels, add_dropped
from resonance_cave.tiled import MAP_SUFFIXES


def take_dropped(game: Game, path: Path) -> None:
    is_map = path.is_dir() or path.suffix.lower() in MAP_SUFFIXES
    if is_map or isinstance(game.scene, CustomLevels):
        add_dropped(game, path)
        return
    if not any(isinstance(scene, PuzzlePage) for scene in game.scenes):
        open_cave_puzzle(game)
    page = next(scene for scene in reversed(game.scenes) if isinstance(scene, PuzzlePage))
    if page is not game.scene:
        game.pop_to(page)
    page.receive(exchange.dropped(path))
