"""A small button that gives all its room to its label: one of a row of choices, or a key."""

from dataclasses import dataclass

from pygame import Surface

from resonance_cave.shell import text, theme
from resonance_cave.shell.theme import Metrics, mix
from resonance_cave.shell.vector import panel
from resonance_cave.shell.widgets import Button
from resonance_cave.words import _


@dataclass
class Chip(Button):
    chosen: bool | None = None  # None for a key
    size: float = 16

    def spoken_state(self) -> tuple[str, ...]:
        return ({True: _("chosen"), False: _("not chosen"), None: ""}[self.chosen],)

    def draw(self, surface: Surface, ui: Metrics) -> None:
        self._draw_plate(surface, ui)
        if self.chosen:
            inset = self.rect.inflate(-ui.px(7), -ui.px(7))
            face = mix(theme.CRYSTAL, theme.WHITE, 0.25)
            surface.blit(panel(inset.size, face, face, ui.px(6)), inset)
        ink, box = theme.NIGHT if self.chosen else theme.TEXT, self.rect.inflate(-ui.px(10), 0)
        size = min(ui.font(self.size), box.height * 3 // 5)
        # One line high, so that a long label shrinks instead of wrapping.
        box.inflate_ip(0, size * 4 // 3 - box.height)
        text.write(surface, self.label, box, size, ink, bold=True, align="centre")
