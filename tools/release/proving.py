"""Prove an installed copy of the game as a player would meet it, far from the checkout."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

AWKWARD_NAME = "Mes jeux é ü пещера"
_NOT_A_PLAYERS = ("PYTHON", "VIRTUAL_ENV", "LD_", "DYLD_", "SDL_", "DISPLAY", "WAYLAND", "WINEPATH")


def run(command: Sequence[str | Path], place: Path, *, bare: bool = False) -> str:
    """Return what `command` printed, or exit with it. If `bare`: no Python on PATH, no screen."""
    hidden = _NOT_A_PLAYERS if bare else ("PYTHONPATH",)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    if bare:
        environment |= {name: str(place) for name in ("PATH", "RESONANCE_CAVE_HOME")}
    result = subprocess.run(
        command,
        cwd=place,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=600,
    )
    output = result.stdout.decode("ascii", "backslashreplace")
    if result.returncode:
        sys.exit(f"{output}\nExit code {result.returncode} from {list(map(str, command))!a}")
    return output


def prove(game: Path, place: Path) -> None:
    from resonance_cave.cli import COMMANDS

    print(run([game, "--version"], place, bare=True).strip())
    for command in COMMANDS:
        run([game, command, "--help"], place, bare=True)
    print(run([game, "--self-test"], place, bare=True).strip(), flush=True)
