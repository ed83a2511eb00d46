"""A position as text for a person."""

from resonance_cave.gravity.model import Level, State
from resonance_cave.gravity.notation import picture
from resonance_cave.words import _


def picture_with_notes(level: Level, state: State | None = None) -> list[str]:
    """The rows, and under them what they cannot show."""
    things, lines = state or level, picture(level, state)
    for line, cells in ((_("Mirrored: {0}"), things.mirrored), (_("Pumice: {0}"), things.rising)):
        if cells:
            lines.append(line.format(" ".join(f"[{x}, {y}]" for x, y in sorted(cells))))
    return lines
