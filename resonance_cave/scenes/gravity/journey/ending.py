"""The end of the campaign, and of the heart. The Abyss ends in `last_room.py`."""

import math
from collections.abc import Callable

from pygame import Surface

from resonance_cave.chapters import Chapter, Ending
from resonance_cave.gravity.model import RUNES
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.journey.last_room import LastRoom
from resonance_cave.scenes.gravity.journey.tally import tally
from resonance_cave.scenes.gravity.library.endless import EndlessPage
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.gravity.view.art import daylight
from resonance_cave.scenes.gravity.view.art.heart import heart
from resonance_cave.scenes.gravity.view.art.miner import Pose, draw_miner
from resonance_cave.scenes.screen import Page
from resonance_cave.shell import theme
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Plate, Widget
from resonance_cave.words import _

_SECONDS_A_NOTE = 0.4


class _Ending(Page):
    """The miner hops while the six runes ring, one after another."""

    music = "title"
    _picture: Surface
    _sound: str
    _miner_x: int

    def __init__(self, game: Game, chapter: Chapter) -> None:
        super().__init__(game)
        self._chapter, self._journey = chapter, game.shared(Journey)
        self._standing = self._journey.standing()
        self._notes = 0.0

    def words(self) -> tuple[str, str, str]:
        """The heading, the farewell and the tally."""
        raise NotImplementedError

    def introduction(self) -> list[str]:
        return [*self.words()[1:]]

    def tick(self, seconds: float) -> None:
        if self._notes < len(RUNES):
            before, self._notes = (
                self._notes,
                min(len(RUNES), self._notes + seconds / _SECONDS_A_NOTE),
            )
            if math.ceil(self._notes) > math.ceil(before):
                self.game.audio.play(f"{self._sound}_{RUNES[math.floor(before + 0.5)]}")
            self.refresh()

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.centred(700, 556)
        title, farewell, note = self.words()
        left = self._standing.open - self._standing.cleared
        is_deeper = any(stop.chapter.place > self._chapter.place for stop in left)
        onward = _("Go deeper") if is_deeper else _("Level map")
        back, endless = theme.columns(
            cut_bottom(area, px(48), px(12)).inflate(-px(160), 0), 2, px(10)
        )
        heading, view = cut_top(area, px(62), px(12)), cut_top(area, px(daylight.HEIGHT), px(14))
        hop = 0 if self.game.settings.reduced_motion else 22 * math.sin(math.pi * (self._notes % 1))
        miner = draw_miner(px(daylight.MINER), Pose.CHEER)
        feet = view.x + px(self._miner_x), view.y + px(daylight.GROUND + 4 - hop)
        return [
            Label(heading, title, 44, theme.GOLD, bold=True, align="centre"),
            Plate(view.inflate(px(12), px(12)), edge=theme.EDGE),
            Picture(view, self._picture),
            Picture(miner.get_rect(midbottom=feet), miner),
            Label(cut_top(area, px(52)), farewell, 19, align="centre"),
            Label(cut_top(area, px(36)), note, 16, theme.MUTED, align="centre"),
            Button(back, onward, self.back, "map", name="map", primary=True),
            Button(endless, _("Endless caves"), self._open_endless, "endless", name="endless"),
        ]

    def _open_endless(self) -> None:
        self.game.replace(self, EndlessPage(self.game))


class Daylight(_Ending):
    _sound, _miner_x = "rune", 284

    def resize(self) -> None:
        self._picture = daylight.daylight(self.ui.px(daylight.WIDTH))

    def words(self) -> tuple[str, str, str]:
        farewell = _(
            "Out at last. Yet the stones have not gone still: far below the old workings, "
            "something is answering them."
        )
        stops = self._standing.stops_of(self._chapter)
        return _("Daylight"), farewell, tally(stops, self._standing, self.game.store)


class Heart(_Ending):
    _sound, _miner_x = "chord", 190

    def resize(self) -> None:
        self._picture = heart(self.ui.px(daylight.WIDTH))

    def words(self) -> tuple[str, str, str]:
        farewell = _(
            "Every stone was answering the heart. But the heart is answering too: "
            "the floor has split, and the sound comes up from the Abyss."
        )
        stops, standing = self._journey.stops, self._standing
        note = tally(stops, standing, self.game.store)
        below = next((stop for stop in stops if stop.chapter.place > self._chapter.place), None)
        if below and below not in standing.open:
            locks = " ".join(lock.sentence() for lock in standing.locks_on(below))
            note = _("To go down: {locks}").format(locks=locks)
        return _("The Heart of the Mountain"), farewell, note


ENDINGS: dict[Ending, Callable[[Game, Chapter], Scene]] = {
    Ending.DAYLIGHT: Daylight,
    Ending.HEART: Heart,
    Ending.ABYSS: LastRoom,
}
