"""Time the solver beside two plain searches and that of another checkout, in CPU seconds.

python tools/bench_solver.py [--quick] [--against REVISION_OR_FOLDER] [--large]
"""

import argparse
import json
import os
import subprocess
import sys
import tarfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from plain_searches import lean_optimum, plain_optimum

from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.solver import Budget, Progress, solve

T = TypeVar("T")
Case = dict[str, Any]
Rival = Callable[[Case], float]

ROOT = Path(__file__).parent.parent
QUICK_STATES = 50_000
LARGE_SECONDS = 20
CLOSE = 1.05  # times the best known win

# Runs in the other checkout: a case comes in on each line, and its seconds go out.
RIVAL = """
import json, sys, time
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.solver import solve
for line in sys.stdin:
    case = json.loads(line)
    level = parse_picture(case["picture"], case.get("mirrored", ()), case.get("rising", ()))
    began, calls = time.process_time(), 0
    while (spent := time.process_time() - began) < 0.2:
        solve(level)
        calls += 1
    print(spent / calls, flush=True)
"""


def timed(call: Callable[[], T], at_least: float = 0.2) -> tuple[T, float]:
    """A quick call is repeated, since the CPU clock may tick only every 16 ms."""
    began, calls = time.process_time(), 0
    while True:
        answer, calls = call(), calls + 1
        if (spent := time.process_time() - began) >= at_least:
            return answer, spent / calls


def cases(name: str) -> Iterator[tuple[Level, Case]]:
    for line in (ROOT / "tests" / "data" / f"{name}.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        yield parse_picture(case["picture"], case.get("mirrored", ()), case.get("rising", ())), case


@contextmanager
def other_solver(source: str) -> Iterator[Rival]:
    """Times the solver of another checkout, or of a git revision, in a process of its own."""
    with ExitStack() as stack:
        folder = source
        if not Path(source).is_dir():
            folder = stack.enter_context(TemporaryDirectory())
            archive = subprocess.check_output(
                ["git", "archive", source, "resonance_cave"], cwd=ROOT
            )
            with tarfile.open(fileobj=BytesIO(archive)) as files:
                files.extractall(folder, filter="data")
        command, pipe = [sys.executable, "-c", RIVAL], subprocess.PIPE
        environment = os.environ | {"PYTHONPATH": str(Path(folder).resolve())}
        process = stack.enter_context(
            subprocess.Popen(
                command, stdin=pipe, stdout=pipe, cwd=folder, env=environment, text=True
            )
        )

        def seconds(case: Case) -> float:
            assert process.stdin and process.stdout
            print(json.dumps(case), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def race(level: Level, case: Case, rival: Rival | None) -> dict[str, float]:
    """How many times as fast as each baseline the solver is. Exits on a wrong answer."""
    result, seconds = timed(partial(solve, level))
    plain, plain_seconds = timed(partial(plain_optimum, level))
    lean, lean_seconds = timed(partial(lean_optimum, level))
    if result.limit or not result.length == plain == lean == case["optimum"]:
        sys.exit(f"An answer was wrong: {case['picture']}")
    ratios = {"plain": plain_seconds / seconds, "lean": lean_seconds / seconds}
    if rival:
        ratios["other"] = rival(case) / seconds
    columns = "".join(f"  {name} {ratio:7.1f}x" for name, ratio in ratios.items())
    print(
        f"{result.verdict:12} {level.width:2} x {level.height:<2} {seconds * 1000:6.2f} ms{columns}"
    )
    return ratios


def first_win(level: Level) -> None:
    result, seconds = timed(
        partial(solve, level, budget=Budget(None), watch=lambda seen: bool(seen.best))
    )
    size = f"{level.width:2} x {level.height:<2}"
    print(f"earth-filled {size} {seconds * 1000:6.2f} ms to a first win, of {result.length} moves")


def search_large(picture: list[str], best_known: int | None) -> bool:
    """Whether the win comes close enough to the best known."""
    began, best, found_after = time.process_time(), None, 0.0

    def watch(progress: Progress) -> bool:
        nonlocal best, found_after
        seconds = time.process_time() - began
        if progress.best != best:
            best, found_after = progress.best, seconds
        return seconds > LARGE_SECONDS

    result = solve(parse_picture(picture), budget=Budget(None), watch=watch)
    print(
        f"{result.verdict:10} {result.at_least} to {result.length} moves"
        f" (best known {best_known}), last improved at {found_after:.1f} s"
        f" of {time.process_time() - began:.1f} s",
        flush=True,
    )
    return best_known is None or (result.solved and len(result.moves or ()) <= best_known * CLOSE)


def race_all(quick: bool, rival: Rival | None) -> dict[tuple[str, str], float]:
    """Geometric means, by the kind of level and the baseline."""
    ratios = defaultdict(list)
    for level, case in cases("solver-bench"):
        if case["kind"] == "earth-filled":
            first_win(level)
        elif not quick or case["bfs_states"] <= QUICK_STATES:
            for baseline, ratio in race(level, case, rival).items():
                ratios[f"{case['kind']} roomy", baseline].append(ratio)
                ratios["all roomy", baseline].append(ratio)
    for level, case in cases("deep-bench"):
        for baseline, ratio in race(level, case, rival).items():
            ratios["small", baseline].append(ratio)
    return {key: geometric_mean(found) for key, found in sorted(ratios.items())}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="skip the slowest plain searches")
    parser.add_argument("--against", help="a git revision or a checkout whose solver to time too")
    parser.add_argument(
        "--large", action="store_true", help="only the large caves and their mirrors"
    )
    options = parser.parse_args()
    if options.large:
        close = [
            search_large([row[::way] for row in case["picture"]], case["best_known"])
            for _, case in cases("solver-large")
            for way in (1, -1)
        ]
        return 0 if all(close) else 1
    with ExitStack() as stack:
        rival = stack.enter_context(other_solver(options.against)) if options.against else None
        means = race_all(options.quick, rival)
    for (kind, baseline), mean in means.items():
        print(f"{kind} levels, against the {baseline} search: {mean:.2f}x")
    return 0


if __name__ == "__main__":
    sys.exit(main())
