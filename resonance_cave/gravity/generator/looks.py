"""What makes a cave look shaped: faults that rule it out, and blemishes that count against it."""

from itertools import combinations, groupby

from resonance_cave.gravity.events import Walked
from resonance_cave.gravity.generator.recipes import Recipe
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import ALL_RULES
from resonance_cave.gravity.solver.board import Board, Mask
from resonance_cave.gravity.story import Beat, rock_paths

_LONGEST_PLAIN_WALK = 11
_LONGEST_FLAT = 7


def _over(count: int, allowed: int) -> int:
    return max(0, count - allowed)


class Looks:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._board = board = Board(level, start(level), ALL_RULES)
        self._cave = cave = board.open
        self._rocks = board.layout & cave
        self._things = self._rocks | board.crystals | board.exit | board.player
        squares = self._blocks(cave, 2, 2)
        squares |= squares << 1
        self._rooms = squares | squares << board.stride  # cells that lie in an open 2 x 2
        self._dead_ends = cave & ~self._touching_two(cave)

    def is_one_cave(self) -> bool:
        """No sealed pocket, and no two cells that meet only at a corner."""
        board, cave = self._board, self._cave
        return not self._chequered(cave) and board.flood(board.player, cave) == cave

    def blemishes(self, recipe: Recipe) -> int:
        """Those that show without solving the cave."""
        return self._of_walls(recipe) + self._of_earth() + self._of_things()

    def waste(self, story: list[Beat]) -> tuple[int, bool]:
        """Blemishes that the shortest win shows, and whether a corridor leads nowhere."""
        board, cave = self._board, self._cave
        used = board.mask(rock_paths(story) | {beat.after.player for beat in story}) | self._things
        near = (used | board.around(used)) & cave
        remote = cave & ~near
        forgotten = remote & ~board.around(near)
        # A nook of one cell is a pit or a niche. A longer dead end has to hold something.
        nooks = self._dead_ends & ~used
        corridors = (board.around(nooks) & cave & ~used | remote & ~nooks) & ~self._rooms
        is_plain = (len(beat.events) == 1 and isinstance(beat.events[0], Walked) for beat in story)
        walks = (len(list(beats)) for plain, beats in groupby(is_plain) if plain)
        blemishes = (
            _over(remote.bit_count(), 4)
            + 2 * forgotten.bit_count()
            + 4 * corridors.bit_count()
            + _over(nooks.bit_count(), 1)
            + sum(_over(walk, _LONGEST_PLAIN_WALK) for walk in walks)
        )
        return blemishes, bool(corridors)

    def _of_walls(self, recipe: Recipe) -> int:
        board, cave, walls = self._board, self._cave, self._board.walls
        cells, stride = cave.bit_count(), board.stride
        specks = walls & ~board.around(walls)
        spikes = walls & ~self._touching_two(walls)
        halls = self._blocks(cave, 4, 3) | self._blocks(cave, 3, 4)
        roofs, floors = cave & walls << 1, cave & walls >> 1
        flats = self._blocks(roofs, _LONGEST_FLAT - 1, 1) | self._blocks(
            floors, _LONGEST_FLAT + 1, 1
        )
        # A roof that meets a wall at a right angle looks built, not hollowed.
        eaves = self._blocks(roofs, 2, 1) & self._blocks(cave, 3, 2) & walls << stride
        eaves |= (
            self._blocks(roofs, 2, 1) >> stride & self._blocks(cave, 3, 2) & walls >> 3 * stride
        )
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
        board, earth = self._board, self._board.earth
        patches, rest = 0, earth
        while rest:
            patches += 1
            rest ^= board.flood(rest & -rest, rest)
        tunnel = self._cave & ~earth
        crumbs = earth & ~board.around(earth)
        tips = earth & ~self._touching_two(board.walls | earth)
        afloat = earth & ~board.flood(earth & board.around(board.walls), earth)
        pillars = earth & tunnel << board.stride & tunnel >> board.stride
        holes = tunnel & ~board.around(tunnel) & ~self._rocks & ~board.crystals
        return (
            2 * _over(patches, 2)
            + 2 * (crumbs | tips | afloat).bit_count()
            + 2 * self._chequered(earth).bit_count()
            + _over(pillars.bit_count(), 1)
            + 3 * holes.bit_count()
            + _over(5, earth.bit_count())
            + _over(earth.bit_count(), self._cave.bit_count() // 4)
        )

    def _of_things(self) -> int:
        board, level = self._board, self._level
        solid = board.walls | board.earth
        landmarks = [level.player, level.exit, *level.crystals]
        crowded = sum(abs(a - x) + abs(b - y) < 3 for (a, b), (x, y) in combinations(landmarks, 2))
        return (
            8 * (board.exit & ~(board.walls >> 1)).bit_count()
            + 6 * (board.player & ~(solid >> 1)).bit_count()
            + 2 * (board.crystals & ~board.around(solid | self._rocks)).bit_count()
            + 3 * (self._rocks & (board.crystals | board.exit)).bit_count()
            + 3 * crowded
            + _over((self._things & board.around(self._things)).bit_count(), 2)
            + 2 * (len(level.crystals) < 2)
        )

    def _blocks(self, mask: Mask, across: int, down: int) -> Mask:
        """The top left cell of each rectangle of this size within `mask`."""
        for _ in range(across - 1):
            mask &= mask >> self._board.stride
        for _ in range(down - 1):
            mask &= mask >> 1
        return mask

    def _chequered(self, mask: Mask) -> Mask:
        changes, stride = mask ^ mask >> 1, self._board.stride
        return changes & changes >> stride & (mask ^ mask >> stride)

    def _touching_two(self, mask: Mask) -> Mask:
        """Cells with at least two neighbours in `mask`."""
        stride = self._board.stride
        above, below, left, right = mask << 1, mask >> 1, mask << stride, mask >> stride
        return above & below | left & right | (above | below) & (left | right)
