"""Showing the player where their files are."""

import os
from functools import partial
from pathlib import Path
from subprocess import Popen

from resonance_cave.scenes.game import Game
from resonance_cave.shell import clipboard, desktop, theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.words import _

# An opener that is still running after so many looks has become the file manager.
_MOST_LOOKS = 25


def copy_text(game: Game, text: str) -> None:
    if not clipboard.copy(text):
        game.toasts.add(_("The clipboard would not take it."))


def show_folder(game: Game, folder: Path) -> None:
    """In the desktop's file manager or, if that fails, as a path to copy."""

    def look_at(opener: Popen[bytes], looks: int) -> None:
        if opener.poll():
            _offer_path(game, folder)
        elif opener.returncode is None and looks:
            game.soon(partial(look_at, opener, looks - 1))

    try:
        if opener := desktop.show_folder(folder):
            look_at(opener, _MOST_LOOKS)
    except OSError:
        _offer_path(game, folder)


def _offer_path(game: Game, folder: Path) -> None:
    path = os.path.realpath(folder)
    choices = (
        Choice(_("Copy the path"), partial(copy_text, game, path), "copy", name="copy-path"),
        Choice(_("Close"), icon="cross", name="close"),
    )
    body = _("Paste this path into your file manager:\n\n{path}").format(path=path)
    heading, emblem = _("The folder would not open"), ("folder", theme.GOLD)
    game.push(Dialog(game, heading, body, choices, emblem=emblem, width=560))


def report_saved(game: Game, advice: str, saved: Path) -> None:
    choices = (
        Choice(
            _("Show the folder"), partial(show_folder, game, saved.parent), "folder", name="folder"
        ),
        Choice(
            _("Copy the file's path"),
            partial(copy_text, game, str(saved)),
            "copy",
            name="copy-path",
        ),
        Choice(_("Close"), icon="cross", name="close"),
    )
    body = f"{advice}\n\n{saved}"
    game.push(Dialog(game, _("Saved"), body, choices, emblem=("tick", theme.GOOD), width=560))
