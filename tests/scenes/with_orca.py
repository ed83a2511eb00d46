"""Plays with real keys, inside tools/orca-desktop.sh. Each step waits until Orca has spoken."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

ARROWS = {"u": "Up", "d": "Down", "l": "Left", "r": "Right"}
PATIENCE = 90


class Desk:
    def __init__(self):
        self._spoken, self._read = Path(os.environ["DESK"], "spoken.txt"), 0

    def hear(self, words, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while (at := self._spoken.read_text().find(words, self._read)) < 0:
            if time.monotonic() > deadline:
                raise TimeoutError(f"Orca never said {words!r}")
            time.sleep(0.1)
        self._read = at + len(words)

    def press(self, *keys, until, patience=PATIENCE):
        subprocess.run(["xdotool", "key", "--delay", "60", *keys], check=True)
        self.hear(until, patience)

    def keep_pressing(self, key, until):
        for _ in range(PATIENCE // 3):
            with suppress(TimeoutError):
                return self.press(key, until=until, patience=3)
        raise TimeoutError(f"Orca never said {until!r}")


def main(moves):
    desk = Desk()
    with ExitStack() as running:

        def start(*command, **how):
            process = running.enter_context(subprocess.Popen(command, **how))
            running.callback(process.kill)

        start(sys.executable, "-m", "resonance_cave")
        desk.hear("for help")
        desk.press("F2", until="Speech is off")
        desk.press("F2", until="for help")
        desk.press("Return", until="Press any key")
        desk.press("Return", until="First Light")
        desk.press(*(ARROWS[move] for move in moves), until="You matched par")

        os.kill(int(os.environ["ORCA_PID"]), signal.SIGKILL)
        while Path("/proc", os.environ["ORCA_PID"]).exists():
            time.sleep(0.1)
        start("orca", env=os.environ | {"PATH": "/usr/bin:/bin"})
        desk.hear("Screen reader on")
        desk.hear("You matched par")
        # Orca has read what was left on show; the game may take two seconds more to notice it.
        desk.keep_pressing("F1", until="F3 repeats")


if __name__ == "__main__":
    main(sys.argv[1])
