"""The message above the board."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pygame import Rect, Surface

from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Colour, Metrics, cut_bottom
from resonance_cave.shell.widgets import Plate, Widget


class Message(NamedTuple):
    words: str
    symbol: str = "book"
    colour: Colour = theme.CRYSTAL
    # Stands under the symbol, apart from words that may run right to left.
    tag: str = ""
    # What is heard in its place. Empty if its screen says it, and only once.
    said: str | None = None


@dataclass
class Strip(Widget):
    message: Message
    is_message: ClassVar[bool] = True

    def spoken(self) -> str:
        return self.message.words if self.message.said is None else self.message.said

    def draw(self, surface: Surface, ui: Metrics) -> None:
        words, symbol, colour, tag, _said = self.message
        room = (self.rect.width - ui.px(68), self.rect.height - ui.px(6))
        image = text.render(words, ui.font(15), theme.TEXT, room)
        box = self.rect.inflate(image.width - room[0], 0)
        tint = theme.mix(theme.PANEL, colour, 0.1)
        Plate(box, tint, theme.mix(theme.PANEL, colour, 0.6)).draw(surface, ui)
        sign = icon(symbol, ui.px(22), colour)
        side = Rect(box.x + ui.px(4), box.y + ui.px(4), ui.px(44), box.height - ui.px(7))
        if tag:
            under = cut_bottom(side, ui.px(15))
            text.write(surface, tag, under, ui.px(11), colour, bold=True, align="centre")
        surface.blit(sign, sign.get_rect(center=side.center))
        surface.blit(image, image.get_rect(x=box.x + ui.px(50), centery=box.centery))
