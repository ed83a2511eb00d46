"""The maps that updates have taken out of a pack, to be put back."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from resonance_cave.gravity.model import Level
from resonance_cave.jobs import TaskError
from resonance_cave.packs.installed import Pack
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.library.cards import LevelCard
from resonance_cave.scenes.gravity.library.level_list import LevelList
from resonance_cave.scenes.gravity.session.entry import Entry, custom_entry
from resonance_cave.scenes.waiting import explain_failure
from resonance_cave.shell.theme import cut_bottom
from resonance_cave.shell.widgets import Widget
from resonance_cave.tasks import collection
from resonance_cave.words import _


class EarlierMaps(LevelList):
    def __init__(self, game: Game, pack: Pack) -> None:
        super().__init__(game)
        self._pack, self.paths = pack, pack.removed

    def read_again(self) -> None:
        where = self.game.store.where
        job = self.game.worker.submit(collection.read_pack, self._pack.folder, where)
        self.await_listing(job, self._take)

    def entry_for(self, path: Path, level: Level) -> Entry:
        return replace(
            custom_entry(level, level.title or path.stem), region=self._pack.chapter.region
        )

    def card_for(self, box: Rect, path: Path) -> LevelCard:
        card = super().card_for(box, path)
        return replace(card, on_press=partial(self._bring_back, path, card.label))

    def introduction(self) -> list[str]:
        return [_("Choose one to put it back")]

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page()
        note = _("Choose the level to remove") if self.removing else _("Choose one to put it back")
        header = self.header(area, _("Earlier maps"), note)
        bar = self.bar(cut_bottom(area, px(48), px(12)), ())
        return [*self.page_of_cards(area), *bar, *header]

    def _take(self, pack: Pack) -> None:
        self.paths = pack.removed
        if not self.paths:
            self.back()

    def _bring_back(self, path: Path, title: str) -> None:
        try:
            collection.bring_back(path, self._pack.folder)
        except TaskError as error:
            explain_failure(self.game, _("It was not put back"), error)
        else:
            self.game.toasts.add_notice(_("“{title}” is in the pack again.").format(title=title))
            self.read_again()
