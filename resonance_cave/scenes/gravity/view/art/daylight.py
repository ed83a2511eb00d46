"""The hillside at dawn, where the campaign comes out."""

import math

from pygame import Surface

from resonance_cave.gravity.model import RUNES
from resonance_cave.scenes.art.chance import chance
from resonance_cave.scenes.gravity.view.art import things
from resonance_cave.scenes.gravity.view.art.rocks import ROCK_VARIANTS, Look, draw_rock
from resonance_cave.shell.vector import fill, gradient, oval, path_of, stroke, svg

WIDTH, HEIGHT = 700, 290
# Heights in the picture's own units.
GROUND, MINER = 252, 84


def _rays() -> str:
    def tip(angle: float) -> tuple[float, float]:
        return 500 + 900 * math.cos(angle), 170 - 900 * math.sin(angle)

    angles = [math.pi * i / 9 for i in range(9)]
    wedges = (path_of([(500, 170), tip(a + 0.08), tip(a + 0.22)]) + "Z" for a in angles)
    return "".join(fill(wedge, "#fff6d8", 0.11) for wedge in wedges)


def _grass() -> str:
    blades = ""
    for i in range(110):
        x, lean, tall = 700 * chance(i, 1), 8 * chance(i, 2) - 4, 6 + 9 * chance(i, 3)
        blades += stroke(f"M{x:.1f} {GROUND + 2}q0 -5 {lean:.1f} -{tall:.1f}", "#6fb565", 2)
    return blades


def daylight(width: int) -> Surface:
    scale = width / WIDTH
    cliff = "M0 0H96L128 38L120 74L168 104L178 160L206 196L212 290H0Z"
    body = (
        gradient("sky", (0, 0), (0, 210), "#4f86d6", "#a9b6e6", "#ffc9a0", "#ffe3a0")
        + gradient("cliff", (0, 0), (212, 60), "#232944", "#566494")
        + fill(f"M0 0H{WIDTH}V{HEIGHT}H0Z", "url(#sky)")
        + _rays()
        + "".join(oval(500, 170, r, r, "#fff8dc", o) for r, o in ((92, 0.14), (66, 0.25), (44, 1)))
        + "".join(
            oval(x + dx, y + dy, rx, 10, "#ffffff", 0.45)
            for x, y in ((280, 62), (610, 44))
            for dx, dy, rx in ((0, 0, 46), (16, -9, 26), (-26, 5, 34))
        )
        + fill(
            "M150 290V190L250 132L318 176L384 148L470 196L580 170L640 128L700 160V290Z", "#a394c4"
        )
        + fill("M150 290V214Q290 170 420 208T700 196V290Z", "#6f9a94")
        + fill("M150 290V236Q380 206 520 230T700 224V290Z", "#4f8a68")
        + fill(cliff, "url(#cliff)")
        + stroke("M96 0L128 38L120 74L168 104L178 160L206 196L212 260", "#ffd9a8", 3, 0.8)
        + stroke("M0 70L52 84L120 74M52 84L60 132L0 150M60 132L130 140L168 104", "#171b30", 2, 0.6)
        + _grass()
        + fill(f"M0 {GROUND}H{WIDTH}V{HEIGHT}H0Z", "#6b4226")
        + stroke(f"M0 {GROUND + 3}H{WIDTH}", "#5aa258", 10)
    )
    picture = svg(body, (width, round(HEIGHT * scale)), f"0 0 {WIDTH} {HEIGHT}")
    standing = [(things.exit_arch(round(104 * scale), True), 104)]
    standing += [
        (draw_rock(round(50 * scale), Look(rune), i % ROCK_VARIANTS), 384 + 54 * i)
        for i, rune in enumerate(RUNES)
    ]
    for image, x in standing:
        picture.blit(image, image.get_rect(midbottom=(x * scale, (GROUND + 2) * scale)))
    return picture
