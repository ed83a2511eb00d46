"""A lower bound on the moves left: the shortest walk past the crystals to the exit."""

from collections import defaultdict

from resonance_cave.gravity.solver.bitboard import Bitboard, Link
from resonance_cave.gravity.solver.masks import Mask, Spot, first, spots
from resonance_cave.gravity.solver.terms import Meter

# The bound doubles in cost with each crystal, so it heeds only so many, spread far apart.
_MOST_CRYSTALS = 9


def _landmarks(board: Bitboard) -> Mask:
    """The crystals that the bound takes into account."""
    if board.crystals.bit_count() <= _MOST_CRYSTALS:
        return board.crystals
    chosen = 0
    for _ in range(_MOST_CRYSTALS):
        near, farthest = board.exit | board.miner | chosen, 0
        while beyond := board.crystals & ~near:
            farthest = first(beyond)
            near |= board.around(near)
        chosen |= farthest
    return chosen


class ToursByArea:
    """The tours of each area, made once."""

    def __init__(self, board: Bitboard, meter: Meter) -> None:
        self._board = board
        self._meter = meter
        self._landmarks = _landmarks(board)
        self._tours: dict[Mask, Tours] = {}

    def of(self, area: Mask) -> "Tours":
        if area not in self._tours:
            board = self._board
            link = next((link for link in board.links if link.cells & area), None)
            onward = link and (link, self.of(area & ~link.cells))
            self._tours[area] = Tours(board, self._meter, area, self._landmarks, onward)
        return self._tours[area]


class Tours:
    """Walks within one area, in which every crystal asked about and the exit must lie.

    In an area of several chambers these are the first one's walks. `onward` has its link, and the
    tours of the others.
    """

    def __init__(
        self,
        board: Bitboard,
        meter: Meter,
        area: Mask,
        landmarks: Mask,
        onward: "tuple[Link, Tours] | None" = None,
    ) -> None:
        self._board = board
        self._meter = meter
        self._onward = onward
        self._area = area & onward[0].cells if onward else area
        self._exit = onward[0].exit if onward else board.exit
        self._stops = (landmarks | self._exit) & self._area
        self._heeded = landmarks & area
        self._rings: dict[Mask, list[Mask]] = {}
        self._corridors: dict[tuple[Spot, Mask, int], Mask] = {}
        self._distances: dict[Spot, dict[Spot, int]] = {}
        self._lengths: dict[tuple[Spot, Mask], int] = {}

    def rings(self, crystals: Mask) -> list[Mask]:
        """Item n holds the cells from which the tour takes under n moves; the last holds all."""
        crystals &= self._heeded
        rings = self._rings.get(crystals)
        if rings is None:
            own = crystals & self._area
            starts: dict[int, Mask] = {} if own else {0: self._exit}
            for crystal in spots(own):
                length = self._length(crystal, own ^ crystal)
                starts[length] = starts.get(length, 0) | crystal
            rings = self._rings[crystals] = [0] * (min(starts) + 1)
            around, area, near = self._board.around, self._area, 0
            while near != area:
                near = (near | around(near)) & area
                near |= starts.get(len(rings) - 1, 0)
                rings.append(near)
            if self._onward:
                link, later = self._onward
                rings = self._rings[crystals] = _joined(rings, link.onward, later.rings(crystals))
            self._meter.work += self._board.effort * (4 + len(rings) // 4)
            self._meter.memory += 200 + len(rings) * self._board.mask_bytes
        return rings

    def corridor(self, start: Spot, crystals: Mask, moves: int) -> Mask:
        """Every cell on some tour from `start` of at most `moves`."""
        key = (start, crystals & self._stops, moves)
        if key not in self._corridors:
            self._corridors[key] = self._sweep(*key)
            self._meter.memory += 200 + self._board.mask_bytes
        return self._corridors[key]

    def _sweep(self, start: Spot, crystals: Mask, moves: int) -> Mask:
        fronts, passed = {crystals: start}, 0  # by the crystals that are left
        for left in range(moves, -1, -1):
            ahead: defaultdict[Mask, Mask] = defaultdict(int)
            for wanted, front in fronts.items():
                rings = self.rings(wanted)
                if cells := front & rings[min(left + 1, len(rings) - 1)]:
                    passed |= cells
                    ahead[wanted] |= self._board.around(cells & ~wanted)
                    for crystal in spots(cells & wanted):
                        ahead[wanted ^ crystal] |= self._board.around(crystal)
            self._meter.work += self._board.effort * len(fronts)
            fronts = ahead
        return passed

    def _length(self, start: Spot, crystals: Mask) -> int:
        distances = self._distances.get(start) or self._measure(start)
        if not crystals:
            return distances[self._exit]
        length = self._lengths.get((start, crystals))
        if length is None:
            length = self._lengths[start, crystals] = min(
                [distances[spot] + self._length(spot, crystals ^ spot) for spot in spots(crystals)]
            )
            self._meter.work += 3 * self._board.effort
            self._meter.memory += 120 + 2 * self._board.mask_bytes
        return length

    def _measure(self, start: Spot) -> dict[Spot, int]:
        board, around, area = self._board, self._board.around, self._area
        distances = self._distances[start] = {}
        wanted = self._stops
        near, distance = start, 0
        while wanted:
            if near & wanted:
                distances.update(dict.fromkeys(spots(near & wanted), distance))
                wanted &= ~near
            near = (near | around(near)) & area
            distance += 1
        self._meter.work += board.effort * (4 + distance // 2)
        return distances


def _joined(rings: list[Mask], start: Spot, later: list[Mask]) -> list[Mask]:
    """A chamber's rings, lengthened by the tour from the next `start`, and the `later` ones."""
    moves = next(number for number, ring in enumerate(later) if ring & start) - 1
    rings = [0] * moves + rings
    return [
        rings[min(number, len(rings) - 1)] | later[min(number, len(later) - 1)]
        for number in range(max(len(rings), len(later)))
    ]
