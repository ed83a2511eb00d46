"""The techniques down to Arm lengths, applied to a whole state at once and without their reasons.

Each rule returns the bits that it forces. A broken rule forces a square to be what it is not.
`techniques` finds the same deductions one at a time, and a test holds the two together.
"""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from resonance_cave.corral.board import Bits, Board, State, each_bit
from resonance_cave.corral.counting import Number, Rays, SummedNumber
from resonance_cave.corral.model import QUESTION, Puzzle


def checkerboards(board: Board, state: State) -> State:
    """The fourth square of each 2 x 2 block that is one square short of a checkerboard."""
    stride = board.stride
    other = board.opposite(state)
    across = state & other << 1, state & other >> 1
    left, right = state << 1, state >> 1
    return board.inside_both & (
        left & (across[0] << stride | across[0] >> stride)
        | right & (across[1] << stride | across[1] >> stride)
    )


def _roots(board: Board, state: State, room: Bits) -> State:
    """Where floods start: one cave square, or anywhere while there is none, and the ring."""
    cave = state & board.layer
    return (cave & -cave or room & board.layer) | board.empty


def cut_off(board: Board, state: State) -> State:
    """What the cave cannot reach is rock, and what rock cannot reach is cave."""
    room = board.everything ^ board.opposite(state)
    return board.opposite(room ^ board.flood(_roots(board, state, room), room))


def necks(board: Board, state: State, near: Bits = -1) -> Iterator[tuple[State, Bits]]:
    """Each square that an area cannot do without, and what would be cut off without it.

    Nothing may be cut off already. Only walls that have a square in `near` are looked at.
    """
    walls = board.opposite(state)
    room = board.everything ^ walls
    narrow = board.narrows(walls) & room & ~state
    # A square parts the room only if the same wall, joined at sides or corners, is on both sides.
    suspects = 0
    ring = board.opposite(board.empty)
    stride = board.stride
    across = walls << 1 | walls >> 1
    joined = across | (across | walls) << stride | (across | walls) >> stride
    starts = board.around(narrow) & walls & joined & near
    while starts:
        wall, grown = 0, starts & -starts
        while grown != wall:
            # Most long walls join the ring, and are quicker followed from all of it at once.
            wall = grown | ring if grown & ring else grown
            row = wall | wall << 1 | wall >> 1
            grown = (row | row << stride | row >> stride) & walls
        starts &= ~wall
        if wall.bit_count() > 2:
            suspects |= board.narrows(wall)
    roots = _roots(board, state, room)
    for square in each_bit(suspects & narrow):
        layer = board.layer if square <= board.layer else ~board.layer
        left = room & layer ^ square
        lost = left ^ board.flood(roots & left, left)
        if lost & state:
            yield square, lost


class Logic:
    """A board and its numbers."""

    def __init__(self, board: Board, numbers: Sequence[Number]) -> None:
        self.board = board
        self.numbers = [(number.mask, number) for number in numbers]

    @classmethod
    def of(cls, puzzle: Puzzle, kind: type[Number] = SummedNumber) -> "Logic":
        rays = Rays(Board(puzzle.width, puzzle.height))
        # Small numbers settle the most for the least work, so they go first.
        clues = sorted(puzzle.clues.items(), key=itemgetter(1))
        return cls(rays.board, [kind(rays, cell, clue) for cell, clue in clues if clue != QUESTION])

    def rounds(self, state: State, news: State, *, use_necks: bool = True) -> Iterator[State]:
        """The state after each round of the rules, until it is broken or nothing follows.

        `state` is settled, and `news` is added to it. Within a round no rule sees what another
        found, so rounds measure a chain's depth. Necks are sought only beside what has changed.
        """
        board, start = self.board, state
        state |= news
        while not board.is_broken(state):
            forced = checkerboards(board, state)
            for mask, number in self.numbers:
                if mask & news:
                    forced |= number[state & mask]
            news = forced & ~state
            if not news:
                changed = state ^ start
                near = board.around(changed) | board.opposite(changed) if use_necks else 0
                news = self._connection(state, -1, near)
            if not news:
                return
            state |= news
            yield state

    def settle(
        self, state: State, news: State, *, within: State = -1, use_necks: bool = True
    ) -> State:
        """All that follows, or a broken state. Only squares `within` are filled in.

        `news` is what the numbers have not yet seen; it need not be in `state` yet.
        """
        board, depth = self.board, self.board.depth
        state |= news
        within |= board.opposite(state)
        while not state & state >> depth:
            before = state
            for mask, number in self.numbers:
                if mask & news:
                    forced = number[state & mask]
                    if forced:
                        state |= forced & within
                        if forced == number.broken:
                            return state
            state |= checkerboards(board, state) & within
            news = state ^ before or self._connection(state, within, -1 if use_necks else 0)
            if not news:
                break
            state |= news
        return state

    def _connection(self, state: State, within: State, near: Bits) -> State:
        """This is the slow part, so it waits until the other rules have run dry."""
        found = cut_off(self.board, state) & within & ~state
        if found or not near or not self.board.unknown(state):
            return found
        return sum(square for square, _ in necks(self.board, state, near)) & within
