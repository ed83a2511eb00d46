"""The puzzle being typed into the solver screen. Under Save progress, it outlives the game."""

import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import pygame
from pygame.event import Event

from resonance_cave.corral import formats
from resonance_cave.corral.model import MAX_SIDE, QUESTION, Cell, Position, Puzzle, is_allowed_size
from resonance_cave.scenes.corral.session.history import History
from resonance_cave.scenes.game import Game
from resonance_cave.storage import kept

_FIRST_SIDE = 7
_PAUSE_SECONDS = 1.0
# By place, since on a French keyboard the number row types letters unless Shift is held.
_DIGITS = {
    getattr(pygame, f"KSCAN_{block}{digit}"): digit
    for block in ("", "KP_")
    for digit in "0123456789"
}


@dataclass(frozen=True)
class Draft:
    """`clues` may lie outside the grid, so that making it smaller loses nothing."""

    width: int
    height: int
    clues: Mapping[Cell, int | None]
    brought: Position | None = None

    @classmethod
    def of(cls, position: Position) -> "Draft":
        return cls(position.puzzle.width, position.puzzle.height, position.puzzle.clues, position)

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.of(self.width, self.height, self.clues)

    @property
    def position(self) -> Position:
        """A puzzle that was brought in keeps its marks for as long as it is not changed."""
        unchanged = self.brought and self.brought.puzzle == self.puzzle
        return self.brought if self.brought and unchanged else Position(self.puzzle)

    @property
    def most_seen(self) -> int:
        return self.width + self.height - 1

    def with_clue(self, cell: Cell, clue: int | None) -> "Draft":
        if clue == self.clues.get(cell):
            return self
        return replace(self, clues={**self.clues, cell: clue})


def write_draft(draft: Draft) -> str:
    """The numbers are stored as a puzzle of the largest size, which holds the hidden ones too."""
    numbers = formats.write_address(Puzzle.of(MAX_SIDE, MAX_SIDE, draft.clues))
    brought = draft.brought and formats.write_saved(draft.brought)
    return json.dumps({"size": [draft.width, draft.height], "numbers": numbers, "brought": brought})


def read_draft(text: str | None) -> Draft:
    """An empty grid, if there is none or it is damaged."""
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        record = json.loads(text or "")
        (width, height), numbers = record["size"], formats.read(record["numbers"]).puzzle
        brought = formats.read(record["brought"]) if record["brought"] else None
        if is_allowed_size(width, height):
            return Draft(int(width), int(height), numbers.clues, brought)
    return Draft(_FIRST_SIDE, _FIRST_SIDE, {})


def drafts(game: Game) -> History[Draft]:
    """For `game.shared`."""
    return History(read_draft(game.store.kept(kept.DRAFT)))


def typed_character(event: Event) -> str:
    """The digit or question mark that a key stands for, if any."""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
        return ""
    # Without text input a key does not say what Shift makes of it, so these are the usual places.
    shifted = event.mod & pygame.KMOD_SHIFT and (
        event.key == pygame.K_COMMA or event.scancode == pygame.KSCAN_MINUS
    )
    if shifted or event.unicode == "?" or event.key in (pygame.K_SLASH, pygame.K_KP_DIVIDE):
        return "?"
    is_keypad = pygame.KSCAN_KP_1 <= event.scancode <= pygame.KSCAN_KP_0
    if is_keypad and not event.mod & pygame.KMOD_NUM and sys.platform != "darwin":
        return ""  # They are arrows. A Mac has no Num Lock.
    return _DIGITS.get(event.scancode, "")


class Digits:
    """Lets a second digit follow the first. `most` is the largest number that the grid allows."""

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
