"""What is known of a puzzle while it is being typed. It is worked out in the worker."""

from typing import Any

from resonance_cave.corral.model import Cell, Puzzle
from resonance_cave.jobs import Job, Worker
from resonance_cave.tasks import corral as tasks
from resonance_cave.tasks.corral import Fits, Survey

# Long enough for the second digit of a number.
_TYPING_SECONDS = 0.15
# The last verdict stays up for this long, so that a quick new one does not flicker.
_QUIET_SECONDS = 0.6
# In seconds. A glance gives each answer soon, and longer looks finish it.
GLANCE = 0.2
_LOOKS = (GLANCE, 2.0, 8.0)


class LiveVerdict:
    """`survey` is of the whole puzzle, and `fits` of the chosen square. Glances come first."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._puzzle: Puzzle | None = None
        self._square: tuple[Puzzle, Cell] | None = None  # with the puzzle that lacks its number
        self._job: Job[Any] | None = None
        self._survey_looks: list[float] = []
        self._fit_looks: list[float] = []
        self._looks_in_hand = self._survey_looks
        self._waited = 0.0
        self.survey: Survey | None = None
        self.fits: Fits | None = None

    @property
    def busy(self) -> bool:
        return bool(self._survey_looks or self._fit_looks)

    def watch(self, puzzle: Puzzle, cell: Cell) -> None:
        if puzzle != self._puzzle:
            self.give_way()
            before, self._puzzle, self._waited = self._puzzle, puzzle, 0.0
            self._survey_looks = list(_LOOKS) if puzzle.clues else []
            if not (puzzle.clues and before and before.cells == puzzle.cells):
                self.survey = None
        square = Puzzle.of(puzzle.width, puzzle.height, {**puzzle.clues, cell: None}), cell
        if square != self._square:
            if self._looks_in_hand is self._fit_looks or GLANCE not in self._survey_looks:
                self.give_way()
            self._square, self.fits = square, None
            self._fit_looks = list(_LOOKS) if square[0].clues else []

    def give_way(self) -> None:
        """Free the worker for what the player has asked for. The next `tick` takes it up again."""
        if self._job:
            self._job.cancel()
            self._job = None

    def tick(self, seconds: float) -> bool:
        """True when there is something new to show."""
        self._waited += seconds
        if self._job and self._job.done:
            found, self._job = self._job.result, None
            if self._looks_in_hand is self._fit_looks:
                self.fits = found
            else:
                self.survey = found
            del self._looks_in_hand[: 1 if found and not found.exact else None]
            return True
        if self.busy and not self._job and self._waited > _TYPING_SECONDS:
            self._look()
        if self.survey and self._waited > _QUIET_SECONDS and self.survey.puzzle != self._puzzle:
            self.survey = None
            return True
        return False

    def _look(self) -> None:
        looks = self._looks_in_hand = max(self._survey_looks, self._fit_looks, key=len)
        if looks is self._survey_looks:
            self._job = self._worker.submit(tasks.survey, self._puzzle, looks[0])
        elif self._square:
            self._job = self._worker.submit(tasks.fits, *self._square, looks[0])
