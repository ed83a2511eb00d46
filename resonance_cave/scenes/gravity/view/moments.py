"""The strip of an earlier attempt's pushes and digs, and the chambers that it reached."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect, Surface

from resonance_cave.gravity.events import Arrived, Pushed
from resonance_cave.gravity.model import Move
from resonance_cave.scenes.gravity.session.trail import Moment
from resonance_cave.scenes.gravity.view.art.rocks import RUNE_COLOURS, rune_sign
from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Colour, Metrics, cut_left, cut_right
from resonance_cave.shell.vector import panel
from resonance_cave.shell.widgets import Button, Label, Plate, Widget
from resonance_cave.words import _
from resonance_cave.words.gravity.sight import rock_name

_EARTH: Colour = (224, 170, 104)
_WIDEST, _NARROWEST, _CAPTION, _CHAMBER = 36, 17, 128, 112


def moment_name(moment: Moment) -> str:
    state, move, deed = moment
    if isinstance(deed, Arrived):
        name = _("Chamber {number}").format(number=state.chamber + 1)
    elif isinstance(deed, Pushed):
        words = _("{rock} right") if move is Move.RIGHT else _("{rock} left")
        name = words.format(rock=rock_name(deed.rock))
    else:
        name = _("earth dug") if deed else _("where you stopped")
    return _("Move {move}: {deed}").format(move=state.moves, deed=name)


@dataclass
class MomentChip(Button):
    index: int = 0
    tint: Colour = theme.TEXT
    shown: bool = False
    rune: str = ""
    moment: Moment = field(kw_only=True, compare=False)

    def spoken(self) -> str:
        return moment_name(self.moment)

    def draw(self, surface: Surface, ui: Metrics) -> None:
        face = self.tint if self.shown else theme.mix(theme.RAISED, self.tint, 0.16)
        box = self.rect.inflate(-ui.px(2), 0 if self.shown else -ui.px(6))
        surface.blit(panel(box.size, face, theme.mix(face, self.tint, 0.4), ui.px(6)), box)
        ink = theme.NIGHT if self.shown else self.tint
        sign = icon(self.icon, min(ui.px(18), box.width - ui.px(2)), ink)
        if self.rune:
            side = min(box.height * 11 // 20, box.width - ui.px(2))
            above = theme.cut_top(box, box.height * 5 // 8).move(0, ui.px(1))
            glyph = rune_sign(side, self.rune, ink)
            surface.blit(glyph, glyph.get_rect(center=above.center))
            sign = icon(self.icon, min(box.height, sign.width), ink)
        elif self.label:
            surface.blit(panel(box.size, face, self.tint, ui.px(6), 1.6 * ui.unit), box)
            words = box.inflate(-ui.px(10), 0)
            box = cut_left(words, ui.px(22))
            text.write(surface, self.label, words, ui.px(14), ink, bold=True, align="centre")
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
    """Those that fit, from `first` on; and wherever they lie, the starts of chambers."""
    starts = _starts(moments)
    others = set(range(len(moments))[first : first + room_for(ui, box, moments)]) - starts
    width = min(ui.px(_WIDEST), _spare(ui, box, moments) // max(1, len(others)))
    length = width * len(others) + ui.px(_CHAMBER) * len(starts)
    box = box.inflate(ui.font(_CAPTION) + ui.px(20) + length - box.width, 0)
    inside = box.inflate(-ui.px(20), -ui.px(8))
    chips = cut_right(inside, length)
    widgets: list[Widget] = [Plate(box), Label(inside, caption, 13, theme.MUTED)]
    for index in sorted(starts | others):
        (state, move, deed), label = moments[index], ""
        if isinstance(deed, Arrived):
            symbol, tint = "helmet", theme.GOLD
            label = _("Chamber {number}").format(number=state.chamber + 1)
        elif isinstance(deed, Pushed):
            symbol, tint = move.name.lower(), RUNE_COLOURS.get(deed.rock.rune, theme.TEXT)
        else:
            symbol, tint = ("pick", _EARTH) if deed else ("last", theme.MUTED)
        widgets.append(
            MomentChip(
                cut_left(chips, ui.px(_CHAMBER) if label else width),
                label,
                partial(choose, index),
                symbol,
                name=f"moment-{index}",
                focusable=False,
                index=index,
                moment=moments[index],
                tint=tint,
                rune=deed.rock.rune if isinstance(deed, Pushed) else "",
                shown=index == shown,
            )
        )
    return widgets


def room_for(ui: Metrics, box: Rect, moments: Sequence[Moment]) -> int:
    return max(1, _spare(ui, box, moments) // max(1, ui.px(_NARROWEST)))


def _starts(moments: Sequence[Moment]) -> set[int]:
    return {index for index, moment in enumerate(moments) if isinstance(moment.deed, Arrived)}


def _spare(ui: Metrics, box: Rect, moments: Sequence[Moment]) -> int:
    """The width that is left for pushes and digs."""
    return box.width - ui.font(_CAPTION) - ui.px(20) - ui.px(_CHAMBER) * len(_starts(moments))
