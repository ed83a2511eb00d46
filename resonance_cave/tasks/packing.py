"""What a level must prove to go into a pack, and the par that it goes with."""

from dataclasses import replace
from pathlib import Path

from resonance_cave.gravity.checks import kept_win, par_from
from resonance_cave.gravity.claims import claim_problems, judge_claims
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.problems import Severity
from resonance_cave.gravity.solver import Budget, Progress, Result, Verdict, solve
from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.tiled.project import is_untouched_starter
from resonance_cave.words import _
from resonance_cave.words.gravity.checks import describe

# Counted rather than timed, so that the same folder always gives the same pars.
_PROOF = Budget(work=20_000_000)


class Vetting:
    """A pack that `was_received` has lost its designer's wins, and is passed on as it came."""

    def __init__(self, pulse: Pulse, was_received: bool) -> None:
        self._pulse, self._was_received = pulse, was_received
        self.unproved: list[Path] = []  # maps whose optimum was not found
        self.warnings: list[str] = []

    def vet(self, path: Path, level: Level) -> Level | None:
        """None for the starter map. Raises TaskError for a level that stops the pack."""
        if is_untouched_starter(level) and not self._was_received:
            self.warnings.append(_("{0}: The untouched starter map is left out.").format(path))
            return None
        result = solve(level, known=kept_win(level), budget=_PROOF, watch=self._never_stop)
        if result.impossible:
            raise TaskError(_("{map}: The level cannot be won.").format(map=path))
        if not (result.solved or self._was_received):
            sentence = _("{map}: No win is known. Win it in the playtest, and pack again.")
            raise TaskError(sentence.format(map=path))
        self._hold_to_claims(path, level, result)
        if result.verdict is not Verdict.OPTIMAL:
            self.unproved.append(path)
        is_possible = level.par and result.at_least <= level.par <= (result.length or level.par)
        return replace(level, par=par_from(level, result) or (level.par if is_possible else None))

    def _hold_to_claims(self, path: Path, level: Level, result: Result) -> None:
        wins = filter(None, (result.moves, kept_win(level)))
        judgements = judge_claims(level, _PROOF, self._never_stop, wins=wins)
        errors: list[str] = []
        for problem in claim_problems(level, judgements):
            lines = errors if problem.severity is Severity.ERROR else self.warnings
            lines.append(f"{path} {list(problem.cell or ())}: {describe(problem)}")
        if errors:
            raise TaskError("\n".join(errors))

    def _never_stop(self, _progress: Progress) -> bool:
        self._pulse()
        return False
