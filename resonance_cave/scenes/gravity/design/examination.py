"""The searches that a playtest makes of one saving of its map, the most pressing first."""

from typing import Any

from resonance_cave.gravity.claims import Judgement
from resonance_cave.gravity.measures import Measures
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.problems import Problem
from resonance_cave.gravity.solver import Moves, Verdict
from resonance_cave.jobs import Job, TaskError, Worker
from resonance_cave.tasks import gravity as tasks


class Examination:
    """With no level, as for a faulty map, it searches nothing."""

    def __init__(self, worker: Worker, level: Level | None) -> None:
        self._worker, self._level = worker, level
        self._proving = worker.submit(tasks.prove_level, level) if level else None
        self._ways: Job[tuple[Moves, ...]] | None = None
        self._measuring: Job[Measures] | None = None
        self._answers = 0

    @property
    def report(self) -> tasks.Report | None:
        report = self._proving.result if self._proving else None
        measures = self._measuring.result if self._measuring else None
        return report and report._replace(measures=measures)

    @property
    def error(self) -> TaskError | None:
        return next((job.error for job in self._jobs() if job.error), None)

    @property
    def is_busy(self) -> bool:
        return self._answers < len(self._jobs())

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.report.inspection.problems if self.report else ()

    @property
    def solution(self) -> Moves | None:
        return self.report.inspection.result.moves if self.report else None

    @property
    def shortcuts(self) -> list[Judgement]:
        return [judged for judged in self.report.claims if judged.win] if self.report else []

    @property
    def ways(self) -> tuple[Moves, ...]:
        """They are sought only in a level with no claim."""
        return (self._ways and self._ways.result) or ()

    def poll(self) -> bool:
        """True when there is more to show."""
        answers = sum(job.done for job in self._jobs())
        if answers == self._answers:
            return False
        if not self._answers and self._level and self.report and self.solution:
            if self.report.inspection.result.verdict is Verdict.OPTIMAL:
                self._measuring = self._worker.submit(
                    tasks.measure_level, self._level, self.solution
                )
            if not self._level.claims:
                self._ways = self._worker.submit(tasks.find_ways, self._level)
        self._answers = answers
        return True

    def cancel(self) -> None:
        for job in self._jobs():
            job.cancel()

    def _jobs(self) -> list[Job[Any]]:
        return [job for job in (self._proving, self._measuring, self._ways) if job]
