"""The generated caves in hand, and those being made ahead."""

import random
from collections.abc import Iterator, Sequence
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
CaveKind = Difficulty | date

# Where release 1.0.0 kept its one cave of the day, after the date.
_ONE_DAY_ONLY = "cave-of-the-day"


def key_of(cave: Level) -> str:
    return f"endless/{cave.id}"


def _stored_as(kind: CaveKind) -> str:
    return f"{kept.CAVE}{kind}"


class GeneratedCaves:
    """Caves in hand are stored whole, as codes, so that a later generator cannot change them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._in_hand: dict[CaveKind, Level | None] = {}
        self.ahead = Ahead(self._order, game.cave_worker, game.worker)
        day, _, code = (game.store.kept(_ONE_DAY_ONLY) or "").partition(" ")
        if code and not game.store.kept(f"{kept.CAVE}{day}"):
            game.store.keep(f"{kept.CAVE}{day}", code)

    def in_hand(self, kind: CaveKind) -> Level | None:
        if kind not in self._in_hand:
            try:
                self._in_hand[kind] = decode(self._game.store.kept(_stored_as(kind)) or "")
            except CodeError:
                self._in_hand[kind] = None
        return self._in_hand[kind]

    def hand_out(self, kind: CaveKind, cave: Level | None) -> None:
        if (before := self.in_hand(kind)) and before != cave:
            self._game.store.keep_attempt(key_of(before), None)
        self._in_hand[kind] = cave
        self._game.store.keep(_stored_as(kind), encode(cave) if cave else None)

    def elements_met(self) -> set[Element]:
        """Those of the journey's levels that the player has cleared."""
        cleared = self._game.shared(Journey).standing().cleared
        return {element for stop in cleared for element in elements_of(stop.entry.level)}

    def fill(self, kinds: Sequence[CaveKind]) -> None:
        """Take finished caves for the kinds that have none."""
        for kind in kinds:
            if not self.in_hand(kind) and (cave := self.ahead.take_if_ready(kind)):
                self.hand_out(kind, cave)

    def stock(self, kinds: Sequence[CaveKind]) -> None:
        """Have a cave made for each of these kinds that has none. An endless one goes once won."""
        for kind in kinds:
            cave = self.in_hand(kind)
            if cave and isinstance(kind, Difficulty) and self._game.store.score(key_of(cave)):
                self.hand_out(kind, None)
            if not self.in_hand(kind):
                self.ahead.prepare(kind)

    def head_start(self) -> Iterator[None]:
        """Yields until a hard cave is in hand, and so is saved. One that fails is left alone."""
        hard = Difficulty.HARD
        self.stock([hard])
        while not (self.in_hand(hard) or self.ahead.failure(hard)):
            yield
            self.fill([hard])

    def _order(self, worker: Worker, kind: CaveKind) -> Job[Level]:
        if isinstance(kind, Difficulty):
            seed = random.randrange(10**9)
            elements = choose_elements(kind, seed, self.elements_met())
            return worker.submit(tasks.make_cave, kind, seed, elements)
        seed = daily_seed(kind.year, kind.month, kind.day)
        return worker.submit(tasks.make_cave, DAILY_DIFFICULTY, seed, daily_elements(seed))
