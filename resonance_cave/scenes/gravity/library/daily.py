"""The cave of the day: playing any day's, and what the calendar shows of them."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from resonance_cave.gravity.elements import elements_of
from resonance_cave.gravity.generator import DAILY_DIFFICULTY
from resonance_cave.gravity.model import Level, Status
from resonance_cave.scenes.calendar import copy_result, streak_sentence
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.generated import GeneratedCaves, key_of
from resonance_cave.scenes.waiting import wait_for
from resonance_cave.shell.dialog import Choice
from resonance_cave.words import _, dates, ngettext
from resonance_cave.words.gravity import caves
from resonance_cave.words.gravity.elements import introduce

# A daily cave's seed is its date, so its key tells the day.
_KEY_PREFIX = f"endless/cave-{DAILY_DIFFICULTY}-"


class DailyCaves:
    def __init__(self, game: Game) -> None:
        self._game, self._caves = game, game.shared(GeneratedCaves)

    def entry(self, cave: Level) -> Entry:
        entry = Entry(cave, key_of(cave), cave.title, lambda: _("Daily"), say=caves.said)
        return replace(entry, news=lambda: [streak_sentence(self.badges())])

    def badges(self) -> dict[date, str]:
        return {day: "star" if self._at_par(day) else "tick" for day in self._bests()}

    def play(self, day: date) -> None:
        if cave := self._caves.in_hand(day):
            self._begin(day, cave)
        else:
            job, begin = self._caves.ahead.take(day), partial(self._begin, day)
            wait_for(self._game, _("Carving and proving a cave…"), job, begin, _("No cave"))

    def result(self, day: date) -> str:
        moves, cave = self._bests()[day], self._caves.in_hand(day)
        if cave is None:
            line = ngettext(
                "Resonance Cave, {day}: {moves} move", "Resonance Cave, {day}: {moves} moves", moves
            )
        elif self._at_par(day):
            line = _("Resonance Cave, {day}: at par, in {moves} moves")
        else:
            line = _("Resonance Cave, {day}: {moves} moves, where par is {par}")
        return line.format(day=dates.day_of(day), moves=moves, par=cave and cave.par)

    def _at_par(self, day: date) -> bool:
        cave = self._caves.in_hand(day)
        return cave is not None and self.entry(cave).at_par(self._game.store)

    def _bests(self) -> dict[date, int]:
        store, bests = self._game.store, {}
        for key in store.won_levels(_KEY_PREFIX):
            with suppress(ValueError):  # The seed of an endless cave is no date.
                if score := store.score(key):
                    bests[date.fromisoformat(key.split("-")[2])] = score.moves
        return bests

    def _begin(self, day: date, cave: Level) -> None:
        self._caves.hand_out(day, cave)
        new = [
            element for element in elements_of(cave) if element not in self._caves.elements_met()
        ]
        explained = replace(cave, tutorial=" ".join(map(introduce, new)))
        self._game.push(Play(self._game, self.entry(explained), extras=partial(self._sharing, day)))

    def _sharing(self, day: date, play: Play) -> list[Choice]:
        def share_and_stay() -> None:
            copy_result(self._game, self, day)
            play.show_outcome()

        choice = Choice(_("Copy your result"), share_and_stay, "copy", name="copy-result")
        return [choice] if play.run.state.status is Status.WON else []
