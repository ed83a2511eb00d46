"""Prove a wheel built from the sdist, and an install of the last commit from a git URL."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .layout import NAME, ROOT
from .proving import AWKWARD_NAME, prove, run


def _install(requirement: str, folder: Path) -> Path:
    """Install into a new virtual environment, and return the folder of its programs."""
    run([sys.executable, "-m", "venv", folder], folder.parent)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    run([programs / "python", "-m", "pip", "install", requirement], folder.parent)
    return programs


def _refuse_shallow_checkout() -> None:
    """pip, given the git URL of one, can start processes without end."""
    if run(["git", "rev-parse", "--is-shallow-repository"], ROOT).strip() != "false":
        sys.exit(
            "This checkout is shallow, and pip cannot safely install from it. "
            "Run `git fetch --unshallow`, or set `fetch-depth: 0` in the workflow."
        )


def main() -> None:
    _refuse_shallow_checkout()
    with TemporaryDirectory(prefix=AWKWARD_NAME) as name:
        place = Path(name)
        builder = _install("build", place / "builder")
        # With no options, build makes the sdist and then the wheel from it.
        run([builder / "python", "-m", "build", "--outdir", place / "built", ROOT], place)
        [wheel] = (place / "built").glob("*.whl")
        for route, requirement in {"wheel": str(wheel), "git": f"git+{ROOT.as_uri()}"}.items():
            prove(_install(requirement, place / route) / NAME, place)
            print(f"The {route} install is sound.", flush=True)


if __name__ == "__main__":
    main()
