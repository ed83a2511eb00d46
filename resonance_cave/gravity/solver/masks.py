"""Sets of cells as ints, and the directions between them.

A mask has one bit a cell, column after column, each from the top down. A rim of spare cells lies
round the cave, so a step never wraps into another column. A spot is a mask of one cell.

>>> grid = Grid(3, 2)
>>> grid.right(down(grid.mask([(0, 0)]))) == grid.mask([(1, 1)])
True
"""

from collections.abc import Iterable, Iterator

from resonance_cave.gravity.model import Cell, Move

Mask = int
Spot = int


def up(mask: Mask) -> Mask:
    return mask >> 1


def down(mask: Mask) -> Mask:
    return mask << 1


def first(mask: Mask) -> Spot:
    """The top cell of the leftmost column."""
    return mask & -mask


def last(mask: Mask) -> Spot:
    """The bottom cell of the rightmost column."""
    return 1 << (mask.bit_length() - 1)


def spots(mask: Mask) -> Iterator[Spot]:
    while mask:
        spot = mask & -mask
        mask ^= spot
        yield spot


def beneath(cells: Mask, room: Mask) -> Mask:
    """The cells of `room` that a fall from `cells` would pass."""
    entered = (cells << 1) & room
    return entered | (((room + entered) ^ room) & room)  # the carry runs down every column at once


def overhead(cells: Mask, room: Mask) -> Mask:
    """The cells of `room` that a rise from `cells` would pass."""
    passed = 0
    while cells := (cells >> 1) & room:
        passed |= cells
    return passed


class Grid:
    """The masks of a cave of one size."""

    def __init__(self, width: int, height: int) -> None:
        self.stride = stride = height + 1
        self.size = (width + 2) * stride
        column = (1 << height) - 1
        self.inside = sum([column << ((x + 1) * stride) for x in range(width)])

    def mask(self, cells: Iterable[Cell]) -> Mask:
        stride = self.stride
        return sum([1 << ((x + 1) * stride + y) for x, y in cells])

    def left(self, mask: Mask) -> Mask:
        return mask >> self.stride

    def right(self, mask: Mask) -> Mask:
        return mask << self.stride

    def beside(self, mask: Mask) -> Mask:
        return (mask << self.stride) | (mask >> self.stride)

    def around(self, mask: Mask) -> Mask:
        stride = self.stride
        return (mask << 1) | (mask >> 1) | (mask << stride) | (mask >> stride)

    def between(self, mask: Mask) -> Mask:
        """The cells with one of `mask` on each side."""
        return (mask << self.stride) & (mask >> self.stride)

    def flood(self, seeds: Mask, floor: Mask) -> Mask:
        """Every cell of `floor` that is joined to `seeds`, which must lie on it."""
        stride = self.stride
        while True:
            grown = (seeds | (seeds >> 1) | (seeds << stride) | (seeds >> stride)) & floor
            grown |= ((floor + grown) ^ floor) & floor  # downward, as in `beneath`
            if grown == seeds:
                return seeds
            seeds = grown

    def square(self, cells: Mask, reach: int) -> Mask:
        """All that lies within `reach` columns and rows of `cells`."""
        for _ in range(reach):
            cells |= self.beside(cells)
            cells = (cells | up(cells) | down(cells)) & self.inside
        return cells

    def beyond(self, spot: Spot, move: Move) -> Spot:
        shift = move.dx * self.stride + move.dy
        return spot << shift if shift > 0 else spot >> -shift

    def step_between(self, start: Spot, end: Spot) -> Move:
        if end > start:
            return Move.DOWN if end == down(start) else Move.RIGHT
        return Move.UP if end == up(start) else Move.LEFT

    def dig_between(self, stand: Spot, earth: Spot) -> Move:
        return Move(self.step_between(stand, earth).letter.upper())
