"""With no command: open the game, and drop on it any files that were named."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from resonance_cave.cli import output
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.scenes.title import Title
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.window import NoDisplayError, Window
from resonance_cave.storage import Store


def run(args: argparse.Namespace) -> int:
    return open_window(args, Title, args.files)


def open_window(
    args: argparse.Namespace, first_scene: Callable[[Game], Scene], dropped: Sequence[Path] = ()
) -> int:
    store = Store()
    try:
        game = WholeGame(Window(settings=store.settings), store)
    except NoDisplayError as error:
        return output.refuse(args, str(error))
    try:
        game.push(first_scene(game))
        for path in dropped:
            game.drop(path)
        game.run(speech=args.speech)
    except Exception as error:
        from resonance_cave.cli.crash import explain_crash

        message = explain_crash(error, game.situation())
    else:
        return output.FINE
    finally:
        game.close()
    print(message, file=sys.stderr)
    # A player who double-clicked has no terminal; an unseen window has no player.
    if os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        with suppress(pygame.error):
            pygame.display.message_box("Resonance Cave", message, "error")
    return output.UNREADABLE
