"""The title screen."""

from functools import partial

import pygame
from pygame import Rect, Surface

from resonance_cave import __version__
from resonance_cave.scenes.game import Game, Place
from resonance_cave.scenes.gravity.view.art.rocks import Look, draw_rock
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell import text, theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.theme import cut_top
from resonance_cave.shell.vector import cached, clear_surface, fill, gradient, svg
from resonance_cave.shell.widgets import Button, Label, Picture, Widget
from resonance_cave.storage.kept import LAST_LEVEL
from resonance_cave.words import _

_VISTA = (
    "###...#####",
    "#..*....###",
    "#::..a...:#",
    "##:####.::#",
    "#.......#*#",
    ".@a..O..#::",
    "::::##:.:::",
    "#:*::#:..X#",
    "##::O::####",
)


def _lettering(word: str, size: int, top: str, bottom: str) -> Surface:
    letters = text.render(word, size, theme.WHITE, bold=True)
    shading = gradient("g", (0, 25), (0, 80), top, bottom) + fill("M0 0H100V100H0Z", "url(#g)")
    tinted = pygame.transform.scale(svg(shading, 32), letters.size)
    tinted.blit(letters, special_flags=pygame.BLEND_RGBA_MULT)
    depth = max(2, size // 16)
    raised = clear_surface((letters.width, letters.height + depth))
    shadow = text.render(word, size, (5, 6, 14), bold=True)
    raised.blits([(shadow, (0, drop)) for drop in range(1, depth + 1)])
    raised.blit(tinted)
    return raised


@cached(1)
def _logo(size: int) -> Surface:
    """RESONANCE, with a resonance rock for its O, over CAVE."""
    first = [
        _lettering("RES", size, "#ffffff", "#9fc4f0"),
        draw_rock(size * 9 // 10, Look("a"), 1),
        _lettering("NANCE", size, "#ffffff", "#9fc4f0"),
    ]
    cave = _lettering("CAVE", size * 8 // 5, "#ffe9a8", "#f09a38")
    logo = clear_surface((sum(part.width for part in first), size * 27 // 10))
    x = 0
    for part in first:
        logo.blit(part, part.get_rect(x=x, centery=size * 6 // 10))
        x += part.width
    logo.blit(cave, cave.get_rect(centerx=x // 2, y=size * 8 // 10))
    return logo


class Title(Screen):
    music = "title"
    is_menu = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._vista: Surface | None = None
        self._seen = False
        self._shelf: list[Widget] | None = None

    def resize(self) -> None:
        self._vista = self._shelf = None

    def resume(self) -> None:
        self._shelf = None

    def tick(self, seconds: float) -> None:
        # The menu is up first, and the cave fades in behind it.
        if self._vista is None and self._seen:
            self._vista = self._draw_vista()
            self.game.fade_in()
            self.game.damage()
        if self._shelf is None and self._seen:
            self._shelf = self._medals()
            self.refresh()

    def paint_background(self, surface: Surface) -> None:
        self._seen = True
        if self._vista:
            surface.blit(self._vista)
        else:
            surface.fill(theme.NIGHT)

    def spoken_name(self) -> str:
        return "Resonance Cave"

    def back(self) -> None:
        choices = (
            Choice(_("Keep playing"), name="keep-playing"),
            Choice(_("Quit"), self.game.quit, name="quit"),
        )
        unsaved = _("Save progress is off, so what you have played will be forgotten.")
        body = unsaved if self._has_unsaved_play() else ""
        self.game.push(Dialog(self.game, _("Leave the cave?"), body, choices))

    def _has_unsaved_play(self) -> bool:
        return not self.game.settings.save_progress and self.game.store.kept(LAST_LEVEL) is not None

    def _quit(self) -> None:
        if self._has_unsaved_play():
            self.back()
        else:
            self.game.quit()

    def build(self) -> list[Widget]:
        px = self.ui.px
        menu = self._menu_area()
        widgets: list[Widget] = [Picture(cut_top(menu, px(126), px(18)), _logo(px(46)))]
        resuming = self.game.store.kept(LAST_LEVEL) is not None
        play = _("Continue") if resuming else _("Play")
        box = cut_top(menu, px(54), px(8))
        widgets.append(
            Button(
                box,
                play,
                partial(self.game.open, Place.LEVEL_IN_HAND),
                "play",
                name="play",
                primary=True,
                align="left",
            )
        )
        for label, place, symbol in (
            (_("Level map"), Place.LEVEL_MAP, "map"),
            (_("Endless caves"), Place.ENDLESS, "endless"),
            (_("Cave Puzzle"), Place.CAVE_PUZZLE, "grid"),
            (_("Custom levels"), Place.CUSTOM_LEVELS, "folder"),
            (_("How to play"), Place.GUIDE, "book"),
        ):
            box, open_it = cut_top(menu, px(44), px(8)), partial(self.game.open, place)
            widgets.append(Button(box, label, open_it, symbol, name=place, align="left"))
        settings, leave = theme.columns(cut_top(menu, px(44), px(8)), 2, px(8))
        return [
            *widgets,
            Button(
                settings,
                _("Settings"),
                partial(self.game.open, Place.SETTINGS),
                "settings",
                name="settings",
                align="left",
            ),
            Button(leave, _("Quit"), self._quit, "power", name="quit", align="left"),
            Label(menu, __version__, 12, theme.FAINT, align="centre"),
            *(self._shelf or ()),
        ]

    def _medals(self) -> list[Widget]:
        """They need the levels, which are not loaded for the first frame, or for a new player."""
        if self.game.store.kept(LAST_LEVEL) is None:
            return []
        from resonance_cave.scenes.gravity.journey.shelf import shelf
        from resonance_cave.scenes.gravity.session.honours import honours
        from resonance_cave.scenes.gravity.session.journey import Journey

        journey, room = self.game.shared(Journey), self.ui.area.inflate(0, -self.ui.px(28))
        theme.cut_left(room, self._menu_area().right + self.ui.px(16))
        return shelf(self.ui, room, honours(journey.stops, journey.standing()))

    def _menu_area(self) -> Rect:
        menu = self.ui.centred(300 * self.ui.text_excess, 548)
        menu.x = self.ui.px(24) + max(0, self.ui.size[0] - self.ui.wide(800)) // 4
        return menu

    def _draw_vista(self) -> Surface:
        # Imported late, so that the menu comes sooner.
        from resonance_cave.gravity.notation import parse_picture
        from resonance_cave.gravity.rules import start
        from resonance_cave.scenes.gravity.view.picture import draw_part

        level, (width, height) = parse_picture(_VISTA), self.ui.size
        left = self._menu_area().right + self.ui.px(16)
        cell = int(min((width - left) / (level.width + 0.9), height / (level.height + 1.4)))
        x, y = (width + left - level.width * cell) // 2, (height - level.height * cell) // 2
        return draw_part(level, start(level), cell, Rect(-x, -y, width, height))
