"""Sentences for people, made whole from the engines' codes and cells, in the player's language.

The language can change at any time, so call `_` when the words are shown, never on import.
"""

from resonance_cave.words import languages

__all__ = ["N_", "_", "ngettext", "pgettext"]


def _(message: str) -> str:
    # A catalogue keeps its header under the empty message.
    return message and languages.catalogue().gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    return languages.catalogue().ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    """For an English word with two meanings."""
    return languages.catalogue().pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message that is given to `_` later."""
    return message
