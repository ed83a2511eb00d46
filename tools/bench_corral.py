"""Time the pencil solver, hints and generator beside puzzlekit, in CPU time and in one run.

    pip install puzzlekit==0.3.4
    python tools/bench_corral.py [PUZZLES.jsonl]

Each line of the file holds a `url`. With no file, generated hard puzzles are timed instead.
puzzlekit solves with one worker, then again with its answer excluded, so both prove uniqueness.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

from resonance_cave.corral import formats
from resonance_cave.corral.explain import hint
from resonance_cave.corral.generator import generate
from resonance_cave.corral.model import NO_MARKS, Cells, Difficulty, Puzzle, clue_label
from resonance_cave.corral.search import Solution, Verdict, solve
from resonance_cave.words.corral import describe_hint

Result = TypeVar("Result")

SIDE = 10
SEEDS = range(30)
HINTED_PUZZLES = 30


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    began = time.process_time()
    result = work()
    return time.process_time() - began, result


def baseline(cave_solver: Any, puzzle: Puzzle) -> Cells | None:
    """puzzlekit's answer, if it is the only one."""
    labels = {cell: clue_label(clue) for cell, clue in puzzle.clues.items()}
    grid = [[labels.get((x, y), "-") for x in range(puzzle.width)] for y in range(puzzle.height)]
    kit = cave_solver(puzzle.height, puzzle.width, grid)
    kit.solve({"num_workers": 1, "time_limit_sec": 120})
    rock = frozenset((x, y) for (y, x), cave in kit.x.items() if not kit.solver.Value(cave))
    kit.model.AddBoolOr([cave if (x, y) in rock else cave.Not() for (y, x), cave in kit.x.items()])
    return rock if kit.solver.StatusName(kit.solver.Solve(kit.model)) == "INFEASIBLE" else None


def hint_times(puzzle: Puzzle) -> list[tuple[float, bool]]:
    """Play by hints alone, each from nothing but the marks. True goes with a "What if"."""
    times: list[tuple[float, bool]] = []
    marks = NO_MARKS
    while True:
        began = time.process_time()
        advice = hint(puzzle, marks)
        describe_hint(advice, marks)
        if not advice.step:
            return times
        times.append((time.process_time() - began, bool(advice.step.chain)))
        marks = advice.applied_to(marks)


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the pencil game beside puzzlekit.")
    parser.add_argument("puzzles", type=Path, nargs="?", help="a file with one JSON object a line")
    path = parser.parse_args().puzzles
    try:
        cave_solver = import_module("puzzlekit.solvers.cave").CaveSolver
    except ImportError:
        parser.error("the baseline is missing: pip install puzzlekit==0.3.4")

    made = [timed(partial(generate, SIDE, SIDE, Difficulty.HARD, seed)) for seed in SEEDS]
    turned = [timed(partial(generate, SIDE, SIDE, Difficulty.HARD, seed, True)) for seed in SEEDS]
    puzzles = [generated.puzzle for _, generated in made]
    if path:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
        puzzles = [formats.read(json.loads(line)["url"]).puzzle for line in lines if line.strip()]

    baseline(cave_solver, puzzles[0])  # Its first call also loads its libraries.
    pairs = {}
    for puzzle in puzzles:
        ours, solution = timed(partial(solve, puzzle))
        theirs, rock = timed(partial(baseline, cave_solver, puzzle))
        if rock is None or solution != Solution(Verdict.UNIQUE, (rock,)):
            print(f"Not proved unique by both: {formats.write_address(puzzle)}")
            return 1
        pairs[puzzle] = ours, theirs
    tens = [puzzle for puzzle in puzzles if puzzle.width == puzzle.height == SIDE]
    ours, theirs = (median(pairs[puzzle][side] for puzzle in tens) for side in (0, 1))
    closest = min(kit / max(own, 1e-6) for own, kit in pairs.values())
    making = median(seconds for seconds, _ in made)
    paired = median(seconds for seconds, _ in turned)
    slowest = max(seconds for seconds, _ in made)
    hints = [entry for puzzle in tens[:HINTED_PUZZLES] for entry in hint_times(puzzle)]
    hinting = median(seconds for seconds, _ in hints)
    supposing = median([seconds for seconds, has_chain in hints if has_chain] or [0])

    print(f"{len(puzzles)} puzzles, {len(tens)} of them 10 x 10")
    print(f"puzzlekit's 10 x 10 median: {theirs * 1000:.0f} ms")
    checks = [
        (ours * 50 <= theirs, "solve and prove, median", ours, f"{theirs / ours:.0f}x faster"),
        (making <= 3 * theirs, "make a hard one, median", making, f"{making / theirs:.2f} of it"),
        (paired <= 3 * theirs, "a symmetric one, median", paired, f"{paired / theirs:.2f} of it"),
        (None, "make a hard one, slowest", slowest, f"{slowest / theirs:.2f} of it"),
        (hinting * 3 < theirs, "hint, median", hinting, f"{hinting / theirs:.3f} of it"),
        (None, "What if hint, median", supposing, f"{supposing / theirs:.3f} of it"),
    ]
    verdicts = {True: "ok", False: "MISSED", None: ""}
    for met, name, seconds, ratio in checks:
        print(f"{name:28}{seconds * 1000:7.1f} ms  {ratio:14} {verdicts[met]}")
    print(f"{'least lead on any puzzle':40}{f'{closest:.1f}x faster':14} {verdicts[closest > 1]}")
    return 0 if closest > 1 and all(met is not False for met, *_ in checks) else 1


if __name__ == "__main__":
    sys.exit(main())
