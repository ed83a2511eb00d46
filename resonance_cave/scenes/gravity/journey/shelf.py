"""The row of medals on the title."""

from collections.abc import Sequence

from pygame import Rect

from resonance_cave.scenes.gravity.session.honours import Honour
from resonance_cave.scenes.gravity.view.art.medals import medal
from resonance_cave.shell import theme
from resonance_cave.shell.theme import Metrics, cut_top
from resonance_cave.shell.widgets import Label, Picture, Plate, Widget


def shelf(ui: Metrics, room: Rect, honours: Sequence[Honour]) -> list[Widget]:
    """At the foot of `room`, once there is something to put on it."""
    if not any(honour.won for honour in honours):
        return []
    box = Rect(0, 0, min(room.width, ui.px(108) * len(honours)), ui.px(56) + ui.font(20))
    box.midbottom = room.midbottom
    widgets: list[Widget] = [Plate(box)]
    places = theme.columns(box.inflate(-ui.px(8), -ui.px(10)), len(honours), 0)
    for place, honour in zip(places, honours, strict=True):
        widgets.append(Picture(cut_top(place, ui.px(46)), medal(ui.px(44), *honour)))
        if honour.won:
            widgets.append(Label(place, honour.name, 13, theme.GOLD, align="centre"))
    return widgets
