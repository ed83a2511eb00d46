"""One pack: its levels in order, with its own locks."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from resonance_cave.gravity.model import Level
from resonance_cave.packs.installed import Pack
from resonance_cave.scenes.files import report_saved
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.library.cards import LevelCard
from resonance_cave.scenes.gravity.library.earlier_maps import EarlierMaps
from resonance_cave.scenes.gravity.library.level_list import LevelList
from resonance_cave.scenes.gravity.session.entry import Entry, Listed, custom_entry
from resonance_cave.scenes.gravity.session.locks import Lock, Standing, Stop
from resonance_cave.scenes.waiting import wait_for
from resonance_cave.shell import theme
from resonance_cave.shell.dialog import Choice
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Label, Widget
from resonance_cave.storage import Store, cave_key
from resonance_cave.storage.naming import first_free, numbered
from resonance_cave.tasks import collection
from resonance_cave.words import _


def standing_in(pack: Pack, store: Store) -> Standing[Listed]:
    listed = (
        Listed(cave_key(level.fingerprint), level.fingerprint, level.par, level.earlier)
        for level in pack.levels
    )
    return Standing([Stop(level, pack.chapter, index) for index, level in enumerate(listed)], store)


def progress_in(pack: Pack, standing: Standing[Listed]) -> str:
    return _("{cleared} of {count} cleared").format(
        cleared=len(standing.cleared), count=len(pack.levels)
    )


def badge_in(pack: Pack, standing: Standing[Listed]) -> str:
    if not pack.levels or len(standing.cleared) < len(pack.levels):
        return ""
    return "star" if standing.starred == standing.cleared else "tick"


def pack_entry(pack: Pack, path: Path, level: Level) -> Entry:
    file = path.relative_to(pack.folder).as_posix()
    entry = custom_entry(level, pack.titles.get(file, path.stem))
    for number, listed in enumerate(pack.levels, 1):
        if listed.file == file:
            entry = replace(entry, caption=partial(str, number), earlier=listed.earlier)
    return replace(entry, region=pack.chapter.region)


class PackPage(LevelList):
    _pack: Pack
    _standing: Standing[Listed]

    def __init__(self, game: Game, pack: Pack) -> None:
        super().__init__(game)
        self._maps_may_be_back = False
        self._take(pack)
        if unwon := self._unwon():
            self.turn_to(self.paths[unwon[0].index])

    def read_again(self) -> None:
        where = self.game.store.where
        job = self.game.worker.submit(collection.read_pack, self._pack.folder, where)
        self.await_listing(job, self._take)

    def resume(self) -> None:
        self._standing = standing_in(self._pack, self.game.store)
        if self._maps_may_be_back:
            self._maps_may_be_back = False
            self.read_again()

    def entry_for(self, path: Path, level: Level) -> Entry:
        return pack_entry(self._pack, path, level)

    def card_for(self, box: Rect, path: Path) -> LevelCard:
        index, standing = self.paths.index(path), self._standing
        stop = standing.stops_of(self._pack.chapter)[index]
        lock = (
            "" if stop in standing.open else " ".join(map(Lock.sentence, standing.locks_on(stop)))
        )
        file = self._pack.levels[index].file
        number = _("{number} · yours") if file in self._pack.own else "{number}"
        return self.level_card(
            box, path, self._pack.titles[file], number.format(number=index + 1), lock
        )

    def following(self, path: Path) -> Path | None:
        self.resume()
        done = self.paths.index(path) if path in self.paths else len(self.paths)
        later = (stop.index for stop in self._standing.open if stop.index > done)
        index = min(later, default=next((stop.index for stop in self._unwon()), None))
        return None if index is None else self.paths[index]

    def introduction(self) -> list[str]:
        return [progress_in(self._pack, self._standing), self._pack.chapter.description]

    def build(self) -> list[Widget]:
        px, area, chapter = self.ui.px, self.ui.page(), self._pack.chapter
        note = (
            _("Choose the level to remove")
            if self.removing
            else progress_in(self._pack, self._standing)
        )
        widgets = self.header(area, chapter.title, note)
        by = _("By {author}.").format(author=chapter.author) if chapter.author else ""
        if about := f"{by} {chapter.description}".strip():
            widgets.append(Label(cut_top(area, self.ui.font(40), px(6)), about, 15, theme.MUTED))
        remove = partial(self.ask_to_remove, self._pack.folder, chapter.title, self.back)
        choices = [
            Choice(_("Save as a zip"), self._save, "copy", name="save"),
            Choice(_("Remove this pack"), remove, "cross", name="remove-pack"),
        ]
        if self._pack.removed:
            choices.insert(1, Choice(_("Earlier maps"), self._open_earlier, "undo", name="earlier"))
        bar = self.bar(cut_bottom(area, px(48), px(12)), choices)
        return [*self.page_of_cards(area), *bar, *widgets]

    def _take(self, pack: Pack) -> None:
        self._pack, self.paths = pack, [pack.folder / level.file for level in pack.levels]
        self.resume()

    def _unwon(self) -> list[Stop[Listed]]:
        return sorted(self._standing.open - self._standing.cleared, key=lambda stop: stop.index)

    def _open_earlier(self) -> None:
        self._maps_may_be_back = True
        self.game.push(EarlierMaps(self.game, self._pack))

    def _save(self) -> None:
        folder, name = self.game.store.where.documents, self._pack.folder.name
        out = first_free(numbered(folder / f"{name}.zip"))
        advice = _("Send this file to a friend, who can drop it on the game's window.")
        wait_for(
            self.game,
            _("Proving every level…"),
            self.game.worker.submit(collection.pack, self._pack.folder, out),
            lambda packed: report_saved(self.game, advice, packed.file),
            _("Nothing was saved"),
        )
