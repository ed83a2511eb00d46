"""The harder techniques in words: a reason that can be checked on the board, then what follows."""

from resonance_cave.corral.rules import Broken, Sight
from resonance_cave.corral.steps import Step, Technique, Way
from resonance_cave.words import _, ngettext
from resonance_cave.words.corral import phrases as say


def describe_pattern(step: Step, view: Sight, places: bool) -> str:
    gaps: dict[str, str | int] = {
        "number": say.number(view, places),
        "at": say.at(step.settled, places),
    }
    if step.partner:
        gaps["other"] = say.number(step.partner, places)
    if step.partner and step.technique is Technique.SHARED_LINE:
        parts = _shared_line(step)
        gaps |= _line_figures(view, step.partner)
    else:
        parts = _ruled_out(step), _agreed(step)
        gaps |= {"count": len(step.ways), "ways": "; ".join(map(_way, step.ways))}
    return say.sentences(*parts).format(**gaps)


def _line_figures(view: Sight, partner: Sight) -> dict[str, str]:
    allowed = partner.line_lengths(view.cell)
    shared = allowed & view.line_lengths(partner.cell)
    return {
        "lengths": say.one_of(allowed),
        "across": say.one_of(view.number - length for length in shared),
    }


def _shared_line(step: Step) -> tuple[str, str]:
    reason = _(
        "The {number} and the {other} see each other, so they share a line, "
        "whose length the {other} limits to {lengths}."
    )
    if step.rock:
        return reason, ngettext(
            "That leaves the {number} to see {across} across it, so this square{at} is rock.",
            "That leaves the {number} to see {across} across it, so these squares{at} are rock.",
            len(step.rock),
        )
    return reason, ngettext(
        "That leaves the {number} to see {across} across it, so this square{at} is cave.",
        "That leaves the {number} to see {across} across it, so these squares{at} are cave.",
        len(step.cave),
    )


def _way(way: Way) -> str:
    """A sum, such as "2 up + 1 left"."""
    terms = _("{length} up"), _("{length} right"), _("{length} down"), _("{length} left")
    pairs = zip(terms, way.lengths, strict=True)
    return " + ".join(term.format(length=length) for term, length in pairs if length)


def _ruled_out(step: Step) -> str:
    count = len(step.ways)
    broken = {way.fault.broken for way in step.ways}
    if broken == {Broken.CHECKERBOARD}:
        return ngettext(
            "Filling the {number} as {ways} would make a checkerboard.",
            "{count} ways of filling the {number} ({ways}) would each make a checkerboard.",
            count,
        )
    return _crossing(broken, count) if step.partner else _shape(broken, count)


def _crossing(broken: set[Broken], count: int) -> str:
    if broken == {Broken.SEES_TOO_MANY}:
        return ngettext(
            "Filling the {number} as {ways} would make the {other} see too many.",
            "{count} ways of filling the {number} ({ways}) "
            "would each make the {other} see too many.",
            count,
        )
    if broken == {Broken.SEES_TOO_FEW}:
        return ngettext(
            "Filling the {number} as {ways} would leave the {other} too little room.",
            "{count} ways of filling the {number} ({ways}) "
            "would each leave the {other} too little room.",
            count,
        )
    return ngettext(
        "Filling the {number} as {ways} would leave the {other} unable to make its total.",
        "{count} ways of filling the {number} ({ways}) "
        "would each leave the {other} unable to make its total.",
        count,
    )


def _shape(broken: set[Broken], count: int) -> str:
    if broken == {Broken.SPLIT_CAVE}:
        return ngettext(
            "Filling the {number} as {ways} would split the cave.",
            "{count} ways of filling the {number} ({ways}) would each split the cave.",
            count,
        )
    if broken == {Broken.TRAPPED_ROCK}:
        return ngettext(
            "Filling the {number} as {ways} would shut rock off from the edge.",
            "{count} ways of filling the {number} ({ways}) would each shut rock off from the edge.",
            count,
        )
    return ngettext(
        "Filling the {number} as {ways} would split the cave or trap rock.",
        "{count} ways of filling the {number} ({ways}) would each split the cave or trap rock.",
        count,
    )


def _agreed(step: Step) -> str:
    if step.rock:
        return ngettext(
            "Every other way has rock in this square{at}.",
            "Every other way has rock in these squares{at}.",
            len(step.rock),
        )
    return ngettext(
        "Every other way has cave in this square{at}.",
        "Every other way has cave in these squares{at}.",
        len(step.cave),
    )
