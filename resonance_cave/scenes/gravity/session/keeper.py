"""Who remembers what happens in a level: the player's progress or, in a playtest, nobody."""

from collections.abc import Callable
from typing import Protocol

from resonance_cave.gravity.rules import start
from resonance_cave.scenes.consent import ask_once_to_save
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.session.seen import note_seen
from resonance_cave.storage import Attempt
from resonance_cave.words import _


class Keeper(Protocol):
    def attempt(self, entry: Entry) -> Attempt | None:
        """The attempt to take up."""

    def keep_attempt(self, entry: Entry, run: Run, hints: int) -> None: ...

    def keep_win(self, entry: Entry, moves: str) -> bool:
        """True if it beats an earlier win."""

    def after_win(self, then: Callable[[], object]) -> None:
        """The player has chosen to move on from a win, by `then`."""


class ProgressKeeper:
    def __init__(self, game: Game) -> None:
        self._game, self._store = game, game.store

    def attempt(self, entry: Entry) -> Attempt | None:
        if entry.level.linked:
            note_seen(entry, self._store, start(entry.level))
        attempt = self._store.attempt(entry.key)
        if attempt and attempt.fingerprint != entry.fingerprint:
            self._game.toasts.add(_("This level has changed, so it begins anew."))
            self._store.keep_attempt(entry.key, None)
            return None
        return attempt

    def keep_attempt(self, entry: Entry, run: Run, hints: int) -> None:
        note_seen(entry, self._store, run.state)
        attempt = Attempt(entry.fingerprint, run.moves, hints, run.trail.letters)
        self._store.keep_attempt(entry.key, attempt)

    def keep_win(self, entry: Entry, moves: str) -> bool:
        self._store.keep_attempt(entry.key, None)
        won_before = entry.best(self._store) is not None
        return self._store.record_win(entry.key, entry.fingerprint, moves) and won_before

    def after_win(self, then: Callable[[], object]) -> None:
        # The question about saving waits until the win has been enjoyed.
        ask_once_to_save(self._game, then)


class ForgetfulKeeper:
    def attempt(self, entry: Entry) -> Attempt | None:
        return None

    def keep_attempt(self, entry: Entry, run: Run, hints: int) -> None:
        pass

    def keep_win(self, entry: Entry, moves: str) -> bool:
        return False

    def after_win(self, then: Callable[[], object]) -> None:
        then()
