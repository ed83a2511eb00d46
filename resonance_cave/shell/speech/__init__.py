"""The one way out for spoken sentences. Nothing here waits for a reader: `Speaker` has a thread."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Protocol

from resonance_cave.words import _

# A reader gives no word that it has finished, so the time is guessed.
SECONDS_A_CHARACTER = 0.05


class Mode(StrEnum):
    AUTOMATIC = auto()  # through a screen reader, whenever one runs
    READER = auto()
    SYSTEM = auto()
    OFF = auto()
    ANY = auto()  # a reader if one runs, or else the system's voice; never stored


class Outlet(Protocol):
    """Where sentences go. Tests put a recorder here."""

    mode: Mode
    focused: bool

    @property
    def is_heard(self) -> bool: ...
    @property
    def has_a_reader(self) -> bool: ...
    def speak(self, words: str, interrupt: bool) -> None: ...
    def close(self) -> None: ...


class Speech:
    """Gathers a frame's sentences, since a reader would drop all but the last."""

    def __init__(self) -> None:
        self.outlet: Outlet | None = None
        self.is_on = False  # It changes only between frames.
        self.is_brief = False
        self.last = ""
        self._sentences: list[str] = []
        self._interrupts = False
        self._seconds_left = 0.0

    @property
    def is_speaking(self) -> bool:
        return self._seconds_left > 0

    def say(self, *sentences: str) -> None:
        if self.is_on:
            self._sentences += filter(None, sentences)

    def say_first(self, sentence: str) -> None:
        self._sentences.insert(0, sentence)

    def tell(self, make: Callable[[], str]) -> None:
        """As `say`, for a sentence that is not worth making unless it is heard."""
        if self.is_on:
            self.say(make())

    def interrupt(self) -> None:
        """The player has done something, so what is being said no longer matters."""
        self._interrupts = True

    def end_frame(self, seconds: float) -> None:
        self._seconds_left = max(0.0, self._seconds_left - seconds)
        if self.outlet and self.is_on and (self._sentences or self._interrupts):
            words = joined(self._sentences)
            self.outlet.speak(words, self._interrupts)
            self._seconds_left *= not self._interrupts
            self._seconds_left += len(words) * SECONDS_A_CHARACTER
            self.last = words or self.last
        self._sentences, self._interrupts = [], False
        self.is_on = bool(self.outlet and self.outlet.is_heard)


def joined(sentences: list[str]) -> str:
    """
    >>> joined(["Settings", "Volume, 70%", "Two\\nlines!", "Settings"])
    'Settings. Volume, 70%. Two lines!'
    >>> joined(["A ? is cave."])
    'A question mark is cave.'
    """
    plain = dict.fromkeys(map(_without_signs, sentences))
    return " ".join(s if s[-1] in ".!?…:" else f"{s}." for s in plain if s)


def _without_signs(sentence: str) -> str:
    """A voice may pass over a sign that stands alone."""
    question_mark = _("question mark")
    return " ".join(sentence.replace(" · ", ", ").replace(" ? ", f" {question_mark} ").split())
