"""What one number forces, worked out once for each thing that it can see and then remembered."""

from itertools import product
from math import prod

from resonance_cave.corral.board import Bits, Board, State
from resonance_cave.corral.model import Cell

_FIELD = 16  # Wide enough to count the ways in which four arms can make one sum.
_FULL_FIELD = (1 << _FIELD) - 1

# The lengths that an arm may have, in three forms: a list; a polynomial with field n + 1 set for
# length n, so that multiplying arms adds their lengths; and the same reversed, as a mask for the
# sums that would complete them, which is 0 if there is no choice left.
Options = tuple[list[int], int, int]

# Ways of filling a number: each is the lengths of its arms, and the squares that they take.
Ways = tuple[tuple[tuple[int, ...], State], ...]


class Ray(dict[State, Options]):
    """An arm of some direction and reach, at the low end of a state, shared by all such arms."""

    __slots__ = ("caps", "mask", "reach", "runs", "squares")

    def __init__(self, board: Board, stride: int, reach: int) -> None:
        self.reach = reach
        self.squares: list[Bits] = [1 << abs(stride) * step for step in range(reach)]
        if stride < 0:
            self.squares.reverse()
        self.caps = [*map(board.as_rock, self.squares), 0]
        self.runs = [run := 0]
        for square in self.squares:
            self.runs.append(run := run | square)
        self.mask = board.both(run)

    def __missing__(self, known: State) -> Options:
        lengths = []
        length = terms = wanted = 0
        term, want = 1 << _FIELD, _FULL_FIELD << _FIELD * self.reach
        for square in self.squares:
            if known & self.caps[length]:
                break
            if not known & square:
                lengths.append(length)
                terms |= term
                wanted |= want
            length += 1
            term <<= _FIELD
            want >>= _FIELD
        lengths.append(length)
        options = self[known] = lengths, terms | term, wanted and wanted | want
        return options


