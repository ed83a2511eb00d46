"""A position as text for a person."""

from resonance_cave.gravity.model import Level, State, mirrored_cells, rising_cells
from resonance_cave.gravity.notation import picture
from resonance_cave.words import _


def picture_with_notes(level: Level, state: State | None = None) -> list[str]:
    """The rows, and under them what they cannot show."""
    rocks, lines = (state or level).rocks, picture(level, state)
    notes = (_("Mirrored: {0}"), mirrored_cells(rocks)), (_("Pumice: {0}"), rising_cells(rocks))
    for line, cells in notes:
        if cells:
            lines.append(line.format(" ".join(f"[{x}, {y}]" for x, y in cells)))
    return lines
