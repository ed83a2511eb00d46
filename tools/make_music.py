"""Render the game's music: `python tools/make_music.py [PIECE ...]`. Needs numpy and oggenc."""

import argparse
import subprocess
import sys
from pathlib import Path

from music.harmony import Arrangement, faults
from music.meter import Signal
from music.pieces import SCORES
from music.synth import RATE, render

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "music"
QUALITY = 3


def encode(stereo: Signal, path: Path) -> None:
    samples = (stereo.T * 32767).round().astype("<i2").tobytes()
    # A fixed serial number makes the same bytes each time.
    options = f"--quiet --serial 1 --raw --raw-rate {RATE} --quality {QUALITY}".split()
    subprocess.run(["oggenc", *options, "--output", path, "-"], input=samples, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the game's music.")
    parser.add_argument("pieces", nargs="*", metavar="PIECE", help=", ".join(SCORES))
    parser.add_argument("--folder", type=Path, default=FOLDER)
    arguments = parser.parse_args()
    if unknown := set(arguments.pieces) - set(SCORES):
        parser.error(f"no such piece: {', '.join(sorted(unknown))}")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.pieces or SCORES:
        if broken := faults(Arrangement(SCORES[name])):
            sys.exit("\n".join(f"{name}, {fault}" for fault in broken))
        path = arguments.folder / f"{name}.ogg"
        encode(render(name, SCORES[name]), path)
        print(f"{name}: {SCORES[name].seconds} s, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
