"""A cave as bitboards, and the solver's own fast way to push and drop rocks.

A mask is an int with one bit a cell, column after column, with wall between the columns:
`<< 1` is down and `<< board.stride` is right. A spot is a mask of one cell.

A layout is several masks in one int: every rock, then the rocks that may not be gripped, then
one mask a pair. Shifting a rock's bit in all of them at once moves it with its identity.
"""

from collections.abc import Iterable, Iterator

from resonance_cave.gravity.model import STEPS, Cell, Level, Move, State
from resonance_cave.gravity.solver.terms import Restrictions

Mask = int
Spot = int
Layout = int

# A layout at rest, the earth that is left, and every cell that a rock entered on the way.
Landing = tuple[Layout, Mask, Mask]


def spots(mask: Mask) -> Iterator[Spot]:
    while mask:
        spot = mask & -mask
        mask ^= spot
        yield spot


def ungripped_cells(state: State, restrictions: Restrictions) -> frozenset[Cell]:
    """Where the rocks stand that `restrictions` keep the figure from pushing."""
    return frozenset(
        rock.cell
        for rock in state.rocks
        if restrictions.no_push
        or rock.cell in restrictions.ungripped
        or (rock.rune and (restrictions.no_resonance_push or rock.rune in restrictions.unpushed))
    )


class Board:
    """What never changes in a search, and the position that it starts from."""

    def __init__(self, level: Level, state: State, restrictions: Restrictions) -> None:
        self.stride = stride = level.height + 1
        self.size = size = (level.width + 2) * stride
        column = (1 << level.height) - 1
        grid = sum(column << (x + 1) * stride for x in range(level.width))
        self.open = grid & ~self.mask(level.walls)
        self.walls = (1 << size) - 1 ^ self.open
        self.exit = self.mask([level.exit])
        self.player = self.mask([state.player])
        self.earth = self.mask(state.earth)
        self.crystals = self.mask(state.crystals) & ~self.player

        runes = [] if restrictions.uncoupled else sorted({rock.rune for rock in state.rocks} - {""})
        layers = [
            self.mask(rock.cell for rock in state.rocks),
            self.mask(ungripped_cells(state, restrictions)),
            *(self.mask(rock.cell for rock in state.rocks if rock.rune == rune) for rune in runes),
        ]
        self.layout = sum(layer << depth * size for depth, layer in enumerate(layers))
        self._every_layer = sum(1 << depth * size for depth in range(len(layers)))
        self._pair_shifts = [depth * size for depth in range(2, len(layers))]

        self._steps = {move.dx * stride + move.dy: move for move in STEPS}

        self.may_dig = not restrictions.no_dig
        self.pairs_go_left = restrictions.resonance_only is not Move.RIGHT
        self.pairs_go_right = restrictions.resonance_only is not Move.LEFT
        # Long masks cost more to handle and to keep; the meters scale by these.
        self.effort = 1 + size // 900
        self.mask_bytes = 32 + size // 7
        self.layout_bytes = 32 + len(layers) * size // 7

    def mask(self, cells: Iterable[Cell]) -> Mask:
        stride = self.stride
        return sum(1 << (x + 1) * stride + y for x, y in cells)

    def pairs(self, layout: Layout) -> list[Mask]:
        return [layout >> shift & self.open for shift in self._pair_shifts]

    def around(self, mask: Mask) -> Mask:
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def flood(self, seeds: Mask, floor: Mask) -> Mask:
        """Every cell of `floor` that is joined to `seeds`, which must lie on it."""
        stride = self.stride
        while True:
            grown = (seeds | seeds >> 1 | seeds << stride | seeds >> stride) & floor
            grown |= (floor + grown ^ floor) & floor  # the carry runs down each column at once
            if grown == seeds:
                return seeds
            seeds = grown

    def move_between(self, start: Spot, end: Spot, *, dig: bool = False) -> Move:
        offset = end.bit_length() - start.bit_length()
        move = self._steps[offset]
        return Move(move.letter.upper()) if dig else move

    def push(
        self, layout: Layout, earth: Mask, loose: Mask, grip: Spot, right: bool
    ) -> list[Landing]:
        """How the rocks can end when `grip` is pushed, whether or not they crush the figure.

        `loose` cells may be earth or tunnel; with none, there is at most one landing.
        """
        if layout >> self.size & grip:
            return []
        moving = grip
        for shift in self._pair_shifts:
            if layout >> shift & grip:
                if not (self.pairs_go_right if right else self.pairs_go_left):
                    return []
                moving = layout >> shift & self.open
                break
        stride = self.stride
        ends = moving << stride if right else moving >> stride
        if ends & (self.walls | earth | layout):
            return []
        lifted = layout & moving * self._every_layer
        layout ^= lifted ^ (lifted << stride if right else lifted >> stride)
        return self.settle(layout, earth, loose & ~ends & ~grip, ends)

    def settle(self, layout: Layout, earth: Mask, loose: Mask, entered: Mask) -> list[Landing]:
        """Drop the rocks, lowest first. One that meets a `loose` cell both stops and falls on."""
        landings = []
        while True:
            rocks = layout & self.open
            solid = self.walls | earth | rocks
            floating = rocks & ~(solid >> 1)
            if not floating:
                landings.append((layout, earth, entered))
                return landings
            index = floating.bit_length() - 1
            lifted = layout & self._every_layer << index
            below = solid >> index + 1
            depth = (below & -below).bit_length() - 1
            shaft = (1 << depth) - 1 << index + 1
            for ledge in spots(shaft & loose):
                passed = shaft & ledge - 1
                stopped = layout ^ lifted ^ lifted << passed.bit_count()
                landings += self.settle(stopped, earth | ledge, loose & ~passed, entered | passed)
            layout ^= lifted ^ lifted << depth
            entered |= shaft
            loose &= ~shaft
