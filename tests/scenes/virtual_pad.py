"""A gamepad that SDL takes for a real one."""

import ctypes
from pathlib import Path

import pygame
import pytest

from resonance_cave.shell.loop import STEP

_GAME_CONTROLLER = 1


def bundled_sdl():
    package = Path(pygame.__file__).parent
    for pattern in ("../pygame*.libs/libSDL2-2*", "SDL2.dll", ".dylibs/libSDL2-2*"):
        for path in package.glob(pattern):
            return ctypes.CDLL(str(path))
    pytest.skip("this pygame does not bundle SDL")


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc: version, type, axes, buttons, hats, vendor, product."""

    _fields_ = (("numbers", ctypes.c_uint16 * 12), ("pointers", ctypes.c_void_p * 8))


class VirtualPad:
    def __init__(self, robot, usb_id=(0, 0), kind=_GAME_CONTROLLER):
        self._robot, self._sdl = robot, bundled_sdl()
        robot.game.pads.start()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        description = Description((1, kind, 6, 15, 0, *usb_id))
        self._index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        robot.run_for(3 * STEP)

    def set(self, name, down, wait=True):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, button, int(down))
        if wait:
            self._robot.game.frame(STEP)

    def tap(self, *names):
        for name in names:
            self.set(name, True)
            self.set(name, False)

    def tilt(self, x, y):
        for axis, value in enumerate((x, y)):
            self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, ctypes.c_int16(value))
        self._robot.game.frame(STEP)

    def unplug(self):
        if self._stick:
            self._sdl.SDL_JoystickClose(self._stick)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._stick = None
            self._robot.game.frame(STEP)
