"""Sentences for level codes that cannot be used."""

from resonance_cave.gravity.codes import CodeError, Fault
from resonance_cave.words import _


def describe(error: CodeError) -> str:
    return {
        Fault.NO_CODE: _(
            "There is no level code here. One begins with RC1-, RC2- or RC3- and ends with -END."
        ),
        Fault.TOO_LONG: _("This is too long to be a level code."),
        Fault.NEWER: _("This code comes from a newer version of the game. Update to play it."),
        Fault.CUT_SHORT: _("This code is cut short. Copy all of it, up to and including -END."),
        Fault.DAMAGED: _("This code is damaged: part of it is missing or changed. Copy it again."),
        Fault.NOT_A_LEVEL: _("This code arrived whole, but what it holds is not a playable level."),
    }[error.fault]
