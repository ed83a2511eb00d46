"""Asks the desktop to show a folder, or to start another program."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def _environment() -> dict[str, str]:
    """A frozen game points LD_LIBRARY_PATH at its own libraries, which break other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


def show_folder(folder: Path) -> bool:
    """Makes the folder if need be. False if there is nothing to show it with."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, folder], stdout=quiet, stderr=quiet, env=_environment())
    except OSError:
        return False
    return True


def find_program(name: str) -> Path | None:
    """On the PATH, or where its installer puts it."""
    places = [
        Path(os.environ.get("PROGRAMFILES", "/"), name, f"{name.lower()}.exe"),
        Path("/Applications", f"{name}.app", "Contents", "MacOS", name),
    ]
    found = shutil.which(name.lower()) or next(filter(os.path.isfile, places), None)
    return Path(found) if found else None


def start(program: Path, file: Path) -> bool:
    """It outlives the game. False if it would not start."""
    quiet = subprocess.DEVNULL
    try:
        subprocess.Popen(
            [program, file], stdout=quiet, stderr=quiet, env=_environment(), start_new_session=True
        )
    except OSError:
        return False
    return True
