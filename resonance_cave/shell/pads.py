"""Gamepads, which may come and go at any time."""

from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from resonance_cave.shell import sdl
from resonance_cave.shell.actions import Action
from resonance_cave.shell.pad_names import button_names

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.DIG,
    pygame.CONTROLLER_BUTTON_Y: Action.HINT,
    pygame.CONTROLLER_BUTTON_BACK: Action.RESTART,
    pygame.CONTROLLER_BUTTON_START: Action.MENU,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIEW,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.RETRACE,
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: Action.UNDO,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: Action.REDO,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
}
# The gap between the two keeps a wavering stick from pressing twice.
_PRESSED, _RELEASED = 20000, 12000
# A pad is still in use while its player thinks.
_IN_USE_SECONDS = 10 * 60

# A pad's number, and which of its buttons or tilts.
Control = tuple[int, *tuple[object, ...]]


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._held: set[Control] = set()
        self._types: dict[int | None, int] = {}
        self._latest: int | None = None
        self._in_use_for = 0.0

    def start(self) -> None:
        """Pads that are already plugged in announce themselves as added."""
        try:
            controller.init()
        except pygame.error:
            return

    def label(self, action: Action) -> str:
        """As printed on the pad that was last used or plugged in; empty if it has no button."""
        return button_names(self._types.get(self._latest, 0)).get(action, "")

    def tick(self, seconds: float) -> None:
        if self._in_use_for:
            self._keep_screen_awake(max(0.0, self._in_use_for - seconds))

    def read(self, event: Event) -> Iterator[tuple[Control, Action | None]]:
        """The controls that this event pressed (with their action) or released (with None)."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._add(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._remove(event.instance_id)
            for control in [held for held in self._held if held[0] == event.instance_id]:
                yield from self._set(control, None)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            yield from self._set((event.instance_id, event.button), _BUTTONS.get(event.button))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            yield from self._set((event.instance_id, event.button), None)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._read_axis(event.instance_id, event.axis, event.value)

    def _add(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
            number = pad.as_joystick().get_instance_id()
        except (pygame.error, IndexError, RuntimeError):
            return  # Unplugged again before we came to it.
        self._open[number], self._types[number] = pad, sdl.pad_type(index)
        self._latest = number

    def _remove(self, number: int) -> None:
        self._open.pop(number, None)
        if not self._open:
            self._keep_screen_awake(0)
        elif self._latest == number:
            self._latest = next(iter(self._open))

    def _keep_screen_awake(self, seconds: float) -> None:
        """No desktop counts a pad as activity, so its screensaver would start in mid-game."""
        if bool(seconds) != bool(self._in_use_for):
            pygame.display.set_allow_screensaver(not seconds)
        self._in_use_for = seconds

    def _read_axis(
        self, pad: int, axis: int, value: int
    ) -> Iterator[tuple[Control, Action | None]]:
        control = (pad, "axis", axis, value > 0)
        yield from self._set((pad, "axis", axis, value <= 0), None)
        if abs(value) < _RELEASED:
            yield from self._set(control, None)
        elif abs(value) > _PRESSED and axis in _TRIGGERS:
            yield from self._set(control, _TRIGGERS[axis])
        elif abs(value) > _PRESSED and axis in _STICK:
            # A stick held on the diagonal is one press, not two.
            tilts = {(pad, "axis", other, sign) for other in _STICK for sign in (False, True)}
            if self._held.isdisjoint(tilts):
                yield from self._set(control, _STICK[axis][value > 0])

    def _set(
        self, control: Control, action: Action | None
    ) -> Iterator[tuple[Control, Action | None]]:
        if (action is not None) != (control in self._held):
            self._held ^= {control}
            if action is not None:
                self._latest = control[0]
                self._keep_screen_awake(_IN_USE_SECONDS)
            yield control, action
