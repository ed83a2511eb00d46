"""A grid as the bits of one integer, so that a rule is applied to every square at once.

A *layer* has a bit for each square and for a ring round the grid. Rows share one column of the
ring. A *state* is two layers, the known cave and above it the known rock:

    cave  0 0 0 0      rock  1 1 1 1      The ring counts as rock. "Rock reaches the edge" then
          0 1 1 0            1 0 0 0      means "rock is one area", the same rule as the cave's,
          0 0 1 0            1 1 0 0      and one operation serves both layers.
          0 0 0 0            1 0 0 1
          0 0 0 0 0          1 1 1 1 1    A square set in both layers is a contradiction.
"""

from collections.abc import Iterable, Iterator

from resonance_cave.corral.model import Cell, Cells, Marks, Puzzle

Bits = int
State = int


def each_bit(bits: Bits) -> Iterator[Bits]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


class Board:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.stride = width + 1
        self.depth = (height + 2) * self.stride + 1
        self.layer = (1 << self.depth) - 1
        row = (1 << width) - 1
        self.inside = sum(row << self.index((0, y)) for y in range(height))
        self.inside_both = self.both(self.inside)
        self.everything = self.both(self.layer)
        self.empty: State = self.as_rock(self.layer ^ self.inside)

    def index(self, cell: Cell) -> int:
        return (cell[1] + 1) * self.stride + cell[0] + 1

    def bit(self, cell: Cell) -> Bits:
        return 1 << self.index(cell)

    def bits(self, cells: Iterable[Cell]) -> Bits:
        return sum(map(self.bit, cells))

    def cell(self, bit: Bits) -> Cell:
        """The square of one bit of either layer."""
        y, x = divmod((bit.bit_length() - 1) % self.depth, self.stride)
        return x - 1, y - 1

    def cells(self, bits: Bits) -> Cells:
        return frozenset(map(self.cell, each_bit(bits & self.inside_both)))

    def as_rock(self, bits: Bits) -> State:
        return bits << self.depth

    def both(self, bits: Bits) -> State:
        return bits | bits << self.depth

    def opposite(self, state: State) -> State:
        """Cave for rock and rock for cave."""
        return state >> self.depth | (state & self.layer) << self.depth

    def unknown(self, state: State) -> Bits:
        return self.inside & ~(state | state >> self.depth)

    def is_broken(self, state: State) -> bool:
        return state & state >> self.depth != 0

    def state(self, puzzle: Puzzle, marks: Marks) -> State:
        cave = self.bits(puzzle.clues) | self.bits(marks.cave)
        return self.empty | cave | self.as_rock(self.bits(marks.rock))

    def marks(self, state: State) -> Marks:
        return Marks(rock=self.cells(state >> self.depth), cave=self.cells(state & self.layer))

    def beside(self, bits: Bits) -> Bits:
        return (bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride) & ~bits

    def around(self, bits: Bits) -> Bits:
        """`bits` and their eight neighbours."""
        row = bits | bits << 1 | bits >> 1
        return row | row << self.stride | row >> self.stride

    def flood(self, seeds: Bits, room: Bits) -> Bits:
        """The part of `room` that is joined side to side to `seeds`, which lie in it."""
        stride = self.stride
        while True:
            # The addition's carry runs along a whole row at once.
            grown = (room + seeds ^ room | seeds | seeds >> 1) & room
            grown = (grown | grown << stride | grown >> stride) & room
            if grown == seeds:
                return seeds
            seeds = grown

    def narrows(self, walls: Bits) -> Bits:
        """The squares whose open neighbours are not all joined round the square itself."""
        stride = self.stride
        west, east = walls << 1, walls >> 1
        north, south = walls << stride, walls >> stride
        # An open stretch of the eight neighbours ends at each of these, going clockwise.
        a = ~north & (east << stride | east)
        b = ~east & (east >> stride | south)
        c = ~south & (west >> stride | west)
        d = ~west & (west << stride | north)
        return (a | b) & (c | d) | a & b | c & d
