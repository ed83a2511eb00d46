"""The generated caves in hand, and those being made ahead."""

import random
from collections.abc import Sequence
from datetime import date

from resonance_cave.gravity.codes import CodeError, decode, encode
from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.generator import DAILY_DIFFICULTY, daily_seed
from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Job, Worker
from resonance_cave.scenes.ahead import Ahead
from resonance_cave.scenes.game import Game
from resonance_cave.tasks import gravity as tasks

# One cave is in hand for each difficulty, and one for the day.
Shelf = Difficulty | date


def key_of(cave: Level) -> str:
    return f"endless/{cave.id}"


def _stored_as(shelf: Shelf) -> tuple[str, str]:
    """The name that a shelf's cave is kept under, and what the kept text begins with."""
    return ("cave-of-the-day", f"{shelf} ") if isinstance(shelf, date) else (f"cave-{shelf}", "")


class Shelves:
    """Caves in hand are stored whole, as codes, so that a later generator cannot change them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._in_hand: dict[Shelf, Level | None] = {}
        self.ahead = Ahead(_order, game.cave_worker, game.worker)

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
        self._in_hand[shelf] = cave
        name, prefix = _stored_as(shelf)
        self._game.store.keep(name, prefix + encode(cave) if cave else None)

    def fill(self, shelves: Sequence[Shelf]) -> bool:
        """Put finished caves on empty shelves. True if there were any."""
        filled = False
        for shelf in shelves:
            if not self.in_hand(shelf) and (cave := self.ahead.take_if_ready(shelf)):
                self.hand_out(shelf, cave)
                filled = True
        return filled

    def stock(self, shelves: Sequence[Shelf]) -> None:
        """Have a cave made for each of these shelves that is empty."""
        for shelf in shelves:
            if not self.in_hand(shelf):
                self.ahead.prepare(shelf)


def _order(worker: Worker, shelf: Shelf) -> Job[Level]:
    if isinstance(shelf, Difficulty):
        return worker.submit(tasks.make_cave, shelf, random.randrange(10**9))
    seed = daily_seed(shelf.year, shelf.month, shelf.day)
    return worker.submit(tasks.make_cave, DAILY_DIFFICULTY, seed)
