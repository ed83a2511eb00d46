"""The one great sight of each region. None has the shape or the size of a game piece."""

import math
from collections.abc import Callable

from pygame import Surface

from resonance_cave.chapters import Landmark
from resonance_cave.scenes.art.chance import chance
from resonance_cave.shell.vector import cached, fill, gradient, moved, oval, path_of, stroke, svg

# Each is drawn about x = 0, and stands on y = 0.
WIDTH, HEIGHT = 200, 140


def halo(y: float, radius: float, colour: str, opacity: float, x: float = 0) -> str:
    name = f"halo{x}_{y}_{radius}"
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity * share}"/>'
        for at, share in ((0, 1), (0.35, 0.5), (0.7, 0.13), (1, 0))
    )
    where = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    light = f'<radialGradient id="{name}" {where}>{stops}</radialGradient>'
    return light + oval(x, y, radius, radius, f"url(#{name})")


def _both_sides(body: str) -> str:
    return body + moved(body, "scale(-1 1)")


def _arc(y: float, radius: float, degrees: float) -> str:
    """To the right of (0, y)."""
    x, rise = radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))
    return f"M{x} {y - rise}A{radius} {radius} 0 0 1 {x} {y + rise}"


def _ring(y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{-radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0"


def _headframe() -> str:
    body = halo(-70, 70, "#ffb860", 0.3) + stroke("M19 -122L78 -14M-22 -112V-52", "#a9b0c8", 0.9)
    braces = "M-31 -6L25 -38L-20 -68L15 -92M31 -6L-25 -38L20 -68L-15 -92"
    body += stroke(braces, "#4e3a2e", 2.6) + stroke("M14 -92L62 0", "#5e4634", 4)
    frame = "M-32 0L-15 -94M32 0L15 -94M-28 -38H28M-23 -68H23M-24 -94H24"
    body += stroke(frame, "#241a18", 6.4) + stroke(frame, "#8a6846", 4.2)
    body += moved(stroke(frame, "#c49a66", 1, 0.8), "translate(-1 -1)")
    spokes = (moved(stroke("M-21 0H21", "#6f7a9c", 1.3), f"rotate({30 * i})") for i in range(6))
    body += moved("".join(spokes), "translate(0 -112)") + stroke(
        "M-9 -95L0 -112L9 -95", "#8a6846", 3
    )
    body += stroke(_ring(-112, 22), "#1c2036", 5) + stroke(_ring(-112, 22), "#a9b6dc", 2.8)
    body += oval(0, -112, 3.6, 3.6, "#d8e0f8")
    body += fill("M62 0V-20H94V0Z", "#3c3040") + fill("M57 -19L78 -33L99 -19Z", "#6a5060")
    body += halo(-11, 16, "#ffc060", 0.7, 78) + fill("M74 -15h8v8h-8Z", "#ffd888")
    body += fill("M-86 -20h34l-4 14h-26Z", "#566088") + stroke("M-87 -20h36", "#a9b6dc", 2)
    body += oval(-77, -4.5, 4, 4, "#8892b8") + oval(-61, -4.5, 4, 4, "#8892b8")
    return body + halo(-48, 14, "#ffc060", 0.9, -22) + oval(-22, -49, 2, 3, "#fff0c0")


def _tree() -> str:
    body = gradient("ray", (0, -140), (0, 0), "#e8f8b0", "#6a9848") + halo(-72, 68, "#b8e880", 0.4)
    body += "".join(
        fill(f"M{x} -140h{wide}L{x * 3 + wide * 3} 0h{-wide * 3}Z", "url(#ray)", 0.1)
        for x, wide in ((-24, 9), (-8, 13), (12, 8))
    )
    trunk = "M-44 0Q-12 -4 -10 -30Q-6 -56 -44 -78Q-10 -70 -2 -56Q0 -76 -8 -98Q10 -80 8 -58"
    trunk += "Q20 -72 48 -76Q12 -58 12 -32Q12 -4 48 0Z"
    body += fill(trunk, "#4a3c2a") + stroke("M-24 -3Q-4 -12 -4 -34Q-2 -54 -24 -69", "#86704a", 1.8)
    for layer, green in enumerate(("#24482a", "#386c34", "#5c9a44", "#9ccc66")):
        for i in range(22 - 3 * layer):
            across = 2 * (i + chance(i, layer, 91)) / (22 - 3 * layer) - 1
            y = -80 - 30 * (1 - across**2) * (0.3 + 0.7 * chance(i, layer, 92)) - 4 * layer
            radius = 17 - 3.8 * layer
            body += oval(across * (66 - 3 * layer), y, radius, radius * 0.62, green)
    for i in range(12):
        x, length = -70 + 12.6 * i, 14 + 26 * chance(i, 0, 93)
        if abs(x) > 16:
            body += stroke(f"M{x} -74q3 {length / 2} 0 {length}", "#4c8a3c", 1.1)
            body += oval(x, length - 74, 1.3, 1.3, "#e8f8a0")
    return body


def _spires() -> str:
    """Two of glass, each the other's image, and both again in the lake."""
    half = ""
    for x, lean, tall, wide in ((72, 14, 48, 7), (56, 4, 78, 9), (34, -22, 116, 13)):
        tip = f"L{x + lean} {-tall}"
        half += fill(
            f"M{x - wide} 0L{x - wide + lean / 2} {-tall * 0.7}{tip}L{x + wide} 0Z", "#3f7890"
        )
        half += fill(
            f"M{x - wide} 0L{x - wide + lean / 2} {-tall * 0.7}{tip}L{x - 2} 0Z", "#9cd4e8"
        )
        half += stroke(f"M{x - 2} 0{tip}", "#f0fcff", 0.8)
    body = halo(-76, 64, "#b0ecff", 0.45) + oval(0, -10, 98, 10, "#1c4c64")
    body += moved(_both_sides(half), "translate(0 -17)")
    body += f'<g opacity=".4" transform="translate(0 -16) scale(1 -.13)">{_both_sides(half)}</g>'
    ripples = stroke("M8 -13h30M52 -10h26M0 -7h18M30 -4h20", "#c8f0ff", 0.7, 0.7)
    return body + _both_sides(ripples) + stroke("M0 -112V-20", "#f0fcff", 0.6, 0.6)


def _organ() -> str:
    half = ""
    for i, tall in reversed([*enumerate((132, 116, 98, 80, 96, 76, 58, 42))]):
        x = 11.6 * i
        half += gradient(
            f"p{i}", (x - 5, 0), (x + 5, 0), "#1a5a50", "#8ce4c4", "#2f8c78", "#123c38"
        )
        half += fill(f"M{x - 5} {-tall}h10V-26L{x + 1.5} -12h-3L{x - 5} -26Z", f"url(#p{i})")
        half += oval(x, -tall, 5, 1.6, "#07201c") + fill(f"M{x - 3} -29q3 -9 6 0Z", "#061513")
        half += stroke(f"M{x - 4.6} {9 - tall}h9.2", "#d8c078", 1.2)
    base = fill("M-96 0v-6h5v-7H91v7h5V0Z", "#174a42") + stroke("M-91 -13H91", "#9cf0d0", 1.2)
    return halo(-68, 70, "#6cf0c0", 0.45) + _both_sides(half) + base


def _volcano() -> str:
    body = halo(-74, 66, "#ff6a28", 0.65) + gradient("lava", (0, -66), (0, 0), "#ffe080", "#d8401a")
    body += fill("M-98 0Q-44 -14 -18 -64L-8 -61L4 -65L18 -63Q42 -16 98 0Z", "#46424c")
    body += fill("M4 -65L18 -63Q42 -16 98 0H30Q8 -30 4 -65Z", "#2a272e")
    flows = "M-8 -62Q-8 -44 -20 -34T-40 -2M2 -63Q8 -46 2 -32T10 -2M12 -62Q20 -38 38 -26T56 -4"
    body += stroke(flows, "#ff5a1e", 6, 0.25) + stroke(flows, "url(#lava)", 2.2)
    body += oval(0, -64, 17, 3, "#ffc860")
    for i in reversed(range(34)):
        rise = i / 33
        x, y = (chance(i, 2, 94) - 0.5) * (14 + 110 * rise**2), -74 - 46 * rise**0.7
        radius = 6 + 11 * rise
        body += oval(x, y + 1.6, radius, radius * 0.8, "#e0642c", 0.9 - 0.6 * rise)
        body += oval(x, y, radius, radius * 0.8, ("#4a4048", "#3a343c", "#584c52")[i % 3])
    for i in range(26):
        rise = 64 * chance(i, 0, 94)
        body += oval((chance(i, 1, 94) - 0.5) * (20 + rise), -68 - rise, 0.8, 1.2, "#ffb060")
    return body


def _bell() -> str:
    body = halo(-68, 70, "#c8a0ff", 0.45)
    waves = (
        stroke(_arc(-66, 62 + 11 * i, 26), "#d8c0ff", 2 - 0.4 * i, 0.7 - 0.15 * i) for i in range(4)
    )
    post = fill("M44 0L49 -116H56L58 0Z", "#43306e") + stroke("M44 0L49 -116", "#a88ce0", 1)
    body += _both_sides("".join(waves) + post)
    body += fill("M-72 -132Q0 -120 72 -132L64 -116Q0 -110 -64 -116Z", "#5a4290")
    body += stroke("M-72 -132Q0 -120 72 -132", "#d0bcf8", 1.4) + stroke(
        "M0 -114V-100", "#8c7448", 5
    )
    body += gradient(
        "bronze", (-36, 0), (36, 0), "#6a4c2c", "#f0d498", "#b48c4c", "#7c5a30", "#3c2a24"
    )
    body += oval(0, -34, 38, 5, "#1c1020") + stroke("M0 -38L3 -26", "#8c7448", 3)
    body += oval(3, -24, 4.5, 4.5, "#c8a464")
    bell = "M-38 -35Q-24 -48 -23 -76Q-22 -102 0 -102Q22 -102 23 -76Q24 -48 38 -35Q0 -42 -38 -35Z"
    bands = "M-21 -84Q0 -88 21 -84M-22 -79Q0 -83 22 -79M-29 -48Q0 -54 29 -48"
    return body + fill(bell, "url(#bronze)") + stroke(bands, "#3c2a24", 1.1, 0.7)


def _heart() -> str:
    """It floats over an open flower."""
    body = halo(-74, 66, "#ff70a8", 0.7) + gradient(
        "petal", (0, 0), (0, -90), "#3c1430", "#8c2c60", "#d86898"
    )
    for lean, length in ((38, 1.12), (54, 1.1), (68, 1), (80, 0.8)):
        outline = "M0 0Q-17 -44 0 -90Q15 -44 0 0Z"
        petal = fill(outline, "url(#petal)") + stroke(f"{outline}M0 -8V-66", "#e8b860", 1)
        body += _both_sides(moved(petal, f"translate(3 -3) rotate({lean}) scale({length})"))
    body += fill("M-16 0Q0 -20 16 0Z", "#d8a04c")
    for side in (-1, 1):
        rim = [
            (side * x, y)
            for x, y in ((0, -94), (15, -109), (33, -107), (43, -87), (34, -62), (0, -30))
        ]
        table = [(x / 2, y / 2 - 39) for x, y in rim]
        for i, colour in enumerate(("#ffe0ec", "#ffb0cc", "#f878a8", "#d84c88", "#a82c6c")):
            facet = path_of([rim[i], rim[i + 1], table[i + 1], table[i]]) + "Z"
            body += fill(facet, colour) + fill(facet, "#5a0c3c", 0.22 * (side > 0))
        body += fill(path_of(table) + "Z", "#ff9cc0" if side < 0 else "#f880b0")
    return body


def _fork() -> str:
    """A tuning fork, with the dark itself ringing round it."""
    body = halo(-74, 66, "#5878ff", 0.8)
    for i in range(60):
        x, y, radius = 190 * chance(i, 0, 95) - 95, -14 - 122 * chance(i, 1, 95), chance(i, 2, 95)
        body += oval(x, y, 0.3 + 0.6 * radius, 0.3 + 0.6 * radius, "#dce6ff", 0.8)
    body += oval(0, -84, 38, 38, "#02030a") + stroke(_ring(-84, 38), "#8ca8ff", 5, 0.3)
    body += stroke(_ring(-84, 38), "#e4ecff", 1.2)
    waves = (stroke(_arc(-84, 50 + 13 * i, 34), "#a8c0ff", 1.2, 0.6 - 0.14 * i) for i in range(4))
    body += _both_sides("".join(waves)) + gradient(
        "steel", (0, -138), (0, 0), "#ffffff", "#a8bcf8", "#3c4ca0"
    )
    fork = "M-18 -136h8V-70a10 10 0 0 0 20 0V-136h8V-70"
    fork += "Q18 -54 4 -50V-18L9 -12H-9L-4 -18V-50Q-18 -54 -18 -70Z"
    body += stroke(fork, "#060a24", 2) + fill(fork, "url(#steel)")
    body += fill("M-60 0v-4h16v-4h16v-4H28v4h16v4h16V0Z", "#222e78")
    return (
        body
        + stroke("M-28 -12H28", "#b8c8ff", 0.9)
        + _both_sides(stroke("M28 -8h16M44 -4h16", "#8ca0f0", 0.7))
    )


DRAWINGS: dict[Landmark, Callable[[], str]] = {
    Landmark.HEADFRAME: _headframe,
    Landmark.TREE: _tree,
    Landmark.SPIRES: _spires,
    Landmark.ORGAN: _organ,
    Landmark.VOLCANO: _volcano,
    Landmark.BELL: _bell,
    Landmark.HEART: _heart,
    Landmark.FORK: _fork,
}


@cached(2 * len(Landmark))
def landmark(kind: Landmark, height: int, clarity: float = 1) -> Surface:
    view = f"{-WIDTH // 2} {-HEIGHT} {WIDTH} {HEIGHT}"
    picture = svg(DRAWINGS[kind](), (height * WIDTH // HEIGHT, height), view)
    picture.set_alpha(round(255 * clarity))
    return picture
