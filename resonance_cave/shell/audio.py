"""Plays the sounds in assets/sounds. With no audio device the game is silent till one comes."""

import sys
from contextlib import suppress
from pathlib import Path

import pygame

from resonance_cave import resources
from resonance_cave.shell import pulseaudio

SOUNDS = (
    *("step", "dig", "push", "blocked", "land", "collect", "exit_lit", "crushed", "win"),
    *("rune_a", "rune_b", "rune_c", "rune_d", "rune_e", "rune_f"),
    *("chord_a", "chord_b", "chord_c", "chord_d", "chord_e", "chord_f", "rise", "bump"),
    *("journey", "arrive"),
    *("menu_move", "menu_select", "mark", "unmark", "hint"),
)
_NO_SOUND = (RuntimeError, NotImplementedError, OSError)


def sound_file(name: str) -> Path:
    return resources.ASSETS / "sounds" / f"{name}.wav"


def _watch_devices() -> list[str]:
    """Have SDL report sound devices as they arrive, and return those that are here."""
    from pygame._sdl2 import audio, sdl2

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
    return audio.get_audio_device_names(False)


class Audio:
    def __init__(self) -> None:
        self.volume = 1.0
        self.is_mono = False  # The music follows at the next `start`.
        # It was started, and found nothing to play on.
        self.is_waiting = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    @property
    def is_open(self) -> bool:
        return bool(self._sounds)

    def start(self) -> None:
        """Open the default device, letting go of any that was open."""
        self._sounds = {}
        with suppress(*_NO_SOUND):
            pygame.mixer.quit()
            if pulseaudio.has_no_sink():
                self.is_waiting = True
                return
            # On Windows, opening the mixer would wait eight seconds for a device to turn up.
            if sys.platform != "win32" or _watch_devices():
                self._open()
        self.is_waiting = not self._sounds
        if self.is_waiting:
            with suppress(*_NO_SOUND):
                pygame.mixer.quit()
                _watch_devices()

    def _open(self) -> None:
        # pygame opens nothing, and says nothing, if SDL's audio is running already.
        pygame.mixer.quit()
        if self.is_mono:
            # The device may not ask for two channels instead: SDL then plays the one on both.
            changes = pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
            pygame.mixer.init(channels=1, buffer=512, allowedchanges=changes)
        else:
            pygame.mixer.init(buffer=512)
        pygame.mixer.set_num_channels(16)
        self._sounds = {name: pygame.mixer.Sound(sound_file(name)) for name in SOUNDS}

    def play(self, name: str, pan: float = 0.0) -> None:
        """`pan` runs from -1, the left ear, to 1."""
        if self.volume and (sound := self._sounds.get(name)):
            # Squared, so that equal steps of the setting sound about equal.
            sound.set_volume(self.volume**2)
            if (channel := sound.play()) and not self.is_mono:
                channel.set_volume(min(1.0, 1 - pan), min(1.0, 1 + pan))
