"""Make your own levels: writes the Tiled project, and leads to it."""

import getpass
from functools import partial
from itertools import count
from pathlib import Path

from resonance_cave.packs.names import safe_name
from resonance_cave.scenes.files import copy_text, show_folder
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.waiting import explain_failure
from resonance_cave.shell import desktop, theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.storage.naming import first_free
from resonance_cave.tasks.projects import in_documents, write_project
from resonance_cave.tiled.project import PROJECT
from resonance_cave.words import _
from resonance_cave.words.system import cause_of

TILED_ADDRESS = "https://www.mapeditor.org"


def _new_project(documents: Path) -> Path:
    try:
        name = safe_name(_("Caves by {user}").format(user=getpass.getuser()))
    except (OSError, KeyError, ImportError):
        name = _("My caves")
    return first_free(documents / f"{name} {n}" if n > 1 else documents / name for n in count(1))


def offer_designing(game: Game, folder: Path | None = None) -> None:
    """With no `folder`, the latest project, or else a first one."""
    documents = game.store.where.documents
    folder = folder or next(iter(in_documents(documents)), None) or _new_project(documents)
    try:
        write_project(folder, game.store)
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
            _("Copy Tiled's address"), partial(copy_text, game, TILED_ADDRESS), "copy", name="copy"
        ),
        Choice(
            _("New pack"),
            lambda: offer_designing(game, _new_project(documents)),
            "plus",
            name="new",
        ),
        Choice(_("Close"), icon="cross", name="close"),
    ]
    if len(projects := sorted({folder, *in_documents(documents)})) > 1:
        following = projects[(projects.index(folder) + 1) % len(projects)]
        turn = partial(offer_designing, game, following)
        choices.insert(-1, Choice(_("Another of your packs"), turn, "right", name="other"))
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
