"""A medal for each ending, and one for every cave at par."""

from pygame import Surface

from resonance_cave.chapters import Ending
from resonance_cave.shell.vector import cached, fill, gradient, moved, oval, stroke, svg

_RAYS = "".join(
    moved(stroke("M50 22V30", "#fff0b8", 5), f"rotate({turn} 50 50)") for turn in range(0, 360, 45)
)
_HEART = "M50 38C58 20 82 30 74 50Q68 64 50 76Q32 64 26 50C18 30 42 20 50 38Z"
_STAR = "M50 19L59 39L80 41L64 56L69 77L50 66L31 77L36 56L20 41L41 39Z"
_FACES: dict[Ending | None, tuple[str, str]] = {
    Ending.DAYLIGHT: ("#3f74c4", oval(50, 50, 14, 14, "#fff0b8") + _RAYS),
    Ending.HEART: ("#6e2450", fill(_HEART, "#ffb0cc")),
    Ending.ABYSS: ("#141c5c", stroke("M39 24V46a11 11 0 0 0 22 0V24M50 58V77", "#e4ecff", 7)),
    None: ("#7a4a10", fill(_STAR, "#ffe9a8")),
}


@cached(16)
def medal(size: int, ending: Ending | None, won: bool = True) -> Surface:
    """One that is not won is an empty setting, which gives nothing away."""
    if not won:
        return svg(oval(50, 50, 44, 44, "#39436b") + oval(50, 50, 39, 39, "#0b0d18"), size)
    ground, emblem = _FACES[ending]
    rim = gradient("gold", (20, 0), (80, 100), "#fff0b8", "#ffc55c", "#a8681c")
    rim += oval(50, 50, 50, 50, "#0a0b16") + oval(50, 50, 47, 47, "url(#gold)")
    return svg(rim + oval(50, 50, 39, 39, ground) + emblem, size)
