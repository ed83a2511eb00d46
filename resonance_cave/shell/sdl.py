"""What SDL knows and pygame does not pass on, asked of the very library that pygame loaded.

Where that cannot be reached, every answer is zero or empty, and callers make do.
"""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect

MINIMISED, MAXIMISED = 0x40, 0x80
_COCOA_FULL_SCREEN = 1 << 14


@cache
def _library() -> ctypes.CDLL:
    # Windows finds a loaded library by name. Elsewhere a module lends the symbols that it links to.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def _ask(name: str, *arguments: object, pointer: bool = False) -> int:
    try:
        function = getattr(_library(), f"SDL_{name}")
    except (OSError, AttributeError):
        return 0
    function.restype = ctypes.c_void_p if pointer else ctypes.c_int
    return function(*arguments) or 0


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
