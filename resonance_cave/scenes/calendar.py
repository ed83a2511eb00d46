"""A month of daily puzzles, for either game. A missed day can still be played."""

import calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import Protocol

from pygame import Surface
from pygame.event import Event

from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Page
from resonance_cave.shell import clipboard, text, theme
from resonance_cave.shell.actions import FINDING
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Metrics, cut_left, cut_right, cut_top
from resonance_cave.shell.widgets import Button, Label, Widget
from resonance_cave.words import _, dates, ngettext

FIRST_DAY = date(2026, 1, 1)
_WEEKS = 6


class Daily(Protocol):
    """One game's puzzles of the day."""

    def badges(self) -> Mapping[date, str]:
        """For each day that is solved, "star" or "tick"."""

    def play(self, day: date) -> None: ...

    def result(self, day: date) -> str:
        """A line to share, which spoils nothing."""


def today() -> date:
    return date.today()


def streak(solved: Mapping[date, object]) -> int:
    """Days in a row, up to today or, while that is still to be played, yesterday."""
    last, length = today(), 0
    if last not in solved:
        last -= timedelta(days=1)
    while last - timedelta(days=length) in solved:
        length += 1
    return length


def streak_sentence(solved: Mapping[date, object]) -> str:
    days = streak(solved)
    return ngettext("Streak: {days} day", "Streak: {days} days", days).format(days=days)


def copy_result(game: Game, daily: Daily, day: date) -> None:
    result = f"{daily.result(day)}\n{streak_sentence(daily.badges())}"
    copied = clipboard.copy(result)
    game.toasts.add(
        _("Copied. It gives nothing away.") if copied else _("The clipboard would not take it.")
    )


@dataclass
class _Day(Button):
    def draw(self, surface: Surface, ui: Metrics) -> None:
        self._draw_plate(surface, ui, theme.GOLD if self.primary else theme.RAISED)
        ink = theme.FAINT if not self.enabled else theme.NIGHT if self.primary else theme.TEXT
        inside = self.rect.inflate(-ui.px(22), 0)
        text.write(surface, self.label, inside, ui.font(19), ink, bold=True)
        if self.icon:
            tint = ink if self.primary else theme.GOLD if self.icon == "star" else theme.GOOD
            badge = icon(self.icon, ui.px(24), tint)
            surface.blit(badge, badge.get_rect(midright=inside.midright))


class CalendarPage(Page):
    def __init__(self, game: Game, heading: str, daily: Daily) -> None:
        super().__init__(game)
        self._heading, self._daily = heading, daily
        self._badges = daily.badges()
        self._today = today()
        self._month = today().replace(day=1)
        self.focus = str(today())

    def resume(self) -> None:
        self._badges = self._daily.badges()

    def tick(self, seconds: float) -> None:
        if self._today != today():
            self._today = today()
            self.refresh()

    def intercept_key(self, event: Event) -> bool:
        action = self.game.keymap.bound_to(event.key, event.scancode)
        if action in FINDING:
            self.scroll(FINDING[action])
        return action in FINDING

    def scroll(self, notches: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + notches, 12)
        self._month = min(max(date(year, month + 1, 1), FIRST_DAY), today().replace(day=1))

    def build(self) -> list[Widget]:
        px, area, now = self.ui.px, self.ui.page(760), today()
        area.inflate_ip(0, min(0, px(620) - area.height))
        header = self.header(area, self._heading, streak_sentence(self._badges))
        months, names = cut_top(area, px(42), px(6)), cut_top(area, px(24), px(2))
        widgets: list[Widget] = [
            Label(box, name, 14, theme.MUTED, align="centre")
            for box, name in zip(theme.columns(names, 7, px(6)), dates.weekdays(), strict=True)
        ]
        weeks = calendar.Calendar().monthdatescalendar(self._month.year, self._month.month)
        for row, week in zip(theme.rows(area, _WEEKS, px(6)), weeks, strict=False):
            for box, day in zip(theme.columns(row, 7, px(6)), week, strict=True):
                if day.month == self._month.month:
                    choose, badge = partial(self._choose, day), self._badges.get(day, "")
                    widgets.append(
                        _Day(
                            box,
                            str(day.day),
                            choose,
                            badge,
                            name=str(day),
                            said=self._said(day),
                            enabled=day <= now,
                            primary=day == now,
                        )
                    )
        earlier, later = cut_left(months, px(64)), cut_right(months, px(64))
        return [
            *widgets,
            Button(
                earlier,
                "",
                partial(self.scroll, -1),
                "left",
                name="earlier",
                said=_("Earlier month"),
                enabled=self._month > FIRST_DAY,
            ),
            Button(
                later,
                "",
                partial(self.scroll, 1),
                "right",
                name="later",
                said=_("Later month"),
                enabled=self._month < now.replace(day=1),
            ),
            Label(months, dates.month_of(self._month), 21, theme.GOLD, bold=True, align="centre"),
            *header,
        ]

    def introduction(self) -> list[str]:
        return [streak_sentence(self._badges)]

    def spoken_messages(self) -> list[str]:
        return [dates.month_of(self._month)]

    def _said(self, day: date) -> str:
        badge = {"star": _("solved with a star"), "tick": _("solved")}.get(
            self._badges.get(day, "")
        )
        parts = dates.day_of(day), _("today") if day == self._today else "", badge
        return ", ".join(filter(None, parts))

    def _choose(self, day: date) -> None:
        if day not in self._badges:
            self._daily.play(day)
            return
        choices = (
            Choice(_("Play again"), partial(self._daily.play, day), "play", name="play"),
            Choice(
                _("Copy your result"),
                partial(copy_result, self.game, self._daily, day),
                "copy",
                name="copy",
            ),
            Choice(_("Back"), icon="left", name="back"),
        )
        self.game.push(
            Dialog(self.game, dates.day_of(day), self._daily.result(day), choices, width=460)
        )
