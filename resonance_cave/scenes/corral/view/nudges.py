"""The stages of a hint before it gives anything away: where to look, and then which technique."""

from resonance_cave.corral.explain import Advice, Hint
from resonance_cave.corral.model import Cells, Marks, Puzzle, in_reading_order
from resonance_cave.corral.steps import Step
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign
from resonance_cave.scenes.corral.view.note import Note, trouble
from resonance_cave.scenes.corral.view.slides import Slide
from resonance_cave.shell import theme
from resonance_cave.words import _, ngettext
from resonance_cave.words import corral as words
from resonance_cave.words.corral import aloud

_PATCH_SIDE = 4


def nudges(puzzle: Puzzle, marks: Marks, hint: Hint, by_ear: bool = False) -> list[Slide]:
    diagram = Diagram(puzzle, marks)
    if hint.advice is Advice.WRONG_MARK:
        said = _("A mark in the outlined patch is wrong. Ask again to see which.")
        patch = Layer(Sign.BASIS, _patch(puzzle, hint.wrong))
        if by_ear:
            said = _("A mark in {patch} is wrong. Ask again to see which.")
            said = said.format(patch=aloud.patch(patch.cells))
        return [Slide(diagram.under(patch), trouble(_("A wrong mark"), said))]
    if hint.step is None:
        return []
    place, where = _where(puzzle, hint.step)
    if by_ear and place.sign is Sign.SUBJECT:
        where = _("Look at {numbers}.").format(numbers=aloud.numbers(puzzle, place.cells))
    elif by_ear:
        where = _("A square in {patch} can be settled.").format(patch=aloud.patch(place.cells))
    name, gist, _idea = words.technique_words(hint.step.technique)
    notes = (
        (_("Where to look"), where, _("Ask again for the technique.")),
        (name, gist, _("Ask again for the deduction.")),
    )
    return [
        Slide(diagram.under(place), Note(heading, f"{said}\n\n{more}", "hint", theme.GOLD))
        for heading, said, more in notes
    ]


def _where(puzzle: Puzzle, step: Step) -> tuple[Layer, str]:
    if step.fault or not step.numbers:
        said = _("A square in the outlined patch can be settled.")
        return Layer(Sign.BASIS, _patch(puzzle, step.settled)), said
    count = len(step.numbers)
    said = ngettext(
        "Look at the highlighted number.", "Look at the highlighted numbers together.", count
    )
    return Layer(Sign.SUBJECT, step.numbers), said


def _patch(puzzle: Puzzle, cells: Cells) -> Cells:
    """It holds the first of `cells` and all its neighbours, and has no middle to give that away."""

    def span(at: int, side: int) -> range:
        start = max(0, min(side - _PATCH_SIDE, (at - 1) // 2 * 2))
        return range(start, min(side, start + _PATCH_SIDE))

    column, row = in_reading_order(cells)[0]
    return frozenset((x, y) for x in span(column, puzzle.width) for y in span(row, puzzle.height))
