"""A deduction or a broken rule in a sentence or two, with its real numbers.

With `places`, squares are named by row and column. Without, the board is taken to show them.
"""

from resonance_cave.corral.model import in_reading_order
from resonance_cave.corral.rules import Arm, Broken, Fault, Sight
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.corral.techniques import fitting_lengths
from resonance_cave.words import _, ngettext
from resonance_cave.words.corral import phrases as say


def describe_step(step: Step, *, places: bool = False) -> str:
    """Of a "What if" this is the summary; `describe_chain` has the working."""
    if step.fault:
        return _what_if(step, step.fault, places)
    if step.sight:
        return _about_number(step, step.sight, places)
    return _about_shape(step, places)


def describe_chain(step: Step, *, places: bool = False) -> list[str]:
    """Of a "What if": the supposition, one text for each link of `step.chain`, and the outcome."""
    if not step.fault:
        return []
    (cell,) = step.settled
    if step.rock:
        start, end = _("What if {square} were cave?"), _("So {square} must be rock after all.")
    else:
        start, end = _("What if {square} were rock?"), _("So {square} must be cave after all.")
    first = say.square(cell, places) if places else _("the square we tried")
    return [
        start.format(square=say.square(cell, places)),
        *(describe_step(link, places=places) for link in step.chain),
        say.sentences(
            _("But then {outcome}.").format(outcome=_outcome(step.fault, places)),
            end.format(square=first),
        ),
    ]


def describe_fault(fault: Fault, *, places: bool = False) -> str:
    sentence = {
        Broken.SEES_TOO_MANY: _("{number} sees {least}, which is too many."),
        Broken.SEES_TOO_FEW: _("{number} has room to see only {most}."),
        Broken.NO_SUM: _("{number} cannot make its total, wherever its lines of sight end."),
        Broken.SPLIT_CAVE: _("The cave is split: rock cuts one part off from the rest."),
        Broken.TRAPPED_ROCK: _("Some rock is trapped: the cave shuts it off from the edge."),
        Broken.NO_CAVE: _("There is no cave at all."),
        Broken.CHECKERBOARD: _(
            "Four squares make a checkerboard, which always splits the cave or traps rock."
        ),
    }[fault.broken]
    return say.sentences(sentence.format(**_figures(fault.sight, places)))


def _outcome(fault: Fault, places: bool) -> str:
    return {
        Broken.SEES_TOO_MANY: _("{number} would see {least}, which is too many"),
        Broken.SEES_TOO_FEW: _("{number} would have room to see only {most}"),
        Broken.NO_SUM: _("{number} would have no way to make its total"),
        Broken.SPLIT_CAVE: _("the cave would be split"),
        Broken.TRAPPED_ROCK: _("some rock would be shut off from the edge"),
        Broken.NO_CAVE: _("there would be no cave at all"),
        Broken.CHECKERBOARD: _("four squares would make a checkerboard, which no answer has"),
    }[fault.broken].format(**_figures(fault.sight, places))


def _figures(view: Sight | None, places: bool) -> dict[str, str]:
    if view is None:
        return {}
    return {
        "number": say.number(view, places),
        "least": say.squares(view.least),
        "most": say.squares(view.most),
    }


def _what_if(step: Step, fault: Fault, places: bool) -> str:
    (cell,) = step.settled
    links = len(step.chain)
    if step.rock:
        sentence = ngettext(
            "If {square} were cave, then one step later {outcome}. So it is rock.",
            "If {square} were cave, then {links} steps later {outcome}. So it is rock.",
            links,
        )
    else:
        sentence = ngettext(
            "If {square} were rock, then one step later {outcome}. So it is cave.",
            "If {square} were rock, then {links} steps later {outcome}. So it is cave.",
            links,
        )
    outcome = _outcome(fault, places)
    return sentence.format(square=say.square(cell, places), links=links, outcome=outcome)


def _about_number(step: Step, view: Sight, places: bool) -> str:
    if step.technique is Technique.SEEN_ENOUGH:
        parts = _seen_enough(view)
    elif step.arm is None:
        parts = (
            _("{number} has room to see exactly {most}, counting itself."),
            _("It needs them all, so they are all cave."),
        )
    elif step.technique is Technique.ARM_LENGTHS:
        parts = _arm_lengths(step, view, step.arm)
    elif step.cave:
        parts = _must_see(view, step.arm, step.technique is Technique.CORNER)
    else:
        parts = _too_many(step.technique is Technique.CORNER)
    directions = [arm.direction for arm in view.arms if step.rock.intersection(arm.room)]
    gaps: dict[str, str | int] = {**_figures(view, places)}
    if directions:
        gaps["ways"] = say.all_of([say.toward(direction) for direction in directions])
    if step.arm:
        gaps |= _arm_figures(view, step.arm)
    return say.sentences(*(part.format(**gaps) for part in parts))


