"""The loader against pytmx alone on the same files, and how its time grows with the cells.

Usage: python tools/bench_loader.py
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from resonance_cave import resources
from resonance_cave.gravity.model import MAX_SIDE, Level
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.tiled import load_level, write_map

SIDES = (16, 32, 64, MAX_SIDE)
# From 32 x 32 to 128 x 128, a loader that was quadratic in the cells would give 16.
MOST_GROWTH = 2.0


def cave(side: int) -> Level:
    chance = random.Random(side)
    rows = ["".join(chance.choices("#:.O*", (3, 8, 3, 1, 1), k=side)) for _ in range(side)]
    return parse_picture(["@X" + rows[0][2:], *rows[1:]])


def best_seconds(work: Callable[[], object], repeats: int = 1) -> float:
    def once() -> float:
        began = time.process_time()
        for _ in range(repeats):
            work()
        return (time.process_time() - began) / repeats

    return min(once() for _ in range(7))


def main() -> int:
    campaign = resources.campaign_files()
    per_cell = {}
    print("     size   loader   pytmx alone   ratio   a cell")
    with tempfile.TemporaryDirectory() as folder:
        for side in SIDES:
            path = Path(folder, f"{side}.tmx")
            write_map(cave(side), path)
            repeats = (MAX_SIDE // side) ** 2
            ours = best_seconds(partial(load_level, path), repeats)
            from pytmx import TiledMap  # the loader has imported it, without pygame's greeting

            alone = best_seconds(partial(TiledMap, str(path)), repeats)
            per_cell[side] = ours / side**2
            print(
                f"{side:3} x {side:3} {ours * 1e3:5.1f} ms {alone * 1e3:10.1f} ms"
                f" {ours / alone:6.1f}x {per_cell[side] * 1e6:5.1f} us"
            )
    seconds = best_seconds(lambda: [load_level(path) for path in campaign])
    print(f"the campaign's {len(campaign)} levels: {seconds * 1e3:.0f} ms")
    growth = per_cell[MAX_SIDE] / per_cell[32]
    print(f"time a cell, 128 x 128 over 32 x 32: {growth:.2f} (at most {MOST_GROWTH})")
    return 0 if growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
