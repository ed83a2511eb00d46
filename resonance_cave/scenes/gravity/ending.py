"""The campaign's end."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Surface

from resonance_cave.gravity.model import Status
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.rules import start
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.endless import EndlessPage
from resonance_cave.scenes.gravity.entry import Entry
from resonance_cave.scenes.gravity.picture import thumbnail
from resonance_cave.scenes.screen import Page
from resonance_cave.shell import theme
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Widget
from resonance_cave.words import _

_HALL = (
    "###.......###",
    "#...........#",
    ".ab...@...ba.",
    ":::cd.X.dc:::",
    "#:::::::::::#",
)


class Ending(Page):
    _hall: Surface

    def __init__(self, app: Game, entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self._entries = entries

    def resize(self) -> None:
        level = parse_picture(_HALL)
        cheering = replace(start(level), player=level.exit, status=Status.WON)
        self._hall = thumbnail(level, (self.ui.px(700), self.ui.px(290)), cheering)

    def build(self) -> list[Widget]:
        px, store, area = self.ui.px, self.app.store, self.ui.centred(700, 556)
        stars = sum(entry.at_par(store) for entry in self._entries)
        moves = sum(score.moves for entry in self._entries if (score := entry.score(store)))
        tally = _("{count} caves cleared in {moves} moves, {stars} of them at par.").format(
            count=len(self._entries), moves=moves, stars=stars
        )
        thanks = _("The stones are still at last. Thank you for playing.")
        endless, back = theme.columns(
            cut_bottom(area, px(48), px(12)).inflate(-px(160), 0), 2, px(10)
        )
        return [
            Label(
                cut_top(area, px(62), px(12)),
                _("Daylight"),
                44,
                theme.GOLD,
                bold=True,
                align="centre",
            ),
            Picture(cut_top(area, px(290), px(20)), self._hall),
            Label(cut_top(area, px(40)), thanks, 20, align="centre"),
            Label(cut_top(area, px(36)), tally, 16, theme.MUTED, align="centre"),
            Button(endless, _("Endless caves"), self._go_deeper, "endless", primary=True),
            Button(back, _("Level map"), self.back, "map"),
        ]

    def _go_deeper(self) -> None:
        self.app.replace(self, EndlessPage(self.app))
