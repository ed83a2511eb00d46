"""What each difficulty asks for."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.elements import Element

Span = tuple[int, int]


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
    polish: int  # work spent on looks once a cave is good enough
    usual_work: int  # only for showing progress
    element_counts: tuple[int, ...] = (0, 1, 1)  # how many elements a cave has is drawn from here
    elements: tuple[Element, ...] = ()


RECIPES = {
    Difficulty.EASY: Recipe(
        points=(5, 9),
        aim=(7, 9),
        par=(18, 42),
        width=(12, 14),
        height=(8, 9),
        chambers=(3, 3),
        pairs=(1, 1),
        most_plain_rocks=1,
        most_cells=46,
        most_blemishes=8,
        patience=250_000,
        polish=300_000,
        usual_work=700_000,
    ),
    Difficulty.MEDIUM: Recipe(
        points=(11, 15),
        aim=(13, 15),
        par=(26, 56),
        width=(13, 15),
        height=(8, 10),
        chambers=(3, 4),
        pairs=(1, 2),
        most_plain_rocks=2,
        most_cells=52,
        most_blemishes=9,
        patience=700_000,
        polish=1_000_000,
        usual_work=2_500_000,
    ),
    Difficulty.HARD: Recipe(
        points=(18, 40),
        aim=(20, 25),
        par=(34, 70),
        width=(13, 16),
        height=(9, 10),
        chambers=(3, 5),
        pairs=(1, 2),
        most_plain_rocks=2,
        most_cells=58,
        most_blemishes=12,
        patience=1_200_000,
        polish=1_200_000,
        usual_work=7_000_000,
        element_counts=(0, 1, 1, 1, 2),
    ),
}


def recipe_for(difficulty: Difficulty, elements: Collection[Element]) -> Recipe:
    """Each element is a need, and so is worth points. The band makes room for all but the first."""
    recipe, chosen = RECIPES[difficulty], tuple(kind for kind in Element if kind in elements)
    room = 4 * max(0, len(chosen) - 1)
    return replace(recipe, points=(recipe.points[0], recipe.points[1] + room), elements=chosen)
