"""A deduction in a few whole sentences, with its real numbers.

With `places`, squares are named by row and column. Without, the board is taken to show them.
"""

from resonance_cave.corral.model import Direction
from resonance_cave.corral.rules import Arm, Fault, Sight
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.corral.techniques import PATTERNS, fitting_lengths
from resonance_cave.words import _, ngettext
from resonance_cave.words.corral import phrases as say
from resonance_cave.words.corral.faults import describe_outcome
from resonance_cave.words.corral.patterns import describe_pattern


def describe_step(step: Step, *, places: bool = False) -> str:
    """Of a "What if" this is the summary; `describe_chain` has the working."""
    if step.fault:
        return _what_if(step, step.fault, places)
    if step.sight and step.technique in PATTERNS:
        return describe_pattern(step, step.sight, places)
    if step.sight and step.arm:
        return _about_arm(step, step.sight, step.arm, places)
    if step.sight:
        return _about_number(step, step.sight, places)
    return _about_shape(step, places)


def describe_chain(step: Step, *, places: bool = False) -> list[str]:
    """Of a "What if": the supposition, one text for each link of `step.chain`, and the outcome."""
    if not step.fault:
        return []
    if step.rock:
        start = _("What if this square{at} were cave?")
        end = _("So the square we tried{at} must be rock after all.")
    else:
        start = _("What if this square{at} were rock?")
        end = _("So the square we tried{at} must be cave after all.")
    at = say.at(step.settled, places)
    return [
        start.format(at=at),
        *(describe_step(link, places=places) for link in step.chain),
        say.sentences(describe_outcome(step.fault, places), end.format(at=at)),
    ]


def _what_if(step: Step, fault: Fault, places: bool) -> str:
    links = len(step.chain)
    if step.rock:
        end = _("So the square is rock.")
        start = ngettext(
            "Cave in this square{at} would force {links} more step.",
            "Cave in this square{at} would force {links} more steps.",
            links,
        )
    else:
        end = _("So the square is cave.")
        start = ngettext(
            "Rock in this square{at} would force {links} more step.",
            "Rock in this square{at} would force {links} more steps.",
            links,
        )
    start = start.format(at=say.at(step.settled, places), links=links)
    return say.sentences(start, describe_outcome(fault, places), end)


def _about_number(step: Step, view: Sight, places: bool) -> str:
    if step.technique is not Technique.SEEN_ENOUGH:
        text = ngettext(
            "The {number} has room to see exactly {count} square, counting itself. "
            "It needs it, so it is cave.",
            "The {number} has room to see exactly {count} squares, counting itself. "
            "It needs them all, so they are all cave.",
            view.number,
        )
    elif view.number == 1:
        text = _("The {number} sees only itself. So every square beside it is rock.")
    else:
        text = ngettext(
            "The {number} already sees its {count} square, counting itself. "
            "So rock must block its view wherever it is still open.",
            "The {number} already sees its {count} squares, counting itself. "
            "So rock must block its view wherever it is still open.",
            view.number,
        )
    return text.format(number=say.number(view, places), count=view.number)


def _about_arm(step: Step, view: Sight, arm: Arm, places: bool) -> str:
    """Only the first sentence names the direction, so that the others need not come in fours."""
    look = {
        Direction.UP: _("Look up from the {number}."),
        Direction.RIGHT: _("Look right from the {number}."),
        Direction.DOWN: _("Look down from the {number}."),
        Direction.LEFT: _("Look left from the {number}."),
    }[arm.direction]
    if step.technique is Technique.ARM_LENGTHS:
        reason = _arm_lengths(step, view, arm)
    elif step.cave:
        reason = _must_see(view, arm, step.technique is Technique.CORNER)
    else:
        reason = _too_many(view, arm)
    return say.sentences(look.format(number=say.number(view, places)), reason)


