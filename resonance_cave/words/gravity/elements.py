"""An element in one line, for a player who meets it outside its own chapter."""

from resonance_cave.gravity.elements import Element
from resonance_cave.words import _


def introduce(element: Element) -> str:
    return {
        Element.MIRROR: _(
            "New: a rock with arrowheads is mirrored. It and its partner go opposite ways."
        ),
        Element.CHORD: _(
            "New: three rocks with one rune are a chord. A push moves all three, or none."
        ),
        Element.PUMICE: _(
            "New: pale pumice rises instead of falling, unless a rock holds it down."
        ),
    }[element]
