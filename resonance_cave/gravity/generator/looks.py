"""What makes a cave look shaped: faults that rule it out, and blemishes that count against it."""

from itertools import combinations

from resonance_cave.gravity.generator.recipes import LONGEST_WALK, Recipe
from resonance_cave.gravity.measures import walks
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import ALL_RULES
from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.masks import Mask, down, first, up
from resonance_cave.gravity.story import Beat, rock_paths

_LONGEST_FLAT = 7


def _over(count: int, allowed: int) -> int:
    return max(0, count - allowed)


class Looks:
    def __init__(self, level: Level) -> None:
        self._level = level
        self.board = board = Bitboard(level, start(level), ALL_RULES)
        self._cave = cave = board.open
        self._rocks = board.rocks(board.layout)
        self._things = self._rocks | board.crystals | board.exit | board.miner
        squares = self._blocks(cave, 2, 2)
        squares |= down(squares)
        self._rooms = squares | board.right(squares)  # cells that lie in an open 2 x 2
        self._dead_ends = cave & ~self._touching_two(cave)

    def is_one_cave(self) -> bool:
        """No sealed pocket, and no two cells that meet only at a corner."""
        board, cave = self.board, self._cave
        return not self._chequered(cave) and board.flood(board.miner, cave) == cave

    def blemishes(self, recipe: Recipe) -> int:
        """Those that show without solving the cave."""
        return self._of_walls(recipe) + self._of_earth() + self._of_things()

    def waste(self, story: list[Beat]) -> tuple[int, bool]:
        """Blemishes that the shortest win shows, and whether a corridor leads nowhere."""
        used = self.board.mask(rock_paths(story) | {beat.after.player for beat in story})
        blemishes, is_pointless = self.unused(used)
        return blemishes + sum(_over(walk, LONGEST_WALK) for walk in walks(story)), is_pointless

    def unused(self, used: Mask) -> tuple[int, bool]:
        """The same, from just the cells that the miner and the rocks enter."""
        board, cave = self.board, self._cave
        used |= self._things
        near = (used | board.around(used)) & cave
        remote = cave & ~near
        forgotten = remote & ~board.around(near)
        # A nook of one cell is a pit or a niche. A longer dead end has to hold something.
        nooks = self._dead_ends & ~used
        corridors = (board.around(nooks) & cave & ~used | remote & ~nooks) & ~self._rooms
        blemishes = (
            _over(remote.bit_count(), 3)
            + 2 * forgotten.bit_count()
            + 4 * corridors.bit_count()
            + _over(nooks.bit_count(), 1)
        )
        return blemishes, bool(corridors)

    def _of_walls(self, recipe: Recipe) -> int:
        board, cave, walls = self.board, self._cave, self.board.walls
        cells = cave.bit_count()
        specks = walls & ~board.around(walls)
        spikes = walls & ~self._touching_two(walls)
        halls = self._blocks(cave, 4, 3) | self._blocks(cave, 3, 4)
        roofs, floors = cave & down(walls), cave & up(walls)
        flats = self._blocks(roofs, _LONGEST_FLAT - 1, 1) | self._blocks(
            floors, _LONGEST_FLAT + 1, 1
        )
        # A roof that meets a wall at a right angle looks built, not hollowed.
        lintels, left = self._blocks(roofs, 2, 1), board.left
        eaves = (lintels & board.right(walls)) | (left(lintels) & left(left(left(walls))))
        eaves &= self._blocks(cave, 3, 2)
        return (
            6 * specks.bit_count()
            + _over(spikes.bit_count(), 3)
            + 2 * halls.bit_count()
            + flats.bit_count()
            + _over(eaves.bit_count(), 1)
            + 2 * _over(self._dead_ends.bit_count(), 5)
            + 2 * _over(cells, recipe.most_cells)
            + _over(recipe.most_cells * 4 // 5, cells)
            + _over((cave & ~self._rooms).bit_count(), cells // 3)
        )

    def _of_earth(self) -> int:
        board, earth = self.board, self.board.earth
        patches, rest = 0, earth
        while rest:
            patches += 1
            rest ^= board.flood(first(rest), rest)
        tunnel = self._cave & ~earth
        crumbs = earth & ~board.around(earth)
        afloat = earth & ~board.flood(earth & board.around(board.walls), earth)
        pillars = earth & board.right(tunnel) & board.left(tunnel)
        holes = tunnel & ~board.around(tunnel) & ~self._rocks & ~board.crystals
        return (
            2 * _over(patches, 2)
            + _over(crumbs.bit_count(), 1)
            + 2 * afloat.bit_count()
            + 2 * self._chequered(earth).bit_count()
            + _over(pillars.bit_count(), 1)
            + 3 * holes.bit_count()
            + _over(1, earth.bit_count())
            + _over(earth.bit_count(), 4)
        )

    def _of_things(self) -> int:
        board, level = self.board, self._level
        solid = board.walls | board.earth
        landmarks = [level.player, level.exit, *level.crystals]
        crowded = sum(abs(a - x) + abs(b - y) < 3 for (a, b), (x, y) in combinations(landmarks, 2))
        return (
            8 * (board.exit & ~up(board.walls)).bit_count()
            + 6 * (board.miner & ~up(solid)).bit_count()
            + 2 * (board.crystals & ~board.around(solid | self._rocks)).bit_count()
            + 3 * (self._rocks & (board.crystals | board.exit)).bit_count()
            + 2 * crowded
            + _over((self._things & board.around(self._things)).bit_count(), len(level.rocks))
            + (len(level.crystals) < 2)
        )

    def _blocks(self, mask: Mask, across: int, down: int) -> Mask:
        """The top left cell of each rectangle of this size within `mask`."""
        for _ in range(across - 1):
            mask &= self.board.left(mask)
        for _ in range(down - 1):
            mask &= up(mask)
        return mask

    def _chequered(self, mask: Mask) -> Mask:
        changes, left = mask ^ up(mask), self.board.left
        return changes & left(changes) & (mask ^ left(mask))

    def _touching_two(self, mask: Mask) -> Mask:
        """Cells with at least two neighbours in `mask`."""
        above, below = down(mask), up(mask)
        left, right = self.board.right(mask), self.board.left(mask)
        return (above & below) | (left & right) | ((above | below) & (left | right))
