"""What lies buried in each region's stone, too deep to be taken for part of the cave."""

import math

from pygame import Surface

from resonance_cave.chapters import Landmark
from resonance_cave.scenes.art.chance import chance
from resonance_cave.shell.vector import cached, fill, moved, oval, path_of, stroke, svg

VARIANTS = 3
CELLS = 2  # across


def _tools(variant: int) -> str:
    if variant == 0:
        pick = stroke("M-28 30L20 -22", "#5e4634", 6)
        return pick + fill("M-8 -36Q26 -36 38 2Q20 -24 -8 -36Z", "#6f7a9c")
    ladder = "M-12 40V-38M12 32V-40M-12 -28H12M-12 -12H12M-12 4H2M-12 20H12"
    return stroke(ladder, "#120e14", 7) + stroke(ladder, "#6a5038", 4)


def _fossil_fern(variant: int) -> str:
    leaves = "".join(
        f"M{-span} {y - 8}Q{-span / 2} {y - 1} 0 {y}Q{span / 2} {y - 1} {span} {y - 8}"
        for y in range(-30, 32, 7)
        if (span := (y + 38) * (0.34 - 0.04 * variant))
    )
    return stroke(f"M0 40V-38{leaves}", "#6c8c58", 2.4)


def _glass(variant: int) -> str:
    blade = fill("M3 -40L16 -8L5 38Z", "#3f7890") + stroke("M3 -40L16 -8L5 38", "#9cd4e8", 1)
    blade += fill(f"M20 {-20 - 4 * variant}L29 2L19 22Z", "#2c5a70")
    blade = moved(blade, "rotate(24 0 40) translate(-4 4) scale(.75 .95)")
    return blade + moved(blade, "scale(-1 1)")


def _columns(variant: int) -> str:
    body = ""
    for i in range(5):
        x, top = 14 * i - 35, -14 - 24 * chance(i, variant, 96)
        body += fill(f"M{x} {top}h13V{top + 54}l-6.5 4l-6.5 -4Z", "#174a42")
        body += fill(f"M{x} {top}h4V{top + 56}l-4 -2Z", "#236456")
        body += fill(f"M{x} {top}l6.5 -4l6.5 4l-6.5 4Z", "#48a088")
    return body


def _seam(variant: int, glow: str, core: str) -> str:
    spine = [(11 * i - 44, 16 * chance(i, variant, 99) - 8, 4.5 - abs(i - 4)) for i in range(9)]
    line = path_of((x, y) for x, y, _ in spine)
    lens = [(x, y - half) for x, y, half in spine] + [(x, y + half) for x, y, half in spine[::-1]]
    return stroke(line, glow, 11, 0.14) + fill(path_of(lens), glow) + stroke(line, core, 1.2)


def _agate(variant: int) -> str:
    turns = [(math.tau * i / 11, 0.72 + 0.28 * chance(i, variant, 90)) for i in range(11)]
    outline = path_of((44 * far * math.cos(a), 30 * far * math.sin(a)) for a, far in turns) + "Z"
    bands = ("#3c2868", "#7858b4", "#2a1a4c", "#5c3c96", "#a88ce0", "#120a24")
    return "".join(
        moved(fill(outline, band), f"scale({1 - i / 9})") for i, band in enumerate(bands)
    )


def _constellation(variant: int) -> str:
    stars = [(18 * i - 38, 70 * chance(i, variant, 97) - 35) for i in range(5)]
    lights = (oval(x, y, 6, 6, "#6c8cff", 0.25) + oval(x, y, 1.9, 1.9, "#ffffff") for x, y in stars)
    return stroke(path_of(stars), "#6c8cff", 0.8, 0.6) + "".join(lights)


_DRAWINGS = {
    Landmark.HEADFRAME: _tools,
    Landmark.TREE: _fossil_fern,
    Landmark.SPIRES: _glass,
    Landmark.ORGAN: _columns,
    Landmark.VOLCANO: lambda variant: _seam(variant, "#ff5a1e", "#ffb060"),
    Landmark.BELL: _agate,
    Landmark.HEART: lambda variant: _seam(variant, "#a8603c", "#f0c070"),
    Landmark.FORK: _constellation,
}


@cached(VARIANTS * len(Landmark))
def relic(size: int, kind: Landmark, variant: int) -> Surface:
    """Dim, since the words round a board may lie over it."""
    body = moved(_DRAWINGS[kind](variant), f"rotate({14 * variant - 12})")
    picture = svg(body, CELLS * size, "-50 -50 100 100")
    picture.set_alpha(105)
    return picture
