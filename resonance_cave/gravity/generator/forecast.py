"""What `difficulty.grade` will most likely say of a cave, read from its survey.

A mechanic is needed if every win uses it. So each act has a set of what it uses, and each position
a set of what all its wins use: whatever every way out either uses itself or needs later. The sets
are ints with one bit a member, because this runs after every edit.
"""

from itertools import count

from resonance_cave.gravity.depth import wander_of
from resonance_cave.gravity.difficulty import MOST_PREPARATIONS, MOST_TRAPS, TEMPTING_WALK, Grade
from resonance_cave.gravity.elements import CHORD_SIZE
from resonance_cave.gravity.generator.routes import Ending, Walking
from resonance_cave.gravity.model import RUNES
from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.masks import Spot, down, spots
from resonance_cave.gravity.survey import Act, Position, Survey

_Uses = int

_DIG, _RESONANCE, _LEFT, _RIGHT = (1 << bit for bit in range(4))
# The higher bits, for each rune: a push of it, and for each of its rocks, a grip on another one.
_BITS = (1 << bit for bit in count(4))
_PUSH_OF = [next(_BITS) for _ in RUNES]
_GRIP_BESIDES = [[next(_BITS) for _ in range(CHORD_SIZE)] for _ in RUNES]
_NO_WIN = -1  # every bit: where there is no win, nothing can be done without


def best_grade(board: Bitboard, ending: Ending, elements: int) -> Grade:
    """What can be hoped for, at a glance."""
    # Digging, both directions and two grips; and every pair, if there are several.
    needs = 3 + (len(board.runes(board.layout)) > 1) + elements
    return Grade(ending.turns, _preparations(board, ending), needs, MOST_TRAPS)


def likely_grade(survey: Survey, ending: Ending, walked: Walking, elements: int) -> Grade | None:
    """It takes the elements to be needed. None if the cave can be won with no resonance push."""
    board, used = survey.board, _always_used(survey, ending.exit)
    always = used[survey.positions[0]]
    if not always & _RESONANCE:
        return None
    needs, traps = _needs(board, always) + elements, _traps(board, ending, walked, used)
    return Grade(ending.turns, _preparations(board, ending), needs, traps)


def likely_wander(survey: Survey, ending: Ending) -> float:
    wins = [each for each in survey.positions if each.region & ending.exit and not each.crystals]
    return wander_of(survey, survey.acts_to(wins)) or 1.0


def _preparations(board: Bitboard, ending: Ending) -> int:
    cleared = board.earth & ending.rock_paths
    return min((cleared & ~board.right(cleared) & ~down(cleared)).bit_count(), MOST_PREPARATIONS)


def _needs(board: Bitboard, always: _Uses) -> int:
    """Digging, both directions, every pair, and more than one grip."""
    sizes = [rune.bit_count() for rune in board.runes(board.layout)]
    both_directions = always & _LEFT and always & _RIGHT
    every_pair = len(sizes) > 1 and all(always & push for push in _PUSH_OF[: len(sizes)])
    two_grips = any(
        all(always & grip for grip in _GRIP_BESIDES[index][:size])
        for index, size in enumerate(sizes)
    )
    return sum(map(bool, (always & _DIG, both_directions, every_pair, two_grips)))


def _traps(board: Bitboard, ending: Ending, walked: Walking, used: dict[Position, _Uses]) -> int:
    traps = set()
    for position, near in zip(ending.positions, walked.trodden, strict=True):
        for _ in range(TEMPTING_WALK):
            near |= board.around(near) & position.region
        traps |= {
            (act.target, act.pushes and act.stand)
            for act, after in position.ways_out
            if used[after] == _NO_WIN and act.moves_a_rock and act.stand & near
        }
    return min(len(traps), MOST_TRAPS)


def _always_used(survey: Survey, exit_: Spot) -> dict[Position, _Uses]:
    """What every win from each position uses: all at first, less what some way out avoids."""
    used = {
        position: 0 if position.region & exit_ and not position.crystals else _NO_WIN
        for position in survey.positions
    }
    has_changed = True
    while has_changed:
        has_changed = False
        for position in reversed(survey.positions):
            for act, after in position.ways_out:
                at_stake = used[position] & ~used[after]
                if at_stake and (avoided := at_stake & ~_uses(survey.board, act)):
                    used[position] ^= avoided
                    has_changed = True
    return used


def _uses(board: Bitboard, act: Act) -> _Uses:
    if not act.pushes:
        return _DIG if act.moves_a_rock else 0
    layout = act.before.layout
    for index, rune in enumerate(board.runes(layout)):
        if rune & act.target:
            # Partners that move alike keep their order, which tells them apart.
            mirrored = rune & board.mirrored(layout)
            rank = [*spots(mirrored), *spots(rune ^ mirrored)].index(act.target)
            grips = _GRIP_BESIDES[index]
            way = _RIGHT if act.stand < act.target else _LEFT
            return _RESONANCE | way | _PUSH_OF[index] | (sum(grips) - grips[rank])
    return 0
