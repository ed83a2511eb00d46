"""The strip of an earlier attempt's pushes and digs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from resonance_cave.gravity.events import Pushed
from resonance_cave.scenes.gravity.session.trail import Moment
from resonance_cave.scenes.gravity.view.art.rocks import RUNE_COLOURS
from resonance_cave.shell import theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Colour, Metrics, cut_left, cut_right
from resonance_cave.shell.vector import panel
from resonance_cave.shell.widgets import Button, Label, Plate, Widget

_EARTH: Colour = (224, 170, 104)
_WIDEST, _NARROWEST, _CAPTION = 36, 17, 128


@dataclass
class MomentChip(Button):
    index: int = 0
    tint: Colour = theme.TEXT
    shown: bool = False

    def draw(self, surface: Surface, ui: Metrics) -> None:
        face = self.tint if self.shown else theme.mix(theme.RAISED, self.tint, 0.16)
        box = self.rect.inflate(-ui.px(2), 0 if self.shown else -ui.px(6))
        surface.blit(panel(box.size, face, theme.mix(face, self.tint, 0.4), ui.px(6)), box)
        ink = theme.NIGHT if self.shown else self.tint
        sign = icon(self.icon, min(ui.px(18), box.width - ui.px(2)), ink)
        surface.blit(sign, sign.get_rect(center=box.center))


def moment_strip(
    ui: Metrics,
    box: Rect,
    moments: Sequence[Moment],
    shown: int | None,
    first: int,
    caption: str,
    choose: Callable[[int], object],
) -> list[Widget]:
    """Those that fit, from `first` on."""
    count = min(len(moments), room_for(ui, box))
    width = min(ui.px(_WIDEST), (box.width - ui.font(_CAPTION) - ui.px(20)) // count)
    box = box.inflate(ui.font(_CAPTION) + ui.px(20) + width * count - box.width, 0)
    inside = box.inflate(-ui.px(20), -ui.px(8))
    chips = cut_right(inside, width * count)
    widgets: list[Widget] = [Plate(box), Label(inside, caption, 13, theme.MUTED)]
    for index, (_, move, deed) in enumerate(moments[first : first + count], first):
        if isinstance(deed, Pushed):
            symbol, tint = move.name.lower(), RUNE_COLOURS.get(deed.rock.rune, theme.TEXT)
        else:
            symbol, tint = ("pick", _EARTH) if deed else ("last", theme.MUTED)
        widgets.append(
            MomentChip(
                cut_left(chips, width),
                "",
                partial(choose, index),
                symbol,
                name=f"moment-{index}",
                focusable=False,
                index=index,
                tint=tint,
                shown=index == shown,
            )
        )
    return widgets


def room_for(ui: Metrics, box: Rect) -> int:
    return max(1, (box.width - ui.font(_CAPTION) - ui.px(20)) // max(1, ui.px(_NARROWEST)))
