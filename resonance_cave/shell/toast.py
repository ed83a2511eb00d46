"""Short messages that lie over any scene for a few seconds, one at a time."""

from collections import deque

from pygame import Rect, Surface

from resonance_cave.shell import text, theme
from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.widgets import Plate

_SECONDS_A_CHARACTER = 0.055


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=4)
        self.shown = ""
        self._left = 0.0

    def add(self, message: str) -> None:
        if message != self.shown and message not in self._waiting:
            self._waiting.append(message)

    def tick(self, seconds: float) -> bool:
        """True when what is shown has changed."""
        self._left -= seconds
        if self._left > 0 or not (self.shown or self._waiting):
            return False
        self.shown = self._waiting.popleft() if self._waiting else ""
        self._left = 2 + min(12, len(self.shown) * _SECONDS_A_CHARACTER) if self.shown else 0
        return True

    def draw(self, surface: Surface, ui: Metrics) -> None:
        if not self.shown:
            return
        room = (ui.px(640), ui.px(110))
        words = text.render(self.shown, ui.font(15), theme.TEXT, room, False, "centre")
        box = Rect((0, 0), words.get_size()).inflate(ui.px(36), ui.px(20))
        box.midbottom = ui.area.centerx, ui.area.bottom - ui.px(74)
        Plate(box, theme.RAISED, theme.GOLD).draw(surface, ui)
        surface.blit(words, words.get_rect(center=box.center))
