"""A hint or a deduction as slides: each is a diagram, and the note that goes with it.

With `by_ear`, the notes name the squares that the diagrams point at.
"""

from typing import NamedTuple

from resonance_cave.corral.explain import Hint
from resonance_cave.corral.model import Marks, Puzzle
from resonance_cave.corral.steps import Step
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign, fault_layers
from resonance_cave.scenes.corral.view.note import Note, trouble
from resonance_cave.shell import theme
from resonance_cave.words import _
from resonance_cave.words import corral as words
from resonance_cave.words.corral import aloud


class Slide(NamedTuple):
    diagram: Diagram
    note: Note


def hint_slides(puzzle: Puzzle, marks: Marks, hint: Hint, by_ear: bool = False) -> list[Slide]:
    if hint.step:
        return step_slides(puzzle, marks, hint.step, by_ear)
    diagram, said = Diagram(puzzle, marks), words.describe_hint(hint, marks, places=by_ear)
    if by_ear and len(hint.wrong) > 1:
        said = f"{said} {aloud.marked(marks, hint.wrong)}"
    if not hint.wrong:
        return [Slide(diagram, Note(_("No hint"), said, "hint", theme.GOLD))]
    diagram = diagram.under(Layer(Sign.WRONG_MARK, hint.wrong))
    legend = [(Sign.WRONG_MARK, _("Rub this out"))]
    if hint.fault:
        diagram = diagram.under(*fault_layers(hint.fault))
        legend.append((Sign.FAULT, _("What it breaks")))
    return [Slide(diagram, trouble(_("A wrong mark"), said, *legend))]


def step_slides(puzzle: Puzzle, marks: Marks, step: Step, by_ear: bool = False) -> list[Slide]:
    """One slide; but a "What if" has the whole chain, and then each link of it in turn."""
    diagram, name = Diagram(puzzle, marks), words.technique_words(step.technique).name
    settled = Layer(Sign.SETTLED, step.settled)
    legend: tuple[tuple[Sign, str], ...]
    if step.fault is None:
        ghosts = Layer(Sign.NEW_ROCK, step.rock), Layer(Sign.NEW_CAVE, step.cave)
        legend = (Sign.BASIS, _("It rests on these")), (Sign.SETTLED, _("It settles these"))
        note = Note(name, reason(step, by_ear), "hint", theme.GOLD, legend)
        return [Slide(diagram.under(*_grounds(step), settled, *ghosts), note)]

    diagram = diagram.under(*_supposed(step.supposed, 0))
    diagrams = [diagram.under(settled)]
    for place, link in enumerate(step.chain, 1):
        diagram = diagram.under(*_supposed(Marks(link.rock, link.cave), place))
        diagrams.append(diagram.under(*_grounds(link), Layer(Sign.SETTLED, link.settled)))
    whole = diagram.under(settled, Layer(Sign.SUBJECT, step.numbers), *fault_layers(step.fault))
    legend = (Sign.SUPPOSED_CAVE, _("Only supposed")), (Sign.FAULT, _("Where it goes wrong"))
    start, *_links, end = words.describe_chain(step, places=by_ear)
    texts = [reason(step, by_ear), start, *(reason(link, by_ear) for link in step.chain), end]
    return [
        Slide(shown, Note(name, said, "hint", theme.GOLD, legend[: 1 + (shown is whole)]))
        for shown, said in zip([whole, *diagrams, whole], texts, strict=True)
    ]


def reason(step: Step, by_ear: bool) -> str:
    return aloud.step(step) if by_ear else words.describe_step(step)


def _grounds(step: Step) -> list[Layer]:
    return [Layer(Sign.BASIS, step.basis - step.settled), Layer(Sign.SUBJECT, step.numbers)]


def _supposed(marks: Marks, place: int) -> list[Layer]:
    return [
        Layer(Sign.SUPPOSED_ROCK, marks.rock, place),
        Layer(Sign.SUPPOSED_CAVE, marks.cave, place),
    ]
