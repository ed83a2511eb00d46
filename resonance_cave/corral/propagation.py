"""The techniques short of "What if", applied to a whole state at once and without their reasons.

Each rule returns the bits that it forces. A broken rule forces a square to be what it is not.
`techniques` finds the same deductions one at a time, and a test holds the two together.
"""

from collections.abc import Iterator, Sequence

from resonance_cave.corral.board import Bits, Board, State, each_bit
from resonance_cave.corral.model import QUESTION, Cell, Puzzle

# A set of arm lengths is a polynomial with one field a length, so a product gives their sums.
_FIELD = 16
_FIELD_MASK = (1 << _FIELD) - 1

_ArmOptions = tuple[list[int], int]


class _Arm(dict[State, _ArmOptions]):
    """Maps what is known along an arm to the lengths it may have: a list, and a polynomial."""

    __slots__ = ("caps", "mask", "runs", "squares")

    def __init__(self, board: Board, start: int, stride: int, reach: int) -> None:
        self.squares = [1 << start + stride * distance for distance in range(1, reach + 1)]
        self.caps = [square << board.depth for square in self.squares]
        self.runs = [run := 0]
        for square in self.squares:
            self.runs.append(run := run | square)
        self.caps.append(0)
        self.mask = board.both(run)

    def __missing__(self, known: State) -> _ArmOptions:
        lengths = []
        length = polynomial = 0
        for square in self.squares:
            if known & self.caps[length]:
                break
            if not known & square:
                lengths.append(length)
                polynomial |= 1 << _FIELD * length
            length += 1
        lengths.append(length)
        options = self[known] = lengths, polynomial | 1 << _FIELD * length
        return options


class Number(dict[State, State]):
    """Maps what is known within `mask` to what the number forces, working each case out once."""

    __slots__ = ("arms", "broken", "mask", "others")

    def __init__(self, board: Board, cell: Cell, number: int) -> None:
        x, y = cell
        start = board.index(cell)
        ways = (
            (-board.stride, y),
            (1, board.width - 1 - x),
            (board.stride, board.height - 1 - y),
            (-1, x),
        )
        self.arms = [_Arm(board, start, stride, min(room, number)) for stride, room in ways]
        self.others = number - 1
        self.broken = board.as_rock(1 << start)
        # With its own square in the mask, a number is woken when it is first written in.
        self.mask = sum(arm.mask for arm in self.arms) | 1 << start

    def __missing__(self, known: State) -> State:
        forced = self[known] = self._force([arm[known & arm.mask] for arm in self.arms])
        return forced

    def _force(self, options: list[_ArmOptions]) -> State:
        """Seen enough, Must see and Too many."""
        spare = self.others - sum(lengths[0] for lengths, _ in options)
        slack = sum(lengths[-1] for lengths, _ in options) - self.others
        if spare < 0 or slack < 0:
            return self.broken
        forced = 0
        for arm, (lengths, _) in zip(self.arms, options, strict=True):
            if len(lengths) > 1:
                forced |= arm.runs[max(0, lengths[-1] - slack)]
                if lengths[1] - lengths[0] > spare:
                    forced |= arm.caps[lengths[0]]
        return forced


class SummedNumber(Number):
    """A number that uses Arm lengths, which takes in the simpler techniques."""

    __slots__ = ()

    def _force(self, options: list[_ArmOptions]) -> State:
        (_, a), (_, b), (_, c), (_, d) = options
        ab, cd = a * b, c * d
        others = self.others
        if others < 0 or not ab * cd >> _FIELD * others & _FIELD_MASK:
            return self.broken
        forced = 0
        rests = b * cd, a * cd, ab * d, ab * c
        for arm, (lengths, _), rest in zip(self.arms, options, rests, strict=True):
            if len(lengths) == 1:
                continue
            shortest = -1
            for length in lengths:
                if length <= others and rest >> _FIELD * (others - length) & _FIELD_MASK:
                    if shortest >= 0:
                        break
                    shortest = length
            else:
                forced |= arm.caps[shortest]
            forced |= arm.runs[shortest]
        return forced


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


def necks(board: Board, state: State) -> Iterator[tuple[State, Bits]]:
    """Each square that an area cannot do without, and what would be cut off without it.

    Nothing may be cut off already.
    """
    walls = board.opposite(state)
    room = board.everything ^ walls
    narrow = board.narrows(walls) & room & ~state
    # A square parts the room only if the same wall, joined at sides or corners, is on both sides.
    suspects = 0
    starts = board.around(narrow) & walls
    while starts:
        wall = starts & -starts
        while (grown := board.around(wall) & walls) != wall:
            wall = grown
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
        board = Board(puzzle.width, puzzle.height)
        clues = puzzle.clues.items()
        return cls(board, [kind(board, cell, clue) for cell, clue in clues if clue != QUESTION])

    def rounds(
        self, state: State, news: State, *, within: State = -1, use_necks: bool = True
    ) -> Iterator[State]:
        """The state after each round of the rules, until it is broken or nothing follows.

        `news` is what has changed since the numbers were last looked at; it need not be in `state`
        yet. Only squares `within` are filled in. Connection is slow, so it waits for a lull.
        """
        board, numbers, depth = self.board, self.numbers, self.board.depth
        state |= news
        within |= board.opposite(state) if within != -1 else 0
        while not state & state >> depth:
            forced = checkerboards(board, state)
            for mask, number in numbers:
                if mask & news:
                    forced |= number[state & mask]
            wanted = within & ~state
            news = forced & wanted or cut_off(board, state) & wanted
            if not news and use_necks:
                news = sum(square for square, _ in necks(board, state)) & wanted
            if not news:
                return
            state |= news
            yield state

    def settle(
        self, state: State, news: State, *, within: State = -1, use_necks: bool = True
    ) -> State:
        """The last of the rounds."""
        settled = state | news
        for settled in self.rounds(state, news, within=within, use_necks=use_necks):  # noqa: B007
            pass
        return settled
