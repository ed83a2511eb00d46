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
from resonance_cave.gravity.generator.edits import edited
from resonance_cave.gravity.generator.judge import Candidate, Judge
from resonance_cave.gravity.generator.recipes import RECIPES, Recipe, recipe_for
from resonance_cave.gravity.generator.sketch import sketch
from resonance_cave.gravity.model import Cell, Level, Rock
from resonance_cave.gravity.notation import format_cells, picture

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

_UNJUDGED = 1000
_MOST_EDITS = 50_000
_SLACK = 4  # how much worse an edit may be and still be kept, now and then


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
        best = _climb(recipe, judge, chance)
    cave = _cropped(best.level)
    return replace(cave, par=len(best.win), id=f"cave-{difficulty}-{seed}-{stamp(cave)}")


def stamp(cave: Level) -> str:
    """Ends a cave's id, so that another generator's cave for the same seed has another id."""
    rows = picture(cave)
    if cave.mirrored or cave.rising:
        rows += [format_cells(cave.mirrored), "/", format_cells(cave.rising)]
    return f"{zlib.crc32(' '.join(rows).encode('ascii')):08x}"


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
    grid = {(x, y) for x in range(level.width) for y in range(level.height)}
    columns, rows = zip(*grid - level.walls, strict=True)
    left, top = min(columns) - 1, min(rows) - 1
    width, height = max(columns) + 2 - left, max(rows) + 2 - top

    def moved(cell: Cell) -> Cell:
        return cell[0] - left, cell[1] - top

    return Level(
        width=width,
        height=height,
        walls=frozenset(
            (x, y) for x, y in map(moved, level.walls) if 0 <= x < width and 0 <= y < height
        ),
        earth=frozenset(map(moved, level.earth)),
        rocks=tuple(Rock(*moved(rock.cell), rock.rune) for rock in level.rocks),
        crystals=frozenset(map(moved, level.crystals)),
        exit=moved(level.exit),
        player=moved(level.player),
        mirrored=frozenset(map(moved, level.mirrored)),
        rising=frozenset(map(moved, level.rising)),
    )
