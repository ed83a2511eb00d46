"""Asks the desktop to show a folder, or to start another program."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def _environment() -> dict[str, str]:
    """A frozen game points LD_LIBRARY_PATH at its own libraries, which break other programs."""
    if not getattr(sys, "frozen", False):
        return dict(os.environ)
    # With PyInstaller's variables, a game that Tiled starts would take itself for our worker.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("_PYI")}
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    return environment


@contextmanager
def _without_our_dlls() -> Iterator[None]:
    """Windows hands the build's folder of libraries down to any program that it starts."""
    if sys.platform == "win32" and (folder := getattr(sys, "_MEIPASS", None)):
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(folder)
    else:
        yield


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
        with _without_our_dlls():
            subprocess.Popen(
                [program, file],
                stdout=quiet,
                stderr=quiet,
                env=_environment(),
                start_new_session=True,
            )
    except OSError:
        return False
    return True
