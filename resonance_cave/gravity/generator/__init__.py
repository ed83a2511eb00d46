"""Endless caves, each proved by the solver.

A sketch is edited at random. It keeps the edits that make it a better puzzle or a better picture,
until it is what the difficulty asks for. Only counted work steers the search, so a seed gives
the same cave everywhere.
"""

import zlib
from collections.abc import Callable, Collection
from dataclasses import replace

from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.elements import Element
from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.generator.climb import race
from resonance_cave.gravity.generator.judge import Judge
from resonance_cave.gravity.generator.proofs import cropped
from resonance_cave.gravity.generator.recipes import RECIPES, recipe_for
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import beside_picture, picture

__all__ = [
    "DAILY_DIFFICULTY",
    "Difficulty",
    "choose_elements",
    "daily_elements",
    "daily_seed",
    "generate",
    "stamp",
]

DAILY_DIFFICULTY = Difficulty.MEDIUM


def daily_seed(year: int, month: int, day: int) -> int:
    """
    >>> daily_seed(2027, 1, 31)
    20270131
    """
    return year * 10_000 + month * 100 + day


def choose_elements(
    difficulty: Difficulty, seed: int, met: Collection[Element]
) -> tuple[Element, ...]:
    """What this cave will have, of the elements that the player has met."""
    chance = Chance(f"elements {difficulty} {seed}")
    left_out = [element for element in Element if element in met]
    for _ in range(min(chance.pick(RECIPES[difficulty].element_counts), len(left_out))):
        left_out.remove(chance.pick(left_out))
    return tuple(element for element in Element if element in met and element not in left_out)


def daily_elements(seed: int) -> tuple[Element, ...]:
    """What the cave of the day has, whatever the player has met."""
    return choose_elements(DAILY_DIFFICULTY, seed, tuple(Element))


def generate(
    difficulty: Difficulty,
    seed: int,
    report: Callable[[float], None] = lambda _share: None,
    elements: Collection[Element] = (),
) -> Level:
    """A proved cave with its par and id, which has just these elements and needs each.

    `report` is told, often, roughly how far the search is.
    """
    recipe = recipe_for(difficulty, elements)
    chance = Chance(" ".join([difficulty, str(seed), *recipe.elements]))

    def on_work(spent: int) -> None:
        report(spent / (spent + recipe.usual_work // 3))

    judge, best = Judge(recipe, on_work), None
    while best is None:
        judge.aim = chance.between(*recipe.aim)
        best = race(recipe, judge, chance)
    cave = cropped(best.level)
    return replace(cave, par=len(best.win), id=f"cave-{difficulty}-{seed}-{stamp(cave)}")


def stamp(cave: Level) -> str:
    """Ends a cave's id, so that another generator's cave for the same seed has another id."""
    rows, (mirrored, rising) = picture(cave), beside_picture(cave)
    if mirrored or rising:
        rows += [mirrored, "/", rising]
    return f"{zlib.crc32(' '.join(rows).encode('ascii')):08x}"
