"""Check the pencil solver against published puzzles, which the project may not include.

    python tools/check_published.py PUZZLES.jsonl

Each line holds a `url` and its `solution`, as rows of `#` and `.`. Every puzzle must be unique,
have that answer, and be explained to its last square with no guess.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from resonance_cave.corral import formats
from resonance_cave.corral.model import NO_MARKS, Marks
from resonance_cave.corral.search import Verdict
from resonance_cave.corral.steps import Technique
from resonance_cave.tasks.corral import Study, study
from resonance_cave.words.corral import describe_chain, describe_step


def complaint(result: Study, published: list[str]) -> str | None:
    if result.solution.verdict is not Verdict.UNIQUE:
        return f"the verdict is {result.solution.verdict}"
    (rock,) = result.solution.answers
    if formats.mark_rows(result.puzzle, Marks(rock)) != published:
        return "the answer is not the published one"
    marks = NO_MARKS
    for step in result.steps:
        if step.technique is Technique.SEARCH:
            return "a step is a guess"
        if not all([describe_step(step), *describe_chain(step)]):
            return "a step has no explanation"
        marks = step.applied_to(marks)
    return None if marks == Marks.of_answer(result.puzzle, rock) else "the steps miss the answer"


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the solver against published puzzles.")
    parser.add_argument("puzzles", type=Path, help="a file with one JSON object a line")
    try:
        lines = parser.parse_args().puzzles.read_text(encoding="utf-8-sig").splitlines()
        rows = [json.loads(line) for line in lines if line.strip()]
        cases = [(formats.read(row["url"]).puzzle, row["solution"]) for row in rows]
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"the puzzles cannot be read: {error!r}")
    passed = 0
    grades: Counter[str] = Counter()
    chains: Counter[int] = Counter()
    used: Counter[Technique] = Counter()
    needed: Counter[Technique] = Counter()
    for number, (puzzle, published) in enumerate(cases, 1):
        result = study(puzzle)
        if problem := complaint(result, published):
            print(f"puzzle {number}: {problem}")
        else:
            passed += 1
        grades[str(result.difficulty)] += 1
        chains.update(len(step.chain) for step in result.steps if step.chain)
        used.update(step.technique for step in result.steps)
        needed.update({step.technique for step in result.steps})
    print(f"{passed} of {len(cases)} are unique, as published, and explained with no guess")
    print(f"grades: {dict(sorted(grades.items()))}")
    print(f"What if chains, by links: {dict(sorted(chains.items()))}")
    for technique in sorted(used, key=list(Technique).index):
        steps, puzzles = used[technique] / used.total(), needed[technique] / len(cases)
        print(f"{technique:24}{steps:6.1%} of steps, in {puzzles:6.1%} of puzzles")
    return 0 if cases and passed == len(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
