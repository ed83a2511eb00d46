"""The designer's panel: remarks to scroll through, and the wins that can be watched."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.design.remarks import Remark
from resonance_cave.shell import text, theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Metrics, cut_bottom, cut_right, cut_top
from resonance_cave.shell.widgets import ActionButton, Button, Control, Label, Plate, Widget
from resonance_cave.words import _

_NARROWEST, _WIDEST = 240, 320


def panel_width(ui: Metrics) -> int:
    """A wide window has room to spare beside the board."""
    return max(ui.font(_NARROWEST), min(ui.font(_WIDEST), ui.size[0] * 28 // 100))


class Offer(NamedTuple):
    """A win that a button plays. An `urgent` one is a shortcut."""

    action: Action
    label: str
    enabled: bool
    urgent: bool = False


@dataclass
class RemarkRow(Control):
    remark: Remark
    image: Surface

    def spoken(self) -> str:
        return self.remark.words

    def draw(self, surface: Surface, ui: Metrics) -> None:
        if self.lit and self.remark.cell:
            Plate(self.rect, theme.RAISED, theme.EDGE).draw(surface, ui)
        elif self.remark.colour == theme.BAD:
            tint = theme.mix(theme.PANEL, theme.BAD, 0.2)
            Plate(self.rect, tint, tint).draw(surface, ui)
        sign = icon(self.remark.symbol, ui.px(16), self.remark.colour)
        surface.blit(sign, self.rect.move(ui.px(4), ui.px(4)))
        surface.blit(self.image, self.rect.move(ui.px(26), ui.px(3)))


class Panel:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._first = 0
        self._has_more = False

    def scroll(self, rows: int) -> None:
        if rows < 0 or self._has_more:
            self._first = max(0, self._first + rows)

    def widgets(self, box: Rect, lines: Sequence[Remark], offers: Sequence[Offer]) -> list[Widget]:
        ui, px = self._game.ui, self._game.ui.px
        inside = box.inflate(-px(14), -px(16))
        top = cut_top(inside, px(28), px(4))
        widgets: list[Widget] = [Plate(box)]
        feet = theme.columns(cut_bottom(inside, px(48), px(4)), len(offers), px(6))
        for foot, (action, label, enabled, urgent) in zip(feet, offers, strict=True):
            key = self._game.key_label(action)
            widgets.append(
                ActionButton(
                    foot, label, action, "play", shortcut=key, enabled=enabled, active=urgent
                )
            )
        self._first, self._has_more = max(0, min(self._first, len(lines) - 1)), False
        for index, remark in enumerate(lines[self._first :], self._first):
            image = text.render(
                remark.words, ui.font(13), theme.TEXT, (inside.width - px(30), px(150))
            )
            if image.height + px(6) > inside.height:
                self._has_more = True
                break
            row = cut_top(inside, image.height + px(6), px(2))
            widgets.append(
                RemarkRow(row, "", remark, image, name=f"remark-{index}", focusable=False)
            )
        if self._first or self._has_more:
            for way, rows, can in (("down", 1, self._has_more), ("up", -1, self._first > 0)):
                place, scroll = cut_right(top, px(32), px(3)), partial(self.scroll, rows)
                said = _("Later remarks") if rows > 0 else _("Earlier remarks")
                widgets.append(
                    Button(
                        place,
                        "",
                        scroll,
                        way,
                        name=f"panel-{way}",
                        enabled=can,
                        focusable=False,
                        said=said,
                    )
                )
        return [
            *widgets,
            Label(top.move(px(4), 0), _("Designer's panel"), 16, theme.GOLD, bold=True),
        ]
