"""The campaign at a glance: locks, thumbnails and best scores."""

from functools import partial

from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.campaign import Campaign
from resonance_cave.scenes.gravity.cards import CardPage
from resonance_cave.shell.widgets import Widget
from resonance_cave.words import _


class LevelMap(CardPage):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._campaign = game.shared(Campaign)
        self._focus_on_current()

    def carry_on(self) -> None:
        """Once every level is finished, the map itself is where to carry on."""
        if self._campaign.unfinished():
            self._play(self._campaign.current())

    def build(self) -> list[Widget]:
        campaign, area = self._campaign, self.ui.page(1180)
        entries = campaign.entries
        tally = _("{finished} of {count} cleared · {stars} at par").format(
            finished=sum(map(campaign.finished, range(len(entries)))),
            count=len(entries),
            stars=sum(entry.at_par(self.game.store) for entry in entries),
        )
        header = self.header(area, _("Level map"), tally)
        cards = [
            self.card(box, entry, partial(self._play, i), entry.caption, not campaign.unlocked(i))
            for i, (entry, box) in enumerate(zip(entries, self.grid(area, 6, 3), strict=False))
        ]
        return [*cards, *header]

    def resume(self) -> None:
        if self._played:
            self._focus_on_current()

    def _focus_on_current(self) -> None:
        self.focus = self._campaign.entries[self._campaign.current()].key
        self._played = False

    def _play(self, index: int) -> None:
        self._played = True
        self.game.push(self._campaign.open(index))
