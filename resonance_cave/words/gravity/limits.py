"""Why a search gave up."""

from resonance_cave.gravity.solver import Limit
from resonance_cave.words import _


def limit_name(limit: Limit | None, interrupted: bool = False) -> str | None:
    """For JSON. To the solver, the clock and Ctrl+C are the same watch."""
    if limit is Limit.STOPPED:
        return "interrupt" if interrupted else "time"
    return limit


def with_limit(sentence: str, limit: Limit | None, interrupted: bool = False) -> str:
    causes = {
        "time": _("The search ran out of time."),
        "interrupt": _("The search was interrupted."),
        "memory": _("The search ran out of memory, so more time would not help."),
        "work": _("One question took more work than it is allowed."),
    }
    name = limit_name(limit, interrupted)
    return f"{sentence} {causes[name]}" if name else sentence
