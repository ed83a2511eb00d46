"""The plate beside the board that explains what the board shows."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import Surface

from resonance_cave.scenes.corral.view.art import signs
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.speech import joined
from resonance_cave.shell.theme import Colour, Metrics, cut_bottom, cut_left, cut_top, mix
from resonance_cave.shell.widgets import Plate, Widget

_LEAST_HEADING_SCALE = 0.8


class Note(NamedTuple):
    heading: str
    words: str
    symbol: str = "book"
    accent: Colour | None = None  # A quiet note has none.
    # What the signs on the board mean.
    legend: tuple[tuple[Sign, str], ...] = ()
    is_trouble: bool = False

    @property
    def colour(self) -> Colour:
        return self.accent or theme.MUTED

    def spoken(self) -> str:
        return joined([self.heading, *self.words.splitlines()])


def trouble(heading: str, words: str, *legend: tuple[Sign, str]) -> Note:
    return Note(heading, words, "exclaim", theme.BAD, legend, is_trouble=True)


@dataclass
class NotePlate(Widget):
    content: Note
    size: float = 18

    def spoken(self) -> str:
        return self.content.spoken()

    def fitted(self, ui: Metrics) -> "NotePlate":
        """The same, no taller than its words need."""
        around = ui.px(25) + self._heading_height(ui)
        around += len(self.content.legend) * (ui.px(20) + ui.px(4))
        around += ui.px(12 if self.content.legend else 4)
        room = (self.rect.width - ui.px(26), self.rect.height - around)
        height = around + self._words(ui, room).height
        return replace(self, rect=self.rect.move_to(height=min(height, self.rect.height)))

    def _heading_height(self, ui: Metrics) -> int:
        """A heading shrinks a little to stay on one line, and past that takes two."""
        heading = text.render(self.content.heading, ui.font(self.size + 1), theme.TEXT, bold=True)
        is_long = heading.width * _LEAST_HEADING_SCALE > self.rect.width - ui.px(54)
        return ui.font(max(26, 46 / ui.text_excess) if is_long else 26)

    def _words(self, ui: Metrics, room: tuple[int, int]) -> Surface:
        ink = theme.TEXT if self.content.accent else theme.MUTED
        return text.render(self.content.words, ui.font(self.size), ink, room)

    def draw(self, surface: Surface, ui: Metrics) -> None:
        note = self.content
        colour, quiet = note.colour, note.accent is None
        edge = theme.RAISED if quiet else mix(theme.PANEL, colour, 0.6)
        Plate(self.rect, mix(theme.PANEL, colour, 0 if quiet else 0.06), edge).draw(surface, ui)
        inside = self.rect.inflate(-ui.px(26), -ui.px(20))
        top = cut_top(inside, self._heading_height(ui), ui.px(5))
        sign = icon(note.symbol, ui.px(20), colour)
        surface.blit(sign, sign.get_rect(center=cut_left(top, ui.px(20), ui.px(8)).center))
        text.write(surface, note.heading, top, ui.font(self.size + 1), colour, bold=True)
        for meaning, name in reversed(note.legend):
            row = cut_bottom(inside, ui.px(20), ui.px(4))
            surface.blit(signs.swatch(meaning, row.height), cut_left(row, row.height, ui.px(8)))
            text.write(surface, name, row, ui.font(13), theme.MUTED)
        surface.blit(self._words(ui, inside.size), inside)
