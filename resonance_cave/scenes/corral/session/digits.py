"""Typing a number into a square, where a second digit may follow the first."""

from resonance_cave.corral.model import QUESTION

_PAUSE_SECONDS = 1.0


class Digits:
    """`most` is the largest number that the grid allows."""

    def __init__(self) -> None:
        self._tens = 0
        self._since_typing = 0.0

    def tick(self, seconds: float) -> None:
        self._since_typing += seconds

    def clue_for(self, character: str, most: int) -> int | None:
        """An empty `character` rubs the square out, and so does a 0 alone."""
        if not character.isdigit():
            return QUESTION if character else None
        both = 10 * self._tens + int(character)
        # After a pause, a digit that would make an impossible number is a correction.
        corrects = both > most and self._since_typing > _PAUSE_SECONDS
        return (int(character) if corrects else both) or None

    def remember(self, clue: int | None) -> None:
        self._tens = clue if clue and 0 < clue < 10 else 0
        self._since_typing = 0.0

    def forget(self) -> None:
        self._tens = 0

    def may_go_on(self, most: int) -> bool:
        return 0 < 10 * self._tens <= most
