"""The verdict on a puzzle while it is being typed. It is worked out in the worker."""

from resonance_cave.corral.model import Puzzle
from resonance_cave.jobs import Job, Worker
from resonance_cave.tasks import corral as tasks
from resonance_cave.tasks.corral import Survey

# Long enough for the second digit of a number.
_TYPING_SECONDS = 0.15
# The last verdict stays up for this long, so that a quick new one does not flicker.
_QUIET_SECONDS = 0.6
# A glance gives the verdict soon, and longer looks finish the shading.
_LOOKS = (0.3, 2.0, 8.0)


class LiveVerdict:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._puzzle: Puzzle | None = None
        self._job: Job[Survey] | None = None
        self._looks: list[float] = []
        self._waited = 0.0
        self.survey: Survey | None = None

    @property
    def busy(self) -> bool:
        return bool(self._job or self._looks)

    def watch(self, puzzle: Puzzle) -> None:
        if puzzle == self._puzzle:
            return
        self.stop()
        before, self._puzzle, self._waited = self._puzzle, puzzle, 0.0
        self._looks = list(_LOOKS) if puzzle.clues else []
        if not (puzzle.clues and before and before.cells == puzzle.cells):
            self.survey = None

    def give_way(self) -> None:
        """Free the worker for what the player has asked for. The next `tick` takes it up again."""
        if self._job:
            self._job.cancel()
            self._job = None

    def stop(self) -> None:
        self.give_way()
        self._looks = []

    def tick(self, seconds: float) -> bool:
        """True when there is something new to show."""
        self._waited += seconds
        if self._job and self._job.done:
            self.survey, self._job = self._job.result, None
            self._looks = self._looks[1:] if self.survey and not self.survey.exact else []
            return True
        if self._puzzle and self._looks and not self._job and self._waited > _TYPING_SECONDS:
            self._job = self._worker.submit(tasks.survey, self._puzzle, self._looks[0])
        if self.survey and self._waited > _QUIET_SECONDS and self.survey.puzzle != self._puzzle:
            self.survey = None
            return True
        return False
