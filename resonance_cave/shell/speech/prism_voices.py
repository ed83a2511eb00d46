"""Windows and macOS, through Prism: NVDA, JAWS, Narrator and VoiceOver, or the system's voices."""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from typing import Any

import prism

from resonance_cave.words import languages

_READERS = ("NVDA", "JAWS", "ZDSR", "ZOOM_TEXT", "PC_TALKER", "SENSE_READER", "VOICE_OVER")
_SYSTEM_VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH")
_SYNCHRONIZE = 0x100000


@cache
def _context() -> Any:
    return prism.Context()


def _first(names: tuple[str, ...]) -> Any:
    """Prism's own best choice is always some voice, so it cannot tell whether a reader runs."""
    for kind in (prism.BackendId[name] for name in names):
        with suppress(prism.PrismError, ValueError):
            if _context().exists(kind):
                backend = _context().create(kind)
                if backend.features.is_supported_at_runtime:
                    return backend
    return None


def _narrator_is_running() -> bool:
    """It sets no flag, but holds a mutex."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenMutexW.restype = ctypes.c_void_p
        if mutex := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            return bool(kernel.CloseHandle(ctypes.c_void_p(mutex)))
    return False


def reader_is_running() -> bool:
    return _narrator_is_running() or _first(_READERS) is not None


class _Prism:
    has_a_queue = True

    def __init__(self, names: tuple[str, ...]) -> None:
        self._backend, self._language = _first(names), ""
        if self._backend is None:
            raise LookupError("no such voice")

    def is_ready(self, focused: bool) -> bool:
        return bool(self._backend.features.is_supported_at_runtime)

    def speak(self, words: str, interrupt: bool) -> None:
        if self._language != languages.in_use():
            self._choose_voice()
        if words:
            self._backend.output(words, interrupt)  # to a braille display too
        elif self._backend.features.supports_stop:
            with suppress(prism.PrismError):
                self._backend.stop()

    def _choose_voice(self) -> None:
        """A reader chooses its own, and refuses."""
        backend, self._language = self._backend, languages.in_use()
        with suppress(prism.PrismError, StopIteration):
            if not backend.get_voice_language(backend.voice).startswith(self._language):
                spoken = map(backend.get_voice_language, range(backend.voices_count))
                backend.voice = next(
                    i for i, s in enumerate(spoken) if s.startswith(self._language)
                )


def reader() -> _Prism:
    return _Prism((*_READERS, *(["UIA"] if _narrator_is_running() else [])))


def system_voice() -> _Prism:
    return _Prism(_SYSTEM_VOICES)
