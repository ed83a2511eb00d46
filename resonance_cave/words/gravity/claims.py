"""Sentences about a designer's claims."""

from collections.abc import Iterable

from resonance_cave.gravity.claims import ClaimKind, ClaimVerdict, Judgement
from resonance_cave.gravity.model import Cell
from resonance_cave.words import _


def proofs(judgements: Iterable[Judgement]) -> list[tuple[str, Cell]]:
    """A sentence for each proved claim, with its cell. The others are problems."""
    sentences = {
        ClaimKind.MUST_MOVE: _("Proved: every win moves this rock."),
        ClaimKind.MUST_FILL: _("Proved: every win brings a rock to rest here."),
        ClaimKind.MUST_DIG: _("Proved: every win removes this earth."),
    }
    proved = (judged.claim for judged in judgements if judged.verdict is ClaimVerdict.PROVED)
    return [(sentences[kind], cell) for kind, cell in proved]


def findings() -> dict[str, str]:
    """By the code of the problem."""
    return {
        "broken_must_move": _("Shortcut: a win in {0} never moves this rock."),
        "broken_must_fill": _("Shortcut: a win in {0} never brings a rock to rest here."),
        "broken_must_dig": _("Shortcut: a win in {0} leaves this earth alone."),
        "misplaced_must_move": _("No rock starts under this must_move. Put it over a rock."),
        "misplaced_must_fill": _("This must_fill is on wall, where no rock can come to rest."),
        "misplaced_must_dig": _("There is no earth under this must_dig. Put it over earth."),
        "claim_undecided": _("The search could not tell whether this claim holds."),
    }
