"""The keyboard's layout: what each place types, and so what to call the key there."""

from collections.abc import Mapping
from string import ascii_lowercase

import pygame

from resonance_cave.shell import sdl

US_PLACES = {letter: pygame.KSCAN_A + index for index, letter in enumerate(ascii_lowercase)}
# Letters, digits and punctuation, and the extra key beside the left Shift.
TYPING_PLACES = (
    *range(pygame.KSCAN_A, pygame.KSCAN_0 + 1),
    *range(pygame.KSCAN_MINUS, pygame.KSCAN_SLASH + 1),
    pygame.KSCAN_NONUSBACKSLASH,
)
_LAST_LATIN = 0x2AF


def _character(key: int) -> str:
    """Empty for a dead key, and for any other that types nothing to see."""
    typed = chr(key) if ord(" ") < key <= 0x10FFFF else ""
    return typed.lower()[:1] if typed.isprintable() else ""


class Layout:
    """A keyboard for another script has the US letters printed on it too, and goes by those."""

    def __init__(self, keys: Mapping[int, int]) -> None:
        self.keys = keys
        typed = {place: _character(key) for place, key in keys.items()}
        if len(US_PLACES.keys() & typed.values()) < len(US_PLACES) / 2:
            typed = {place: c for place, c in typed.items() if c not in US_PLACES}
            typed |= {place: letter for letter, place in US_PLACES.items()}
        self._typed = typed

    @classmethod
    def present(cls) -> "Layout":
        return cls({place: sdl.key_at(place) for place in TYPING_PLACES})

    def having(self, key: int, place: int) -> "Layout":
        """A key press is the last word on the layout, should a change have gone unreported."""
        if self.keys.get(place, key) == key or not 0 < key <= _LAST_LATIN:
            return self
        return Layout({at: 0 if k == key else k for at, k in self.keys.items()} | {place: key})

    def typed_at(self, place: int) -> str:
        return self._typed.get(place, "")

    def places_of(self, letter: str) -> list[int]:
        return [place for place in TYPING_PLACES if self.typed_at(place) == letter]

    def name_of(self, place: int) -> str:
        """As it is printed on the key; empty if it types nothing."""
        typed = self.typed_at(place)
        if typed == "i" and self.places_of("ı"):
            return "İ"
        return typed.upper() if len(typed.upper()) == 1 else typed