def _arm_figures(view: Sight, arm: Arm) -> dict[str, str | int]:
    others = view.number - 1
    elsewhere = view.most - len(arm.room)
    return {
        "side": say.side(arm.direction),
        "way": say.way(arm.direction),
        "elsewhere": say.squares(elsewhere),
        "needed": view.number - elsewhere,
        "joined": view.least + arm.lengths[1] - arm.seen,
        "others": say.squares(others),
        "lengths": say.one_of(length for length in arm.lengths if length <= others),
        "rest": say.one_of(total for total in view.totals(without=arm) if total <= others),
        "fitting": say.one_of(fitting := fitting_lengths(view, arm)),
        "shortest": fitting[0],
    }


def _seen_enough(view: Sight) -> tuple[str, str]:
    if view.number == 1:
        return _("{number} sees only itself."), _("So every square beside it is rock.")
    reason = _("{number} already sees its {least}, counting itself.")
    if all(len(arm.lengths) > 1 for arm in view.arms):
        return reason, _("So rock must block its view in all four directions.")
    return reason, _("So rock must block its view {ways}.")


def _must_see(view: Sight, arm: Arm, in_corner: bool) -> tuple[str, str]:
    elsewhere = view.most - len(arm.room)
    if elsewhere == 1 and in_corner:
        reason = _("From its corner, {number} has only one way left to look.")
    elif elsewhere == 1:
        reason = _("{number} has only one way left to look.")
    elif in_corner:
        reason = _(
            "From its corner, {number} has two ways to look, "
            "and the other gives it at most {elsewhere}, counting itself."
        )
    else:
        reason = _("Without looking {way}, {number} can see at most {elsewhere}, counting itself.")
    return reason, ngettext(
        "It needs {needed} more, so the square just {side} is cave.",
        "It needs {needed} more, so the first {needed} squares {side} are cave.",
        view.number - elsewhere,
    )


def _too_many(in_corner: bool) -> tuple[str, str]:
    if in_corner:
        reason = _(
            "From its corner, {number} would see {joined} squares if the first open square "
            "{side} were cave, because that would join up with the cave beyond."
        )
    else:
        reason = _(
            "{number} would see {joined} squares if the first open square {side} were cave, "
            "because that would join up with the cave beyond."
        )
    return reason, _("That is too many, so that square is rock.")


def _arm_lengths(step: Step, view: Sight, arm: Arm) -> tuple[str, str]:
    reason = _(
        "Besides itself, {number} needs {others}: looking {way} it can get {lengths}, "
        "and the other ways together can give {rest}."
    )
    shortest, *longer = fitting_lengths(view, arm)
    if longer:
        return reason, ngettext(
            "That adds up only with {fitting} {side}, so the first square there is cave.",
            "That adds up only with {fitting} {side}, so the first {shortest} there are cave.",
            shortest,
        )
    if not shortest:
        return reason, _("That adds up only with none {side}, so the square there is rock.")
    if not step.rock:
        return reason, _("That adds up only with {shortest} {side}, so it is cave all the way.")
    return reason, ngettext(
        "That adds up only with {shortest} {side}: one square of cave, then rock.",
        "That adds up only with {shortest} {side}: {shortest} squares of cave, then rock.",
        shortest,
    )


def _about_shape(step: Step, places: bool) -> str:
    count = len(step.settled)
    first = in_reading_order(step.settled)[0]
    group = _("the {count} open squares from {place}") if places else _("these {count} squares")
    match step.technique, bool(step.rock):
        case Technique.ONE_CAVE, True:
            sentence = ngettext(
                "{square} is walled off from the cave. There is only one cave, so it is rock.",
                "{group} are walled off from the cave. There is only one cave, so they are rock.",
                count,
            )
        case Technique.ONE_CAVE, False:
            sentence = _("{square} is the only link between two parts of the cave, so it is cave.")
        case Technique.ROCK_TO_THE_EDGE, False:
            sentence = ngettext(
                "{square} is boxed in by cave. Rock there could not reach the edge, so it is cave.",
                "{group} are boxed in by cave. "
                "Rock there could not reach the edge, so they are cave.",
                count,
            )
        case Technique.ROCK_TO_THE_EDGE, True:
            sentence = _("{square} is the last way out to the edge for some rock, so it is rock.")
        case Technique.NO_CHECKERBOARD, True:
            sentence = _(
                "If {square} were cave, it would finish a 2 × 2 checkerboard, "
                "which always splits the cave or traps rock. So it is rock."
            )
        case Technique.NO_CHECKERBOARD, False:
            sentence = _(
                "If {square} were rock, it would finish a 2 × 2 checkerboard, "
                "which always splits the cave or traps rock. So it is cave."
            )
        case _, True:
            sentence = _("No technique helps here. A full search shows that {square} is rock.")
        case _:
            sentence = _("No technique helps here. A full search shows that {square} is cave.")
    group = group.format(count=count, place=say.place(first))
    return say.sentences(sentence.format(square=say.square(first, places), group=group))
