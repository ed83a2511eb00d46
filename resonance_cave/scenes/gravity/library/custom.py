"""Other people's packs and levels: dropped on the window, pasted as codes, put in the folder."""

import zlib
from functools import partial
from pathlib import Path

from pygame import Rect

from resonance_cave.gravity.codes import CodeError, decode, encode
from resonance_cave.gravity.model import Level
from resonance_cave.packs.installed import Pack
from resonance_cave.scenes.files import show_folder
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.design.project import offer_designing
from resonance_cave.scenes.gravity.library.adding import Adding
from resonance_cave.scenes.gravity.library.cards import LevelCard
from resonance_cave.scenes.gravity.library.level_list import LevelList
from resonance_cave.scenes.gravity.library.pack import (
    PackPage,
    badge_in,
    pack_entry,
    progress_in,
    standing_in,
)
from resonance_cave.scenes.gravity.session.entry import Entry, custom_entry
from resonance_cave.scenes.waiting import explain_failure
from resonance_cave.shell import clipboard, theme
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.dialog import Choice
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import cut_bottom
from resonance_cave.shell.widgets import Label, Picture, Widget
from resonance_cave.tasks import collection
from resonance_cave.words import _
from resonance_cave.words.gravity import codes as code_words


def _nothing_yet() -> str:
    return _(
        "No custom levels yet. Drop a friend's pack or a Tiled map here, paste a level code, "
        "or make your own."
    )


class CustomLevels(LevelList):
    """Packs come first, then any archives that lie in the folder, then the loose levels."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._where = game.store.where
        self._packs: dict[Path, Pack] = {}
        self._archives: list[Path] = []
        self._adding = Adding(game, self._show_added)
        self._newest: Path | None = None
        self._is_listed = self._pack_was_open = False
        self.read_again()

    def add(self, source: Path) -> None:
        self._adding.add(source)

    def read_again(self) -> None:
        self.await_listing(
            self.game.worker.submit(collection.list_collection, self._where), self._take
        )

    def resume(self) -> None:
        if self._pack_was_open:
            self._pack_was_open = False
            self.read_again()

    def entry_for(self, path: Path, level: Level) -> Entry:
        return custom_entry(level, level.title or path.stem)

    def card_for(self, box: Rect, path: Path) -> LevelCard:
        if path in self._archives:
            add, note = partial(self.add, path), _("Add as a pack")
            return LevelCard(box, path.name, add, name="", note=note, cover="folder")
        pack = self._packs.get(path)
        if pack is None:
            return super().card_for(box, path)
        standing, image = standing_in(pack, self.game.store), None
        if pack.levels:
            first = path / pack.levels[0].file
            if level := self.level_at(first).result:
                image = self.cards.thumbnail(pack_entry(pack, first, level))
        author = pack.chapter.author
        return LevelCard(
            box,
            pack.chapter.title,
            partial(self._open, pack),
            name="",
            image=image,
            number=_("Pack by {author}").format(author=author) if author else _("Pack"),
            note=progress_in(pack, standing),
            badge=badge_in(pack, standing),
        )

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._adding.tick()

    def press(self, press: Press) -> None:
        if press.action is Action.PASTE:
            self._paste()
        else:
            super().press(press)

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page()
        choices = (
            Choice(
                _("Make your own levels"),
                partial(offer_designing, self.game),
                "pencil",
                name="design",
            ),
            Choice(_("Paste a level code"), self._paste, "paste", name="paste"),
            Choice(
                _("Open the folder"),
                partial(show_folder, self.game, self._where.levels),
                "folder",
                name="folder",
            ),
        )
        top = theme.cut_top(area, px(56))
        bar = self.bar(cut_bottom(area, px(48), px(12)), choices)
        cards = self.page_of_cards(area)
        if self._is_listed and not (cards or self._adding.busy):
            cards = self._invitation()
        return [*cards, *bar, *self.header(top, _("Custom levels"), self._note())]

    def _note(self) -> str:
        if self.removing:
            return _("Choose the pack or level to remove")
        if self._adding.busy or self.is_reading:
            return _("Reading…")
        return _("Drop a map, a folder or a zip on this window")

    def _invitation(self) -> list[Widget]:
        box = self.ui.centred(560, 220)
        sign = icon("folder", self.ui.px(64), theme.FAINT)
        return [
            Picture(theme.cut_top(box, self.ui.px(90)), sign),
            Label(box, _nothing_yet(), 17, theme.MUTED, align="centre", top=True),
        ]

    def _take(self, found: collection.Collection) -> None:
        was_empty = not self.paths
        if not (found.packs or found.archives or found.loose or self._adding.busy):
            self.game.speech.tell(_nothing_yet)
        self._packs = {pack.folder: pack for pack in found.packs}
        self._archives = found.archives
        self.paths, self._is_listed = [*self._packs, *found.archives, *found.loose], True
        if self._newest:
            self.turn_to(self._newest)
        elif was_empty:
            self.focus = ""
        self._newest = None

    def _show_added(self, newest: Path | None) -> None:
        self._newest = newest
        self.read_again()

    def _open(self, pack: Pack) -> None:
        self._pack_was_open = True
        self.game.push(PackPage(self.game, pack))

    def _paste(self) -> None:
        try:
            level = decode(clipboard.paste())
        except CodeError as error:
            explain_failure(self.game, _("That code cannot be used"), code_words.describe(error))
            return
        name = f"code-{zlib.crc32(encode(level).encode()):08x}"
        self._adding.add_level(level, name)
