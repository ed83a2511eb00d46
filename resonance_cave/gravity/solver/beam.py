"""A good win in a cave full of earth, where a shortest one is too hard to find.

A beam search is breadth-first, but after each move it keeps only the positions that the `guide`
likes best. It tracks all earth exactly, so its wins are real. It proves nothing.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from operator import itemgetter
from typing import NamedTuple

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.solver.bitboard import Bitboard, Layout
from resonance_cave.gravity.solver.guide import Chores, Guide, choose_guide
from resonance_cave.gravity.solver.masks import Mask, Spot, down, spots, up
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter, Moves, Search

# How many charts a guide may have, and the widths of its beams. The cheap ones go first.
_ROUNDS = ((1500, (60, 250)), (6000, (250, 1000, 3000)))
_SHARES = 80  # positions with the same cell and chores may fill one such share of the beam

_Likeness = tuple[Spot, Layout, Mask, Mask]  # of positions that count as one


class _Position(NamedTuple):
    miner: Spot
    layout: Layout
    earth: Mask
    crystals: Mask
    before: "_Position | None"
    target: Spot  # the cell that the last move entered or dug


def better_win(board: Bitboard, meter: Meter, most_memory: int) -> Search:
    """Improves on the meter's best win, and returns the best that there then is.

    It counts its memory apart, and gives up rather than end the search for a proof.
    """
    own = Meter()
    own.best, own.pause = meter.best, meter.pause - meter.work
    for _ in _rounds(board, own):
        meter.work += own.work
        meter.best = own.best
        if own.memory + meter.memory + meter.passing_memory > most_memory:
            return meter.best
        yield
        own.best, own.work, own.pause = meter.best, 0, meter.pause - meter.work
    meter.work += own.work
    return own.best


def _rounds(board: Bitboard, meter: Meter) -> Iterator[None]:
    for charts, widths in _ROUNDS:
        assert meter.best
        meter.memory = 0
        order = _crystals_in_order(board, meter.best)
        guide = yield from choose_guide(board, meter, order, charts)
        for width in widths:
            meter.memory = guide.memory
            yield from _Beam(board, meter, guide, width).search()


def _crystals_in_order(board: Bitboard, win: Moves) -> list[Spot]:
    miner, order = board.miner, []
    for move in win:
        if not move.digs:
            miner = board.beyond(miner, move)
            if miner & board.crystals and miner not in order:
                order.append(miner)
    return order


class _Beam:
    def __init__(self, board: Bitboard, meter: Meter, guide: Guide, width: int) -> None:
        self._board = board
        self._meter = meter
        self._guide = guide
        self._width = width
        self._outlooks = Outlooks(board, meter, board.open)
        self._seen: set[_Likeness] = set()
        self._surroundings: dict[Layout, tuple[Mask, Mask]] = {}

    def search(self) -> Iterator[None]:
        """Offers the meter a win, if it finds one shorter than the best."""
        board, meter, guide = self._board, self._meter, self._guide
        beam = [_Position(board.miner, board.layout, board.earth, board.crystals, None, 0)]
        moves = 1
        while beam and meter.best and moves < len(meter.best):
            rated = []
            for position in beam:
                for after in self._successors(position):
                    miner, layout, earth, crystals, _, _ = after
                    if miner == board.exit and not crystals:
                        meter.offer(_moves_to(board, after))
                        return
                    # Earth far from every rock seldom matters, and has countless shapes.
                    likeness = miner, layout, earth & self._around_rocks(layout)[1], crystals
                    if likeness not in self._seen:
                        chores = guide.chores(layout, earth, crystals)
                        chart = guide.charts.get(chores) or (yield from guide.chart(chores))
                        if (left := chart.moves_from(miner)) < len(meter.best) - moves:
                            rated.append((left, likeness, chores, after))
                meter.work += 28 * board.effort
                if meter.work >= meter.pause:
                    yield
            beam = yield from self._best_of(rated)
            moves += 1

    def _best_of(
        self, rated: list[tuple[int, _Likeness, Chores, _Position]]
    ) -> Generator[None, None, list[_Position]]:
        """Only a few may share a cell and chores, or one false hope would fill the beam."""
        meter, most_alike = self._meter, max(2, self._width // _SHARES)
        kept: list[_Position] = []
        alike: Counter[tuple[Spot, Chores]] = Counter()
        for _, likeness, chores, position in sorted(rated, key=itemgetter(0)):
            if likeness in self._seen or alike[position.miner, chores] >= most_alike:
                continue
            self._seen.add(likeness)
            meter.memory += 200 + 4 * self._board.mask_bytes
            if self._is_alive(position):
                alike[position.miner, chores] += 1
                kept.append(position)
                if len(kept) == self._width:
                    break
            if meter.work >= meter.pause:
                yield
        return kept

    def _is_alive(self, position: _Position) -> bool:
        miner, layout, earth, crystals, before, _ = position
        if before and before.layout == layout:
            return True
        region = self._outlooks.region(layout, miner)
        wanted = crystals | self._board.exit
        if not wanted & ~region:
            return True
        return not wanted & ~self._outlooks.of(layout, earth, region).area

    def _around_rocks(self, layout: Layout) -> tuple[Mask, Mask]:
        """The props, and all the cells that decide the next push or fall."""
        if layout not in self._surroundings:
            board = self._board
            props, sides = board.props(layout), board.beside(board.rocks(layout))
            pumice = board.pumice(layout)
            heavy = board.rocks(layout) ^ pumice
            beyond = down(down(heavy) | board.beside(heavy)) | up(up(pumice) | board.beside(pumice))
            self._surroundings[layout] = props, props | sides | beyond
            self._meter.memory += 150 + 2 * board.mask_bytes + board.layout_bytes
        return self._surroundings[layout]

    def _successors(self, position: _Position) -> Iterator[_Position]:
        board = self._board
        miner, layout, earth, crystals, _, _ = position
        props, near = self._around_rocks(layout)
        around, beside = board.around(miner) & board.open, board.beside(miner)
        for spot in spots(around & ~(layout | props)):
            yield _Position(spot, layout, earth & ~spot, crystals & ~spot, position, spot)
        for spot in spots(beside & around & layout):
            left = crystals & ~spot
            for landing in board.push(layout, earth, 0, miner, spot, lit=not left):
                if not landing.entered & spot or (spot == board.exit and not left):
                    yield _Position(spot, landing.layout, landing.earth, left, position, spot)
        for spot in spots(around & earth & near) if board.may_dig else ():
            if not spot & props:
                yield _Position(miner, layout, earth ^ spot, crystals, position, spot)
            elif spot & beside:
                for landing in board.dig(layout, earth, 0, spot):
                    yield _Position(miner, landing.layout, landing.earth, crystals, position, spot)


def _moves_to(board: Bitboard, position: _Position) -> Moves:
    moves: list[Move] = []
    while before := position.before:
        between = board.dig_between if position.miner == before.miner else board.step_between
        moves.append(between(before.miner, position.target))
        position = before
    return tuple(reversed(moves))
