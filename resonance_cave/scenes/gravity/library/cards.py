"""A level's card, and the cards of a page."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from functools import partial

import pygame
from pygame import Rect, Surface

from resonance_cave.chapters import Region
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.play.playback import watch_best
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.picture import thumbnail
from resonance_cave.shell import text, theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Metrics, cut_bottom, cut_top
from resonance_cave.shell.vector import panel
from resonance_cave.shell.widgets import Control
from resonance_cave.storage import Store
from resonance_cave.words import _

_MOST_THUMBNAILS = 40
_LOCKED_TINT = (115, 130, 200)


def picture_of(entry: Entry, size: tuple[int, int], locked: bool) -> Surface:
    image = thumbnail(entry.level, size, region=entry.region, veiled=entry.veiled)
    if locked:
        image = pygame.transform.grayscale(image)
        image.fill(_LOCKED_TINT, special_flags=pygame.BLEND_RGB_MULT)
    return image


def score_note(entry: Entry, store: Store) -> str:
    score, par = entry.score(store), entry.level.par
    if entry.best(store):
        note = _("Best {best} · par {par}") if par else _("Best {best}")
    else:
        note = _("Old best {best}") if score else _("Par {par}") if par else ""
    return note.format(best=score and score.moves, par=par)


def badge_of(entry: Entry, store: Store) -> str:
    return "star" if entry.at_par(store) else "tick" if entry.score(store) else ""


def badge_name(badge: str) -> str:
    return {"star": _("cleared with a star"), "tick": _("cleared")}.get(badge, "")


def choose_level(game: Game, entry: Entry, play: Callable[[], object]) -> None:
    if entry.best(game.store) is None:
        play()
        return
    choices = (
        Choice(_("Play"), play, "play", name="play"),
        Choice(_("Watch your best run"), partial(watch_best, game, entry), "eye", name="watch"),
        Choice(_("Back"), name="back", icon="left"),
    )
    game.push(Dialog(game, entry.heading, "", choices))


def _parts(card: Rect, ui: Metrics) -> tuple[Rect, Rect, Rect]:
    """The picture, the title and the line beneath it."""
    inside = card.inflate(-ui.px(12), -ui.px(12))
    note = cut_bottom(inside, ui.font(19))
    title = cut_bottom(inside, ui.font(22 if card.width > ui.font(150) else 37), ui.px(4))
    return inside, title, note


@dataclass
class LevelCard(Control):
    on_press: Callable[[], object] = field(compare=False)
    _: KW_ONLY
    image: Surface | None = None
    number: str = ""
    note: str = ""
    # The icon in the middle of the picture, and the badge on its corner.
    cover: str = ""
    badge: str = ""
    # What would open it.
    lock: str = ""

    def spoken(self) -> str:
        state = _("Locked") if self.cover == "lock" else badge_name(self.badge)
        parts = self.number, self.label, state, self.note, self.lock
        return ", ".join(filter(None, parts)).replace(" · ", ", ")

    def activate(self, place: tuple[int, int] | None) -> None:
        self.on_press()

    def draw(self, surface: Surface, ui: Metrics) -> None:
        self._draw_plate(surface, ui)
        picture, title, note = _parts(self.rect, ui)
        ink = theme.TEXT if self.enabled else theme.FAINT
        surface.blit(self.image or panel(picture.size, theme.NIGHT, theme.NIGHT, ui.px(6)), picture)
        if self.cover:
            tint = theme.BAD if self.cover in ("exclaim", "cross") else theme.MUTED
            cover = icon(self.cover, ui.px(30), tint)
            surface.blit(cover, cover.get_rect(center=picture.center))
        top = cut_top(picture.inflate(-ui.px(10), -ui.px(6)), ui.px(22))
        if self.number:
            gold = theme.GOLD if self.enabled else theme.MUTED
            room = max(1, picture.width - ui.px(40)), ui.px(20)
            number = text.render(self.number, ui.px(15), gold, room, bold=True)
            tag = number.get_rect().inflate(ui.px(12), ui.px(2)).move_to(topleft=picture.topleft)
            surface.blit(panel(tag.size, theme.NIGHT, theme.NIGHT, ui.px(6)), tag)
            surface.blit(number, number.get_rect(center=tag.center))
        if self.badge:
            colour = theme.GOLD if self.badge == "star" else theme.GOOD
            badge = signs.badge(ui.px(25), self.badge, colour)
            surface.blit(badge, badge.get_rect(topright=top.move(ui.px(3), 0).topright))
        text.write(surface, self.label, title, ui.font(14), ink, bold=True, align="centre")
        text.write(surface, self.note, note, ui.font(13), theme.MUTED, align="centre")


class Cards:
    """A page's cards. Thumbnails are drawn one a tick, so that the page opens at once."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._thumbnails: dict[tuple[Region, str, bool], Surface] = {}
        self._wanted: list[tuple[Entry, bool]] = []
        self._picture_size = (1, 1)

    def resize(self) -> None:
        self._thumbnails.clear()

    def draw_one(self) -> bool:
        """True if a thumbnail was drawn, and so the page is to be built again."""
        if wanted := bool(self._wanted):
            entry, locked = self._wanted[0]
            picture = picture_of(entry, self._picture_size, locked)
            self._thumbnails[entry.region, entry.fingerprint, locked] = picture
            if len(self._thumbnails) > _MOST_THUMBNAILS:
                del self._thumbnails[next(iter(self._thumbnails))]
        return wanted

    def grid(self, area: Rect, across: int, down: int) -> list[Rect]:
        """Call first in each build."""
        gap, self._wanted = self._game.ui.px(8), []
        places = [
            box for row in theme.rows(area, down, gap) for box in theme.columns(row, across, gap)
        ]
        self._picture_size = _parts(places[0], self._game.ui)[0].size
        return places

    def thumbnail(self, entry: Entry, locked: bool = False) -> Surface | None:
        image = self._thumbnails.get((entry.region, entry.fingerprint, locked))
        if image is None:
            self._wanted.append((entry, locked))
        return image

    def card(
        self,
        box: Rect,
        entry: Entry,
        play: Callable[[], object],
        number: str = "",
        locked: bool = False,
    ) -> LevelCard:
        store = self._game.store
        return LevelCard(
            box,
            entry.heading,
            partial(choose_level, self._game, entry, play),
            name=entry.key,
            enabled=not locked,
            image=self.thumbnail(entry, locked),
            number=number,
            note="" if locked else score_note(entry, store),
            cover="lock" if locked else "",
            badge=badge_of(entry, store),
        )
