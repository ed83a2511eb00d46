"""New puzzles, of the kind that the player has chosen."""

import random

from resonance_cave.corral.model import Difficulty, Position
from resonance_cave.jobs import Job, Worker
from resonance_cave.scenes.ahead import Ahead
from resonance_cave.scenes.game import Game
from resonance_cave.tasks.corral import Kind, make_puzzle


def chosen_kind(game: Game) -> Kind:
    settings = game.settings
    return settings.corral_width, settings.corral_height, Difficulty(settings.corral_difficulty)


def fresh_seed() -> int:
    return random.getrandbits(48)


def prepare_puzzle(game: Game) -> None:
    game.shared(_puzzles).prepare_only(chosen_kind(game))


def take_puzzle(game: Game) -> Job[Position]:
    return game.shared(_puzzles).take(chosen_kind(game))


def _puzzles(game: Game) -> Ahead[Kind, Position]:
    return Ahead(_order, game.background_worker, game.worker)


def _order(worker: Worker, kind: Kind) -> Job[Position]:
    return worker.submit(make_puzzle, kind, fresh_seed())
