"""Puzzles in and out by the clipboard."""

from resonance_cave.corral import formats
from resonance_cave.corral.model import Position, Puzzle
from resonance_cave.jobs import TaskError
from resonance_cave.scenes.game import Game
from resonance_cave.shell import clipboard
from resonance_cave.words import _
from resonance_cave.words import corral as words


def pasted() -> Position:
    """Raises TaskError."""
    text = clipboard.paste()
    if not text.strip():
        raise TaskError(words.empty_clipboard())
    try:
        return formats.read(text)
    except formats.FormatError as error:
        raise TaskError(words.describe_error(error)) from error


def copy_address(game: Game, puzzle: Puzzle) -> None:
    if clipboard.copy(formats.write_address(puzzle)):
        game.toasts.add(_("Copied as a puzz.link address."))
    else:
        game.toasts.add(_("The clipboard would not take the address."))
