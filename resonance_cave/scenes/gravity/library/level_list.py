"""Pages of cards for maps on the disk. Only the maps of the page in view are kept in memory."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any, TypeVar

from pygame import Rect

from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Job, TaskError
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.library.cards import Cards, LevelCard
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.screen import Page
from resonance_cave.scenes.waiting import explain_failure, wait_for
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.theme import cut_right
from resonance_cave.shell.widgets import Button, Label, Widget
from resonance_cave.tasks import collection
from resonance_cave.words import _

_T = TypeVar("_T")
_ACROSS, _DOWN = 4, 2
_A_PAGE = _ACROSS * _DOWN


class LevelList(Page):
    """Each of `paths` has a card, which is named after it."""

    is_menu = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.cards = Cards(game)
        self.paths: list[Path] = []
        self.removing = False
        self._page = 0
        self._untouched = True
        self._levels: dict[Path, Job[Level]] = {}
        self._arrived = 0
        self._listing: tuple[Job[Any], Callable[[Any], None]] | None = None

    # What each list has of its own.

    def read_again(self) -> None:
        """Call `await_listing`."""
        raise NotImplementedError

    def entry_for(self, path: Path, level: Level) -> Entry:
        raise NotImplementedError

    def card_for(self, box: Rect, path: Path) -> LevelCard:
        return self.level_card(box, path, path.name)

    def following(self, path: Path) -> Path | None:
        """The map that Next leads to."""
        later = self.paths[self.paths.index(path) + 1 :] if path in self.paths else []
        return next(iter(later), None)

    # Reading.

    @property
    def is_reading(self) -> bool:
        return self._listing is not None or not all(job.done for job in self._levels.values())

    def await_listing(self, job: Job[_T], then: Callable[[_T], None]) -> None:
        self.leave()
        self._listing = job, then

    def level_at(self, path: Path) -> Job[Level]:
        if path not in self._levels:
            self._levels[path] = self.game.worker.submit(collection.read_level, path)
        return self._levels[path]

    def regain_focus(self) -> None:
        self.read_again()

    def leave(self) -> None:
        if self._listing:
            self._listing[0].cancel()

    def resize(self) -> None:
        self.cards.resize()

    def tick(self, seconds: float) -> None:
        if self.cards.draw_one():
            self.refresh()
        if self._listing and self._listing[0].done and self.game.scene is self:
            (job, then), self._listing = self._listing, None
            self._forget_levels()
            if job.error:
                self._offer_to_read_again(job.error)
            else:
                then(job.result)
                self.scroll(0)
            self.refresh()
        if (arrived := sum(job.done for job in self._levels.values())) != self._arrived:
            self._arrived = arrived
            self.refresh()

    def _forget_levels(self) -> None:
        while self._levels:
            self._levels.popitem()[1].cancel()
        self._arrived = 0

    def _offer_to_read_again(self, error: Exception) -> None:
        choices = (
            Choice(_("Try again"), self.read_again, name="again"),
            Choice(_("Back"), self.back, name="back"),
        )
        heading, emblem = _("The levels could not be listed"), ("exclaim", theme.BAD)
        self.game.push(
            Dialog(
                self.game, heading, str(error), choices, emblem=emblem, on_back=self.back, width=560
            )
        )

    # Pages.

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self.paths) / _A_PAGE))

    def scroll(self, notches: int) -> None:
        page = max(0, min(self._pages - 1, self._page + notches))
        if page != self._page:
            self._page = page
            words = _("Page {number} of {count}")
            self.game.speech.say(words.format(number=page + 1, count=self._pages))
            self._forget_levels()

    def turn_to(self, path: Path) -> None:
        if path in self.paths:
            self.scroll(self.paths.index(path) // _A_PAGE - self._page)
            self.focus = str(path)

    def page_of_cards(self, area: Rect) -> list[Widget]:
        shown = zip(
            self.cards.grid(area, _ACROSS, _DOWN), self.paths[self._page * _A_PAGE :], strict=False
        )
        cards: list[Widget] = []
        for box, path in shown:
            card = replace(self.card_for(box, path), name=str(path))
            if self.removing:
                card = replace(
                    card, on_press=partial(self.ask_to_remove, path, card.label), cover="cross"
                )
            cards.append(card)
        return cards

    def bar(self, bar: Rect, choices: Sequence[Choice]) -> list[Widget]:
        px, widgets = self.ui.px, list[Widget]()
        if self._pages > 1:
            onward, count, back = (cut_right(bar, px(width)) for width in (40, 62, 40))
            cut_right(bar, px(8))
            widgets += [
                Button(
                    back,
                    "",
                    partial(self.scroll, -1),
                    "left",
                    name="previous-page",
                    said=_("Previous page"),
                ),
                Label(count, f"{self._page + 1} / {self._pages}", 15, align="centre"),
                Button(
                    onward,
                    "",
                    partial(self.scroll, 1),
                    "right",
                    name="next-page",
                    said=_("Next page"),
                ),
            ]
        if self.paths:
            label = _("Keep all") if self.removing else _("Remove…")
            choices = [*choices, Choice(label, self._toggle_removing, "erase", name="remove")]
        boxes = theme.columns(bar, max(len(choices), 1), px(6))
        for box, choice in zip(boxes, choices, strict=False):
            widgets.append(Button(box, choice.label, choice.then, choice.icon, name=choice.name))
        return widgets

    def level_card(
        self, box: Rect, path: Path, title: str, number: str = "", lock: str = ""
    ) -> LevelCard:
        """`lock` says what would open it, if it is not open."""
        job = self.level_at(path)
        if job.result is None:
            note, cover = (_("See why"), "exclaim") if job.error else ("", "")
            choose = partial(self._choose_unread, path, lock)
            return LevelCard(box, title, choose, name="", number=number, note=note, cover=cover)
        entry = self.entry_for(path, job.result)
        card = self.cards.card(
            box, entry, partial(self.play, path, None), number, locked=bool(lock)
        )
        return (
            replace(card, enabled=True, lock=lock, on_press=partial(self.game.toasts.add, lock))
            if lock
            else card
        )

    # Playing and removing.

    def play(self, path: Path, instead_of: Scene | None) -> None:
        def begin(level: Level) -> None:
            entry = replace(self.entry_for(path, level), onward=partial(self._go_on, path))
            if instead_of:
                self.game.replace(instead_of, Play(self.game, entry))
            else:
                self.game.push(Play(self.game, entry))

        self.turn_to(path)
        job = self.level_at(path)
        if job.result is None:
            # It failed or is still to come, and the wait may cancel it: the card gets its own.
            del self._levels[path]
        wait_for(self.game, _("Reading…"), job, begin, _("This map cannot be played"))

    def _choose_unread(self, path: Path, lock: str) -> None:
        if lock:
            self.game.toasts.add(lock)
        else:
            self.play(path, None)

    def _go_on(self, path: Path, finished: Scene) -> None:
        if following := self.following(path):
            self.play(following, finished)
        else:
            self.game.pop_to(self)

    def press(self, press: Press) -> None:
        card, self._untouched = self.control(self.focus), False
        if press.action is Action.ERASE and isinstance(card, LevelCard):
            self.ask_to_remove(Path(card.name), card.label)
        elif press.action is Action.BACK and self.removing:
            self.removing = False
        else:
            super().press(press)

    def _toggle_removing(self) -> None:
        self.removing = not self.removing
        self.game.speech.say(_("Choose the level to remove") if self.removing else "")

    def spoken_focus(self) -> str:
        """On opening it waits for the reading, or it would be said twice."""
        job = self._levels.get(Path(self.focus))
        is_coming = (self._listing and not self.paths) or (job and not job.done)
        return "" if is_coming and self._untouched else super().spoken_focus()

    def spoken_keys(self) -> list[str]:
        removing = _("{erase} removes the one that you are on.").format(**self.game.control_names())
        return [super().spoken_keys()[0], removing if self.paths else ""]

    def ask_to_remove(
        self, path: Path, title: str, then: Callable[[], object] | None = None
    ) -> None:
        def remove() -> None:
            try:
                collection.remove(path)
            except TaskError as error:
                explain_failure(self.game, _("It was not removed"), error)
            else:
                (then or self.read_again)()

        self.removing = False
        body = _(
            "“{title}” will be deleted from this computer, with any edits of yours. "
            "Your scores are kept."
        )
        choices = Choice(_("Keep it"), name="keep"), Choice(_("Remove it"), remove, name="remove")
        self.game.push(
            Dialog(self.game, _("Remove it?"), body.format(title=title), choices, width=460)
        )
