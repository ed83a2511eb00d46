"""A broken rule in a sentence: as it stands on the board, or as a supposition would leave it."""

from resonance_cave.corral.rules import Broken, Fault
from resonance_cave.words import _, ngettext
from resonance_cave.words.corral import phrases as say


def describe_fault(fault: Fault, *, places: bool = False) -> str:
    count = _count(fault)
    sentence = {
        Broken.SEES_TOO_MANY: ngettext(
            "The {number} sees {count} square, which is too many.",
            "The {number} sees {count} squares, which is too many.",
            count,
        ),
        Broken.SEES_TOO_FEW: ngettext(
            "The {number} has room to see only {count} square.",
            "The {number} has room to see only {count} squares.",
            count,
        ),
        Broken.NO_SUM: _("The {number} cannot make its total, wherever its lines of sight end."),
        Broken.SPLIT_CAVE: _("The cave is split: rock cuts one part off from the rest."),
        Broken.TRAPPED_ROCK: _("Some rock is trapped: the cave shuts it off from the edge."),
        Broken.NO_CAVE: _("There is no cave at all."),
        Broken.CHECKERBOARD: _(
            "Four squares make a checkerboard, which always splits the cave or traps rock."
        ),
    }[fault.broken]
    return _filled(sentence, fault, places)


def describe_outcome(fault: Fault, places: bool) -> str:
    count = _count(fault)
    sentence = {
        Broken.SEES_TOO_MANY: ngettext(
            "But then the {number} would see {count} square, which is too many.",
            "But then the {number} would see {count} squares, which is too many.",
            count,
        ),
        Broken.SEES_TOO_FEW: ngettext(
            "But then the {number} would have room to see only {count} square.",
            "But then the {number} would have room to see only {count} squares.",
            count,
        ),
        Broken.NO_SUM: _("But then the {number} would have no way to make its total."),
        Broken.SPLIT_CAVE: _("But then the cave would be split."),
        Broken.TRAPPED_ROCK: _("But then some rock would be shut off from the edge."),
        Broken.NO_CAVE: _("But then there would be no cave at all."),
        Broken.CHECKERBOARD: _(
            "But then four squares would make a checkerboard, which no answer has."
        ),
    }[fault.broken]
    return _filled(sentence, fault, places)


def _count(fault: Fault) -> int:
    if fault.sight is None:
        return 0
    return fault.sight.least if fault.broken is Broken.SEES_TOO_MANY else fault.sight.most


def _filled(sentence: str, fault: Fault, places: bool) -> str:
    number = say.number(fault.sight, places) if fault.sight else ""
    return sentence.format(number=number, count=_count(fault))
