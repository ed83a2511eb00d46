"""What each difficulty asks for."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.elements import Element

Span = tuple[int, int]

LONGEST_WALK = 9  # moves in a row that neither move a rock nor take a crystal
LEAST_SHARE = 25  # of a hundred moves, those that move a rock


@dataclass(frozen=True, slots=True)
class Recipe:
    """Spans include both ends. `width` and `height` include the outer wall."""

    points: Span
    aim: Span  # each search draws the points that it climbs to from here
    par: Span
    width: Span
    height: Span
    chambers: Span
    pairs: Span
    most_plain_rocks: int
    most_cells: int
    most_blemishes: int
    patience: int  # work without a gain before a sketch is given up
    polish: int  # work spent on looks and pace once a cave is good enough
    usual_work: int  # for showing progress, and for knowing when a search drags on
    heat: int = 30_000  # work that each sketch gets before the first are dropped
    most_positions: int = 100  # a cave with more is too slow to survey
    most_wander: float | None = None  # the chance that acts picked at random may have of winning
    element_counts: tuple[int, ...] = (0, 1, 1)  # how many elements a cave has is drawn from here
    elements: tuple[Element, ...] = ()


RECIPES = {
    Difficulty.EASY: Recipe(
        points=(6, 11),
        aim=(8, 10),
        par=(14, 32),
        width=(10, 12),
        height=(7, 7),
        chambers=(2, 2),
        pairs=(1, 1),
        most_plain_rocks=1,
        most_cells=30,
        most_blemishes=5,
        patience=150_000,
        polish=200_000,
        usual_work=600_000,
        heat=20_000,
        most_positions=60,
    ),
    Difficulty.MEDIUM: Recipe(
        points=(14, 19),
        aim=(16, 18),
        par=(18, 44),
        width=(11, 12),
        height=(7, 7),
        chambers=(2, 2),
        pairs=(1, 2),
        most_plain_rocks=2,
        most_cells=33,
        most_blemishes=7,
        patience=300_000,
        polish=350_000,
        usual_work=1_800_000,
        heat=35_000,
        most_positions=100,
    ),
    Difficulty.HARD: Recipe(
        points=(24, 40),
        aim=(24, 25),
        par=(22, 60),
        width=(11, 13),
        height=(7, 7),
        chambers=(2, 2),
        pairs=(2, 2),
        most_plain_rocks=3,
        most_cells=33,
        most_blemishes=10,
        patience=700_000,
        polish=400_000,
        usual_work=3_000_000,
        heat=60_000,
        most_positions=140,
        most_wander=0.01,
        element_counts=(0, 1, 1, 1, 2),
    ),
}


def recipe_for(difficulty: Difficulty, elements: Collection[Element]) -> Recipe:
    """Elements bring points with them, so the band makes room, and the search is more patient."""
    recipe, chosen = RECIPES[difficulty], tuple(kind for kind in Element if kind in elements)
    return replace(
        recipe,
        points=(recipe.points[0], recipe.points[1] + max(0, 4 * len(chosen) - 2)),
        patience=recipe.patience * max(1, len(chosen)),
        elements=chosen,
    )
