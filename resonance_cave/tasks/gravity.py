"""The gravity game's searches, bound to the clock."""

import time
from collections.abc import Collection, Sequence
from typing import NamedTuple

from resonance_cave.gravity import advice, checks, review
from resonance_cave.gravity.elements import Element
from resonance_cave.gravity.generator import Difficulty, generate
from resonance_cave.gravity.measures import Measures, measure
from resonance_cave.gravity.model import Level, Move, State
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.solver import Budget, Progress, Result, Verdict, Watch, solve
from resonance_cave.jobs import Pulse
from resonance_cave.tasks import no_pulse
from resonance_cave.words.gravity.caves import with_words

# With no time given, a search that has a win stops improving it sooner than one that has none.
SECONDS_TO_FIND = 20.0
SECONDS_TO_IMPROVE = 3.0
SECONDS_IN_PLAY = 6.0
_SECONDS_TO_MEASURE, _WORK_TO_MEASURE = 2.0, 400_000
_SECONDS_TO_IMPROVE_IN_PLAY = 1.5


def _clock(pulse: Pulse, seconds: float, seconds_with_win: float | None = None) -> Watch:
    began = time.monotonic()

    def is_late(progress: Progress) -> bool:
        limit = seconds_with_win if seconds_with_win and progress.best is not None else seconds
        share = (time.monotonic() - began) / limit
        pulse(min(share, 1.0))
        return share >= 1

    return is_late


def _designers_clock(pulse: Pulse, seconds: float | None) -> Watch:
    if seconds is None:
        return _clock(pulse, SECONDS_TO_FIND, SECONDS_TO_IMPROVE)
    return _clock(pulse, seconds)


def solve_level(
    level: Level,
    seconds: float | None = None,
    *,
    pulse: Pulse = no_pulse,
    watch: Watch | None = None,
) -> Result:
    is_late = _designers_clock(pulse, seconds)
    return solve(
        level,
        budget=Budget(work=None),
        watch=lambda progress: bool(watch and watch(progress)) or is_late(progress),
    )


class Report(NamedTuple):
    """`measures` needs the optimum."""

    inspection: checks.Inspection
    measures: Measures | None = None


def inspect_level(level: Level, seconds: float | None = None, *, pulse: Pulse = no_pulse) -> Report:
    inspection = checks.inspect(level, _designers_clock(pulse, seconds))
    if inspection.result.verdict is not Verdict.OPTIMAL:
        return Report(inspection)
    is_late = _clock(pulse, min(_SECONDS_TO_MEASURE, seconds or _SECONDS_TO_MEASURE))
    prober = Prober(_WORK_TO_MEASURE, is_late)
    return Report(inspection, measure(level, inspection.result.moves or (), prober))


def review_attempt(
    level: Level, moves: Sequence[Move], seconds: float | None = None, *, pulse: Pulse = no_pulse
) -> review.Review:
    return review.review(level, moves, _clock(pulse, seconds or SECONDS_IN_PLAY))


def advise(
    level: Level, state: State, earlier: advice.Advice | None = None, *, pulse: Pulse = no_pulse
) -> advice.Advice:
    """Pass the last advice for this level as `earlier`, so that the hints keep to one plan."""
    is_late = _clock(pulse, SECONDS_IN_PLAY, _SECONDS_TO_IMPROVE_IN_PLAY)
    return advice.advise(level, state, earlier, is_late)


def make_cave(
    difficulty: Difficulty,
    seed: int,
    elements: Collection[Element] = (),
    *,
    pulse: Pulse = no_pulse,
) -> Level:
    """A proved cave with its title, goal and par. No clock has a say in it."""
    return with_words(generate(Difficulty(difficulty), seed, pulse, elements))
