"""Carving a winding cave: the answer from which a puzzle is made."""

from resonance_cave.corral.board import Bits, Board, each_bit
from resonance_cave.corral.dice import Dice
from resonance_cave.corral.model import Pulse

_SWEEPS = 12
_CAVE_PERCENT = 61

# What a cave pays for each blemish, and how much worse a change may make it and still be kept.
_OPEN_BLOCK_COST = 2
_ROCK_BLOCK_COST = 3
_BARE_PATCH_COST = 8
_SHARE_COST = 5
_TOLERANCE = 9


def carve(board: Board, dice: Dice, pulse: Pulse) -> Bits:
    """Start with no rock, and flip squares that keep both the cave and the rock joined."""
    squares = list(each_bit(board.inside))
    target = (len(squares) * _CAVE_PERCENT + 50) // 100 + dice.below(5) - 2
    cave = board.inside
    cost = _cost(board, cave, target)
    for _ in range(_SWEEPS):
        pulse()
        for square in dice.shuffled(squares):
            if _can_flip(board, cave, square):
                new_cost = _cost(board, cave ^ square, target)
                if new_cost - cost < dice.below(_TOLERANCE):
                    cave, cost = cave ^ square, new_cost
    return cave


def nudged(board: Board, cave: Bits, squares: Bits, dice: Dice) -> Bits:
    """The cave with about half of `squares` flipped, where that keeps it a cave."""
    for square in dice.shuffled(each_bit(squares)):
        if dice.below(2) and _can_flip(board, cave, square):
            cave ^= square
    return cave


def _can_flip(board: Board, cave: Bits, square: Bits) -> bool:
    """True if the eight neighbours are one stretch of cave and one of rock, both at its sides."""
    sides = board.beside(square)
    return (
        0 != sides & cave != sides
        and not square & (board.narrows(cave) | board.narrows(board.layer ^ cave))
        and (cave ^ square).bit_count() > 1
    )


def _cost(board: Board, cave: Bits, target: int) -> int:
    cost = _SHARE_COST * abs(cave.bit_count() - target)
    for area, block_cost in ((cave, _OPEN_BLOCK_COST), (board.inside ^ cave, _ROCK_BLOCK_COST)):
        blocks = _blocks(board, area)
        cost += block_cost * blocks.bit_count()
        cost += _BARE_PATCH_COST * _blocks(board, blocks).bit_count()
    return cost


def _blocks(board: Board, area: Bits) -> Bits:
    """One corner of each 2 x 2 block of `area`."""
    pairs = area & area >> 1
    return pairs & pairs >> board.stride
