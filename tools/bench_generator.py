"""Measure generated caves: their pace, points and wander, and the CPU time that they take to make.

python tools/bench_generator.py [--caves N] [--baseline CHECKOUT] [KIND ...]
python tools/bench_generator.py --campaign    (only grades the campaign, for docs/endless.md)

A kind is a difficulty and any elements, such as hard+mirror+pumice. With a baseline, that version
of the game makes a cave from each seed too, by turns with this one, and with no elements.
"""

import argparse
import subprocess
import sys
import time
from dataclasses import astuple
from pathlib import Path
from statistics import median

from resonance_cave import resources
from resonance_cave.gravity import probes
from resonance_cave.gravity.depth import depth_of
from resonance_cave.gravity.difficulty import grade
from resonance_cave.gravity.elements import Element
from resonance_cave.gravity.generator import Difficulty, generate
from resonance_cave.gravity.measures import pace_of
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import solve
from resonance_cave.gravity.story import tell
from resonance_cave.tiled import load_level

TIMING = """
import sys, time
from resonance_cave.gravity.generator import Difficulty, generate
began = time.process_time()
generate(Difficulty(sys.argv[1]), int(sys.argv[2]))
print(time.process_time() - began)
"""


def seconds_in(checkout: Path, difficulty: Difficulty, seed: int) -> float:
    command = [sys.executable, "-B", "-c", TIMING, difficulty, str(seed)]
    return float(subprocess.check_output(command, cwd=checkout))


def span(numbers: list[int]) -> str:
    return f"{min(numbers)} to {max(numbers)}"


def measure(kind: str, caves: int, baseline: Path | None) -> None:
    """Prints a row of the table."""
    name, *names = kind.split("+")
    difficulty, elements = Difficulty(name), [Element(element) for element in names]
    times, old_times, paces, points, wanders = [], [], [], [], []
    for seed in range(1, caves + 1):
        began = time.process_time()
        cave = generate(difficulty, seed, elements=elements)
        times.append(time.process_time() - began)
        if baseline:
            old_times.append(seconds_in(baseline, difficulty, seed))
        story = tell(cave, start(cave), solve(cave).moves or ())
        paces.append(pace_of(story))
        points.append(grade(cave, story, probes.Prober(work_each=10**7)).points)
        wanders.append(depth.wander if (depth := depth_of(cave)) else 1)
    pars, walk = [pace.moves for pace in paces], max(pace.longest_walk for pace in paces)
    share = sum(pace.rock_moves for pace in paces) / sum(pars)
    usual, old = median(times), median(old_times or times)
    row = [
        kind,
        span(points),
        span(pars),
        f"{share:.0%}",
        walk,
        f"1 in {1 / max(wanders):.0f}",
        f"{usual:.2f} s",
        f"{max(times):.1f} s",
    ]
    row += [f"{old:.2f} s", f"{usual / old:.2f}x"] if baseline else []
    print("|", " | ".join(map(str, row)), "|", flush=True)


def print_campaign_grades() -> None:
    print("| Level | Turns | Preparations | Needs | Traps | Points |\n|---|--:|--:|--:|--:|--:|")
    for number, path in enumerate(resources.campaign_files(), 1):
        level = load_level(path)
        story = tell(level, start(level), solve(level).moves or ())
        found = grade(level, story, probes.Prober(work_each=10**7))
        print(f"| {number} {level.title}", *astuple(found), found.points, sep=" | ", end=" |\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(Difficulty))
    parser.add_argument("--caves", type=int, default=21, help="of each kind")
    parser.add_argument("--baseline", type=Path, help="a checkout of another version")
    parser.add_argument("--campaign", action="store_true", help="grade the campaign instead")
    args = parser.parse_args()
    if args.campaign:
        print_campaign_grades()
        return 0
    heading = (
        "| Cave | Points | Par | Rock moves | Longest walk | Worst wander | Median | Slowest |"
    )
    print(heading + (" Baseline | Ratio |" if args.baseline else ""))
    for kind in args.kinds:
        measure(kind, args.caves, args.baseline)
    return 0


if __name__ == "__main__":
    sys.exit(main())
