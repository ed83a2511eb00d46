"""Short messages that lie over a scene for a few seconds, one at a time."""

import math
from collections import deque
from dataclasses import dataclass

from pygame import Rect, Surface

from resonance_cave.shell import text, theme
from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.widgets import Plate
from resonance_cave.words import _

_SECONDS_A_CHARACTER = 0.055
_REMEMBERED = 20


@dataclass
class _Toast:
    words: str
    screen: object = None  # the one that it was first shown on
    recalled: int = 0  # how far back it lies, if it is being shown again

    def __post_init__(self) -> None:
        self.left = 2 + min(12, len(self.words) * _SECONDS_A_CHARACTER)


class Toasts:
    def __init__(self) -> None:
        self._remark: _Toast | None = None
        self._notices: deque[_Toast] = deque(maxlen=4)
        self._past: deque[str] = deque(maxlen=_REMEMBERED)  # the latest first
        self.shown = ""

    def add(self, words: str) -> None:
        """A remark on what the player just did. It replaces the last, and ends with its screen."""
        self._remark = _Toast(words)
        self._remember(words)

    def add_notice(self, words: str) -> None:
        """Something that the player must not miss: it waits its turn, on whatever screen."""
        if all(notice.words != words for notice in self._notices):
            self._notices.append(_Toast(words))
            self._remember(words)

    def recall(self) -> None:
        """Show the last message again; and while that is showing, the one before it."""
        if not self._past:
            self._remark = _Toast(_("There have been no messages."))
            return
        index = self._remark.recalled % len(self._past) if self._remark else 0
        words = _("Earlier ({number}/{count}): {message}").format(
            number=index + 1, count=len(self._past), message=self._past[index]
        )
        self._remark = _Toast(words, recalled=index + 1)
        self._remark.left = math.inf  # It was asked for, so it waits to be read.

    def dismiss_recalled(self) -> None:
        if self._remark and self._remark.recalled:
            self._remark = None

    def _remember(self, words: str) -> None:
        if words in self._past:
            self._past.remove(words)
        self._past.appendleft(words)

    def dismiss_remark(self) -> None:
        self._remark = None

    def tick(self, seconds: float, screen: object) -> bool:
        """True when what is shown has changed."""
        if remark := self._remark:
            remark.screen = remark.screen or screen
            if remark.left <= 0 or remark.screen is not screen:
                self._remark = None
        if self._notices and self._notices[0].left <= 0:
            self._notices.popleft()
        before, self.shown = self.shown, ""
        if toast := self._remark or next(iter(self._notices), None):
            toast.left -= seconds
            self.shown = toast.words
        return self.shown != before

    def draw(self, surface: Surface, ui: Metrics, room: Rect) -> None:
        """It stands at the foot of `room`, and fills a room that is only a strip."""
        if not self.shown:
            return
        inside = (room.width - ui.px(28), room.height - ui.px(6))
        words = text.render(self.shown, ui.font(15), theme.TEXT, inside, False, "centre")
        box = words.get_rect().inflate(ui.px(28), ui.px(20)).move_to(midbottom=room.midbottom)
        box = (
            room
            if room.height < 2 * box.height and room.width > 4 * room.height
            else box.clip(room)
        )
        Plate(box, theme.RAISED, theme.GOLD).draw(surface, ui)
        surface.blit(words, words.get_rect(center=box.center))
