"""Small changes to a cave, of the kinds that a designer would try."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import product

from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.generator.recipes import Recipe
from resonance_cave.gravity.model import STEPS, Cell, Level, Move, Rock, Status
from resonance_cave.gravity.rules import start

MOST_CRYSTALS = 3


def edited(level: Level, recipe: Recipe, chance: Chance) -> Level | None:
    """`level` after one edit or two, with its rocks at rest; None if that made no level."""
    draft = _Draft(level, recipe, chance)
    for _ in range(2 if chance.one_in(5) else 1):
        chance.pick(_EDITS)(draft)
    result = draft.finish()
    return None if result == level else result


@lru_cache(1)
def _cave_cells(width: int, height: int, walls: frozenset[Cell]) -> tuple[Cell, ...]:
    """Most edits are thrown away, so the next one starts from the same walls."""
    inside = product(range(1, width - 1), range(1, height - 1))
    return tuple(cell for cell in inside if cell not in walls)


class _Draft:
    def __init__(self, level: Level, recipe: Recipe, chance: Chance) -> None:
        self._level, self._recipe, self._chance = level, recipe, chance
        self._walls, self._earth = set(level.walls), set(level.earth)
        self._rocks, self._crystals = list(level.rocks), sorted(level.crystals)
        self._exit, self._player = level.exit, level.player
        self._cave = _cave_cells(level.width, level.height, level.walls)

    def finish(self) -> Level | None:
        rock_cells = [rock.cell for rock in self._rocks]
        fixed = [*self._crystals, self._exit]
        for group in (rock_cells, fixed):
            if len({*group, self._player}) <= len(group) or not self._walls.isdisjoint(group):
                return None
        if self._player in self._walls:
            return None
        level = replace(
            self._level,
            walls=frozenset(self._walls),
            earth=frozenset(self._earth.difference(self._walls, rock_cells, fixed, [self._player])),
            rocks=tuple(sorted(self._rocks)),
            crystals=frozenset(self._crystals),
            exit=self._exit,
            player=self._player,
        )
        state = start(level)
        return replace(level, rocks=state.rocks) if state.status is Status.PLAYING else None

    def move_rock(self) -> None:
        index = self._chance.between(0, len(self._rocks) - 1)
        rock = self._rocks[index]
        cell = self._elsewhere(rock.cell)
        if all(other.cell != cell for other in self._rocks):
            self._rocks[index] = rock.at(cell)

    def swap_rocks(self) -> None:
        one, other = (self._chance.pick(self._rocks) for _ in range(2))
        swapped = {one: one.at(other.cell), other: other.at(one.cell)}
        self._rocks = [swapped.get(rock, rock) for rock in self._rocks]

    def add_or_take_rock(self) -> None:
        plain = [rock for rock in self._rocks if not (rock.rune or rock.rising)]
        if len(plain) > self._chance.between(0, self._recipe.most_plain_rocks - 1):
            self._rocks.remove(self._chance.pick(plain))
        elif (cell := self._chance.pick(self._cave)) not in (rock.cell for rock in self._rocks):
            self._rocks.append(Rock(*cell))

    def move_crystal(self) -> None:
        index = self._chance.between(0, len(self._crystals) - 1)
        self._crystals[index] = self._elsewhere(self._crystals[index])

    def swap_crystal_and_exit(self) -> None:
        """Where the exit was hard to reach, so is the way back."""
        index = self._chance.between(0, len(self._crystals) - 1)
        self._crystals[index], self._exit = self._exit, self._floor_under(self._crystals[index])

    def add_or_take_crystal(self) -> None:
        if len(self._crystals) > self._chance.between(1, MOST_CRYSTALS - 1):
            self._crystals.remove(self._chance.pick(self._crystals))
        else:
            self._crystals.append(self._chance.pick(self._cave))

    def move_exit(self) -> None:
        self._exit = self._floor_under(self._elsewhere(self._exit))

    def move_miner(self) -> None:
        self._player = self._floor_under(self._elsewhere(self._player))

    def carve(self) -> None:
        """A pit, a niche or a short passage, sometimes with the exit or a crystal at its end."""
        cell, way = self._edge()
        for _ in range(self._chance.pick((1, 1, 1, 2, 3))):
            if self._is_inside(ahead := way.beyond(cell)) and ahead in self._walls:
                self._walls.remove(cell := ahead)
        if self._chance.one_in(5):
            self._crystals[self._chance.between(0, len(self._crystals) - 1)] = cell
        elif self._chance.one_in(8):
            self._exit = cell

    def fill(self) -> None:
        (x, y), _ = self._edge()
        self._walls.add((x, y))
        if self._chance.one_in(4):
            self._walls.add((x + self._chance.pick((-1, 1)), y))

    def lay_earth(self) -> None:
        """A short layer, often as the floor of a rock."""
        if self._chance.one_in(2):
            x, y = self._chance.pick(self._rocks).cell
            x, y = x + self._chance.between(-2, 2), y + self._chance.between(0, 1)
        else:
            x, y = self._chance.pick(self._cave)
        layer = [(x + step, y) for step in range(self._chance.pick((1, 1, 2)))]
        for cell in filter(self._is_inside, layer):
            self._walls.discard(cell)
            self._earth.add(cell)

    def spread_or_clear_earth(self) -> None:
        if self._earth:
            cell = self._chance.pick(sorted(self._earth))
            if self._chance.one_in(3):
                self._walls.add(cell)
            elif self._chance.one_in(2):
                self._earth.remove(cell)
            else:
                self._earth.add(self._chance.pick(STEPS).beyond(cell))

    def _edge(self) -> tuple[Cell, Move]:
        """A cell of the cave that has a wall beside it, and the way to that wall."""
        while True:
            cell, way = self._chance.pick(self._cave), self._chance.pick(STEPS)
            if self._level.is_wall(way.beyond(cell)):
                return cell, way

    def _is_inside(self, cell: Cell) -> bool:
        return 0 < cell[0] < self._level.width - 1 and 0 < cell[1] < self._level.height - 1

    def _elsewhere(self, cell: Cell) -> Cell:
        if self._chance.one_in(2):
            return self._chance.pick(self._cave)
        x, y = cell
        return self._chance.pick(
            [(a, b) for a, b in self._cave if abs(a - x) + abs(b - y) <= 2] or [cell]
        )

    def _floor_under(self, cell: Cell) -> Cell:
        x, y = cell
        while (x, y + 1) in self._cave and (x, y + 1) not in self._earth:
            y += 1
        return x, y


_EDITS: list[Callable[[_Draft], None]] = [
    *[_Draft.move_rock, _Draft.carve, _Draft.fill] * 6,
    *[_Draft.lay_earth] * 3,
    *[_Draft.move_crystal, _Draft.spread_or_clear_earth] * 2,
    _Draft.move_exit,
    _Draft.swap_crystal_and_exit,
    *[_Draft.move_miner] * 2,
    *[_Draft.add_or_take_rock, _Draft.swap_rocks] * 2,
    _Draft.add_or_take_crystal,
]
