"""New puzzles, of the kind that the player has chosen."""

import random

from resonance_cave.corral.model import Difficulty, Position
from resonance_cave.jobs import Job, Worker
from resonance_cave.scenes.ahead import Ahead
from resonance_cave.scenes.game import Game
from resonance_cave.tasks.corral import Kind, make_puzzle

_Wish = tuple[Kind, bool]  # A kind, and whether it is to be symmetric.


def chosen_kind(game: Game) -> Kind:
    settings = game.settings
    return settings.corral_width, settings.corral_height, Difficulty(settings.corral_difficulty)


def fresh_seed() -> int:
    return random.getrandbits(48)


def prepare_puzzle(game: Game) -> None:
    game.shared(_puzzles).prepare_only(_chosen(game))


def take_puzzle(game: Game) -> Job[Position]:
    return game.shared(_puzzles).take(_chosen(game))


def _chosen(game: Game) -> _Wish:
    return chosen_kind(game), game.settings.corral_symmetric


def _puzzles(game: Game) -> Ahead[_Wish, Position]:
    return Ahead(_order, game.background_worker, game.worker)


def _order(worker: Worker, wish: _Wish) -> Job[Position]:
    kind, symmetric = wish
    return worker.submit(make_puzzle, kind, fresh_seed(), symmetric)
