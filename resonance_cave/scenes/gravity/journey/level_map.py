"""The journey as a cut through the mountain: what is cleared, what is open, and what would open."""

from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from pygame import Rect, Surface
from pygame.event import Event

from resonance_cave.chapters import Chapter, Ending
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.journey import map_panel
from resonance_cave.scenes.gravity.journey.arrival import Arrival, Opening
from resonance_cave.scenes.gravity.journey.ending import ENDINGS
from resonance_cave.scenes.gravity.journey.map_panel import ChapterButton
from resonance_cave.scenes.gravity.library.cards import (
    badge_of,
    choose_level,
    picture_of,
    score_note,
)
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.gravity.session.locks import Stop
from resonance_cave.scenes.gravity.view.art.medals import medal
from resonance_cave.scenes.gravity.view.mountain import Chamber, MountainView
from resonance_cave.scenes.gravity.view.mountain_plan import WIDTH, Plan
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell import theme
from resonance_cave.shell.actions import FINDING, Action, Press
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.theme import cut_bottom, cut_right, cut_top
from resonance_cave.shell.widgets import Button, Control, Label, Picture, Widget
from resonance_cave.storage.kept import LAST_LEVEL
from resonance_cave.words import _

_CHAPTER_KEYS = {Action.NEXT: 1, Action.RETRACE: 1, Action.PREVIEW: -1}


def _plan(game: Game) -> Plan:
    return Plan(game.shared(Journey).stops)


