"""The campaign's end."""

import math
from collections.abc import Sequence

from pygame import Surface

from resonance_cave.gravity.model import RUNES
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.endless import EndlessPage
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.view.art import daylight
from resonance_cave.scenes.gravity.view.art.miner import Pose, draw_miner
from resonance_cave.scenes.screen import Page
from resonance_cave.shell import theme
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Plate, Widget
from resonance_cave.words import _

_SECONDS_A_NOTE = 0.4


class Ending(Page):
    """The miner hops while the six runes ring, one after another."""

    _hillside: Surface

    def __init__(self, game: Game, entries: Sequence[Entry]) -> None:
        super().__init__(game)
        self._entries = entries
        self._notes = 0.0

    def resize(self) -> None:
        self._hillside = daylight.daylight(self.ui.px(daylight.WIDTH))

    def tick(self, seconds: float) -> None:
        if self._notes < len(RUNES):
            before, self._notes = (
                self._notes,
                min(len(RUNES), self._notes + seconds / _SECONDS_A_NOTE),
            )
            if math.ceil(self._notes) > math.ceil(before):
                self.game.audio.play(f"rune_{RUNES[math.floor(before + 0.5)]}")
            self.refresh()

    def build(self) -> list[Widget]:
        px, store, area = self.ui.px, self.game.store, self.ui.centred(700, 556)
        stars = sum(entry.at_par(store) for entry in self._entries)
        moves = sum(score.moves for entry in self._entries if (score := entry.score(store)))
        tally = _("{count} caves cleared in {moves} moves, {stars} of them at par.").format(
            count=len(self._entries), moves=moves, stars=stars
        )
        thanks = _("The stones are still at last. Thank you for playing.")
        endless, back = theme.columns(
            cut_bottom(area, px(48), px(12)).inflate(-px(160), 0), 2, px(10)
        )
        heading, view = cut_top(area, px(62), px(12)), cut_top(area, px(daylight.HEIGHT), px(20))
        hop = 0 if self.game.settings.reduced_motion else 22 * math.sin(math.pi * (self._notes % 1))
        miner = draw_miner(px(daylight.MINER), Pose.CHEER)
        feet = view.x + px(284), view.y + px(daylight.GROUND + 4 - hop)
        return [
            Label(heading, _("Daylight"), 44, theme.GOLD, bold=True, align="centre"),
            Plate(view.inflate(px(12), px(12)), edge=theme.EDGE),
            Picture(view, self._hillside),
            Picture(miner.get_rect(midbottom=feet), miner),
            Label(cut_top(area, px(40)), thanks, 20, align="centre"),
            Label(cut_top(area, px(36)), tally, 16, theme.MUTED, align="centre"),
            Button(
                endless,
                _("Endless caves"),
                self._go_deeper,
                "endless",
                name="endless-caves",
                primary=True,
            ),
            Button(back, _("Level map"), self.back, "map", name="level-map"),
        ]

    def _go_deeper(self) -> None:
        self.game.replace(self, EndlessPage(self.game))
