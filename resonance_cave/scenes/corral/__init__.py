"""Cave Puzzle's screens."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from resonance_cave.scenes.game import Game


def open_cave_puzzle(game: Game) -> None:
    # The worker imports this package for `work`, and has no use for pygame.
    from resonance_cave.scenes.corral.home import Home

    game.push(Home(game))
