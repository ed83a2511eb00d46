"""Plays the sounds in assets/sounds. With no audio device the game is silent."""

import sys
from pathlib import Path

import pygame

from resonance_cave import resources

SOUNDS = (
    *("step", "dig", "push", "blocked", "land", "collect", "exit_lit", "crushed", "win"),
    *("rune_a", "rune_b", "rune_c", "rune_d", "rune_e", "rune_f"),
    *("chord_a", "chord_b", "chord_c", "chord_d", "chord_e", "chord_f", "rise", "bump"),
    *("menu_move", "menu_select", "mark", "unmark", "hint"),
)


def sound_file(name: str) -> Path:
    return resources.ASSETS / "sounds" / f"{name}.wav"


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
            self._sounds = {name: pygame.mixer.Sound(sound_file(name)) for name in SOUNDS}
        except (RuntimeError, NotImplementedError, OSError):
            self._sounds = {}

    def play(self, name: str) -> None:
        if self.volume and (sound := self._sounds.get(name)):
            # Squared, so that equal steps of the setting sound about equal.
            sound.set_volume(self.volume**2)
            sound.play()
