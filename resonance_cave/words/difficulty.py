"""The three difficulties, which both games have."""

from resonance_cave.words import _


def difficulty_name(difficulty: str) -> str:
    return {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[difficulty]
