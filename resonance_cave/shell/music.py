"""Streams the pieces in assets/music. With no audio device, or no file, there is silence.

The mixer runs the fades on its own thread, so they stay smooth when steps come in bunches.
"""

import os
import struct
from contextlib import suppress
from pathlib import Path

import pygame

from resonance_cave import resources

PIECES = (
    "title",
    "pencil",
    "campaign",
    "side-caves",
    "mirrors",
    "chords",
    "pumice",
    "echoes",
    "heart",
    "abyss",
)
FADE_OUT_SECONDS = 1.5
FADE_IN_SECONDS = 2.0
_FAINTEST = 1 / 128  # The mixer rounds anything less down to silence.
_DIPPED, _DIP_SECONDS = 0.3, 0.4
_LONGEST_PAGE = 65307
_NO_SOUND = (RuntimeError, NotImplementedError, OSError, ValueError)


def music_file(name: str) -> Path:
    return resources.ASSETS / "music" / f"{name}.ogg"


def duration(path: Path) -> float:
    """Seconds, which pygame tells only by decoding it all. Ogg's last page counts the samples."""
    with path.open("rb") as file:
        head = file.read(64)
        file.seek(max(0, file.seek(0, os.SEEK_END) - _LONGEST_PAGE))
        tail = file.read()
    try:
        (rate,) = struct.unpack_from("<I", head, head.index(b"\x01vorbis") + 12)
        (samples,) = struct.unpack_from("<q", tail, tail.rindex(b"OggS\0") + 6)
    except (ValueError, struct.error):
        rate = samples = 0
    if min(rate, samples) <= 0:
        raise ValueError(f"{path.name} holds no Ogg Vorbis sound")
    return float(samples / rate)


class Music:
    def __init__(self) -> None:
        self._volume = self._dip = 1.0
        self.is_dipped = False  # under speech
        # A piece that failed to start stays here too, so that it is not tried at every step.
        self._piece = ""
        self._leaving = False
        self._seconds_heard: dict[str, float] = {}

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = volume
        if volume:
            with suppress(*_NO_SOUND):
                self._apply_volume()
        else:
            self.reset()

    def tick(self, seconds: float, wanted: str) -> None:
        """Move towards playing `wanted`, or towards silence if that is empty."""
        self._follow_dip(seconds)
        if self._leaving:
            # Loading before the fade has ended would block until it had.
            if not _sounding():
                self.reset()
        elif not self._piece:
            if wanted and self._volume:
                self._start(wanted)
        elif wanted == self._piece:
            self._seconds_heard[wanted] += seconds
        else:
            self._leaving = True
            with suppress(*_NO_SOUND):
                pygame.mixer.music.fadeout(round(1000 * FADE_OUT_SECONDS))

    def reset(self) -> None:
        """Let go of the stream. The next step takes the wanted piece up where it was left."""
        self._piece, self._leaving = "", False
        with suppress(*_NO_SOUND):
            pygame.mixer.music.stop()
            pygame.mixer.music.unload()

    def _follow_dip(self, seconds: float) -> None:
        """By small steps, since a jump of the volume clicks."""
        change = (-1 if self.is_dipped else 1) * seconds / _DIP_SECONDS
        if (dip := max(_DIPPED, min(1.0, self._dip + change))) != self._dip:
            self._dip = dip
            with suppress(*_NO_SOUND):
                self._apply_volume()

    def _start(self, piece: str) -> None:
        self._piece, path = piece, music_file(piece)
        heard = self._seconds_heard.setdefault(piece, 0.0)
        with suppress(*_NO_SOUND):
            self._apply_volume()
            place = heard % duration(path)
            pygame.mixer.music.load(path)
            pygame.mixer.music.play(-1, place, round(1000 * FADE_IN_SECONDS))

    def _apply_volume(self) -> None:
        # Squared, so that equal steps of the setting sound about equal.
        pygame.mixer.music.set_volume(max(self._volume**2 * self._dip, _FAINTEST))


def _sounding() -> bool:
    try:
        return pygame.mixer.music.get_busy()
    except _NO_SOUND:
        return False
