"""The generated caves in hand, and those being made ahead."""

import random
from collections.abc import Sequence
from datetime import date

from resonance_cave import searches
from resonance_cave.gravity.codes import CodeError, decode, encode
from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.generator import DAILY_DIFFICULTY, daily_seed
from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Job, Worker
from resonance_cave.scenes.game import Game

# One cave is in hand for each difficulty, and one for the day.
Shelf = Difficulty | date


def key_of(cave: Level) -> str:
    return f"endless/{cave.id}"


def _stored_as(shelf: Shelf) -> tuple[str, str]:
    """The name that a shelf's cave is kept under, and what the kept text begins with."""
    return ("cave-of-the-day", f"{shelf} ") if isinstance(shelf, date) else (f"cave-{shelf}", "")


class Supply:
    """Caves in hand are stored whole, as codes, so that a later generator cannot change them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._in_hand: dict[Shelf, Level | None] = {}
        self._coming: dict[Shelf, Job[Level]] = {}

    def in_hand(self, shelf: Shelf) -> Level | None:
        if shelf not in self._in_hand:
            name, prefix = _stored_as(shelf)
            text = self._game.store.kept(name) or ""
            try:
                self._in_hand[shelf] = decode(text) if text.startswith(prefix) else None
            except CodeError:
                self._in_hand[shelf] = None
        return self._in_hand[shelf]

    def hand_out(self, shelf: Shelf, cave: Level | None) -> None:
        if (before := self.in_hand(shelf)) and before != cave:
            self._game.store.keep_attempt(key_of(before), None)
        if cave and shelf in self._coming and self._coming[shelf].result == cave:
            del self._coming[shelf]
        self._in_hand[shelf] = cave
        name, prefix = _stored_as(shelf)
        self._game.store.keep(name, prefix + encode(cave) if cave else None)

    def fill(self, shelves: Sequence[Shelf]) -> bool:
        """Put finished caves on empty shelves. True if there were any."""
        arrived = {shelf: job.result for shelf, job in self._coming.items() if job.result}
        empty = [shelf for shelf in shelves if shelf in arrived and not self.in_hand(shelf)]
        for shelf in empty:
            self.hand_out(shelf, arrived[shelf])
        return bool(empty)

    def stock(self, shelves: Sequence[Shelf]) -> None:
        """Have a cave made for each of these shelves that is empty."""
        for shelf in shelves:
            if not self.in_hand(shelf):
                self.make_ahead(shelf)

    def make_ahead(self, shelf: Shelf) -> None:
        self._order(shelf, self._game.cave_worker)

    def next(self, shelf: Shelf) -> Job[Level]:
        """The job for this shelf's next cave. One that is still queued goes to the other worker."""
        if (job := self._coming.get(shelf)) and job.progress is None:
            job.cancel()
        return self._order(shelf, self._game.worker)

    def _order(self, shelf: Shelf, worker: Worker) -> Job[Level]:
        job = self._coming.get(shelf)
        if job is None or job.cancelled or job.error:
            if isinstance(shelf, date):
                difficulty, seed = DAILY_DIFFICULTY, daily_seed(shelf.year, shelf.month, shelf.day)
            else:
                difficulty, seed = shelf, random.randrange(10**9)
            job = self._coming[shelf] = worker.submit(searches.make_cave, difficulty, seed)
        return job
