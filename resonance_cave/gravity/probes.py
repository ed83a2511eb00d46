"""Many small questions to the solver about one level and its variants."""

from resonance_cave.gravity.model import Level, State
from resonance_cave.gravity.solver import (
    ALL_RULES,
    Budget,
    Limit,
    Progress,
    Restrictions,
    Result,
    Verdict,
    Watch,
    solve,
)

_SETUP_WORK = 100


class Prober:
    """Gives each question the same budget. `complete` stays true while every one is answered.

    `limit` is what stopped the last one that was not.
    """

    def __init__(self, work_each: int, watch: Watch | None = None) -> None:
        self.budget = Budget(work_each)
        self.complete = True
        self.limit: Limit | None = None
        self.work = 0
        self.watch = watch

    def shortest(self, level: Level) -> Result:
        result = self._solve(level, None, ALL_RULES, shortest=True)
        if result.verdict not in (Verdict.OPTIMAL, Verdict.IMPOSSIBLE):
            self._leave_open(result)
        return result

    def any_win(
        self, level: Level, state: State | None = None, restrictions: Restrictions = ALL_RULES
    ) -> Result:
        result = self._solve(level, state, restrictions, shortest=False)
        if result.verdict is Verdict.UNKNOWN:
            self._leave_open(result)
        return result

    def impossible(
        self, level: Level, state: State | None = None, restrictions: Restrictions = ALL_RULES
    ) -> bool:
        """True only when proved."""
        return self.any_win(level, state, restrictions).impossible

    def has_optimum(
        self, level: Level, optimum: int, restrictions: Restrictions = ALL_RULES
    ) -> bool | None:
        """Whether the shortest win takes just `optimum` moves; None when that is not known."""
        result = self._solve(level, None, restrictions, shortest=True, optimum=optimum)
        if result.verdict is Verdict.OPTIMAL:
            return result.length == optimum
        if result.impossible or _rules_out(optimum, result.at_least, result.length):
            return False
        self._leave_open(result)
        return None

    def _leave_open(self, result: Result) -> None:
        self.complete, self.limit = False, result.limit

    def _solve(
        self,
        level: Level,
        state: State | None,
        restrictions: Restrictions,
        *,
        shortest: bool,
        optimum: int | None = None,
    ) -> Result:
        def is_over(progress: Progress) -> bool:
            if optimum is not None and _rules_out(optimum, progress.at_least, progress.best):
                return True
            return self._is_stopped()

        if self._is_stopped():
            return Result(Verdict.UNKNOWN, limit=Limit.STOPPED)
        result = solve(
            level,
            state,
            shortest=shortest,
            restrictions=restrictions,
            budget=self.budget,
            watch=is_over,
        )
        self.work += _SETUP_WORK + result.work
        return result

    def _is_stopped(self) -> bool:
        # A variant's wins and bounds say nothing about the level, so they are not passed on.
        return bool(self.watch and self.watch(Progress(self.work, 0, None)))


def _rules_out(optimum: int, at_least: int, best: int | None) -> bool:
    return at_least > optimum or (best is not None and best < optimum)
