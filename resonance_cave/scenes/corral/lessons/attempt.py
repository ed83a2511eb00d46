"""A learner's marks on one exercise, and how much help they have been given."""

from enum import IntEnum

from resonance_cave.corral.exercises import Exercise
from resonance_cave.corral.model import Cells, Marks
from resonance_cave.corral.rules import faults
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.corral.techniques import DIRECT, PATTERNS, Situation, direct_steps


class Help(IntEnum):
    NONE = 0
    WHERE = 1
    SQUARES = 2
    REASON = 3


class Attempt:
    def __init__(self, exercise: Exercise, given_help: Help) -> None:
        self.exercise, self.marks = exercise, exercise.marks
        self.help = self._first_help = given_help
        self.given = self.marks.rock | self.marks.cave
        # While supposing: the marks that follow from it, up to the first broken rule.
        self.followed = self.marks
        self.refuted = False
        self.step = exercise.steps[0] if exercise.steps else self._easiest_step()

    @property
    def own(self) -> Cells:
        return (self.marks.rock | self.marks.cave) - self.given

    @property
    def wrong(self) -> Cells:
        answer = self.exercise.answer
        return self.marks.rock - answer | self.marks.cave & answer

    @property
    def missing(self) -> Cells:
        return self._missing_from(self.step)

    @property
    def done(self) -> bool:
        if self.step.technique is Technique.WHAT_IF and not self.refuted:
            return False  # It has one square, so a guess would be right half the time.
        if self.exercise.steps:
            return not (self.missing or self.wrong)
        return self.marks.rock == self.exercise.answer

    @property
    def is_supposing(self) -> bool:
        """In a "What if", the wrong mark is the right way to begin."""
        return self.step.technique is Technique.WHAT_IF and self.step.settled <= self.wrong

    def mark(self, marks: Marks) -> None:
        """`step` follows the learner to whichever deduction they are making."""
        self.marks = marks
        if self.is_supposing:
            self.followed = self._follow()
            self.refuted |= any(faults(self.exercise.puzzle, self.followed))
        elif self.exercise.steps:
            self.step = max((self.step, *self.exercise.steps), key=self._share_made)
        elif not self.done and not self.wrong and (step := self._easiest_step()) != self.step:
            if not step.settled <= self.step.settled:  # What is left of a step keeps its help.
                self.help = self._first_help
            self.step = step

    def help_more(self) -> None:
        self.help = Help(min(self.help + 1, Help.REASON))
        self.refuted |= self.help is Help.REASON

    def _follow(self) -> Marks:
        puzzle, given, supposed = self.exercise.puzzle, self.exercise.marks, self.step.supposed
        known = Marks(given.rock | supposed.rock, given.cave | supposed.cave)
        while not any(faults(puzzle, known)):
            now = Situation.of(puzzle, known)
            steps = (s for name, find in DIRECT.items() if name not in PATTERNS for s in find(now))
            made = ((step.rock & self.marks.rock, step.cave & self.marks.cave) for step in steps)
            if (link := next(filter(any, made), None)) is None:
                break
            known = Marks(known.rock | link[0], known.cave | link[1])
        return known

    def _missing_from(self, step: Step) -> Cells:
        return step.rock - self.marks.rock | step.cave - self.marks.cave

    def _share_made(self, step: Step) -> float:
        return 1 - len(self._missing_from(step)) / len(step.settled)

    def _easiest_step(self) -> Step:
        return next(direct_steps(Situation.of(self.exercise.puzzle, self.marks)))
