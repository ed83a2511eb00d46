"""How soon the pencil setter's answers come on a 10 x 10, beside solving the finished puzzle.

python tools/bench_setter.py
"""

import random
from functools import partial
from statistics import median

from bench_corral import SIDE, timed

from resonance_cave.corral.generator import generate
from resonance_cave.corral.model import Difficulty, Puzzle
from resonance_cave.corral.search import solve
from resonance_cave.scenes.corral.session.verdict import GLANCE
from resonance_cave.tasks.corral import fits, survey


def main() -> None:
    dice, solving = random.Random(0), []
    looks: dict[str, list[tuple[float, bool]]] = {"survey": [], "one number wrong": [], "fits": []}
    for seed in range(6):
        whole = generate(SIDE, SIDE, [*Difficulty][seed % 3], seed).puzzle
        solving.append(timed(partial(solve, whole))[0])
        clues = dice.sample([*whole.clues.items()], len(whole.clues))
        for count in (len(clues) * share // 4 for share in (1, 2, 3, 4)):
            draft, (cell, clue) = dict(clues[:count]), clues[0]
            for name, numbers in (
                ("survey", draft),
                ("one number wrong", draft | {cell: clue + 3}),
            ):
                seconds, found = timed(partial(survey, Puzzle.of(SIDE, SIDE, numbers), GLANCE))
                looks[name].append((seconds, found.exact))
            asked = Puzzle.of(SIDE, SIDE, draft), dice.choice(whole.cells)
            seconds, fitting = timed(partial(fits, *asked, GLANCE))
            looks["fits"].append((seconds, fitting.exact))
    for name, results in looks.items():
        times = [seconds for seconds, _exact in results]
        usual, final = median(times), sum(exact for _seconds, exact in results)
        print(
            f"{name}: median {usual:.2f} s ({usual / median(solving):.0f}x a solve), "
            f"slowest {max(times):.2f} s; {final} of {len(times)} final"
        )


if __name__ == "__main__":
    main()
