"""Other people's levels: dropped on the window, pasted as a code, or put in the folder."""

import zlib
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from resonance_cave.gravity.codes import CodeError, decode, encode
from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Job, TaskError
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.cards import CardPage, LevelCard
from resonance_cave.scenes.gravity.play import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.waiting import explain_failure
from resonance_cave.shell import clipboard, desktop, theme
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.icons import icon
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.theme import cut_bottom, cut_left, cut_right
from resonance_cave.shell.widgets import Button, Label, Picture, Widget
from resonance_cave.tasks import collection
from resonance_cave.tasks.collection import Added
from resonance_cave.tiled import MapError
from resonance_cave.words import _, ngettext
from resonance_cave.words.gravity import codes as code_words

_ACROSS, _DOWN = 4, 2
_A_PAGE = _ACROSS * _DOWN
_MOST_REFUSALS_SHOWN = 4


class CustomLevels(CardPage):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._folder = game.store.where.levels
        # A map that cannot be played is listed with what is wrong with it.
        self._listed: dict[Path, Entry | MapError] = {}
        self._page = 0
        self._adding: list[Job[Added]] = []
        self._reading: Job[dict[Path, Level | MapError]] | None = None
        self._newest: Path | None = None
        self._read_folder()

    def add(self, source: Path) -> None:
        self._adding.append(self.game.worker.submit(collection.add_all, source, self._folder))

    def regain_focus(self) -> None:
        self._read_folder()

    def leave(self) -> None:
        if self._reading:
            self._reading.cancel()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._adding and all(job.done for job in self._adding):
            results = [job.result for job in self._adding if job.result]
            self._report(results + [Added(errors=[job.error]) for job in self._adding if job.error])
            self._adding = []
            self._read_folder()
        elif self._reading and self._reading.done:
            self._list(self._reading.result or {})
            self._reading = None
            self.refresh()

    def press(self, press: Press) -> None:
        if press.action is Action.PASTE:
            self._paste()
        else:
            super().press(press)

    def scroll(self, notches: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + notches))

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page()
        busy = self._adding or self._reading
        note = _("Reading…") if busy else _("Drop a map or a folder on this window")
        header = self.header(area, _("Custom levels"), note)
        bar = cut_bottom(area, px(44), px(12))
        shown = list(self._listed.items())[self._page * _A_PAGE :]
        places = self.grid(area, _ACROSS, _DOWN)
        widgets: list[Widget] = [
            self._card(box, *item) for box, item in zip(places, shown, strict=False)
        ]
        if not shown and not busy:
            widgets += self._invitation()
        widgets += [
            Button(
                cut_left(bar, px(236), px(8)),
                _("Open the folder"),
                self._open_folder,
                "folder",
                name="folder",
            ),
            Button(
                cut_left(bar, px(236), px(8)),
                _("Paste a level code"),
                self._paste,
                "paste",
                name="paste",
            ),
        ]
        if self._pages > 1:
            onward, count, back = (cut_right(bar, px(width)) for width in (52, 90, 52))
            widgets += [
                Button(back, "", partial(self.scroll, -1), "left", name="previous-page"),
                Label(count, f"{self._page + 1} / {self._pages}", align="centre"),
                Button(onward, "", partial(self.scroll, 1), "right", name="next-page"),
            ]
        return widgets + header

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._listed) // _A_PAGE))

    def _invitation(self) -> list[Widget]:
        box = self.ui.centred(560, 220)
        sign = icon("folder", self.ui.px(64), theme.FAINT)
        words = _(
            "No custom levels yet. Drop a Tiled map here, paste a level code, or put maps in the "
            "levels folder.\n\nTo make your own, run: resonance-cave new FOLDER"
        )
        return [
            Picture(theme.cut_top(box, self.ui.px(90)), sign),
            Label(box, words, 17, theme.MUTED, align="centre", top=True),
        ]

    def _card(self, box: Rect, path: Path, item: Entry | MapError) -> LevelCard:
        if isinstance(item, Entry):
            return replace(
                self.card(box, item, lambda: self.game.push(Play(self.game, item))), name=str(path)
            )
        explain = partial(self._explain, _("This map cannot be played"), item)
        return LevelCard(
            box, path.name, explain, name=str(path), note=_("See why"), cover="exclaim"
        )

    def _read_folder(self) -> None:
        self.leave()
        if self._folder.is_dir():
            self._reading = self.game.worker.submit(collection.read_all, self._folder)

    def _list(self, found: dict[Path, Level | MapError]) -> None:
        first = not self._listed
        self._listed = {}
        for path, level in found.items():
            if isinstance(level, MapError):
                self._listed[path] = level
                continue
            # An id keeps a level's scores when its file is renamed or sent again.
            name = f"id:{level.id}" if level.id else path.relative_to(self._folder).as_posix()
            onward = partial(self._go_on, path)
            self._listed[path] = Entry(
                level, f"custom/{name}", level.title or path.stem, "", onward
            )
        self.scroll(0)
        if self._newest in self._listed:
            self._turn_to(self._newest)
        elif first:
            self.focus = ""
        self._newest = None

    def _turn_to(self, path: Path) -> None:
        self._page = list(self._listed).index(path) // _A_PAGE
        self.focus = str(path)

    def _go_on(self, path: Path, finished: Scene) -> None:
        paths = list(self._listed)
        for following in paths[paths.index(path) + 1 :] if path in paths else ():
            if isinstance(entry := self._listed[following], Entry):
                self._turn_to(following)
                self.game.replace(finished, Play(self.game, entry))
                return
        self.game.pop_to(self)

    def _report(self, results: list[Added]) -> None:
        files = [path for added in results for path in added.files]
        refusals = [str(error) for added in results for error in added.errors]
        if files:
            self._newest = files[0]
            words = ngettext("Added {count} level.", "Added {count} levels.", len(files))
            self.game.toasts.add(words.format(count=len(files)))
        if refusals:
            words = ngettext(
                "{count} file was not added", "{count} files were not added", len(refusals)
            )
            body = "\n\n".join(refusals[:_MOST_REFUSALS_SHOWN])
            self._explain(words.format(count=len(refusals)), body)

    def _explain(self, heading: str, reason: object) -> None:
        explain_failure(self.game, heading, reason, width=680)

    def _paste(self) -> None:
        try:
            level = decode(clipboard.paste())
            name = f"code-{zlib.crc32(encode(level).encode()):08x}"
            self._report([Added([collection.keep_level(level, self._folder, name)])])
        except CodeError as error:
            self._explain(_("That code cannot be used"), code_words.describe(error))
        except TaskError as error:
            self._explain(_("The level was not added"), error)
        self._read_folder()

    def _open_folder(self) -> None:
        if not desktop.show_folder(self._folder):
            self.game.toasts.add(_("The levels folder is {folder}").format(folder=self._folder))
