"""All that the player has pencilled on a puzzle. Each value is one step of the undo history."""

from dataclasses import dataclass, replace

from resonance_cave.corral.model import NO_MARKS, Cell, Cells, Marks


@dataclass(frozen=True)
class Sheet:
    """During a trial, `checkpoint` is the sheet as it began, and `marks` include its marks."""

    marks: Marks = NO_MARKS
    crossed: Cells = frozenset()
    checkpoint: "Sheet | None" = None

    @property
    def locked(self) -> Cells:
        """A trial leaves the earlier marks alone, so that all it changes can be seen."""
        firm = self.checkpoint.marks if self.checkpoint else NO_MARKS
        return firm.rock | firm.cave

    @property
    def on_trial(self) -> Cells:
        return (self.marks.rock | self.marks.cave) - self.locked if self.checkpoint else frozenset()

    def with_marks(self, marks: Marks) -> "Sheet":
        """A hint may rub out a wrong mark from before the trial, and then it stays rubbed out."""
        if self.checkpoint is None:
            return replace(self, marks=marks)
        firm = self.checkpoint.marks
        firm = Marks(firm.rock & marks.rock, firm.cave & marks.cave)
        return replace(self, marks=marks, checkpoint=replace(self.checkpoint, marks=firm))

    def with_cross(self, number: Cell, crossed: bool) -> "Sheet":
        others = self.crossed - {number}
        return replace(self, crossed=others | {number} if crossed else others)

    def begin_trial(self) -> "Sheet":
        return replace(self, checkpoint=self)

    def keep_trial(self) -> "Sheet":
        return replace(self, checkpoint=None)
