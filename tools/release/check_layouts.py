"""On every layout that setxkbmap offers, press the key that the game names for each action.

It changes the layout of DISPLAY, so run it on an Xvfb. Needs xdotool and libxkbcommon. Which key
bears a name is asked of X, never of the game.
"""

import ctypes
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.keymap import PLAYING_KEYS
from resonance_cave.shell.loop import Loop
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store
from resonance_cave.storage.places import Folders

RULES = Path("/usr/share/X11/xkb/rules")
SHORTCUTS = (Action.REDO, Action.COPY, Action.PASTE)
CONTROL = 37
KEYCODES = (*range(10, 62), 94)
US_KEYCODES = {
    letter: first + index
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for index, letter in enumerate(row)
}


class Listener(Scene):
    def __init__(self, game: Loop) -> None:
        super().__init__(game)
        self.heard: list[Action] = []

    def press(self, press: Press) -> None:
        self.heard.append(press.action)


def layouts() -> Iterator[tuple[str, str]]:
    for file in ("evdev.xml", "evdev.extras.xml"):
        for layout in ElementTree.parse(RULES / file).iter("layout"):
            variants = [name.text or "" for name in layout.findall("*/variant/configItem/name")]
            for variant in ("", *variants):
                yield layout.findtext("configItem/name", ""), variant


def keycodes_by_character() -> dict[str, int]:
    x11, xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    symbols = {code: x11.XkbKeycodeToKeysym(display, code, 0, 0) for code in KEYCODES}
    x11.XCloseDisplay(display)
    typed = {chr(xkb.xkb_keysym_to_utf32(symbol)).lower(): code for code, symbol in symbols.items()}
    is_latin = len(typed.keys() & US_KEYCODES) >= len(US_KEYCODES) / 2
    return typed if is_latin else typed | US_KEYCODES


def listen(game: Loop, keys: list[str]) -> list[Action]:
    game.scenes[:] = [listener := Listener(game)]
    subprocess.run(["xdotool", "key", "--delay", "0", *keys], check=True)
    deadline = time.monotonic() + 2
    while len(listener.heard) < len(keys) and time.monotonic() < deadline:
        game.frame(0)
        time.sleep(0.002)
    return listener.heard


def fault(game: Loop) -> str:
    listen(game, ["Escape"])  # By now the game has heard of the new layout too.
    actions, keycodes = [*PLAYING_KEYS, *SHORTCUTS], keycodes_by_character()
    labels, keys = [game.keymap.label(action) for action in actions], []
    for action, label in zip(actions, labels, strict=True):
        name = label.removeprefix("Ctrl+").lower()[:1]
        if name not in keycodes:
            return f"no key is called {label!r}"
        keys.append(f"{CONTROL}+{keycodes[name]}" if action in SHORTCUTS else str(keycodes[name]))
    # In two goes, because SDL takes one key pressed twice in an instant for a repeat.
    plain = len(PLAYING_KEYS)
    heard = listen(game, keys[:plain]) + listen(game, keys[plain:])
    return "" if heard == actions else f"{' '.join(labels)} gave {' '.join(heard)}"


def main() -> None:
    tried = faulty = 0
    with (
        TemporaryDirectory() as home,
        closing(Loop(Window(), Store(Folders.under(Path(home))))) as game,
    ):
        game.window.come_forward(False)
        for layout, variant in dict.fromkeys(layouts()):
            command = ["setxkbmap", "-layout", layout, "-variant", variant]
            if subprocess.run(command, capture_output=True).returncode == 0:
                tried += 1
                if found := fault(game):
                    faulty += 1
                    print(f"{layout}({variant}): {found}", flush=True)
    subprocess.run(["setxkbmap", "-layout", "us", "-variant", ""], check=True)
    print(f"{tried - faulty} of {tried} layouts are sound.")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
