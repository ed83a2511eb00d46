"""A faceted crystal."""

from pygame import Surface

from resonance_cave.shell import style
from resonance_cave.shell.vector import cached, fill, stroke, svg


def gem() -> str:
    if style.is_plain():
        diamond = "M50 8L80 50L50 92L20 50Z"
        return stroke(diamond, "#000000", 8) + fill(diamond, "#5ffff2")
    outline = "M50 13L73 34L68 62L50 87L32 62L27 34Z"
    return (
        stroke(outline, "#062a38", 5)
        + fill(outline, "#35c9dc")
        + fill("M50 13L27 34L42 39Z", "#c9fff8")
        + fill("M50 13L42 39H59Z", "#f2fffd")
        + fill("M50 13L59 39L73 34Z", "#7df0ea")
        + fill("M27 34L42 39L43 64L32 62Z", "#62e6e4")
        + fill("M42 39H59L57 64H43Z", "#9bf7ef")
        + fill("M59 39L73 34L68 62L57 64Z", "#25aecb")
        + fill("M43 64H57L50 87Z", "#52dbe0")
        + fill("M57 64L68 62L50 87Z", "#1786b0")
        + fill("M72 10q1.5 9 10 10q-8.5 1-10 10q-1.5-9-10-10q8.5-1 10-10Z", "#ffffff", 0.95)
    )


@cached(8)
def crystal(size: int) -> Surface:
    return svg(gem(), size)
