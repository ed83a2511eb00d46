"""A designer's folder: our tileset, a starter map and a Tiled project. No work is overwritten."""

import hashlib
import json
import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from resonance_cave import resources
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.storage import disk
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.files import read_bytes
from resonance_cave.tiled.our_tileset import create, is_outdated, provide_tileset
from resonance_cave.tiled.writer import map_text, relative_path

PROJECT = "resonance-cave.tiled-project"
STARTER = "my-first-cave.tmx"
_SESSION = "resonance-cave.tiled-session"
_EXTENSION = "extensions/resonance-cave.js"
# As releases 1.0.0 and 1.1.0 wrote it, whichever tileset it names.
_EARLIER_EXTENSIONS = {"97d83501a4657af8", "f247fdf5b2cfa922", "3d7d3d185051d98e"}
_TILESET_LINE = re.compile(rb'^const TILESET = ".*";$', re.MULTILINE)

# Tiled's Console reads a command's output in the system's code page.
_FOR_THE_CONSOLE = "--local-encoding"

STARTER_LEVEL = replace(
    parse_picture(
        [
            "############",
            "###:::##:::#",
            "#@.a...::*:#",
            "##::::###.##",
            "##*:::###1.#",
            "############",
        ]
    ),
    title="My first cave",
    goal="Collect the crystals, then reach the exit.",
    hints=(
        "What is lying on the exit?",
        "Rocks with the same rune move together.",
        "Push the near rock one cell to the right, then go round it.",
    ),
)


def is_untouched_starter(level: Level) -> bool:
    """Playing it, or storing its par, does not make it the designer's own."""
    return replace(level, par=None, win="") == STARTER_LEVEL


def create_project(folder: Path) -> tuple[list[Path], list[Path]]:
    """Write the project's missing files. Returns those written and those kept. Raises OSError."""
    copies = (*folder.glob(resources.TILESET.name), *folder.glob(f"*/{resources.TILESET.name}"))
    earlier = {path for path in copies if not is_outdated(path)}
    tileset = provide_tileset(folder)
    source = relative_path(tileset, folder)
    contents = {
        PROJECT: project_text(*_launchers()).encode("utf-8"),
        _SESSION: _session_text(source).encode("utf-8"),
        _EXTENSION: _extension_text(source).encode("utf-8"),
        STARTER: map_text(STARTER_LEVEL, source, for_designing=True).encode("utf-8"),
    }
    is_new = {folder / name: create(folder / name, data) for name, data in contents.items()}
    if _is_earlier_extension(folder / _EXTENSION):
        disk.save_as(folder / _EXTENSION, contents[_EXTENSION])
        is_new[folder / _EXTENSION] = True
    is_new[folder / PROJECT] |= mend_commands(folder)
    is_new[tileset] = tileset not in earlier
    return [path for path in is_new if is_new[path]], [path for path in is_new if not is_new[path]]


def mend_commands(folder: Path) -> bool:
    """Point those of our commands whose program is gone at this installation. Raises OSError."""
    try:
        project = json.loads(read_bytes(folder / PROJECT))
        commands = {command["name"]: command for command in project["commands"]}
        before = _json(project)
        for ours in json.loads(project_text(*_launchers()))["commands"]:
            if (theirs := commands.get(ours["name"])) and _needs_mending(theirs, ours):
                theirs.update(command=ours["command"], arguments=ours["arguments"])
    except (Refusal, ValueError, TypeError, LookupError):
        return False  # It is gone, or is no project that Tiled could open.
    if is_mended := _json(project) != before:
        disk.save_as(folder / PROJECT, _json(project).encode("utf-8"))
    return is_mended


def _needs_mending(theirs: dict[str, str], ours: dict[str, str]) -> bool:
    is_gone = Path(theirs["command"]).is_absolute() and not os.path.isfile(theirs["command"])
    lacks_only_the_flag = f"{theirs['arguments']} {_FOR_THE_CONSOLE}" == ours["arguments"]
    return is_gone or (theirs["command"] == ours["command"] and lacks_only_the_flag)


def _is_earlier_extension(path: Path) -> bool:
    try:
        script = _TILESET_LINE.sub(b'const TILESET = "../assets/tiles/cave.tsx";', read_bytes(path))
    except Refusal:
        return False
    return hashlib.sha256(script).hexdigest()[:16] in _EARLIER_EXTENSIONS


def project_text(windowed: list[str], console: list[str]) -> str:
    """A project whose commands start the game by these words: a program, then arguments."""
    commands = [
        _command("Play", "F5", windowed, "play"),
        _command("Check", "F6", console, "check"),
        _command("Check and store par", "Shift+F6", console, "check --write-par"),
    ]
    return _json(
        {
            "automappingRulesFile": "",
            "commands": commands,
            "extensionsPath": "extensions",
            "folders": ["."],
            "objectTypesFile": "",
            "propertyTypes": [],
        }
    )


def _command(name: str, shortcut: str, launcher: list[str], action: str) -> dict[str, object]:
    flags = [_FOR_THE_CONSOLE] if sys.platform == "win32" else []
    return {
        "arguments": " ".join([*launcher[1:], action, "%mapfile", *flags]),
        "command": launcher[0],
        "enabled": True,
        "name": name,
        "saveBeforeExecute": True,
        "shortcut": shortcut,
        "showOutput": True,
        "workingDirectory": "",
    }


def _launchers() -> tuple[list[str], list[str]]:
    """How to start this installation with a window, and with output that Tiled can read."""
    # Not resolved: a virtual environment's python is a link to one that lacks the game.
    program = Path(sys.executable)
    if not getattr(sys, "frozen", False):
        # -P keeps Python files among the maps from being imported in place of the game's.
        python = [program.as_posix(), "-P", "-m", "resonance_cave"]
        return python, python
    windowed, console = (program.with_name(f"resonance-cave{end}.exe") for end in ("", "-cli"))
    windowed, console = (path if path.is_file() else program for path in (windowed, console))
    return [windowed.as_posix()], [console.as_posix()]


def _extension_text(tileset: str) -> str:
    ours = relative_path(resources.TILESET, resources.LEVELS)
    script = (resources.LEVELS / _EXTENSION).read_text(encoding="utf-8")
    return script.replace(json.dumps(ours), json.dumps(tileset))


def _session_text(tileset: str) -> str:
    """On its first launch, Tiled 1.8 opens a project only if a session names it."""
    return _json(
        {
            "activeFile": STARTER,
            "expandedProjectPaths": ["."],
            # At full size the panel hides the exit and the miner.
            "fileStates": {tileset: {"scaleInDock": 0.5}},
            "openFiles": [STARTER],
            "project": PROJECT,
        }
    )


def _json(content: dict[str, object]) -> str:
    return json.dumps(content, indent=4) + "\n"
