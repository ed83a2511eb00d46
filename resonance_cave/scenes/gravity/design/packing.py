"""`pack --window`: the progress and the outcome of packing, which Tiled has no way to show."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from resonance_cave.scenes.files import show_folder
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Page
from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Colour, cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Plate, ProgressBar, Widget
from resonance_cave.tasks import collection
from resonance_cave.words import _
from resonance_cave.words.packs import packed_lines

_MOST_LINES = 8


class Packing(Page):
    def __init__(self, game: Game, folder: Path, out: Path) -> None:
        super().__init__(game)
        self._folder, self._out = folder, out
        self._start()

    def _start(self) -> None:
        self._job = self.game.worker.submit(collection.pack, self._folder, self._out)
        self._waited, self._is_over = 0.0, False

    def tick(self, seconds: float) -> None:
        if not self._is_over:
            self._waited += seconds
            self._is_over = self._job.done
            self.refresh()
            if self._is_over:
                self.game.speech.say(*(w.text for w in self.widgets if isinstance(w, Label)))

    def back(self) -> None:
        self.game.quit()

    def build(self) -> list[Widget]:
        if packed := self._job.result:
            *remarks, wrote = packed_lines(
                packed.file, packed.levels, packed.unproved, packed.warnings
            )
            advice = _("Send this file to a friend, who can drop it on the game's window.")
            show = partial(show_folder, self.game, packed.file.parent)
            return self._card(
                ("tick", theme.GOOD),
                _("Packed"),
                [wrote, advice, *remarks],
                ("folder", _("Show the folder"), show),
            )
        if error := self._job.error:
            again = ("restart", _("Pack again"), self._start)
            emblem = "exclaim", theme.BAD
            return self._card(emblem, _("Nothing was packed"), str(error).splitlines(), again)
        seconds = _("{seconds} s").format(seconds=int(self._waited))
        return self._card(("clock", theme.GOLD), _("Proving every level…"), [seconds], None)

    def _card(
        self,
        emblem: tuple[str, Colour],
        heading: str,
        lines: list[str],
        choice: tuple[str, str, Callable[[], object]] | None,
    ) -> list[Widget]:
        """With no `choice`, it is still at work."""
        ui, px = self.ui, self.ui.px
        shown = [*lines[:_MOST_LINES], *["…"][: len(lines[_MOST_LINES:])]]
        body = "\n".join(line.removeprefix(f"{self._folder}{os.sep}") for line in shown)
        room = (px(640), px(330))
        words = text.render(body, ui.font(16), theme.MUTED, room, False, "centre").height + px(6)
        inside = Rect(0, 0, room[0], words + px(164 if choice else 190))
        inside.center = ui.area.center
        widgets: list[Widget] = [
            Plate(inside.inflate(px(48), px(48)), edge=theme.EDGE),
            Picture(cut_top(inside, px(52)), icon(emblem[0], px(46), emblem[1])),
            Label(cut_top(inside, px(42), px(8)), heading, 26, bold=True, align="centre"),
        ]
        left, right = theme.columns(foot := cut_bottom(inside, px(42), px(14)), 2, px(12))
        if choice:
            symbol, label, then = choice
            widgets.append(Button(left, label, then, symbol, name=symbol, primary=True))
            widgets.append(Button(right, _("Close"), self.back, "cross", name="close"))
        else:
            done = round(self._job.progress or 0, 2)
            widgets.append(ProgressBar(cut_top(inside, px(14), px(12)), done))
            place = foot.inflate(-foot.width // 2, 0)
            widgets.append(Button(place, _("Cancel"), self.back, name="cancel"))
        return [*widgets, Label(inside, body, 16, theme.MUTED, align="centre", top=True)]
