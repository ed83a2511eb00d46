"""Time the solver beside a plain breadth-first search over `step`, in CPU seconds.

python tools/bench_solver.py [--quick]
"""

import argparse
import json
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import TypeVar

from resonance_cave.gravity.model import Level, Move, Status
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.rules import replay, start, step
from resonance_cave.gravity.solver import Budget, solve

T = TypeVar("T")

CASES = Path(__file__).parent.parent / "tests" / "data" / "solver-bench.jsonl"
TARGETS = {"solvable": 25, "impossible": 10}
QUICK_STATES = 50_000


def plain_optimum(level: Level) -> int | None:
    """The baseline: every position in order of distance, each stored once."""
    moves = tuple(Move)
    queue = deque([first := start(level)])
    seen = {(first.player, first.rocks, first.crystals, first.earth)}
    while queue:
        state = queue.popleft()
        for move in moves:
            after, _ = step(level, state, move)
            if after.status is Status.WON:
                return after.moves
            if after is not state and after.status is Status.PLAYING:
                key = (after.player, after.rocks, after.crystals, after.earth)
                if key not in seen:
                    seen.add(key)
                    queue.append(after)
    return None


def timed(call: Callable[[], T], at_least: float = 0.2) -> tuple[T, float]:
    """A quick call is repeated, since the CPU clock may tick only every 16 ms."""
    began, calls = time.process_time(), 0
    while True:
        answer, calls = call(), calls + 1
        if (spent := time.process_time() - began) >= at_least:
            return answer, spent / calls


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="skip the slowest plain searches")
    quick = parser.parse_args().quick
    ratios = defaultdict(list)
    right = True
    for case in map(json.loads, CASES.read_text("utf-8").splitlines()):
        level, kind = parse_picture(case["picture"]), case["kind"]
        label = f"{kind:12} {level.width:2} x {level.height:<2}"
        if kind == "earth-filled":
            result, seconds = timed(
                partial(solve, level, budget=Budget(None), watch=lambda seen: bool(seen.best))
            )
            right &= replay(level, result.moves or ()).status is Status.WON
            print(f"{label} first win {seconds * 1000:6.1f} ms, {result.length} moves")
        elif not quick or case["bfs_states"] <= QUICK_STATES:
            result, seconds = timed(partial(solve, level))
            optimum, plain = timed(partial(plain_optimum, level))
            right &= result.length == optimum == case["optimum"]
            right &= result.verdict == ("optimal" if optimum else "impossible")
            ratios[kind].append(ratio := plain / seconds)
            print(f"{label} solver {seconds * 1000:6.1f} ms  plain {plain:6.2f} s {ratio:7.0f}x")
    means = {kind: geometric_mean(found) for kind, found in ratios.items()}
    for kind, mean in means.items():
        print(f"{kind}: {mean:.0f}x as a geometric mean (target {TARGETS[kind]}x)")
    if not right:
        print("An answer was wrong.")
    return 0 if right and all(means[kind] >= TARGETS[kind] for kind in means) else 1


if __name__ == "__main__":
    sys.exit(main())
