"""`--self-test`: prove an installation, with no screen and without touching the player's files."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from importlib import import_module

import pygame
from pygame._sdl2 import controller

from resonance_cave import resources
from resonance_cave.chapters import FILE_NAME
from resonance_cave.cli import output
from resonance_cave.decoding import text_of
from resonance_cave.gravity.notation import format_moves
from resonance_cave.scenes.corral.self_test import self_test as play_cave_puzzle
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.shell import audio, directions, music, sdl, text, theme
from resonance_cave.shell.speech.speaker import voices_of_this_system
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store, folders
from resonance_cave.tasks import gravity as tasks
from resonance_cave.tiled import find_maps, load_level
from resonance_cave.tiled.project import create_project
from resonance_cave.words import languages

_CHAPTERS = {
    "campaign": 18,
    "side-caves": 6,
    "mirrors": 10,
    "chords": 8,
    "pumice": 10,
    "echoes": 10,
    "heart": 8,
    "abyss": 12,
}


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise RuntimeError(otherwise)


def _ask_sdl(robot: Robot) -> None:
    _require(sdl.answers(), "SDL does not answer, or is not the one that pygame started")
    _require(sdl.key_at(pygame.KSCAN_RETURN) == pygame.K_RETURN, "SDL knows no keyboard")
    controller.init()


def _load_assets(robot: Robot) -> None:
    sounds = [audio.sound_file(name) for name in audio.SOUNDS]
    pictures = [resources.ASSETS / "icon.png", resources.TILESET.with_suffix(".png")]
    pygame.mixer.init()
    for paths, load in ((sounds, pygame.mixer.Sound), (pictures, pygame.image.load)):
        for path in paths:
            _require(path.is_file(), f"{path} is missing")
            try:
                load(path)
            except pygame.error as error:
                raise RuntimeError(f"{path} is damaged: {error}") from error
    for name in music.PIECES:
        _require(music.music_file(name).is_file(), f"{music.music_file(name)} is missing")
    for language in ("de", "es", "fr"):
        is_there = languages.own_name(language) != languages.own_name(languages.ENGLISH)
        _require(is_there, f"{languages.FOLDER / language}.mo is missing")
    for bold in (False, True):
        text.render("Höhle 共鳴", 16, theme.TEXT, bold=bold)
    _require(text_of("Zoë".encode("utf-16")) == "Zoë", "chardet reads no text")
    _require(text_of("Пещера эха".encode("cp1251")) == "Пещера эха", "chardet lacks its models")
    _require(len(directions.runs("אב Zoë", True)) == 2, "python-bidi orders no text")
    robot.game.start_extras()


def _load_speech(robot: Robot) -> None:
    """Nothing is said, and no reader is needed."""
    voices_of_this_system().reader_is_running()
    import_module("accesskit" if sys.platform == "linux" else "prism")


def _load_levels(robot: Robot) -> None:
    for chapter, count in _CHAPTERS.items():
        found = len(find_maps(where := resources.LEVELS / chapter))
        _require(found == count, f"{where} holds {found} of {count} levels")
    found = len(robot.game.shared(Journey).chapters)
    _require(found >= len(_CHAPTERS), f"a chapter in {resources.LEVELS} has lost its {FILE_NAME}")
    written, _ = create_project(folders().levels)
    for path in written:
        if path.suffix == ".tmx":
            load_level(path)


def _win_a_level(robot: Robot) -> None:
    game = robot.game
    game.change_settings(save_progress=True)
    game.open(Place.TITLE)
    entry = game.shared(Journey).stops[0].entry
    job = game.worker.submit(tasks.solve_level, entry.level)
    robot.run_until(lambda: job.done)
    moves = job.result.moves if job.result else None
    _require(moves, f"the worker found no solution: {job.error}")
    robot.tap("RETURN", "RETURN")  # Play, and past the opening.
    robot.type_moves(format_moves(moves or ()))
    robot.run_for(1.5)
    _require(entry.at_par(game.store), f"the solver's run did not win {entry.title} at par")
    game.pop_to(game.scenes[0])


def _reload_progress(robot: Robot) -> None:
    entry = robot.game.shared(Journey).stops[0].entry
    robot.game.store.flush()
    _require(entry.at_par(Store()), f"the win was not found again in {folders().data}")


_CHECKS: dict[str, Callable[[Robot], None]] = {
    "ask SDL about the keyboard and pads": _ask_sdl,
    "load every asset": _load_assets,
    "load the speech library": _load_speech,
    "load every level": _load_levels,
    "win a level through the real loop": _win_a_level,
    "make and solve a pencil puzzle in the worker": play_cave_puzzle,
    "save and reload progress": _reload_progress,
}


def run(args: argparse.Namespace) -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["RESONANCE_CAVE_HOME"] = home
        with closing(WholeGame(Window(theme.MIN_WINDOW), Store())) as game:
            for name, check in _CHECKS.items():
                try:
                    check(Robot(game))
                except Exception as error:
                    return output.refuse(args, f"FAILED to {name}: {error}", output.FAULTY)
                print(f"ok: {name}")
    print("The self-test passed.")
    return output.FINE
