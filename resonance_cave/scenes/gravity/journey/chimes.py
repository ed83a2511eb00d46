"""Sounds played one after another, as a phrase."""

from collections.abc import Iterable

from resonance_cave.shell.audio import Audio


class Chimes:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._due: list[tuple[float, str]] = []

    @property
    def ringing(self) -> bool:
        return bool(self._due)

    def ring(self, sounds: Iterable[str], apart: float, after: float = 0) -> None:
        """In place of what is left of the last phrase. Times are in seconds."""
        self._due = [(after + apart * index, sound) for index, sound in enumerate(sounds)]

    def tick(self, seconds: float) -> str | None:
        """Returns a sound that has just begun."""
        self._due = [(wait - seconds, sound) for wait, sound in self._due]
        if not self._due or self._due[0][0] > 0:
            return None
        _, sound = self._due.pop(0)
        self._audio.play(sound)
        return sound
