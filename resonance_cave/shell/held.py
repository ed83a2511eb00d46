"""Which controls are down, and the repeats of the one pressed last."""

from collections.abc import Hashable
from dataclasses import replace

from resonance_cave.shell.actions import DIRECTIONS, Action, Press

_REPEATING = {*DIRECTIONS, Action.RETRACE, Action.UNDO, Action.REDO, Action.NEXT}
_DELAY = 0.26
_INTERVAL = 0.1
# A stalled frame is not time for which the key was held.
_LONGEST_FRAME = 1 / 30


class Held:
    def __init__(self) -> None:
        self._down: dict[Hashable, Press] = {}
        self._repeating: Hashable | None = None
        self._wait = 0.0

    def __contains__(self, action: Action) -> bool:
        return any(press.action is action for press in self._down.values())

    def press(self, control: Hashable, press: Press) -> bool:
        """False for a control that is already down, which is the system's own repeat."""
        if control in self._down:
            return False
        self._down[control] = press
        self._repeating = control if press.action in _REPEATING else None
        self._wait = _DELAY
        return True

    def release(self, control: Hashable) -> Action | None:
        if control == self._repeating:
            self._repeating = None
        press = self._down.pop(control, None)
        return press.action if press else None

    def controls(self) -> list[Hashable]:
        return list(self._down)

    def stop_repeating(self) -> None:
        """Whatever is down does nothing more until it is pressed again."""
        self._repeating = None

    def repeat_after(self, seconds: float) -> Press | None:
        if self._repeating is None:
            return None
        self._wait -= min(seconds, _LONGEST_FRAME)
        if self._wait > 0:
            return None
        self._wait += _INTERVAL
        return replace(self._down[self._repeating], repeat=True)
