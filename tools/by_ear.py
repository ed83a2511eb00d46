"""Play the real game with no screen: only the keyboard, and what it says.

    python tools/by_ear.py SESSION start [--all-open] [--language de]
    python tools/by_ear.py SESSION key Down Return shift+Right ctrl+z F1 Page_Down wait
    python tools/by_ear.py SESSION stop

SESSION is a folder, which keeps the player's files and a transcript. The game stands still between
commands, and `wait` lets five seconds pass. The names of sounds are in square brackets.
"""

import argparse
import os
import subprocess
import sys
import traceback
from contextlib import closing
from multiprocessing.connection import Client, Listener
from pathlib import Path

_SECONDS_AFTER_A_KEY, _SECONDS_OF_A_WAIT = 1.6, 5.0
_IDLE_SECONDS = 3600
_KEYS = {"enter": "RETURN", "esc": "ESCAPE", "del": "DELETE", "?": "SLASH", "-": "MINUS"}


class Listening:
    """The game, with this in the place of its screen reader and its loudspeaker."""

    has_a_reader = focused = True

    def __init__(self, all_open: bool) -> None:
        # Only the process that plays pays for these imports.
        from unittest import mock

        from resonance_cave.scenes.game import Place
        from resonance_cave.scenes.gravity.session.locks import Standing
        from resonance_cave.scenes.robot import Robot
        from resonance_cave.scenes.routes import WholeGame
        from resonance_cave.shell import theme
        from resonance_cave.shell.speech import Mode
        from resonance_cave.shell.window import Window
        from resonance_cave.storage import Store

        self.game = WholeGame(Window(theme.MIN_WINDOW), Store())
        self.mode, self._robot = Mode(self.game.settings.speech), Robot(self.game)
        self._heard: list[str] = []
        mock.patch.object(self.game.audio, "play", self._sound).start()
        if all_open:
            mock.patch.object(Standing, "locks_on", return_value=[]).start()
        self.game.speech.outlet = self
        self.game.open(Place.TITLE)

    @property
    def is_heard(self) -> bool:
        return self.mode != "off"

    def speak(self, words: str, interrupt: bool) -> None:
        self._heard += [words] if words else []

    def close(self) -> None:
        pass

    def _sound(self, name: str, *rest: object, **named: object) -> None:
        self._heard += [f"[{name}]"] if name else []

    def after(self, key: str) -> str:
        import pygame

        if key.lower() == "wait":
            return self.hear(_SECONDS_OF_A_WAIT)
        *held, name = key.lower().split("+")
        name = _KEYS.get(name, name if len(name) == 1 else name.replace("_", "").upper())
        modifiers = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}
        if not (hasattr(pygame, f"K_{name}") and modifiers.keys() >= set(held)):
            return "(there is no such key)"
        self._robot.tap(name, modifiers=sum(modifiers[each] for each in set(held)))
        return self.hear(_SECONDS_AFTER_A_KEY)

    def hear(self, seconds: float) -> str:
        from resonance_cave.shell.loop import STEP

        for _half in range(2):
            for _frame in range(round(seconds / STEP / 8)):
                self.game.frame(4 * STEP)
            self._robot.run_until(lambda: not self.game.worker.busy, patience=300)
        self._robot.run_for(2 * STEP)
        heard, self._heard = " ".join(self._heard), []
        return heard or "(silence)"


def serve(session: Path, all_open: bool) -> None:
    import signal

    listening = Listening(all_open)
    with closing(listening.game), Listener(str(session / "socket")) as listener:
        print(listening.hear(_SECONDS_AFTER_A_KEY), flush=True)
        while listening.game.running:
            signal.alarm(_IDLE_SECONDS)  # A session that is forgotten ends by itself.
            with listener.accept() as connection:
                if not (keys := connection.recv()):
                    listening.game.quit()
                lines = []
                try:
                    for key in keys:
                        if listening.game.running:
                            lines.append(f"{key}: {listening.after(key)}")
                except Exception:
                    lines.append(traceback.format_exc())
                    listening.game.quit()
                connection.send(
                    lines if listening.game.running else [*lines, "The game has ended."]
                )


def start(session: Path, all_open: bool, language: str) -> list[str]:
    (session / "socket").unlink(missing_ok=True)
    environment = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "RESONANCE_CAVE_HOME": str(session / "home"),
        "LANGUAGE": language,
    }
    with (session / "errors.txt").open("w") as errors:
        game = subprocess.Popen(
            [sys.executable, __file__, str(session), "serve", *["--all-open"] * all_open],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=environment,
            encoding="utf-8",
            start_new_session=True,
        )
    first = game.stdout.readline().strip() if game.stdout else ""
    return [first or (session / "errors.txt").read_text()]


def send(session: Path, keys: list[str]) -> list[str] | None:
    """No keys end the game. None if it is not running."""
    try:
        with Client(str(session / "socket")) as connection:
            connection.send(keys)
            return list(connection.recv())
    except (OSError, EOFError):
        return None


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("session", type=Path)
    commands = parser.add_subparsers(dest="command", required=True)
    for command in (commands.add_parser("start"), commands.add_parser("serve")):
        command.add_argument("--all-open", action="store_true", help="no level is locked")
        command.add_argument("--language", default="en")
    commands.add_parser("key").add_argument("keys", nargs="+")
    commands.add_parser("stop")
    args = parser.parse_args()
    session = args.session.resolve()
    if args.command == "serve":
        return serve(session, args.all_open)
    lines = send(session, getattr(args, "keys", []))
    if args.command == "start":
        session.mkdir(parents=True, exist_ok=True)
        lines = start(session, args.all_open, args.language)
    if lines is None:
        sys.exit(f"No game is running in {session}.")
    with (session / "transcript.txt").open("a", encoding="utf-8") as transcript:
        print(*lines, sep="\n", file=transcript)
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()
