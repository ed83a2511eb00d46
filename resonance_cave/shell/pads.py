"""Gamepads, which may come and go at any time."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from resonance_cave.shell import sdl
from resonance_cave.shell.actions import DIRECTIONS, Action
from resonance_cave.shell.pad_names import button_names
from resonance_cave.shell.padmap import Padmap
from resonance_cave.words import _

_D_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
}
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_JOYSTICK_PRESSES = (pygame.JOYBUTTONDOWN, pygame.JOYHATMOTION)
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
# The gap between the two keeps a wavering stick from pressing twice.
_PRESSED, _RELEASED = 20000, 12000
# So does this, on the diagonal: the other axis takes over only when it is plainly the stronger.
_STRONGER = 1.2
# A pad is still in use while its player thinks.
_IN_USE_SECONDS = 10 * 60

# A pad's number, and which of its buttons or tilts.
Control = tuple[int, *tuple[object, ...]]


class Pads:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self.map = Padmap({})
        self._unmapped: dict[int, pygame.joystick.JoystickType] = {}
        self._sticks: dict[int, list[int]] = {}
        self._open: dict[int, controller.Controller] = {}
        self._held: set[Control] = set()
        self._types: dict[int | None, int] = {}
        self._latest: int | None = None
        self._in_use_for = 0.0

    def start(self) -> None:
        """Pads that are already plugged in announce themselves as added."""
        try:
            controller.init()
        except pygame.error as error:
            self._tell(_("Gamepads cannot be used: {cause}").format(cause=error))

    def label(self, action: Action) -> str:
        """As printed on the pad that was last used or plugged in; empty if it has no button."""
        names = button_names(self._types.get(self._latest, 0))
        return names.get(self.map.button_of(action), "")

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
            action = _D_PAD.get(event.button) or self.map.action_of(_BUTTONS.get(event.button, ""))
            yield from self._set((event.instance_id, event.button), action)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            yield from self._set((event.instance_id, event.button), None)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._read_axis(event.instance_id, event.axis, event.value)
        else:
            self._watch_unmapped(event)

    def tilts(self) -> Iterator[tuple[Control, Action | None]]:
        """As `read`, after a frame's events. A stick's two axes come one by one."""
        for pad, (x, y) in self._sticks.items():
            tilts = {way: x * dx + y * dy for way, (dx, dy) in DIRECTIONS.items()}
            strongest = max(tilts, key=tilts.__getitem__)
            held = next((way for way in tilts if (pad, way) in self._held), None)
            if held and tilts[held] >= max(_RELEASED, tilts[strongest] / _STRONGER):
                continue
            if held:
                yield from self._set((pad, held), None)
            if tilts[strongest] > _PRESSED:
                yield from self._set((pad, strongest), strongest)

    def _watch_unmapped(self, event: Event) -> None:
        """Some mice and keyboards pose as joysticks, so nothing is said until one is pressed."""
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # Unplugged again before we came to it.
                if not controller.is_controller(event.device_index):
                    stick = pygame.joystick.Joystick(event.device_index)
                    self._unmapped[stick.get_instance_id()] = stick
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._unmapped.pop(event.instance_id, None)
        elif event.type in _JOYSTICK_PRESSES and event.instance_id in self._unmapped:
            sentence = _(
                "The game does not know the buttons of “{name}”. Switch it to its Xbox "
                "(XInput) mode, or use the keyboard or the mouse."
            )
            self._tell(sentence.format(name=self._unmapped[event.instance_id].get_name()))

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
        self._sticks.pop(number, None)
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
        if axis in _STICK:
            self._sticks.setdefault(pad, [0, 0])[_STICK.index(axis)] = value
        elif value < _RELEASED:
            yield from self._set((pad, "trigger", axis), None)
        elif value > _PRESSED and axis in _TRIGGERS:
            yield from self._set((pad, "trigger", axis), self.map.action_of(_TRIGGERS[axis]))

    def _set(
        self, control: Control, action: Action | None
    ) -> Iterator[tuple[Control, Action | None]]:
        if (action is not None) != (control in self._held):
            self._held ^= {control}
            if action is not None:
                self._latest = control[0]
                self._keep_screen_awake(_IN_USE_SECONDS)
            yield control, action
