"""Plays the sounds in assets/sounds. With no audio device the game is silent."""

import sys

import pygame

from resonance_cave import resources


def _windows_lacks_a_device() -> bool:
    """There, opening the mixer would wait eight seconds for one to turn up."""
    if sys.platform != "win32":
        return False
    from pygame._sdl2 import audio, sdl2

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    return not audio.get_audio_device_names(False)


class Audio:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        try:
            if _windows_lacks_a_device():
                return
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(16)
            for path in (resources.ASSETS / "sounds").glob("*.wav"):
                self._sounds[path.stem] = pygame.mixer.Sound(path)
        except (RuntimeError, NotImplementedError, OSError):
            self._sounds = {}

    def play(self, name: str) -> None:
        if self.volume and (sound := self._sounds.get(name)):
            # Squared, so that equal steps of the setting sound about equal.
            sound.set_volume(self.volume**2)
            sound.play()
