"""The designer's Tiled projects, whose commands must follow the game when it moves."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from resonance_cave.storage import Store
from resonance_cave.tiled.project import PROJECT, create_project, mend_commands

_MOST_REMEMBERED = 50


def write_project(folder: Path, store: Store) -> tuple[list[Path], list[Path]]:
    """As `create_project`, and the folder is remembered."""
    files, name = create_project(folder), os.path.abspath(folder)
    if name not in store.settings.projects:
        store.change_settings(projects=(*store.settings.projects, name)[-_MOST_REMEMBERED:])
    return files


def in_documents(documents: Path) -> list[Path]:
    """The one that was last worked on comes first."""
    with suppress(OSError):
        folders = (project.parent for project in documents.glob(f"*/{PROJECT}"))
        return sorted(folders, key=lambda folder: -folder.stat().st_mtime)
    return []


def mend_all(remembered: tuple[str, ...], documents: Path) -> None:
    # On a Mac, a look into the documents would make every player answer a question.
    found = [] if sys.platform == "darwin" else in_documents(documents)
    for folder in {*map(Path, remembered), *found}:
        with suppress(OSError):  # Make your own levels tries again, and says why it fails.
            mend_commands(folder)
