"""A first cave: flat-floored, domed chambers, joined by passages and shafts. No puzzle yet."""

from typing import NamedTuple

from resonance_cave.gravity.elements import CHORD_SIZE, Element
from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.generator.recipes import Recipe
from resonance_cave.gravity.model import RUNES, Cell, Level, Rock


class _Chamber(NamedTuple):
    left: int
    right: int
    top: int
    floor: int

    def gap_to(self, other: "_Chamber") -> int:
        """The wall between the two; negative if they overlap."""
        across = max(self.left - other.right, other.left - self.right)
        down = max(self.top - other.floor, other.top - self.floor)
        return max(across, down) - 1


def sketch(recipe: Recipe, chance: Chance) -> Level | None:
    """None if the chambers did not fit."""
    width, height = chance.between(*recipe.width), chance.between(*recipe.height)
    chambers = _place_chambers(chance.between(*recipe.chambers), width, height, chance)
    if not chambers:
        return None
    hollows = [_hollow(chamber, chance) for chamber in chambers]
    cave = {cell for hollow in hollows for cell in hollow}
    earth: set[Cell] = set()
    for index, chamber in enumerate(chambers[1:], 1):
        neighbours = sorted(chambers[:index], key=chamber.gap_to)
        for other in neighbours[: 2 if chance.one_in(2) else 1]:
            way, floor = _way(chamber, other, chance)
            earth |= set(floor) - cave
            cave.update(way)

    floors = [(x, y) for x, y in sorted(cave - earth) if (x, y + 1) not in cave - earth]
    if len(floors) < 10:
        return None
    spots = [floors.pop(chance.between(0, len(floors) - 1)) for _ in range(10)]
    rocks = [Rock(*spots.pop(), rune) for rune in _runes(recipe, chance)]
    if Element.MIRROR in recipe.elements:
        index = chance.between(0, len(rocks) - 1)
        rocks[index] = rocks[index]._replace(mirrored=True)
    if len(rocks) <= recipe.most_plain_rocks + 1:
        rocks.append(Rock(*spots.pop()))
    if Element.PUMICE in recipe.elements:
        index = chance.between(0, len(rocks) - 1)
        rocks[index] = rocks[index]._replace(rising=True)
    return Level(
        width=width,
        height=height,
        walls=frozenset((x, y) for x in range(width) for y in range(height)) - cave,
        earth=frozenset(earth),
        rocks=tuple(sorted(rocks)),
        crystals=frozenset([spots.pop()]),
        exit=spots.pop(),
        player=spots.pop(),
    )


def _runes(recipe: Recipe, chance: Chance) -> str:
    """One letter a rock."""
    unused = list(RUNES)
    runes = [unused.pop(chance.between(0, len(unused) - 1)) for _ in range(recipe.pairs[1])]
    if Element.CHORD in recipe.elements:
        return runes[0] * CHORD_SIZE + "".join(runes[1 : recipe.pairs[0]]) * 2
    return "".join(runes[: chance.between(*recipe.pairs)]) * 2


def _place_chambers(count: int, width: int, height: int, chance: Chance) -> list[_Chamber]:
    chambers: list[_Chamber] = []
    for _ in range(60):
        across, down = chance.pick((4, 5, 5, 6, 6, 7)), chance.pick((2, 2, 2, 3))
        left, top = chance.between(1, width - 1 - across), chance.between(1, height - 1 - down)
        chamber = _Chamber(left, left + across - 1, top, top + down - 1)
        if not chambers or 1 <= min(map(chamber.gap_to, chambers)) <= 2:
            chambers.append(chamber)
            if len(chambers) == count:
                return chambers
    return []


def _hollow(chamber: _Chamber, chance: Chance) -> list[Cell]:
    """The chamber's cells, narrowing towards the roof."""
    left, right = chamber.left, chamber.right
    cells = []
    for y in range(chamber.floor, chamber.top - 1, -1):
        cells += [(x, y) for x in range(left, right + 1)]
        spare = right - left - 1
        inset = min(chance.pick((0, 1, 1, 2)), spare)
        left, right = left + inset, right - min(chance.pick((0, 1, 1)), spare - inset)
    return cells


def _way(one: _Chamber, other: _Chamber, chance: Chance) -> tuple[list[Cell], list[Cell]]:
    """A shaft or a passage between two chambers, and the earth in it."""
    upper, lower = sorted((one, other), key=lambda chamber: chamber.floor)
    left, right = max(one.left, other.left), min(one.right, other.right)
    if left <= right:
        x = chance.between(left, right)
        if chance.one_in(2):  # a floor of earth, which the shaft starts from
            first = max(left, x - 1)
            bridge = [(across, upper.floor + 1) for across in range(first, min(right, x) + 1)]
            return bridge + [(x, y) for y in range(upper.floor + 2, lower.floor)], bridge
        return [(x, y) for y in range(upper.floor + 1, lower.floor)], []
    y = chance.pick((upper.floor, lower.floor))
    passage = [(x, y) for x in range(right, left + 1)]
    far = lower if y == upper.floor else upper
    x = far.right if far.right == right else far.left
    return passage + [(x, down) for down in range(upper.floor, lower.floor + 1)], []
