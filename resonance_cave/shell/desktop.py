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


def show_folder(folder: Path) -> subprocess.Popen[bytes] | None:
    """Makes the folder if need be. Raises OSError, or returns an opener that may yet fail."""
    folder.mkdir(parents=True, exist_ok=True)
    # The Microsoft Store's Python has an AppData of its own, which Explorer knows only resolved.
    folder = folder.resolve()
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
    return subprocess.Popen([opener, folder], stdout=quiet, stderr=quiet, env=_environment())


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
