"""A box with a heading, some words and a choice of buttons, over the scene beneath."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from resonance_cave.shell import text, theme
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.icons import icon
from resonance_cave.shell.scene import Host, Scene
from resonance_cave.shell.theme import Colour, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Plate, Widget

_BUTTON_HEIGHT, _GAP, _MARGIN = 42, 8, 24
_MOST_IN_ONE_COLUMN = 6


@dataclass(frozen=True)
class Choice:
    """Choosing closes the dialog, then calls `then`. `shortcut` chooses it too."""

    label: str
    then: Callable[[], object] = lambda: None
    icon: str = ""
    shortcut: Action | None = None
    name: str = field(kw_only=True)


class Dialog(Scene):
    """The focus begins on the first choice. Back closes the dialog and calls `on_back`."""

    overlay = True
    is_menu = True

    def __init__(
        self,
        game: Host,
        heading: str,
        body: str,
        choices: Sequence[Choice],
        *,
        emblem: tuple[str, Colour] | None = None,
        on_back: Callable[[], object] = lambda: None,
        width: int = 400,
    ) -> None:
        super().__init__(game)
        self.heading, self.body, self.choices = heading, body, choices
        self._emblem, self._on_back, self._width = emblem, on_back, width

    def spoken_name(self) -> str:
        return self.heading

    def introduction(self) -> list[str]:
        return [self.body]

    def back(self) -> None:
        self._close_and(self._on_back)

    def press(self, press: Press) -> None:
        chosen = next((c for c in self.choices if c.shortcut is press.action), None)
        if chosen:
            self._close_and(chosen.then)
        else:
            super().press(press)

    def build(self) -> list[Widget]:
        ui, px = self.ui, self.ui.px
        across = 1 if len(self.choices) <= _MOST_IN_ONE_COLUMN else 2
        width = ui.wide(max(self._width, 360 * across) - 2 * _MARGIN)
        buttons = -(-len(self.choices) // across) * px(_BUTTON_HEIGHT + _GAP) - px(_GAP)
        emblem = px(52) if self._emblem else 0
        height = emblem + px(50) + buttons
        words = 0
        if self.body:
            room = (width, ui.size[1] - height - px(2 * _MARGIN + 40))
            words = text.render(self.body, ui.font(16), theme.MUTED, room, False, "centre").height
            words += px(6)
        inside = Rect(0, 0, width, height + words + (px(14) if words else 0))
        inside.center = ui.area.center
        widgets: list[Widget] = [
            Plate(inside.inflate(px(2 * _MARGIN), px(2 * _MARGIN)), edge=theme.EDGE)
        ]
        if self._emblem:
            name, colour = self._emblem
            widgets.append(Picture(cut_top(inside, emblem), icon(name, px(46), colour)))
        heading = cut_top(inside, px(42), px(8))
        widgets.append(Label(heading, self.heading, 26, bold=True, align="centre"))
        if self.body:
            box = cut_top(inside, words, px(14))
            widgets.append(Label(box, self.body, 16, theme.MUTED, align="centre", top=True))
        for first in range(0, len(self.choices), across):
            line = self.choices[first : first + across]
            places = theme.columns(
                cut_top(inside, px(_BUTTON_HEIGHT), px(_GAP)), len(line), px(_GAP)
            )
            widgets += map(self.button, places, line)
        return widgets

    def button(self, place: Rect, choice: Choice) -> Button:
        return Button(
            place,
            choice.label,
            partial(self._close_and, choice.then),
            choice.icon,
            name=choice.name,
            primary=choice.name == (self.focus or self.choices[0].name),
            note=self.game.key_label(choice.shortcut) if choice.shortcut else "",
            align="left" if choice.icon else "centre",
        )

    def _close_and(self, then: Callable[[], object]) -> None:
        self.game.pop()
        then()