class Rays(dict[tuple[int, int], Ray]):
    """A board's rays, by stride and reach."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def __missing__(self, shape: tuple[int, int]) -> Ray:
        ray = self[shape] = Ray(self.board, *shape)
        return ray


class Number(dict[State, State]):
    """Maps what is known within `mask` to what Seen enough, Must see and Too many force."""

    __slots__ = ("_lines", "_ways", "arms", "broken", "cell", "finished", "mask", "others")

    def __init__(self, rays: Rays, cell: Cell, number: int) -> None:
        board = rays.board
        x, y = cell
        start = board.index(cell)
        self.cell = cell
        self.others = number - 1
        self.finished: State = -1  # Once this much is known, the number has no more to say.
        self.broken = 1 << start + board.depth
        # With its own square in the mask, a number is woken when it is first written in.
        self.mask = 1 << start
        self._ways: dict[tuple[State, int], Ways] = {}
        self._lines: dict[tuple[State, int], dict[int, State]] = {}
        self.arms: list[tuple[Ray, int]] = []  # Each with how far up the state it lies.
        for stride, room in (
            (-board.stride, y),
            (1, board.width - 1 - x),
            (board.stride, board.height - 1 - y),
            (-1, x),
        ):
            reach = room if room < number else number
            ray = rays[stride, reach]
            shift = start + (stride if stride > 0 else stride * reach)
            self.arms.append((ray, shift))
            self.mask |= ray.mask << shift

    def lengths(self, state: State) -> list[list[int]]:
        """Where each arm could end: up, right, down and left."""
        return [ray[state >> shift & ray.mask][0] for ray, shift in self.arms]

    def ways(self, state: State, most: int) -> Ways:
        """Every way to make the total, or none if there are more than `most`."""
        key = state & self.mask, most
        if key not in self._ways:
            sums = prod(ray[state >> shift & ray.mask][1] for ray, shift in self.arms)
            count = sums >> _FIELD * (self.others + len(self.arms)) & _FULL_FIELD
            self._ways[key] = self._every_way(state) if count <= most else ()
        return self._ways[key]

    def lines(self, state: State, axis: int) -> dict[int, State]:
        """For each sum that the two arms of its column (0) or row (1) can have, what is forced."""
        key = state & self.mask, axis
        if key not in self._lines:
            along, across = self._pairs(state, axis), self._pairs(state, 1 - axis)
            self._lines[key] = {
                length: squares | across[self.others - length]
                for length, squares in along.items()
                if self.others - length in across
            }
        return self._lines[key]

    def _ends(self, state: State, arm: int) -> dict[int, State]:
        """The squares that an arm takes at each length: its run of cave, and the rock beyond."""
        ray, shift = self.arms[arm]
        lengths = ray[state >> shift & ray.mask][0]
        return {length: (ray.runs[length] | ray.caps[length]) << shift for length in lengths}

    def _pairs(self, state: State, axis: int) -> dict[int, State]:
        pairs: dict[int, State] = {}
        one, two = self._ends(state, axis), self._ends(state, axis + 2)
        for a, b in product(one, two):
            pairs[a + b] = pairs.get(a + b, -1) & (one[a] | two[b])
        return pairs

    def _every_way(self, state: State) -> Ways:
        up, right, down, left = (self._ends(state, arm) for arm in range(4))
        return tuple(
            ((a, b, c, d), up[a] | right[b] | down[c] | left[d])
            for a, b, c in product(up, right, down)
            if (d := self.others - a - b - c) in left
        )

    def __missing__(self, known: State) -> State:
        options = self.lengths(known)
        spare = self.others - sum(lengths[0] for lengths in options)
        slack = sum(lengths[-1] for lengths in options) - self.others
        if spare < 0 or slack < 0:
            return self.broken
        forced = 0
        for (ray, shift), lengths in zip(self.arms, options, strict=True):
            if len(lengths) > 1:
                forced |= ray.runs[max(0, lengths[-1] - slack)] << shift
                if lengths[1] - lengths[0] > spare:
                    forced |= ray.caps[lengths[0]] << shift
        self[known] = forced
        return forced


class SummedNumber(Number):
    """A number that uses Arm lengths, which takes in the simpler techniques."""

    __slots__ = ()

    def __missing__(self, known: State) -> State:
        if known & self.finished == self.finished:
            return 0
        # The search spends most of its time here, so the four arms are written out.
        up, right, down, left = self.arms
        _, a, wanted_a = up[0][known >> up[1] & up[0].mask]
        _, b, wanted_b = right[0][known >> right[1] & right[0].mask]
        _, c, wanted_c = down[0][known >> down[1] & down[0].mask]
        _, d, wanted_d = left[0][known >> left[1] & left[0].mask]
        ab, cd = a * b, c * d
        total = self.others + 3  # Each of the three other arms is one field up.
        forced = 0
        is_finished = True
        for (ray, shift), wanted, one, two in (
            (up, wanted_a, b, cd),
            (right, wanted_b, a, cd),
            (down, wanted_c, d, ab),
            (left, wanted_d, c, ab),
        ):
            if wanted:
                fitting = one * two >> _FIELD * (total - ray.reach) & wanted
                if not fitting:
                    return self.broken
                # Cave as far as the shortest length that fits, and then rock if no other fits.
                top = (fitting.bit_length() - 1) // _FIELD
                shortest = ray.reach - top
                if fitting & (1 << _FIELD * top) - 1:
                    is_finished = False
                    if shortest:
                        forced |= ray.runs[shortest] << shift
                else:
                    forced |= (ray.runs[shortest] | ray.caps[shortest]) << shift
        if is_finished:
            if not ab * cd >> _FIELD * (total + 1) & _FULL_FIELD:
                return self.broken
            self.finished = known | forced
        self[known] = self[known | forced] = forced  # Nothing more follows from what is forced.
        return forced
