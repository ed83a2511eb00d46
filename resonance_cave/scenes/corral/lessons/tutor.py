"""What a lesson shows and says of an attempt: the task, a kind word on a slip, or why it is so."""

from resonance_cave.corral.model import Marks
from resonance_cave.corral.rules import Fault, faults
from resonance_cave.corral.steps import Technique
from resonance_cave.scenes.corral.lessons.attempt import Attempt, Help
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign, fault_layers
from resonance_cave.scenes.corral.view.examples import solved
from resonance_cave.scenes.corral.view.note import Note
from resonance_cave.scenes.corral.view.slides import Slide, step_slides
from resonance_cave.shell import theme
from resonance_cave.words import _, ngettext
from resonance_cave.words import corral as words


def slides(attempt: Attempt, judging: bool) -> list[Slide]:
    """Unless `judging`, a wrong mark is let be: it may be on its way to becoming a dot."""
    if attempt.done:
        return [_praise(attempt)]
    if attempt.wrong and judging:
        return [_supposing(attempt) if is_supposing(attempt) else _slip(attempt)]
    if attempt.help is Help.REASON:
        return step_slides(attempt.exercise.puzzle, attempt.marks, attempt.step)
    return [Slide(_pointing(attempt), Note(_("Your turn"), _task(attempt), "pencil", theme.GOLD))]


def is_supposing(attempt: Attempt) -> bool:
    """In a "What if", the wrong mark is the right way to begin."""
    return attempt.step.technique is Technique.WHAT_IF and attempt.step.settled <= attempt.wrong


def _board(attempt: Attempt) -> Diagram:
    return Diagram(attempt.exercise.puzzle, attempt.marks)


def _pointing(attempt: Attempt) -> Diagram:
    diagram, step = _board(attempt), attempt.step
    if attempt.help >= Help.WHERE:
        where = Layer(Sign.SUBJECT, step.numbers), Layer(Sign.BASIS, step.basis - step.settled)
        diagram = diagram.under(where[0] if step.numbers else where[1])
    if attempt.help >= Help.SQUARES:
        diagram = diagram.under(Layer(Sign.SETTLED, step.settled))
    return diagram


def _task(attempt: Attempt) -> str:
    step, count = attempt.step, len(attempt.missing)
    if step.technique is Technique.WHAT_IF and step.rock:
        task = _("Suppose that the framed square is cave: give it a dot.")
    elif step.technique is Technique.WHAT_IF:
        task = _("Suppose that the framed square is rock: mark it so.")
    elif attempt.help is Help.SQUARES:
        task = ngettext(
            "Rock or cave? Mark the framed square.",
            "Rock or cave? Mark the framed squares.",
            len(step.settled),
        )
    elif attempt.help is Help.WHERE and step.numbers:
        task = ngettext(
            "Look at what is highlighted. There is {count} square to mark.",
            "Look at what is highlighted. There are {count} squares to mark.",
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
    if attempt.exercise.steps and attempt.own - attempt.wrong - step.settled:
        aside = _("You have marked a square rightly, but there is another to find.")
        return f"{aside}\n{task}"
    return task


def _praise(attempt: Attempt) -> Slide:
    if not attempt.exercise.steps:
        said = _("One cave, all rock joined to the edge, and every number sees what it should.")
        return Slide(solved(_board(attempt)), Note(_("Solved"), said, "tick", theme.GOOD))
    step = attempt.step
    shown = _board(attempt).under(
        Layer(Sign.BASIS, step.basis - step.settled),
        Layer(Sign.SUBJECT, step.numbers),
        Layer(Sign.SETTLED, step.settled),
    )
    return Slide(shown, Note(_("That is right"), words.describe_step(step), "tick", theme.GOOD))


def _fault(attempt: Attempt) -> Fault | None:
    return next(faults(attempt.exercise.puzzle, attempt.marks), None)


def _slip(attempt: Attempt) -> Slide:
    """Show the rule that it breaks; failing that, the reason that it missed."""
    shown = _pointing(attempt).under(Layer(Sign.WRONG_MARK, attempt.wrong))
    if fault := _fault(attempt):
        shown, why = shown.under(*fault_layers(fault)), words.describe_fault(fault)
    elif attempt.wrong & attempt.step.settled:
        why = words.describe_step(attempt.step)
    else:
        why = _("That breaks no rule yet, but it would later. Mark only what you can be sure of.")
    mend = ngettext(
        "No harm done: change the crossed square.",
        "No harm done: change the crossed squares.",
        len(attempt.wrong),
    )
    return Slide(shown, Note(_("Not quite"), f"{why}\n{mend}", "eye", theme.BAD))


def _supposing(attempt: Attempt) -> Slide:
    """The learner's marks are drawn as supposed, until they have broken a rule."""
    exercise, marks, step = attempt.exercise, attempt.marks, attempt.step
    shown = Diagram(exercise.puzzle, exercise.marks).under(
        Layer(Sign.SETTLED, step.settled),
        Layer(Sign.SUBJECT, step.numbers),
        Layer(Sign.SUPPOSED_ROCK, marks.rock & attempt.own),
        Layer(Sign.SUPPOSED_CAVE, marks.cave & attempt.own),
    )
    if _has_strayed(attempt):
        said = _("One of those marks does not follow yet. Take it back, or ask for a hint.")
    elif fault := _fault(attempt):
        said = _(
            "So what you supposed is false. Restart, and mark the framed square the other way."
        )
        said = f"{words.describe_fault(fault)}\n{said}"
        note = Note(_("A rule breaks"), said, "tick", theme.GOOD)
        return Slide(shown.under(*fault_layers(fault)), note)
    else:
        said = _("Now mark what would have to follow, until a rule breaks.")
    return Slide(shown, Note(_("Follow it through"), said, "pencil", theme.GOLD))


def _has_strayed(attempt: Attempt) -> bool:
    """True if a mark goes against the chain, and so could break a rule that it does not."""
    chain = Marks()
    for link in attempt.step.chain:
        chain = link.applied_to(chain)
    return bool(attempt.marks.rock & chain.cave or attempt.marks.cave & chain.rock)
