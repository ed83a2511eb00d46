"""Endless caves, and the cave of the day."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import Rect

from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.model import Level, Status
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.cards import CardPage, LevelCard
from resonance_cave.scenes.gravity.play import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.shelves import Shelf, Shelves, key_of
from resonance_cave.scenes.waiting import wait_for
from resonance_cave.shell.dialog import Choice
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.widgets import Widget
from resonance_cave.words import _


def _caption(shelf: Shelf) -> str:
    if not isinstance(shelf, Difficulty):
        return _("Cave of the day, {date}").format(date=shelf.isoformat())
    names = {Difficulty.EASY: _("Easy"), Difficulty.MEDIUM: _("Medium"), Difficulty.HARD: _("Hard")}
    return names[shelf]


class _EndlessPlay(Play):
    def extra_choices(self) -> list[Choice]:
        if self.entry.onward is None or self.run.state.status is Status.WON:
            return []
        return [
            Choice(
                _("Another cave"), partial(self.entry.onward, self), "endless", name="another-cave"
            )
        ]


class EndlessPage(CardPage):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._caves = game.shared(Shelves)
        self.resume()

    def resume(self) -> None:
        self._shelves: tuple[Shelf, ...] = (date.today(), *Difficulty)
        for shelf in self._shelves:
            cave = self._caves.in_hand(shelf)
            if cave and isinstance(shelf, Difficulty) and self.game.store.score(key_of(cave)):
                self._caves.hand_out(shelf, None)
        self._caves.stock(self._shelves)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.game.scene is self and self._caves.fill(self._shelves):
            self.refresh()

    def build(self) -> list[Widget]:
        area = self.ui.page(900)
        header = self.header(area, _("Endless caves"), _("Each is proved before you see it"))
        return [*map(self._card, self.grid(area, 2, 2), self._shelves), *header]

    def _card(self, box: Rect, shelf: Shelf) -> LevelCard:
        play, caption = partial(self._play, shelf, None), _caption(shelf)
        cave = self._caves.in_hand(shelf)
        if cave is None:
            return LevelCard(
                box, _("Being carved…"), play, name=str(shelf), number=caption, cover="pick"
            )
        return replace(self.card(box, self._entry(shelf, cave), play, caption), name=str(shelf))

    def _entry(self, shelf: Shelf, cave: Level) -> Entry:
        onward = partial(self._play, shelf) if isinstance(shelf, Difficulty) else None
        caption = _caption(shelf) if isinstance(shelf, Difficulty) else _("Daily")
        return Entry(cave, key_of(cave), cave.title, caption, onward)

    def _play(self, shelf: Shelf, instead_of: Scene | None) -> None:
        """Play the cave in hand or, instead of a level that is open, the next one."""

        def begin(cave: Level) -> None:
            self._caves.hand_out(shelf, cave)
            if isinstance(shelf, Difficulty):
                self._caves.ahead.prepare(shelf)
            play = _EndlessPlay(self.game, self._entry(shelf, cave))
            if instead_of:
                self.game.replace(instead_of, play)
            else:
                self.game.push(play)

        if instead_of is None and (cave := self._caves.in_hand(shelf)):
            begin(cave)
        else:
            job = self._caves.ahead.take(shelf)
            wait_for(self.game, _("Carving and proving a cave…"), job, begin, _("No cave"))
