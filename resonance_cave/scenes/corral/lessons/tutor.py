"""What a lesson shows and says of an attempt: the task, a kind word on a slip, or why it is so."""

from resonance_cave.corral.model import Marks
from resonance_cave.corral.rules import Fault, faults
from resonance_cave.corral.steps import Technique, Way
from resonance_cave.scenes.corral.lessons.attempt import Attempt, Help
from resonance_cave.scenes.corral.view.art.signs import BRIGHTEST
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign, fault_layers
from resonance_cave.scenes.corral.view.examples import solved
from resonance_cave.scenes.corral.view.note import Note
from resonance_cave.scenes.corral.view.slides import Slide, reason, step_slides
from resonance_cave.shell import theme
from resonance_cave.words import _, ngettext
from resonance_cave.words import corral as words
from resonance_cave.words.corral import aloud
from resonance_cave.words.corral.phrases import sentences


def slides(attempt: Attempt, judging: bool, by_ear: bool = False) -> list[Slide]:
    """Unless `judging`, a wrong mark is let be: it may be on its way to becoming a dot."""
    if attempt.done:
        return [_praise(attempt, by_ear)]
    if attempt.is_supposing:
        return [_supposing(attempt, judging, by_ear)]
    if attempt.wrong and judging:
        return [_slip(attempt, by_ear)]
    if attempt.help is Help.REASON:
        ways = (_failing_way(attempt, way, by_ear) for way in attempt.step.ways)
        return [*ways, *step_slides(attempt.exercise.puzzle, attempt.marks, attempt.step, by_ear)]
    task = _task(attempt, by_ear)
    heading = "" if by_ear and attempt.own else _("Your turn")  # once is enough to hear
    return [Slide(_pointing(attempt), Note(heading, task, "pencil", theme.GOLD))]


def _board(attempt: Attempt) -> Diagram:
    return Diagram(attempt.exercise.puzzle, attempt.marks)


def _pointing(attempt: Attempt) -> Diagram:
    diagram, step = _board(attempt), attempt.step
    if attempt.help >= Help.WHERE or attempt.own & step.settled:
        diagram = diagram.under(Layer(Sign.SUBJECT, step.numbers))
    if attempt.help is Help.WHERE and not step.numbers:
        diagram = diagram.under(Layer(Sign.BASIS, step.basis - step.settled))
    if attempt.help >= Help.SQUARES:
        # A frame would hide the mark that has been made in it.
        diagram = diagram.under(Layer(Sign.SETTLED, step.settled - attempt.own))
    return diagram


def _task(attempt: Attempt, by_ear: bool) -> str:
    step, count = attempt.step, len(attempt.missing)
    if by_ear and (named := _task_by_ear(attempt)):
        task = named
    elif step.technique is Technique.WHAT_IF and attempt.refuted:
        task = _("You have seen what the framed square cannot be. Now mark what it is.")
    elif step.technique is Technique.WHAT_IF and step.rock:
        task = _("Suppose that the framed square is cave. Give it a dot.")
    elif step.technique is Technique.WHAT_IF:
        task = _("Suppose that the framed square is rock. Mark it as rock.")
    elif attempt.help is Help.SQUARES:
        task = ngettext(
            "Rock or cave? Mark the framed square.",
            "Rock or cave? Mark the framed squares.",
            count,
        )
    elif attempt.help is Help.WHERE and step.numbers:
        task = ngettext(
            "Start from any number on a disc. There is {count} square to mark.",
            "Start from any number on a disc. There are {count} squares to mark.",
            count,
        )
    elif attempt.help is Help.WHERE:
        task = ngettext(
            "Look round the outlined squares. There is {count} square to mark.",
            "Look round the outlined squares. There are {count} squares to mark.",
            count,
        )
    elif attempt.own & step.settled:
        task = ngettext(
            "A good start. The same reason settles {count} more square.",
            "A good start. The same reason settles {count} more squares.",
            count,
        )
    else:
        task = _("Find where this technique works, and mark what it settles.")
    task = task.format(count=count)
    if attempt.exercise.steps and attempt.own - step.settled and not attempt.wrong:
        aside = _("Your marks are right so far, but there is more to find.")
        return f"{aside}\n{task}"
    return task


