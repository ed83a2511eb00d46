"""A lesson's button: a picture of its position, its name, and a badge once it is finished."""

from dataclasses import dataclass, field

from pygame import Surface

from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Metrics, cut_left, cut_right
from resonance_cave.shell.widgets import Button


@dataclass
class Card(Button):
    picture: Surface = field(kw_only=True)

    def draw(self, surface: Surface, ui: Metrics) -> None:
        self._draw_plate(surface, ui, theme.GOLD if self.primary else theme.RAISED)
        inside = self.rect.inflate(-ui.px(16), -ui.px(12))
        frame = cut_left(inside, self.picture.width, ui.px(10))
        surface.blit(self.picture, self.picture.get_rect(center=frame.center))
        if self.icon:
            badge = icon(self.icon, ui.px(22), theme.GOOD)
            surface.blit(badge, badge.get_rect(center=cut_right(inside, ui.px(24)).center))
        ink = theme.NIGHT if self.primary else theme.TEXT
        text.write(surface, self.label, inside, ui.font(16), ink, bold=True)