class LevelMap(Screen):
    _panel: Rect
    _viewport: Rect
    _shown: Stop[Entry]  # in the panel
    _miner_at: Stop[Entry]
    _played: bool
    _just_arrived: bool

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._journey = game.shared(Journey)
        self._mountain: MountainView | None = None
        self._picture: tuple[Stop[Entry], Surface] | None = None
        self._take_stock()

    def carry_on(self) -> None:
        """Once every open level is finished, the map itself is where to carry on."""
        if stop := self._journey.in_hand():
            self._play(stop)

    def resume(self) -> None:
        if self._played:
            self._take_stock()

    def resize(self) -> None:
        self._panel = self.ui.area.inflate(-self.ui.px(16), -self.ui.px(16))
        self._panel = cut_right(self._panel, self.ui.wide(226))
        self._viewport = Rect(0, 0, self._panel.left - self.ui.px(9), self.ui.size[1])
        self._mountain = self._picture = None

    def tick(self, seconds: float) -> None:
        if self._just_arrived:
            self._just_arrived = False
            self._show_what_is_new()
        if self._view.tick(seconds):
            self.refresh()
        elif not (self._picture and self._picture[0] is self._shown):
            size = map_panel.picture_size(self._card_box(), self.ui)
            locked = self._shown not in self._standing.open
            self._picture = self._shown, picture_of(self._shown.entry, size, locked)
            self.refresh()

    def press(self, press: Press) -> None:
        if press.action in _CHAPTER_KEYS:
            chapters = self._journey.chapters
            way = -1 if press.shift else _CHAPTER_KEYS[press.action]
            self._go_to(chapters[(chapters.index(self._shown.chapter) + way) % len(chapters)])
            self.game.audio.play("menu_move")
        else:
            super().press(press)
        if stop := self._journey.stop(self.focus):
            self._view.look_at(stop)

    def intercept_key(self, event: Event) -> bool:
        """The tunnels wind, so a listener can also go through the caves in their order."""
        action = self.game.keymap.bound_to(event.key, event.scancode)
        if action not in FINDING or not self.game.speech.is_on:
            return False
        way, stops = FINDING[action], self._journey.stops
        stop = stops[(stops.index(self._shown) + way) % len(stops)]
        self.focus = stop.key
        self._view.look_at(stop)
        self.game.audio.play("menu_move")
        return True

    def spoken_name(self) -> str:
        return _("Level map")

    def introduction(self) -> list[str]:
        return [] if self.game.speech.is_brief else self.spoken_keys()[:1]

    def spoken_keys(self) -> list[str]:
        order = _(
            "{find_next} and {find_previous} go through the caves, and {next} through the regions."
        )
        others = _("The arrows follow the map, {confirm} plays, and {back} goes back.")
        return [words.format(**self.game.control_names()) for words in (order, others)]

    def spoken_text(self) -> list[str]:
        chapters = (widget.spoken() for widget in self.widgets if isinstance(widget, ChapterButton))
        return [self.spoken_focus(), _(self._shown.chapter.description), *chapters]

    def reachable_from(self, origin: Control, dx: int, dy: int) -> list[Control]:
        """Up and down keep to the mountain, or to the panel."""
        if not isinstance(origin, Chamber) and dx < 0:
            return [control for control in [self.control(self._shown.key)] if control]
        controls = super().reachable_from(origin, dx, dy)
        alike = [c for c in controls if isinstance(c, Chamber) == isinstance(origin, Chamber)]
        at_the_edge = dx > 0 and all(control.rect.x < origin.rect.right for control in alike)
        return controls if at_the_edge else alike

    def scroll(self, notches: int) -> None:
        self._view.scroll_by(3 * notches * self._view.cell)

    def toast_room(self) -> Rect:
        return self._viewport.inflate(-self.ui.px(32), -self.ui.px(24))

    def paint_background(self, surface: Surface) -> None:
        self._view.paint(surface)
        side = Rect(self._viewport.topright, self.ui.size).clip(self.ui.area)
        surface.fill(theme.NIGHT, side)
        surface.fill(theme.EDGE, side.move_to(width=max(1, self.ui.px(1))))

    def build(self) -> list[Widget]:
        self._shown = self._journey.stop(self.focus) or self._shown
        if self._shown in self._standing.open:
            self._miner_at = self._shown
        plan = self.game.shared(_plan)
        headings = (self._heading(chapter, top) for chapter, top in plan.headings.items())
        return [
            *headings,
            *self._medals(plan),
            *map(self._chamber, plan.chambers.items()),
            *self._side_panel(),
        ]

    # Where the player goes.

    def _take_stock(self) -> None:
        self._standing = self._journey.standing()
        self._journey.shown_open |= self._standing.cleared
        self._shown = self._miner_at = self._journey.in_hand() or self._journey.last_opened()
        self.focus, self._played, self._just_arrived = self._shown.key, False, True
        self.music = self._journey.last_opened().chapter.region.music
        self._mountain = self._picture = None

    def _show_what_is_new(self) -> None:
        view, journey = self._view, self._journey
        for stop in journey.stops:
            if stop in self._standing.open - journey.shown_open:
                view.light(stop)
        journey.shown_open |= self._standing.open
        if news := journey.take_news():
            self.game.toasts.add(" ".join(news))

    def _go_to(self, chapter: Chapter) -> None:
        stops, standing = self._standing.stops_of(chapter), self._standing
        self._shown = next((s for s in stops if s in standing.open - standing.cleared), stops[0])
        self.focus = self._shown.key
        self._view.look_at(self._shown)

    def _choose(self, stop: Stop[Entry]) -> None:
        if stop in self._standing.open:
            choose_level(self.game, stop.entry, partial(self._play, stop))
        else:
            self.game.audio.play("blocked")
            self.game.speech.tell(self.spoken_focus)

    def _play(self, stop: Stop[Entry]) -> None:
        self._played = True
        self.game.push(self._screen_for(stop))

    def _screen_for(self, stop: Stop[Entry]) -> Scene:
        self.game.store.keep(LAST_LEVEL, stop.key)
        if not self._journey.take_arrival(stop.chapter):
            return self._level(stop)
        interlude = Opening if stop is self._journey.stops[0] else Arrival
        return interlude(self.game, stop.chapter, partial(self._level, stop))

    def _level(self, stop: Stop[Entry]) -> Play:
        onward = partial(self._go_on, stop)
        return Play(self.game, replace(stop.entry, onward=onward, news=self._journey.take_news))

    def _go_on(self, won: Stop[Entry], finished: Scene) -> None:
        ending = won.chapter.ending
        if ending and self._standing.is_last(won):
            self.game.replace(finished, ENDINGS[ending](self.game, won.chapter))
        elif following := self._journey.after(won):
            self.game.replace(finished, self._screen_for(following))
        else:
            self.game.pop_to(self)

    # What is shown.

    @property
    def _view(self) -> MountainView:
        if self._mountain is None:
            plan, lit = self.game.shared(_plan), self._journey.shown_open
            self._mountain = MountainView(self.game, plan, self._viewport, lit, self._shown)
        return self._mountain

    def _heading(self, chapter: Chapter, top: int) -> Label:
        box = self._view.place_of(Rect(0, top, WIDTH, 2))
        size = self._view.cell * 1.05 / self.ui.unit / self.ui.text_scale
        return Label(box, _(chapter.title), size, chapter.region.light, bold=True, align="centre")

    def _ending_reached(self, chapter: Chapter) -> Ending | None:
        last = self._standing.stops_of(chapter)[-1]
        return chapter.ending if last in self._standing.cleared else None

    def _medals(self, plan: Plan) -> list[Widget]:
        """Each heading has its ending's on the left, and on the right one for all at par."""
        view, standing = self._view, self._standing
        widgets: list[Widget] = []
        for chapter, top in plan.headings.items():
            left, right = (view.place_of(Rect(x, top, 2, 2)) for x in (9, WIDTH - 11))
            if ending := self._ending_reached(chapter):
                widgets.append(Picture(left, medal(left.width, ending)))
            if standing.starred.issuperset(standing.stops_of(chapter)):
                widgets.append(Picture(right, medal(right.width, None)))
        return widgets

    def _chamber(self, placed: tuple[Stop[Entry], Rect]) -> Chamber:
        stop, cells = placed
        return Chamber(
            self._view.place_of(cells).inflate(self._view.cell, self._view.cell),
            ascii_uppercase[stop.index % 26] if stop.chapter.beside else str(stop.index + 1),
            partial(self._choose, stop),
            badge_of(stop.entry, self.game.store),
            name=stop.key,
            locked=stop not in self._standing.open,
            occupied=stop is self._miner_at,
            describe=partial(map_panel.spoken_card, stop, self._standing, self.game.store),
        )

    def _card_box(self) -> Rect:
        px, box = self.ui.px, self._panel.copy()
        cut_top(box, px(40), px(6))
        cut_bottom(box, min(px(29) * len(self._journey.chapters), box.height // 2), px(3))
        return box.move_to(height=min(box.height, px(166) + self.ui.font(146)))

    def _side_panel(self) -> list[Widget]:
        px, standing, stop = self.ui.px, self._standing, self._shown
        top, card = cut_top(self._panel.copy(), px(40)), self._card_box()
        back = theme.cut_left(top, self.ui.wide(104), px(4))
        tally = _("{cleared} of {count} cleared\n{stars} at par").format(
            cleared=len(standing.cleared),
            count=len(self._journey.stops),
            stars=len(standing.starred),
        )
        is_perfect = len(standing.starred) == len(self._journey.stops)
        picture = self._picture[1] if self._picture and self._picture[0] is stop else None
        score, chapters = score_note(stop.entry, self.game.store), self._journey.chapters
        height = min(px(38) * len(chapters), self._panel.bottom - card.bottom - px(6))
        rows = theme.rows(
            Rect(card.x, card.bottom + px(6), card.width, height), len(chapters), px(3)
        )
        return [
            Button(back, _("Back"), self.back, "left", name="back"),
            Label(top, tally, 14, theme.GOLD if is_perfect else theme.TEXT, align="right"),
            *map_panel.level_card(self.ui, card, stop, standing, picture, score),
            *map(self._chapter_button, rows, chapters),
        ]

    def _chapter_button(self, box: Rect, chapter: Chapter) -> ChapterButton:
        standing = self._standing
        stops = standing.stops_of(chapter)
        locked = standing.open.isdisjoint(stops)
        return ChapterButton(
            box,
            _(chapter.title),
            partial(self._go_to, chapter),
            "lock" if locked else "star" if standing.starred.issuperset(stops) else "",
            name=chapter.name,
            note="" if locked else f"{len(standing.cleared.intersection(stops))} / {len(stops)}",
            tint=theme.mix(chapter.region.stones[0][1], chapter.region.light, 0.4),
            finished=self._ending_reached(chapter),
            chosen=chapter is self._shown.chapter,
        )
