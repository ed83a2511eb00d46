"""Puzzles in and out by the clipboard and by dropped files. Text in place of one says why not."""

from pathlib import Path

from resonance_cave import corral_jobs
from resonance_cave.corral import formats
from resonance_cave.corral.model import Position, Puzzle
from resonance_cave.scenes.game import Game
from resonance_cave.shell import clipboard
from resonance_cave.words import _
from resonance_cave.words import corral as words


def pasted() -> Position | str:
    text = clipboard.paste()
    if not text.strip():
        return words.empty_clipboard()
    try:
        return formats.read(text)
    except formats.FormatError as error:
        return words.describe_error(error)


def dropped(path: Path) -> Position | str:
    try:
        return corral_jobs.read_file(path)
    except corral_jobs.Refusal as refusal:
        return str(refusal)


def copy_address(game: Game, puzzle: Puzzle) -> None:
    if clipboard.copy(formats.write_address(puzzle)):
        game.toasts.add(_("Copied as a puzz.link address."))
    else:
        game.toasts.add(_("The clipboard would not take the address."))
