"""Time the Linux build's first frame against that of running from source, on a virtual screen.

Run it with a Python that has the game installed: .venv/bin/python -m tools.release.first_frame
"""

import argparse
import mmap
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from . import layout

LIMIT = 1.2
ROUNDS = 21
WIDTH, HEIGHT = 1920, 1080


def _is_lit(screen: mmap.mmap) -> bool:
    """Whether the middle row shows anything. The file ends with 4-byte pixels."""
    start = len(screen) - 4 * WIDTH * (HEIGHT // 2)
    return any(screen[start + 1 : start + 4 * WIDTH : 4])


def _wait(condition: Callable[[], bool]) -> None:
    give_up = time.monotonic() + 30
    while not condition():
        if time.monotonic() > give_up:
            sys.exit("The game's window did not come, or did not go.")
        time.sleep(0.002)


def _seconds(command: Sequence[str | Path], screen: mmap.mmap, settings: dict[str, str]) -> float:
    _wait(lambda: not _is_lit(screen))
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=layout.ROOT, env=os.environ | settings) as game:
        try:
            _wait(lambda: _is_lit(screen))
            return time.perf_counter() - start
        finally:
            game.kill()


def measure(commands: Sequence[Sequence[str | Path]], place: Path) -> list[float]:
    """Median seconds for each command. They take turns, so that load falls on all alike."""
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", str(place)]
    size = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen([*xvfb, *size], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            settings = {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "RESONANCE_CAVE_HOME": str(place),
                "PYTHONDONTWRITEBYTECODE": "",  # A player's Python keeps its compiled modules.
            }
            with (
                (place / "Xvfb_screen0").open("rb") as file,
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
            ):
                rounds = [
                    [_seconds(command, screen, settings) for command in commands]
                    for _ in range(ROUNDS)
                ]
        finally:
            server.terminate()
    for log in place.glob("logs/*"):
        sys.exit(f"What was timed is an error message:\n{log.read_text(encoding='utf-8')}")
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=layout.ROOT / "dist", help="default: dist/")
    game = layout.executables(parser.parse_args().dist.resolve() / layout.FOLDER)[0]
    with TemporaryDirectory() as place:
        built, source = measure([[game], [sys.executable, "-m", "resonance_cave"]], Path(place))
    print(f"First frame: built {built:.3f} s, source {source:.3f} s, ratio {built / source:.2f}")
    if built > LIMIT * source:
        sys.exit(f"The limit is {LIMIT}.")


if __name__ == "__main__":
    main()
