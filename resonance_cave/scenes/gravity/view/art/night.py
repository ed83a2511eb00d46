"""The mountain by night, where the game opens. The picture fills a window of any shape."""

from pygame import Surface

from resonance_cave.chapters import Landmark
from resonance_cave.scenes.art.chance import chance
from resonance_cave.scenes.gravity.view.art.landmarks import DRAWINGS, halo
from resonance_cave.shell.vector import fill, gradient, moved, oval, path_of, stroke, svg

# In units of which the window is 600 high, with x = 0 in its middle.
HEIGHT, GROUND = 600, 440
SHAFT = 130

_EAST = "L-20 62L44 140L90 124L210 262L290 236L440 350L700 440"
_PEAK = f"M-700 440L-430 330L-330 250L-262 276L-150 150L-104 164{_EAST}Z"
_SHADE = f"M-14 160{_EAST}H90L20 310L40 230Z"
_SNOW = (
    "M-150 150L-104 164L-20 62L44 140L90 124L140 182L92 166L62 204L22 170L-16 214L-52 168"
    "L-108 212L-140 186L-186 191Z"
)


def night(size: tuple[int, int]) -> Surface:
    reach = HEIGHT * size[0] / size[1] / 2

    def band(top: float, bottom: float, paint: str) -> str:
        return fill(f"M{-reach} {top}H{reach}V{bottom}H{-reach}Z", paint)

    body = gradient("sky", (0, 0), (0, GROUND), "#0c1230", "#1b2550", "#3d4a8a", "#b4789a")
    body += band(0, HEIGHT, "url(#sky)")
    for i in range(160):
        x, y, radius = (
            reach * (2 * chance(i, 1, 76) - 1),
            300 * chance(i, 2, 76),
            0.5 + chance(i, 3, 76),
        )
        body += oval(x, y, radius, radius, "#ffffff", 0.9 - y / 380)
    body += halo(96, 130, "#fff4d8", 0.35, -250) + oval(-250, 96, 28, 28, "#fff4d8")
    far = [(x, 300 + 70 * chance(x, 0, 77)) for x in range(-int(reach) - 90, int(reach) + 180, 90)]
    body += fill(path_of(far) + f"V{GROUND}H{-reach}Z", "#3a3f78")
    body += gradient("rock", (0, 60), (0, GROUND), "#56649c", "#232944") + fill(_PEAK, "url(#rock)")
    body += fill(_SNOW, "#dfe6fa") + fill(_SHADE, "#10142e", 0.42)
    for i in range(int(reach) // 7):
        x, tall = reach * (2 * chance(i, 1, 78) - 1), 26 + 44 * chance(i, 2, 78)
        pine = "M0 -10L1.6 -6H.8L2.4 -3H1.4L3 0H-3L-1.4 -3H-2.4L-.8 -6H-1.6Z"
        body += moved(fill(pine, "#131a34"), f"translate({x} {GROUND}) scale({tall / 10})")
    body += gradient("soil", (0, GROUND), (0, HEIGHT), "#181d36", "#0b0d18") + band(
        GROUND, HEIGHT, "url(#soil)"
    )
    body += stroke(f"M{-reach} {GROUND + 1}H{reach}", "#7c88b8", 2, 0.7)
    body += halo(GROUND - 10, 70, "#60beff", 0.6, SHAFT)
    body += moved(DRAWINGS[Landmark.HEADFRAME](), f"translate({SHAFT} {GROUND}) scale(1.5)")
    return svg(body, size, f"{-reach} 0 {2 * reach} {HEIGHT}")
