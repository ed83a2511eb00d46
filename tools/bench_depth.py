"""Measure how fast depth is found, in CPU time, and the memory that it takes (Linux and macOS).

python tools/bench_depth.py

The baseline, timed in the same run, lists the same positions with `step`, and finds no wander.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from resource import RUSAGE_SELF, getrusage

from resonance_cave import resources
from resonance_cave.gravity.depth import survey_to_exit, wander_of
from resonance_cave.gravity.model import STEPS, Level, Move, State, Status
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.rules import start, step
from resonance_cave.tiled import load_level

LEVELS = ("12-upstairs-downstairs", "13-the-far-quarry", "14-the-ferryman", "15-two-birds")
BASELINE_POSITIONS = 200


def full_of_earth(side: int) -> Level:
    """The most acts to a position, and so the most memory."""
    rows = [":O:" + ":" * (side - 3)] * (side - 2)
    return parse_picture(["@" + "." * (side - 1), *rows, ":" * (side - 1) + "X"])


def count_by_survey(level: Level) -> tuple[int, bool]:
    with survey_to_exit(level) as survey:
        if survey.is_whole:
            wander_of(survey, survey.acts_to(survey.wins))
        return len(survey.positions), survey.is_whole


def region_of(level: Level, state: State) -> list[State]:
    """The miner in each cell that he can walk to, with the crystals there taken."""
    solid, cells = state.earth | {rock.cell for rock in state.rocks}, [state.player]
    for cell in cells:
        near = {move.beyond(cell) for move in STEPS}.difference(solid, cells)
        cells += [there for there in near if not level.is_wall(there)]
    crystals = state.crystals.difference(cells)
    return [replace(state, player=cell, crystals=crystals, moves=0) for cell in sorted(cells)]


def count_by_step(level: Level) -> tuple[int, bool]:
    regions = [region_of(level, start(level))]
    seen = {regions[0][0]}
    for done, region in enumerate(regions):
        if done == BASELINE_POSITIONS:
            return done, False
        for state, move in product(region, Move):
            after, _ = step(level, state, move)
            is_an_act = (after.rocks, after.earth) != (state.rocks, state.earth)
            if is_an_act and after.status is Status.PLAYING:
                onward = region_of(level, after)
                if onward[0] not in seen:
                    seen.add(onward[0])
                    regions.append(onward)
    return len(regions), True


def timed(count: Callable[[Level], tuple[int, bool]], level: Level) -> tuple[int, bool, float]:
    began = time.process_time()
    positions, is_whole = count(level)
    return positions, is_whole, positions / (time.process_time() - began)


def main() -> None:
    levels = {name: load_level(resources.LEVELS / "campaign" / f"{name}.tmx") for name in LEVELS}
    print("| Level | Positions | A second | Baseline | Ratio | Peak so far |")
    for name, level in levels.items():
        (positions, is_whole, rate), (*_, old) = (
            timed(count, level) for count in (count_by_survey, count_by_step)
        )
        counted = f"{positions:,}" if is_whole else f"stopped at {positions:,}"
        print(f"| {name} | {counted} | {rate:,.0f} | {old:,.0f} | {rate / old:.0f}x | {peak()} |")
    for side in (20, 128):
        positions, _, rate = timed(count_by_survey, full_of_earth(side))
        print(f"| earth, {side} x {side} | stopped at {positions:,} | {rate:,.0f} | | | {peak()} |")


def peak() -> str:
    unit = 1 if sys.platform == "darwin" else 1024
    return f"{getrusage(RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f} MB"


if __name__ == "__main__":
    main()
