"""The gravity game's searches, bound to the clock."""

import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from resonance_cave.gravity import advice, checks, review
from resonance_cave.gravity.claims import ClaimVerdict, Judgement, claim_problems, judge_claims
from resonance_cave.gravity.depth import depth_of, says_stop
from resonance_cave.gravity.elements import Element
from resonance_cave.gravity.generator import Difficulty, generate
from resonance_cave.gravity.measures import Measures, measure
from resonance_cave.gravity.model import Level, Move, State
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.solver import Budget, Moves, Progress, Result, Verdict, Watch, solve
from resonance_cave.gravity.ways import other_ways
from resonance_cave.jobs import Pulse
from resonance_cave.tasks import no_pulse
from resonance_cave.words.gravity.caves import with_words

# With no time given, a search that has a win stops improving it sooner than one that has none.
SECONDS_TO_FIND = 20.0
SECONDS_TO_IMPROVE = 3.0
SECONDS_IN_PLAY = 6.0
_SECONDS_TO_MEASURE, _WORK_TO_MEASURE = 2.0, 400_000
_SECONDS_TO_IMPROVE_IN_PLAY = 1.5
_SECONDS_FOR_CLAIMS = _SECONDS_FOR_DEPTH = 12.0
_SHORT_TURN = Budget(work=300_000)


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
        known=checks.kept_win(level),
        budget=Budget(work=None),
        watch=lambda progress: bool(watch and watch(progress)) or is_late(progress),
    )


class Report(NamedTuple):
    """`measures` needs the optimum. The inspection's problems include those of the claims."""

    inspection: checks.Inspection
    measures: Measures | None = None
    claims: tuple[Judgement, ...] = ()

    @property
    def is_settled(self) -> bool:
        """No new win could change it."""
        is_open = any(judged.verdict is ClaimVerdict.UNKNOWN for judged in self.claims)
        return self.inspection.result.verdict is Verdict.OPTIMAL and not is_open


def inspect_level(level: Level, seconds: float | None = None, *, pulse: Pulse = no_pulse) -> Report:
    report = prove_level(level, seconds, pulse=pulse)
    result = report.inspection.result
    if result.verdict is not Verdict.OPTIMAL:
        return report
    return report._replace(measures=measure_level(level, result.moves or (), seconds, pulse=pulse))


def prove_level(level: Level, seconds: float | None = None, *, pulse: Pulse = no_pulse) -> Report:
    """All but the measures, which can wait."""
    inspection = checks.inspect(level, _designers_clock(pulse, seconds))
    wins = [win for win in (inspection.result.moves, checks.kept_win(level)) if win]
    is_late = _clock(pulse, seconds or _SECONDS_FOR_CLAIMS)
    # Each has a short turn first, so that a hard claim does not use up the time of the others.
    judged = {j.claim: j for j in judge_claims(level, _SHORT_TURN, is_late, wins=wins)}
    left = tuple(claim for claim in judged if judged[claim].verdict is ClaimVerdict.UNKNOWN)
    judged |= {
        j.claim: j for j in judge_claims(replace(level, claims=left), Budget(work=None), is_late)
    }
    problems = (*claim_problems(level, judged.values()), *inspection.problems)
    return Report(replace(inspection, problems=problems), claims=tuple(judged.values()))


def measure_level(
    level: Level, shortest: Moves, seconds: float | None = None, *, pulse: Pulse = no_pulse
) -> Measures:
    seconds = seconds or _SECONDS_FOR_DEPTH
    is_late = _clock(pulse, min(_SECONDS_TO_MEASURE, seconds))
    measures = measure(level, shortest, Prober(_WORK_TO_MEASURE, is_late))
    # Depth is worth more time than the other measures are.
    if measures.depth is None and seconds > _SECONDS_TO_MEASURE and says_stop(is_late, 0):
        depth = depth_of(level, _clock(pulse, seconds - _SECONDS_TO_MEASURE))
        return measures._replace(depth=depth)
    return measures


def find_ways(level: Level, *, pulse: Pulse = no_pulse) -> tuple[Moves, ...]:
    return other_ways(level, _clock(pulse, SECONDS_IN_PLAY))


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
