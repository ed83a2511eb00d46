"""The generated caves in hand, and those being made ahead."""

import random
from collections.abc import Sequence
from datetime import date

from resonance_cave.gravity.codes import CodeError, decode, encode
from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.elements import Element, elements_of
from resonance_cave.gravity.generator import (
    DAILY_DIFFICULTY,
    choose_elements,
    daily_elements,
    daily_seed,
)
from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Job, Worker
from resonance_cave.scenes.ahead import Ahead
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.storage import kept
from resonance_cave.tasks import gravity as tasks

# One cave is in hand for each difficulty, and one for each day.
Shelf = Difficulty | date

# Where release 1.0.0 kept its one cave of the day, after the date.
_ONE_DAY_ONLY = "cave-of-the-day"


def key_of(cave: Level) -> str:
    return f"endless/{cave.id}"


def _stored_as(shelf: Shelf) -> str:
    return f"{kept.CAVE}{shelf}"


class Shelves:
    """Caves in hand are stored whole, as codes, so that a later generator cannot change them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._in_hand: dict[Shelf, Level | None] = {}
        self.ahead = Ahead(self._order, game.cave_worker, game.worker)
        day, _, code = (game.store.kept(_ONE_DAY_ONLY) or "").partition(" ")
        if code and not game.store.kept(f"{kept.CAVE}{day}"):
            game.store.keep(f"{kept.CAVE}{day}", code)

    def in_hand(self, shelf: Shelf) -> Level | None:
        if shelf not in self._in_hand:
            try:
                self._in_hand[shelf] = decode(self._game.store.kept(_stored_as(shelf)) or "")
            except CodeError:
                self._in_hand[shelf] = None
        return self._in_hand[shelf]

    def hand_out(self, shelf: Shelf, cave: Level | None) -> None:
        if (before := self.in_hand(shelf)) and before != cave:
            self._game.store.keep_attempt(key_of(before), None)
        self._in_hand[shelf] = cave
        self._game.store.keep(_stored_as(shelf), encode(cave) if cave else None)

    def elements_met(self) -> set[Element]:
        """Those of the journey's levels that the player has cleared."""
        cleared = self._game.shared(Journey).standing().cleared
        return {element for stop in cleared for element in elements_of(stop.entry.level)}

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

    def _order(self, worker: Worker, shelf: Shelf) -> Job[Level]:
        if isinstance(shelf, Difficulty):
            seed = random.randrange(10**9)
            elements = choose_elements(shelf, seed, self.elements_met())
            return worker.submit(tasks.make_cave, shelf, seed, elements)
        seed = daily_seed(shelf.year, shelf.month, shelf.day)
        return worker.submit(tasks.make_cave, DAILY_DIFFICULTY, seed, daily_elements(seed))
