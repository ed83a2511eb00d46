"""Showing the player where their files are."""

from functools import partial
from pathlib import Path

from resonance_cave.scenes.game import Game
from resonance_cave.shell import clipboard, desktop, theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.words import _


def show_folder(game: Game, folder: Path) -> None:
    if not desktop.show_folder(folder):
        game.toasts.add(_("The folder would not open. It is {path}").format(path=folder))


def report_saved(game: Game, advice: str, saved: Path) -> None:
    choices = (
        Choice(
            _("Show the folder"), partial(show_folder, game, saved.parent), "folder", name="folder"
        ),
        Choice(
            _("Copy the file's path"), partial(clipboard.copy, str(saved)), "copy", name="copy-path"
        ),
        Choice(_("Close"), icon="cross", name="close"),
    )
    body = f"{advice}\n\n{saved}"
    game.push(Dialog(game, _("Saved"), body, choices, emblem=("tick", theme.GOOD), width=560))
