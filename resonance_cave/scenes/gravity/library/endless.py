"""Endless caves, and the cave of the day."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.model import Level, Status
from resonance_cave.scenes import calendar
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.library.cards import Cards, LevelCard
from resonance_cave.scenes.gravity.library.daily import DailyCaves
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.generated import CaveKind, GeneratedCaves, key_of
from resonance_cave.scenes.screen import Page
from resonance_cave.scenes.waiting import wait_for
from resonance_cave.shell.dialog import Choice
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.theme import cut_bottom
from resonance_cave.shell.widgets import Button, Widget
from resonance_cave.words import _, dates
from resonance_cave.words.difficulty import difficulty_name
from resonance_cave.words.gravity import caves


def _caption(kind: CaveKind) -> str:
    if not isinstance(kind, Difficulty):
        return _("Cave of the day, {date}").format(date=dates.day_of(kind))
    return difficulty_name(kind)


def _another_cave(play: Play) -> list[Choice]:
    if play.entry.onward is None or play.run.state.status is Status.WON:
        return []
    onward = partial(play.entry.onward, play)
    return [Choice(_("Another cave"), onward, "endless", name="another-cave")]


class EndlessPage(Page):
    is_menu = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.cards = Cards(game)
        self._caves, self._daily = game.shared(GeneratedCaves), DailyCaves(game)
        self._shown: list[tuple[bool, bool]] = []
        self.resume()

    def resume(self) -> None:
        self._kinds: tuple[CaveKind, ...] = (calendar.today(), *Difficulty)
        self._caves.stock(self._kinds)
        self._streak = calendar.streak_sentence(self._daily.badges())

    def resize(self) -> None:
        self.cards.resize()

    def tick(self, seconds: float) -> None:
        if self.cards.draw_one():
            self.refresh()
        if self._kinds[0] != calendar.today() and self.game.scene is self:
            self.resume()
            self.refresh()
        if self.game.scene is self:
            self._caves.fill(self._kinds)
            if (states := [*map(self._ready_or_failed, self._kinds)]) != self._shown:
                self._shown = states
                self.refresh()

    def _ready_or_failed(self, kind: CaveKind) -> tuple[bool, bool]:
        return bool(self._caves.in_hand(kind)), bool(self._caves.ahead.failure(kind))

    def build(self) -> list[Widget]:
        area = self.ui.page(900)
        header = self.header(area, _("Endless caves"), _("Each is proved before you see it"))
        box = cut_bottom(area, self.ui.px(44), self.ui.px(8))
        label = _("Calendar of daily caves")
        days = Button(
            box,
            label,
            self._open_calendar,
            "calendar",
            name="calendar",
            note=self._streak,
            align="left",
        )
        return [*map(self._card, self.cards.grid(area, 2, 2), self._kinds), days, *header]

    def _card(self, box: Rect, kind: CaveKind) -> LevelCard:
        play, caption = partial(self._play, kind, None), _caption(kind)
        cave = self._caves.in_hand(kind)
        if cave is None and self._caves.ahead.failure(kind):
            label, note = _("The cave could not be made"), _("Choose it to try again")
            return LevelCard(
                box, label, play, name=str(kind), number=caption, note=note, cover="exclaim"
            )
        if cave is None:
            return LevelCard(
                box, _("Being carved…"), play, name=str(kind), number=caption, cover="pick"
            )
        return replace(self.cards.card(box, self._entry(kind, cave), play, caption), name=str(kind))

    def _entry(self, kind: CaveKind, cave: Level) -> Entry:
        if not isinstance(kind, Difficulty):
            return self._daily.entry(cave)
        caption, onward = partial(_caption, kind), partial(self._play, kind)
        return Entry(cave, key_of(cave), cave.title, caption, onward, say=caves.said)

    def _play(self, kind: CaveKind, instead_of: Scene | None) -> None:
        """Play the cave in hand or, instead of a level that is open, the next one."""
        if not isinstance(kind, Difficulty):
            self._daily.play(kind)
            return

        def begin(cave: Level) -> None:
            self._caves.hand_out(kind, cave)
            self._caves.ahead.prepare(kind)
            play = Play(self.game, self._entry(kind, cave), extras=_another_cave)
            if instead_of:
                self.game.replace(instead_of, play)
            else:
                self.game.push(play)

        if instead_of is None and (cave := self._caves.in_hand(kind)):
            begin(cave)
        else:
            job = self._caves.ahead.take(kind)
            wait_for(self.game, _("Carving and proving a cave…"), job, begin, _("No cave"))

    def _open_calendar(self) -> None:
        self.game.push(calendar.CalendarPage(self.game, _("Cave of the day"), self._daily))
