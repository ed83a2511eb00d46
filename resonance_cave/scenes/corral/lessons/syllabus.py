"""The lessons in the order they are taught, the positions that teach them, and which are done.

A position is its rows, parted by spaces. `#` and `+` are rock and a dot that are marked already;
`x` and `.` are rock and cave that are not.
"""

from dataclasses import dataclass, replace

from resonance_cave.corral.exercises import Exercise, steps_by
from resonance_cave.corral.steps import Technique
from resonance_cave.scenes.corral.view.examples import diagram_of
from resonance_cave.storage import Store, kept

_PRACTICE_ROUNDS = 2


@dataclass(frozen=True, slots=True)
class Example:
    """With no `technique`, it is solved to the end."""

    technique: Technique | None
    rows: str

    def exercise(self) -> Exercise:
        shown = diagram_of(self.rows.replace("x", "."))
        answer = diagram_of(self.rows.replace("x", "#")).marks.rock
        exercise = Exercise(shown.puzzle, shown.marks, answer)
        if self.technique is None:
            return exercise
        return replace(exercise, steps=steps_by(self.technique, shown.puzzle, shown.marks))


@dataclass(frozen=True, slots=True)
class Lesson:
    """Its examples are followed by fresh positions, unless it has no `technique` to practise."""

    technique: Technique | None
    examples: tuple[Example, ...]

    @property
    def name(self) -> str:
        return self.technique or "rules"

    @property
    def rounds(self) -> int:
        return len(self.examples) + (_PRACTICE_ROUNDS if self.technique else 0)

    def is_finished(self, store: Store) -> bool:
        return store.kept(kept.LESSON + self.name) is not None

    def finish(self, store: Store) -> None:
        store.keep(kept.LESSON + self.name, "finished")


RULES = Lesson(
    None,
    (
        Example(Technique.SEEN_ENOUGH, "#2#x #++5 ###+ ++++"),
        Example(Technique.MUST_SEE, "#2## #++5 ###+ ...6"),
        Example(Technique.ONE_CAVE, "?+## #.## #++? ###+"),
        Example(Technique.ROCK_TO_THE_EDGE, "?+++ +#x# ++++ ##+?"),
        Example(None, "2xx2 .6.. x3xx x3xx"),
    ),
)

_TAUGHT_BY = {
    Technique.SEEN_ENOUGH: "2#4xx +.+.5 #x.xx 558+. xxx2x",
    Technique.MUST_SEE: "x#x3x #2#.3 x5... x#.xx 4+..x",
    Technique.TOO_MANY: "xx.2x .x4xx .x.3. 6+6x. 4xxx3",
    Technique.CORNER: "..4x2 x8.6. 2.x.x x.x.3 x5xx.",
    Technique.ONE_CAVE: "2#2#x +.+57 #x#x+ .x..5 4+4xx",
    Technique.ROCK_TO_THE_EDGE: "4xx.x .x+4. .x4#2 ...xx xx.2x",
    Technique.NO_CHECKERBOARD: "x7+.4 x+#2x .+##x .7+.x 3xx.2",
    Technique.ARM_LENGTHS: ".xxx3 +x.x. +x5.5 8+++x .3#3x",
    Technique.SHARED_LINE: "4xx3xx .xx.x5 .x.4x. ...xx. xx7... xx4xx5",
    Technique.NUMBER_AND_CHECKERBOARD: ".xx5.. 3.x+5x x5.6+x xx.x.2 .4.xxx 6++++x",
    Technique.CROSSING_NUMBERS: ".4+x.2 x..47x xx+x+x .3+#+. x#+#x2 3.8xx#",
    Technique.NUMBER_AND_SHAPE: ".#7++x +6+### 7+9+6x #5+#.. 3+.#x2 x##xxx",
    Technique.WHAT_IF: "2xx.7. ..xx+x x3x.+3 7++++x .xx.6# .x.5xx",
}

LESSONS = {
    technique: Lesson(technique, (Example(technique, rows),))
    for technique, rows in _TAUGHT_BY.items()
}
SYLLABUS = (RULES, *LESSONS.values())


def unfinished(store: Store) -> list[Lesson]:
    return [lesson for lesson in SYLLABUS if not lesson.is_finished(store)]
