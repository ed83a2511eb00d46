"""What the pencil game says: names, hints, verdicts, and the words on a printed sheet."""

from resonance_cave.corral.explain import Advice, Hint
from resonance_cave.corral.model import Cells, Difficulty, Marks, Puzzle, in_reading_order
from resonance_cave.corral.rules import Sight
from resonance_cave.corral.search import Solution, Verdict
from resonance_cave.corral.sheets import Wording
from resonance_cave.words import _, ngettext
from resonance_cave.words.corral import phrases as say
from resonance_cave.words.corral.errors import describe_error, empty_clipboard
from resonance_cave.words.corral.faults import describe_fault
from resonance_cave.words.corral.steps import describe_chain, describe_step
from resonance_cave.words.corral.techniques import technique_words
from resonance_cave.words.difficulty import difficulty_name

__all__ = [
    "describe_chain",
    "describe_error",
    "describe_fault",
    "describe_hint",
    "describe_sight",
    "describe_step",
    "describe_verdict",
    "difficulty_name",
    "empty_clipboard",
    "no_puzzle",
    "sheet_caption",
    "sheet_wording",
    "technique_words",
]


def describe_sight(view: Sight) -> str:
    if view.least == view.most:
        sentence = ngettext(
            "The {number} sees {seen} square, and can see no more.",
            "The {number} sees {seen} squares, and can see no more.",
            view.least,
        )
    else:
        sentence = ngettext(
            "The {number} sees {seen} square so far, and has room for {most}.",
            "The {number} sees {seen} squares so far, and has room for {most}.",
            view.least,
        )
    return sentence.format(number=say.number(view, False), seen=view.least, most=view.most)


def describe_hint(hint: Hint, marks: Marks, *, places: bool = False) -> str:
    """`marks` are those that the hint was asked about."""
    if hint.step:
        return describe_step(hint.step, places=places)
    if hint.advice is Advice.WRONG_MARK:
        return _wrong_mark(hint, marks, places)
    return {
        Advice.CLASHING_MARKS: _("No answer has all {count} of these marks. One must be wrong."),
        Advice.SOLVED: _("The puzzle is solved."),
        Advice.FREE_CHOICE: _(
            "This puzzle has more than one answer, and no technique settles another square. "
            "Try one, and see where it leads."
        ),
        Advice.NO_ANSWER: _("This puzzle has no answer, so there is nothing to hint at."),
        Advice.UNKNOWN: _("No technique helps here, and the search gave up on this puzzle."),
    }[hint.advice].format(count=len(hint.wrong))


def _wrong_mark(hint: Hint, marks: Marks, places: bool) -> str:
    if hint.wrong <= marks.rock:
        sentence = _("This square{at} should not be rock.")
    else:
        sentence = _("This square{at} should not be cave.")
    others = ngettext(
        "{count} other mark is wrong too.", "{count} other marks are wrong too.", hint.other_wrong
    )
    return say.sentences(
        sentence.format(at=say.at(hint.wrong, places)),
        describe_fault(hint.fault, places=places) if hint.fault else "",
        others.format(count=hint.other_wrong) if hint.other_wrong else "",
    )


def describe_verdict(
    puzzle: Puzzle, solution: Solution, clash: Cells = frozenset(), *, places: bool = False
) -> str:
    if solution.verdict is Verdict.UNIQUE:
        return _("This puzzle has exactly one answer.")
    if solution.verdict is Verdict.MULTIPLE:
        count = len(solution.differences)
        return ngettext(
            "This puzzle has more than one answer. These two differ in {count} square.",
            "This puzzle has more than one answer. These two differ in {count} squares.",
            count,
        ).format(count=count)
    if solution.verdict is Verdict.NONE:
        return say.sentences(_("This puzzle has no answer."), _clash(puzzle, clash, places))
    if solution.answers:
        return _("The search found an answer, but gave up before it could tell if there are more.")
    return _("The search gave up before it could tell whether this puzzle has an answer.")


def _clash(puzzle: Puzzle, clash: Cells, places: bool) -> str:
    if not clash:
        return ""
    names = [say.number(Sight(c, puzzle.clues[c], ()), places) for c in in_reading_order(clash)]
    if len(clash) == 1:
        return _("The {number} cannot see that many squares in this grid.").format(number=names[0])
    if places:
        return _("These numbers cannot all be right: {names}.").format(names="; ".join(names))
    if len(clash) == 2:
        return _("These two numbers cannot both be right.")
    return _("These {count} numbers cannot all be right.").format(count=len(clash))


def no_puzzle(width: int, height: int, difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: _("No easy puzzle was found at {width} × {height}. Try a larger grid."),
        Difficulty.MEDIUM: _(
            "No medium puzzle was found at {width} × {height}. Try a larger grid."
        ),
        Difficulty.HARD: _("No hard puzzle was found at {width} × {height}. Try a larger grid."),
    }[difficulty].format(width=width, height=height)


def sheet_caption(puzzle: Puzzle, difficulty: Difficulty | None, index: int | None) -> str:
    """`index` counts from 1, and is None for a puzzle that is alone on its sheet."""
    parts = [] if index is None else [_("No. {index}").format(index=index)]
    parts.append(f"{puzzle.width} × {puzzle.height}")
    return " · ".join([*parts, difficulty_name(difficulty)] if difficulty else parts)


def sheet_wording(title: str | None = None) -> Wording:
    rules = (
        _("Shade some squares as rock. The rest is one cave, and all rock must reach the edge."),
        _("A number is cave, and counts the cave it sees along its row and column, itself too."),
    )
    return Wording(_("Cave Puzzle") if title is None else title, rules, _("Answers"))
