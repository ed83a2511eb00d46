"""The thread that talks to the system, so that a slow or dead reader costs no frame."""

import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Protocol

from resonance_cave.shell.speech import SECONDS_A_CHARACTER, Mode

_SECONDS_BETWEEN_LOOKS = 2.0
_SECONDS_TO_WAKE = 0.1  # between looks, while a reader that runs has yet to answer
_LONGEST_WAIT = 6.0
_MOST_WAITING = 8


class Voice(Protocol):
    """Any call may raise or hang. A voice that raises is made again."""

    # Without a queue of its own, a sentence cuts off the one before.
    has_a_queue: bool

    def is_ready(self, focused: bool) -> bool: ...
    def speak(self, words: str, interrupt: bool) -> None: ...


class Voices(Protocol):
    """What one system has. It is a module."""

    def reader_is_running(self) -> bool: ...
    def reader(self) -> Voice: ...
    def system_voice(self) -> Voice: ...


def voices_of_this_system() -> Voices:
    if sys.platform == "linux":
        from resonance_cave.shell.speech import linux

        return linux
    else:
        from resonance_cave.shell.speech import prism_voices

        return prism_voices


class Speaker:
    def __init__(self, mode: Mode, voices: Callable[[], Voices] = voices_of_this_system) -> None:
        self._mode, self._focused = mode, True
        self.is_heard = self.has_a_reader = self._is_waking = False
        self._waiting: deque[tuple[str, bool]] = deque(maxlen=_MOST_WAITING)
        self._wake, self._closed = Event(), False
        self._voice: Voice | None = None
        self._made: dict[bool, Voice] = {}  # by whether it is the reader
        Thread(target=self._run, args=(voices,), daemon=True).start()

    @property
    def mode(self) -> Mode:
        return self._mode

    @mode.setter
    def mode(self, mode: Mode) -> None:
        self._mode = mode
        self._wake.set()

    @property
    def focused(self) -> bool:
        return self._focused

    @focused.setter
    def focused(self, focused: bool) -> None:
        self._focused = focused
        self._wake.set()

    def speak(self, words: str, interrupt: bool) -> None:
        if interrupt:
            self._waiting.clear()
        self._waiting.append((words, interrupt))
        self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._wake.set()

    def _run(self, find: Callable[[], Voices]) -> None:
        next_look, quiet_at, seen = 0.0, 0.0, None
        while not self._closed:
            self._wake.clear()
            now = time.monotonic()
            if now >= next_look or seen != (self._mode, self._focused):
                seen = self._mode, self._focused
                self._look(find)
                next_look = now + (_SECONDS_TO_WAKE if self._is_waking else _SECONDS_BETWEEN_LOOKS)
            quiet_at = self._speak_what_is_due(quiet_at)
            until = min(next_look, quiet_at) if self._waiting else next_look
            self._wake.wait(max(0.0, until - time.monotonic()))

    def _look(self, find: Callable[[], Voices]) -> None:
        """Readers come and go, and each library fails in ways of its own."""
        try:
            self.has_a_reader = find().reader_is_running()
            chosen = self._choose(find())
            # The last voice is kept, to say that speech is off.
            self._voice = chosen or self._voice
            self.is_heard = bool(chosen and chosen.is_ready(self._focused))
            self._is_waking = bool(chosen and self.has_a_reader and not self.is_heard)
        except Exception:
            self._drop_voice()

    def _choose(self, voices: Voices) -> Voice | None:
        if self._mode is Mode.OFF or (self._mode is Mode.AUTOMATIC and not self.has_a_reader):
            return None
        is_reader = self.has_a_reader if self._mode is Mode.ANY else self._mode is not Mode.SYSTEM
        if is_reader not in self._made:
            self._made[is_reader] = voices.reader() if is_reader else voices.system_voice()
        return self._made[is_reader]

    def _drop_voice(self) -> None:
        self._made = {key: voice for key, voice in self._made.items() if voice is not self._voice}
        self._voice, self.is_heard, self._is_waking = None, False, False

    def _speak_what_is_due(self, quiet_at: float) -> float:
        """Returns when the voice will have finished, as far as can be told."""
        with suppress(IndexError):  # The game may clear what waits at any moment.
            while self._waiting[0][1] or time.monotonic() >= quiet_at:
                words, interrupt = self._waiting.popleft()
                if not (voice := self._voice):
                    continue
                try:
                    voice.speak(words, interrupt)
                except Exception:
                    self._drop_voice()
                seconds = 0 if voice.has_a_queue else len(words) * SECONDS_A_CHARACTER
                quiet_at = time.monotonic() + min(_LONGEST_WAIT, seconds)
        return quiet_at