def _must_see(view: Sight, arm: Arm, in_corner: bool) -> str:
    elsewhere = view.most - len(arm.room)
    needed = view.number - elsewhere
    if elsewhere == 1 and in_corner:
        reason = _("From its corner, it has no other way left to look.")
    elif elsewhere == 1:
        reason = _("It has no other way left to look.")
    elif in_corner:
        reason = _("From its corner, the one other way gives it at most {count}, counting itself.")
    else:
        reason = _("The other ways give it at most {count}, counting itself.")
    result = ngettext(
        "It needs {needed} more, so the first square this way is cave.",
        "It needs {needed} more, so the first {needed} squares this way are cave.",
        needed,
    )
    return say.sentences(reason, result).format(count=elsewhere, needed=needed)


def _too_many(view: Sight, arm: Arm) -> str:
    count = view.least + arm.lengths[1] - arm.seen
    return ngettext(
        "Cave in the first open square would join up with the cave beyond, and show it {count} "
        "square. That is too many, so that square is rock.",
        "Cave in the first open square would join up with the cave beyond, and show it {count} "
        "squares. That is too many, so that square is rock.",
        count,
    ).format(count=count)


def _arm_lengths(step: Step, view: Sight, arm: Arm) -> str:
    others = view.number - 1
    fitting = fitting_lengths(view, arm)
    reason = _(
        "Besides itself it needs {others}: this way can give {lengths}, "
        "and the other ways together can give {rest}."
    )
    return say.sentences(reason, _fitting(step, fitting)).format(
        others=others,
        lengths=say.one_of(length for length in arm.lengths if length <= others),
        rest=say.one_of(total for total in view.totals(without=arm) if total <= others),
        fitting=say.one_of(fitting),
        shortest=fitting[0],
    )


def _fitting(step: Step, fitting: list[int]) -> str:
    shortest, *longer = fitting
    if longer:
        return ngettext(
            "That adds up only with {fitting} this way, so the first square is cave.",
            "That adds up only with {fitting} this way, so the first {shortest} are cave.",
            shortest,
        )
    if not shortest:
        return _("That adds up only with none this way, so the first square is rock.")
    if not step.rock:
        return _("That adds up only with {shortest} this way, so it is cave to the end.")
    return ngettext(
        "That adds up only with {shortest} this way: one square of cave, then rock.",
        "That adds up only with {shortest} this way: {shortest} squares of cave, then rock.",
        shortest,
    )


def _about_shape(step: Step, places: bool) -> str:
    count = len(step.settled)
    match step.technique, bool(step.rock):
        case Technique.ONE_CAVE, True:
            sentence = ngettext(
                "This square{at} is walled off from the cave. "
                "There is only one cave, so it is rock.",
                "These {count} squares{at} are walled off from the cave. "
                "There is only one cave, so they are rock.",
                count,
            )
        case Technique.ONE_CAVE, False:
            sentence = _(
                "This square{at} is the only link between two parts of the cave, so it is cave."
            )
        case Technique.ROCK_TO_THE_EDGE, False:
            sentence = ngettext(
                "This square{at} is boxed in by cave. "
                "Rock there could not reach the edge, so it is cave.",
                "These {count} squares{at} are boxed in by cave. "
                "Rock there could not reach the edge, so they are cave.",
                count,
            )
        case Technique.ROCK_TO_THE_EDGE, True:
            sentence = _(
                "This square{at} is the last way out to the edge for some rock, so it is rock."
            )
        case Technique.NO_CHECKERBOARD, True:
            sentence = _(
                "If this square{at} were cave, it would finish a 2 × 2 checkerboard, "
                "which always splits the cave or traps rock. So it is rock."
            )
        case Technique.NO_CHECKERBOARD, False:
            sentence = _(
                "If this square{at} were rock, it would finish a 2 × 2 checkerboard, "
                "which always splits the cave or traps rock. So it is cave."
            )
        case _, True:
            sentence = _(
                "No technique helps here. A full search shows that this square{at} is rock."
            )
        case _:
            sentence = _(
                "No technique helps here. A full search shows that this square{at} is cave."
            )
    return sentence.format(at=say.at(step.settled, places), count=count)
