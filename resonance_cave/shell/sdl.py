"""What SDL knows and pygame does not pass on, asked of the very library that pygame loaded.

Where that cannot be reached, every answer is zero. `answers` tells, so that it is never a secret.
"""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame
from pygame import Rect

MINIMISED, MAXIMISED = 0x40, 0x80
_VIDEO = 0x20
_COCOA_FULL_SCREEN = 1 << 14


@cache
def _library() -> ctypes.CDLL | None:
    # A module lends the symbols that it links to, but not on Windows. There a bare name may find
    # a second SDL, which nobody has started.
    path = pygame.base.__file__
    if sys.platform == "win32":
        beside = Path(path).with_name("SDL2.dll")
        path = str(beside) if beside.exists() else beside.name
    with suppress(OSError):
        return ctypes.CDLL(path)
    return None


def _ask(name: str, *arguments: object, pointer: bool = False) -> int:
    function = getattr(_library(), f"SDL_{name}", None)
    if function is None:
        return 0
    function.restype = ctypes.c_void_p if pointer else ctypes.c_int
    return function(*arguments) or 0


def answers() -> bool:
    """Ask while a window is open."""
    return bool(_ask("WasInit", _VIDEO))


def _address_of(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_ask("GetWindowFromID", window.id, pointer=True))


def key_at(scancode: int) -> int:
    """The key that the present layout has in that place."""
    return _ask("GetKeyFromScancode", scancode)


def pad_type(device_index: int) -> int:
    return _ask("GameControllerTypeForIndex", device_index)


def work_areas() -> list[Rect]:
    """Each monitor's place on the desktop, less its task bar or dock. The main one is first."""
    areas = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        _ask("GetDisplayUsableBounds", index, bounds)
        areas.append(Rect(*bounds))
    return areas


def monitor_of(window: pygame.Window) -> int:
    return max(0, _ask("GetWindowDisplayIndex", _address_of(window)))


def flags_of(window: pygame.Window) -> int:
    return _ask("GetWindowFlags", _address_of(window))


def has_renderer(window: pygame.Window) -> bool:
    """SDL shows the window's surface through the graphics card, so a flip can wait for vsync."""
    return bool(_ask("GetRenderer", _address_of(window), pointer=True))


def cocoa_is_fullscreen(window: pygame.Window) -> bool | None:
    """What macOS says, which SDL's flags do not follow. None on any other desktop."""
    if pygame.display.get_driver() != "cocoa":
        return None
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    objc.sel_registerName.restype = ctypes.c_void_p
    send = ctypes.CFUNCTYPE(ctypes.c_ulong, ctypes.c_void_p, ctypes.c_void_p)(
        ("objc_msgSend", objc)
    )
    return bool(send(window.handle, objc.sel_registerName(b"styleMask")) & _COCOA_FULL_SCREEN)
