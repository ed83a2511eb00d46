"""Make your own levels: writes the Tiled project, and leads to it."""

import getpass
from contextlib import suppress
from functools import partial
from pathlib import Path

from resonance_cave.packs.names import safe_name
from resonance_cave.scenes.files import show_folder
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.waiting import explain_failure
from resonance_cave.shell import clipboard, desktop, theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.tiled.project import PROJECT, create_project
from resonance_cave.words import _
from resonance_cave.words.system import cause_of

TILED_ADDRESS = "https://www.mapeditor.org"


def _project_folder(documents: Path) -> Path:
    """A pack takes its folder's name, so two friends' first packs must not share one."""
    with suppress(OSError, StopIteration):
        return next(documents.glob(f"*/{PROJECT}")).parent
    try:
        return documents / safe_name(_("Caves by {user}").format(user=getpass.getuser()))
    except (OSError, KeyError, ImportError):
        return documents / _("My caves")


def offer_designing(game: Game) -> None:
    folder = _project_folder(game.store.where.documents)
    try:
        create_project(folder)
    except OSError as error:
        reason = f"{error.filename or folder}: {cause_of(error)}."
        explain_failure(game, _("The project cannot be written"), reason)
        return

    def open_in(tiled: Path) -> None:
        if not desktop.start(tiled, folder / PROJECT):
            explain_failure(game, _("Tiled would not start"), tiled)

    choices = [
        Choice(_("Open the folder"), partial(show_folder, game, folder), "folder", name="folder"),
        Choice(
            _("Copy Tiled's address"), partial(clipboard.copy, TILED_ADDRESS), "copy", name="copy"
        ),
        Choice(_("Close"), icon="cross", name="close"),
    ]
    if tiled := desktop.find_program("Tiled"):
        choices.insert(
            0, Choice(_("Open it in Tiled"), partial(open_in, tiled), "pencil", name="tiled")
        )
    body = _(
        "Levels are painted in Tiled, a free map editor from {address}. Open {project} in it, and "
        "click Enable Extensions. F5 then plays your cave, and its File menu has New cave and "
        "Pack this folder.\n\nYour project is ready in {folder}"
    ).format(address=TILED_ADDRESS, project=PROJECT, folder=folder)
    game.push(
        Dialog(
            game, _("Make your own levels"), body, choices, emblem=("pencil", theme.GOLD), width=640
        )
    )
