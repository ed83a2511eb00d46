"""Asks the desktop to show a folder."""

import os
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
