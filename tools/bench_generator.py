"""Time the cave generator in CPU seconds, beside the same search with plain breadth-first solving.

python tools/bench_generator.py [--caves N] [DIFFICULTY ...]
python tools/bench_generator.py --campaign    (only grades the campaign, for docs/endless.md)

Plain search would find other wins and so lead to other caves. To compare like with like, it is
given the very questions that the generator put to the solver. That would take hours, so it
answers an even sample, each within a cap, and the ratio is a lower estimate.
"""

import argparse
import sys
import time
from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from statistics import median
from typing import Any
from unittest.mock import patch

from resonance_cave import resources
from resonance_cave.gravity import probes
from resonance_cave.gravity.difficulty import grade
from resonance_cave.gravity.generator import Difficulty, generate
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Budget, Result, Verdict, solve
from resonance_cave.gravity.story import tell
from resonance_cave.tiled import load_level

TARGET_SECONDS = {Difficulty.EASY: 1, Difficulty.HARD: 10}
SAMPLE = 300
PLAIN_CAP = Budget(work=3_000_000)


def seconds_for(call: Callable[[], object]) -> float:
    began = time.process_time()
    call()
    return time.process_time() - began


def questions_for(
    difficulty: Difficulty, seeds: range
) -> tuple[list[float], list[partial[Result]]]:
    """The time that each cave took, and every question that was put to the solver."""
    questions = []

    def noting(*args: Any, **options: Any) -> Result:
        questions.append(partial(solve, *args, **options))
        return solve(*args, **options)

    with patch.object(probes, "solve", noting):
        times = [seconds_for(partial(generate, difficulty, seed)) for seed in seeds]
    return times, questions


def print_campaign_grades() -> None:
    print("| Level | Turns | Preparations | Needs | Traps | Points |\n|---|--:|--:|--:|--:|--:|")
    for number, path in enumerate(resources.campaign_files(), 1):
        level = load_level(path)
        story = tell(level, start(level), solve(level).moves or ())
        found = grade(level, story, probes.Prober(work_each=10**7))
        print(f"| {number} {level.title}", *astuple(found), found.points, sep=" | ", end=" |\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("difficulties", nargs="*", type=Difficulty, default=list(Difficulty))
    parser.add_argument("--caves", type=int, default=21, help="of each difficulty")
    parser.add_argument("--campaign", action="store_true", help="grade the campaign instead")
    args = parser.parse_args()
    if args.campaign:
        print_campaign_grades()
        return 0
    met = True
    for difficulty in args.difficulties:
        times, questions = questions_for(difficulty, range(1, args.caves + 1))
        sample = questions[:: max(1, len(questions) // SAMPLE)]
        began = time.process_time()
        # Forbidding nothing selects the breadth-first search over `step`.
        answers = [ask(forbid=lambda *_: False, budget=PLAIN_CAP) for ask in sample]
        plain = (time.process_time() - began) * len(questions) / len(sample)
        capped = sum(answer.verdict is Verdict.UNKNOWN for answer in answers)
        print(
            f"{difficulty:6}  median {median(times):5.2f} s  slowest {max(times):5.1f} s  "
            f"{plain / sum(times):4.0f}x plain search ({capped} of {len(sample)} cut short)"
        )
        met &= median(times) <= TARGET_SECONDS.get(difficulty, median(times))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
