"""How deep a level is. Walking is free, so only pushes, digs and leaving count: see docs/solver.md.

>>> from resonance_cave.gravity.notation import parse_picture
>>> depth_of(parse_picture(["@O.X", "##.#"]))
Depth(positions=1, acts=1, wander=1.0)
"""

import gc
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from resonance_cave.gravity.model import Level, Status
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import ALL_RULES, Progress, Watch
from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.survey import Position, Survey

MOST_POSITIONS = 50_000
MOST_BYTES = 400_000_000  # estimated from the acts that are stored
_BYTES_AN_ACT = 250  # besides its masks
_MOST_VISITS = 5_000_000  # to positions, in following the wanderer
_TOLERANCE = 0.001


class Depth(NamedTuple):
    positions: int  # that can be reached, not counting the win
    acts: int | None  # the fewest that win; None if there is no win
    wander: float  # the chance that acts picked at random win


# Shipped levels from shallow to deep. A test holds these figures to them.
YARDSTICKS = {
    "Kindred Stones": Depth(18, 6, 0.994),
    "Mind Your Head": Depth(44, 5, 1),
    "The Geode": Depth(341, 7, 0.445),
    "Tall Order": Depth(9, 5, 0.25),
    "Three Falls": Depth(550, 7, 0.0889),
    "Close Company": Depth(35, 11, 0.0333),
    "Stepping Stones": Depth(166, 12, 0.0167),
    "Upstairs, Downstairs": Depth(3376, 8, 0.00559),
    "The Urn": Depth(44, 8, 0.00213),
    "Dovetail Joint": Depth(50, 7, 0.000121),
    "Heart of Stone": Depth(199, 13, 7.22e-05),
    "One Step Back": Depth(45, 12, 1.28e-05),
    "The Keystone": Depth(685, 18, 6.8e-08),
    "The Far Quarry": Depth(14225, 16, 2.04e-08),
}


def like_depth(depth: Depth) -> str:
    """The English title of the yardstick that is nearest, in the ratios of all three figures.

    >>> like_depth(Depth(positions=675, acts=23, wander=2.5e-9))
    'The Keystone'
    """

    def place(of: Depth) -> list[float]:
        return [math.log(max(x, 1e-30)) for x in (1 + of.positions, 1 + (of.acts or 0), of.wander)]

    return min(YARDSTICKS, key=lambda title: math.dist(place(YARDSTICKS[title]), place(depth)))


def depth_of(
    level: Level, watch: Watch | None = None, most_positions: int = MOST_POSITIONS
) -> Depth | None:
    """None past the budget, or when `watch` says stop."""
    if start(level).status is Status.LOST:
        return Depth(0, None, 0.0)
    depth = _measure(level, watch, most_positions, patient=False)
    if level.linked and depth and depth.acts is None:  # A win may have to put a crystal off.
        patient = _measure(level, watch, most_positions, patient=True)
        return depth if patient and patient.acts is None else patient
    return depth


def _measure(
    level: Level, watch: Watch | None, most_positions: int, *, patient: bool
) -> Depth | None:
    with survey_to_exit(level, watch, most_positions, patient=patient) as survey:
        if not survey.is_whole:
            return None
        acts = survey.acts_to(survey.wins)
        if (wander := wander_of(survey, acts, watch)) is None:
            return None
        return Depth(len(survey.positions), acts.get(survey.start), wander)


@contextmanager
def survey_to_exit(
    level: Level,
    watch: Watch | None = None,
    most_positions: int = MOST_POSITIONS,
    *,
    patient: bool = False,
) -> Iterator[Survey]:
    """As much of the level as the budget and `watch` allow."""
    board = Bitboard(level, start(level), ALL_RULES)
    most_acts = MOST_BYTES // (_BYTES_AN_ACT + 5 * board.mask_bytes + board.layout_bytes)

    def is_over(survey: Survey) -> bool:
        return survey.act_count > most_acts or says_stop(watch, survey.act_count)

    # The collector would take a third of the time, looking through a graph that only grows.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        survey = Survey(board, most_positions, to_exit=True, patient=patient, is_over=is_over)
        yield survey
        survey.clear()
    finally:
        if was_collecting:
            gc.enable()


def says_stop(watch: Watch | None, work: int) -> bool:
    return bool(watch and watch(Progress(work, 0, None)))


def wander_of(
    survey: Survey, acts: dict[Position, int], watch: Watch | None = None
) -> float | None:
    """Pours the wanderer's chance from position to position, until next to none is still in play.

    That counts as won, so the answer is never too low, and at most `_TOLERANCE` too high.
    `acts` is from `Survey.acts_to`.
    """
    if not acts.get(survey.start):
        return float(survey.start in acts)
    live = [position for position in survey.positions if acts.get(position)]
    # Every win is one and the same choice, with the last number.
    numbers = dict.fromkeys(acts, len(live))
    numbers |= {position: number for number, position in enumerate(live)}
    choices = []
    for position in live:
        afters = dict.fromkeys(after for _, after in position.ways_out)
        onward = [*dict.fromkeys(numbers[after] for after in afters if after in numbers)]
        choices.append((len(onward) + sum(after not in numbers for after in afters), onward))

    chances = [1.0] + [0.0] * len(live)
    for visits in range(0, _MOST_VISITS, len(live)):
        for number, (ways, onward) in enumerate(choices):
            if chance := chances[number]:
                chances[number], share = 0.0, chance / ways
                for after in onward:
                    chances[after] += share
        # fsum rounds alike in every Python, and the generator must choose alike everywhere.
        if (in_play := math.fsum(chances[:-1])) <= _TOLERANCE * chances[-1]:
            return min(1.0, chances[-1] + in_play)
        if says_stop(watch, visits):
            break
    return None
