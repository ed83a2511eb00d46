"""The lessons in the order they are taught, and which are done."""

from dataclasses import dataclass, replace

from resonance_cave.corral.exercises import Exercise, steps_by
from resonance_cave.corral.steps import Technique
from resonance_cave.corral.techniques import TECHNIQUES
from resonance_cave.scenes.corral.view.examples import diagram_of
from resonance_cave.storage import Store, kept

_PRACTICE_ROUNDS = 2


@dataclass(frozen=True, slots=True)
class Example:
    """With no `technique`, it is solved to the end. `rows` are written as a `Method.lesson`."""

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

# Easiest first, except that Corner builds on the two techniques that follow it.
_FIRST = (Technique.SEEN_ENOUGH, Technique.MUST_SEE, Technique.TOO_MANY)
LESSONS = {
    technique: Lesson(technique, (Example(technique, rows),))
    for technique in (*_FIRST, *TECHNIQUES)
    if (rows := TECHNIQUES[technique].lesson)
}
SYLLABUS = (RULES, *LESSONS.values())


def unfinished(store: Store) -> list[Lesson]:
    return [lesson for lesson in SYLLABUS if not lesson.is_finished(store)]