def _task_by_ear(attempt: Attempt) -> str:
    """Empty where the task points at nothing."""
    step, count = attempt.step, len(attempt.missing)
    squares, numbers = step.settled, aloud.numbers(attempt.exercise.puzzle, step.numbers)
    to_mark = ngettext("That settles {count} square.", "That settles {count} squares.", count)
    if step.technique is Technique.WHAT_IF and attempt.refuted:
        task = _("You have seen what {squares} cannot be. Now mark what it is.")
    elif step.technique is Technique.WHAT_IF and step.rock:
        task = _("Suppose that {squares} is cave, and mark it so.")
    elif step.technique is Technique.WHAT_IF:
        task = _("Suppose that {squares} is rock, and mark it so.")
    elif attempt.help is Help.SQUARES:
        look = _("Look at {numbers}.") if numbers and not attempt.own else ""
        task, squares = sentences(look, _("Rock or cave? Mark {squares}.")), attempt.missing
    elif attempt.help is Help.WHERE and numbers:
        task = sentences(_("Look at {numbers}."), to_mark)
    elif attempt.help is Help.WHERE:
        task, squares = sentences(_("Look round {squares}."), to_mark), step.basis - step.settled
    elif attempt.own & step.settled and numbers:
        task = sentences(_("A good start."), _("Look at {numbers}."), to_mark)
    else:
        return ""
    return task.format(squares=aloud.places(squares), numbers=numbers, count=count)


def _broken(fault: Fault, by_ear: bool) -> str:
    return aloud.fault(fault) if by_ear else words.describe_fault(fault)


def _failing_way(attempt: Attempt, way: Way, by_ear: bool) -> Slide:
    given, tried = attempt.exercise.marks, way.marks
    shown = Diagram(
        attempt.exercise.puzzle, Marks(given.rock | tried.rock, given.cave | tried.cave)
    )
    shown = shown.trying(tried.rock | tried.cave).under(
        Layer(Sign.SUBJECT, attempt.step.numbers), *fault_layers(way.fault)
    )
    said = _("Here is one way of filling the number, on trial.")
    if by_ear:
        said = f"{said} {aloud.marked(tried, tried.rock | tried.cave)}"
    said = f"{said}\n{_broken(way.fault, by_ear)}"
    return Slide(shown, Note(_("A way that fails"), said, "hint", theme.GOLD))


def _praise(attempt: Attempt, by_ear: bool) -> Slide:
    if not attempt.exercise.steps:
        said = _("One cave, all rock joined to the edge, and every number sees what it should.")
        return Slide(solved(_board(attempt)), Note(_("Solved"), said, "tick", theme.GOOD))
    step = attempt.step
    shown = _board(attempt).under(
        Layer(Sign.BASIS, step.basis - step.settled),
        Layer(Sign.SUBJECT, step.numbers),
        Layer(Sign.LAMPLIGHT, step.cave),
        Layer(Sign.SPARKLE, step.settled, BRIGHTEST),
    )
    why = words.describe_step(step, places=by_ear)
    if by_ear and attempt.help >= Help.WHERE and step != attempt.exercise.steps[0]:
        why = sentences(_("You found another deduction, which is just as good."), why)
    return Slide(shown, Note(_("That is right"), why, "tick", theme.GOOD))


def _slip(attempt: Attempt, by_ear: bool) -> Slide:
    """Show the rule that it breaks; failing that, the reason that it missed."""
    shown = _board(attempt).under(Layer(Sign.WRONG_MARK, attempt.wrong))
    if fault := next(faults(attempt.exercise.puzzle, attempt.marks), None):
        shown, why = shown.under(*fault_layers(fault)), _broken(fault, by_ear)
    elif attempt.wrong & attempt.step.settled:
        why = reason(attempt.step, by_ear)
    else:
        why = _("That breaks no rule yet, but it would later. Mark only what you can be sure of.")
    mend = ngettext(
        "No harm done: change the crossed square.",
        "No harm done: change the crossed squares.",
        len(attempt.wrong),
    )
    if by_ear:
        mend = _("No harm done: change {squares}.").format(squares=aloud.places(attempt.wrong))
    return Slide(shown, Note(_("Not quite"), f"{why}\n{mend}", "eye", theme.BAD))


def _supposing(attempt: Attempt, judging: bool, by_ear: bool) -> Slide:
    """The learner's marks are drawn as those of a trial, and judged by whether they follow."""
    exercise, marks, followed = attempt.exercise, attempt.marks, attempt.followed
    shown = _pointing(attempt).trying(attempt.own)
    if fault := next(faults(exercise.puzzle, followed), None):
        said = _("So that cannot be. Restart, and mark the framed square the other way.")
        if by_ear:
            said = _("So that cannot be. Restart, and mark {squares} the other way.")
            said = said.format(squares=aloud.places(attempt.step.settled))
        said = f"{_broken(fault, by_ear)}\n{said}"
        note = Note(_("A rule breaks"), said, "tick", theme.GOOD)
        return Slide(shown.under(*fault_layers(fault)), note)
    strays = marks.rock - followed.rock | marks.cave - followed.cave
    if strays and judging:
        shown = shown.under(Layer(Sign.WRONG_MARK, strays))
        said = _("What is crossed does not follow yet. Change it, or ask for a hint.")
        if by_ear:
            said = _("This does not follow yet: {squares}. Change it, or ask for a hint.")
            said = said.format(squares=aloud.places(strays))
    else:
        said = _("Now mark what would have to follow, until a rule breaks.")
    return Slide(shown, Note(_("Follow it through"), said, "pencil", theme.GOLD))
