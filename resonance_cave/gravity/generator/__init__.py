"""Endless caves, each proved by the solver.

A sketch is edited at random. It keeps the edits that make it a better puzzle or a better picture,
until it is what the difficulty asks for. Only counted work steers the search, so a seed gives
the same cave everywhere.
"""

import zlib
from collections.abc import Callable
from dataclasses import replace

from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.generator.edits import edited
from resonance_cave.gravity.generator.judge import Candidate, Judge
from resonance_cave.gravity.generator.recipes import RECIPES, Recipe
from resonance_cave.gravity.generator.sketch import sketch
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import parse_picture, picture

__all__ = ["DAILY_DIFFICULTY", "Difficulty", "daily_seed", "generate", "stamp"]

DAILY_DIFFICULTY = Difficulty.MEDIUM

_UNJUDGED = 1000
_MOST_EDITS = 50_000
_SLACK = 4  # how much worse an edit may be and still be kept, now and then


def daily_seed(year: int, month: int, day: int) -> int:
    """
    >>> daily_seed(2027, 1, 31)
    20270131
    """
    return year * 10_000 + month * 100 + day


def generate(
    difficulty: Difficulty, seed: int, report: Callable[[float], None] = lambda _share: None
) -> Level:
    """A proved cave with its par and id. `report` is told, often, roughly how far the search is."""
    recipe, chance = RECIPES[difficulty], Chance(f"{difficulty} {seed}")

    def on_work(spent: int) -> None:
        report(spent / (spent + recipe.usual_work // 3))

    judge, best = Judge(recipe, on_work), None
    while best is None:
        judge.aim = chance.between(*recipe.aim)
        best = _climb(recipe, judge, chance)
    cave = _cropped(best.level)
    return replace(cave, par=len(best.win), id=f"cave-{difficulty}-{seed}-{stamp(cave)}")


def stamp(cave: Level) -> str:
    """Ends a cave's id, so that another generator's cave for the same seed has another id."""
    return f"{zlib.crc32(' '.join(picture(cave)).encode('ascii')):08x}"


def _climb(recipe: Recipe, judge: Judge, chance: Chance) -> Candidate | None:
    """The best finished cave that editing one sketch leads to."""
    first = sketch(recipe, chance)
    if first is None:
        return None
    current = Candidate(first, merit=-_UNJUDGED, blemishes=_UNJUDGED)
    best: Candidate | None = None
    record, give_up_at = current.merit, judge.work + recipe.patience
    for _ in range(_MOST_EDITS):
        if judge.work >= give_up_at or (best and not best.blemishes + best.waste):
            break
        level = edited(current.level, recipe, chance)
        bar = current.merit - (chance.between(0, _SLACK) if chance.one_in(4) else 0)
        current = (level and judge.weigh(level, current, bar)) or current
        if not best and current.merit > record:
            # The nearer a cave is to the points that it needs, the longer it is worth waiting.
            quarters = 1 + min(4 * current.grade.points // recipe.points[0], 4)
            record, give_up_at = current.merit, judge.work + recipe.patience * quarters // 4
        if current.is_finished and (not best or current.merit > best.merit):
            give_up_at = give_up_at if best else judge.work + recipe.polish
            best = current
    return best


def _cropped(level: Level) -> Level:
    """With one cell of wall all round."""
    rows = picture(level)
    for _ in range(4):
        while set(rows[0] + rows[1]) == {"#"}:
            rows = rows[1:]
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return parse_picture(rows)
