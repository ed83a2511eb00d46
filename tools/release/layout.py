"""What a release is called, and where its parts are."""

import platform
import sys
from pathlib import Path

from resonance_cave import __version__

ROOT = Path(__file__).resolve().parents[2]
NAME = "resonance-cave"
TITLE = "Resonance Cave"
CONSOLE_NAME = f"{NAME}-cli"
FOLDER = f"{TITLE}.app" if sys.platform == "darwin" else NAME


def archive_name() -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    machine = platform.machine().lower().replace("amd64", "x86_64")
    suffix = "tar.gz" if system == "linux" else "zip"
    return f"{NAME}-{__version__}-{system}-{machine}.{suffix}"


def executables(folder: Path) -> list[Path]:
    """The one that prints to a terminal comes first."""
    names = {
        "win32": [f"{CONSOLE_NAME}.exe", f"{NAME}.exe"],
        "darwin": [f"Contents/MacOS/{NAME}"],
    }
    return [folder / name for name in names.get(sys.platform, [NAME])]


def licences_folder(folder: Path) -> Path:
    return folder / ("Contents/Resources/licences" if sys.platform == "darwin" else "licences")


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6
