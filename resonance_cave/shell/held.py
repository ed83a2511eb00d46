"""Which controls are down, and the repeats of the one pressed last."""

import math
from collections.abc import Hashable
from dataclasses import replace

from resonance_cave.shell.actions import DIRECTIONS, Action, Press

_REPEATING = {*DIRECTIONS, Action.RETRACE, Action.UNDO, Action.REDO, Action.NEXT, Action.NEXT_PAGE}
# The seconds before the first repeat, and between the others.
_PACES = {"normal": (0.26, 0.1), "slow": (0.8, 0.4), "off": (math.inf, math.inf)}
# A stalled frame is not time for which the key was held.
_LONGEST_FRAME = 1 / 30
# Steam reports one press as two pads', or as a pad's and a key's, within this time.
_ECHO_SECONDS = 0.08
_ALIKE = {Action.MENU: Action.BACK}


def _source(control: Hashable) -> object:
    """A pad's number, or else a word for the keyboard or the mouse."""
    return control[0] if isinstance(control, tuple) else control


def _may_be_one(control: Hashable, press: Press, other: Hashable, other_press: Press) -> bool:
    sources = _source(control), _source(other)
    actions = {_ALIKE.get(each.action, each.action) for each in (press, other_press)}
    has_a_pad = any(isinstance(source, int) for source in sources)
    return len(actions) == 1 and has_a_pad and sources[0] != sources[1]


class Held:
    def __init__(self) -> None:
        self.pace = "normal"
        self._down: dict[Hashable, Press] = {}
        self._repeating: Hashable | None = None
        self._wait = 0.0
        self._echoes: set[Hashable] = set()
        self._recent: list[tuple[float, Hashable, Press]] = []
        self._now = 0.0

    def __contains__(self, action: Action) -> bool:
        return any(press.action is action for press in self._down.values())

    def press(self, control: Hashable, press: Press) -> bool:
        """False for the system's own repeat of a control that is down, and for an echo."""
        if control in self._down or control in self._echoes:
            return False
        self._recent = [each for each in self._recent if self._now - each[0] < _ECHO_SECONDS]
        others = (*self._down.items(), *(each[1:] for each in self._recent))
        if any(_may_be_one(control, press, *other) for other in others):
            self._echoes.add(control)
            return False
        self._recent.append((self._now, control, press))
        self._down[control] = press
        self._repeating = control if press.action in _REPEATING else None
        self._wait = _PACES[self.pace][0]
        return True

    def release(self, control: Hashable) -> Action | None:
        self._echoes.discard(control)
        if control == self._repeating:
            self._repeating = None
        press = self._down.pop(control, None)
        return press.action if press else None

    def controls(self) -> list[Hashable]:
        return [*self._down, *self._echoes]

    def stop_repeating(self) -> None:
        """Whatever is down does nothing more until it is pressed again."""
        self._repeating = None

    def repeat_after(self, seconds: float) -> Press | None:
        self._now += seconds
        if self._repeating is None:
            return None
        self._wait -= min(seconds, _LONGEST_FRAME)
        if self._wait > 0:
            return None
        self._wait += _PACES[self.pace][1]
        return replace(self._down[self._repeating], repeat=True)
