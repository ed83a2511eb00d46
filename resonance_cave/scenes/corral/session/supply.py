"""New puzzles. The next is made ahead, so that asking for it takes no time."""

import random

from resonance_cave.corral.model import Difficulty, Position
from resonance_cave.jobs import Job
from resonance_cave.scenes.corral import work
from resonance_cave.scenes.game import Game


def chosen_kind(game: Game) -> work.Kind:
    settings = game.settings
    return settings.corral_width, settings.corral_height, Difficulty(settings.corral_difficulty)


def fresh_seed() -> int:
    return random.getrandbits(48)


class Supply:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._ahead: dict[work.Kind, Job[Position | str]] = {}

    def prepare(self) -> None:
        """Work on the chosen kind, and on no other."""
        kind = chosen_kind(self._game)
        for other, job in list(self._ahead.items()):
            if other != kind and not job.done:
                self._ahead.pop(other).cancel()
        if kind not in self._ahead:
            worker = self._game.background_worker
            self._ahead[kind] = worker.submit(work.make_puzzle, kind, fresh_seed())

    def take(self) -> Job[Position | str]:
        kind = chosen_kind(self._game)
        job = self._ahead.pop(kind, None)
        if job and (job.done or job.progress is not None):
            return job
        # It has not begun, and may be queued behind other background work.
        if job:
            job.cancel()
        return self._game.worker.submit(work.make_puzzle, kind, fresh_seed())
