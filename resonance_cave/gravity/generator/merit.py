"""What the search prefers. Merit is counted in blemishes."""

from resonance_cave.gravity.generator.recipes import LEAST_SHARE, LONGEST_WALK, Recipe
from resonance_cave.gravity.measures import Pace

FOR_AN_ENDING = 30
FOR_RESONANCE = 45
FOR_A_BYSTANDER = 4
FOR_A_NEEDLESS_ELEMENT = 30
FOR_A_FALSE_HOPE = 10  # the forecast was good enough, and the cave is not
POSITIONS_A_BLEMISH = 20  # caves that are slow to survey are slow to improve

_FOR_A_POINT = 8
_FOR_A_STEP_TOO_MANY = 4
_FOR_A_DOUBLING = 4  # of the wanderer's chance
# Shares of moves that move a rock, in hundredths, and the cost of each such move that is missing.
_SHARES = ((36, 3), (LEAST_SHARE + 3, 8))


def for_points(points: int, aim: int, recipe: Recipe) -> int:
    return _FOR_A_POINT * (min(points, aim) - max(0, points - recipe.points[1]))


def for_wander(wander: float, allowed: float) -> int:
    """With no logarithm, since systems round those differently."""
    return -_FOR_A_DOUBLING * int(wander / allowed).bit_length()


def for_looks(blemishes: int, allowed: int) -> int:
    return -blemishes - 2 * max(0, blemishes - allowed)


def for_pace(pace: Pace, walks: list[int], recipe: Recipe) -> int:
    missing = sum(
        max(0, share * pace.moves - 100 * pace.rock_moves) * cost for share, cost in _SHARES
    )
    steps = sum(3 + walk - LONGEST_WALK for walk in walks if walk > LONGEST_WALK)
    off_par = max(0, recipe.par[0] - pace.moves, pace.moves - recipe.par[1])
    return -(
        missing // 100 + _FOR_A_STEP_TOO_MANY * steps + walks.count(LONGEST_WALK) + 2 * off_par
    )
