"""What `difficulty.grade` will most likely say of a cave, read from its survey."""

from resonance_cave.gravity.difficulty import MOST_PREPARATIONS, MOST_TRAPS, TEMPTING_WALK, Grade
from resonance_cave.gravity.generator.routes import Ending, Walking
from resonance_cave.gravity.generator.survey import Act, Position, Survey
from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.masks import Spot, down, spots

# What an act uses, as bits. Each rune has four more: for a push, and for a grip that is not its
# first, second or third rock.
_DIG, _RESONANCE, _LEFT, _RIGHT = 1, 2, 4, 8
_RUNE_BITS = 4
_NO_WIN = -1


def best_grade(board: Bitboard, ending: Ending, elements: int) -> Grade:
    """What can be hoped for, at a glance."""
    needs = 3 + (len(board.runes(board.layout)) > 1) + elements
    return Grade(ending.turns, _preparations(board, ending), needs, MOST_TRAPS)


def likely_grade(survey: Survey, ending: Ending, walked: Walking, elements: int) -> Grade | None:
    """It takes the elements to be needed. None if the cave can be won with no resonance push."""
    board, musts = survey.board, _musts(survey, ending.exit)
    always = musts[survey.positions[0]]
    if not always & _RESONANCE:
        return None
    needs, traps = _needs(board, always) + elements, _traps(board, ending, walked, musts)
    return Grade(ending.turns, _preparations(board, ending), needs, traps)


def _preparations(board: Bitboard, ending: Ending) -> int:
    cleared = board.earth & ending.rock_paths
    return min((cleared & ~board.right(cleared) & ~down(cleared)).bit_count(), MOST_PREPARATIONS)


def _needs(board: Bitboard, always: int) -> int:
    """Digging, both directions, every pair, and more than one grip."""
    sizes = [rune.bit_count() for rune in board.runes(board.layout)]
    runes = [(always >> _RUNE_BITS * (index + 1)) % 2**_RUNE_BITS for index in range(len(sizes))]
    return (
        bool(always & _DIG)
        + bool(always & _LEFT and always & _RIGHT)
        + (len(runes) > 1 and all(runes))
        + any(rune.bit_count() > size for rune, size in zip(runes, sizes, strict=True))
    )


def _traps(board: Bitboard, ending: Ending, walked: Walking, musts: dict[Position, int]) -> int:
    traps = set()
    for position, near in zip(ending.positions, walked.trodden, strict=True):
        for _ in range(TEMPTING_WALK):
            near |= board.around(near) & position.region
        traps |= {
            (act.target, act.pushes and act.stand)
            for act, after in position.ways_out
            if musts[after] == _NO_WIN and act.moves_a_rock and act.stand & near
        }
    return min(len(traps), MOST_TRAPS)


def _musts(survey: Survey, exit_: Spot) -> dict[Position, int]:
    """What every win from each position uses."""
    musts = {
        position: 0 if position.region & exit_ and not position.crystals else _NO_WIN
        for position in survey.positions
    }
    has_changed = True
    while has_changed:
        has_changed = False
        for position in reversed(survey.positions):
            for act, after in position.ways_out:
                doubted = musts[position] & ~musts[after]
                if doubted and (spared := doubted & ~_uses(survey.board, act)):
                    musts[position] ^= spared
                    has_changed = True
    return musts


def _uses(board: Bitboard, act: Act) -> int:
    if not act.pushes:
        return _DIG if act.moves_a_rock else 0
    layout = act.before.layout
    for index, rune in enumerate(board.runes(layout)):
        if rune & act.target:
            # Partners that move alike keep their order, which tells them apart.
            mirrored = rune & board.mirrored(layout)
            rank = [*spots(mirrored), *spots(rune ^ mirrored)].index(act.target)
            grips = ((2 << rune.bit_count()) - 1) ^ (2 << rank)
            way = _RIGHT if act.stand < act.target else _LEFT
            return _RESONANCE | way | grips << _RUNE_BITS * (index + 1)
    return 0
