"""Numbers, dots and signs. Signs that differ in meaning differ in shape, not only in colour."""

from pygame import BLEND_RGBA_MULT, Surface

from resonance_cave.corral.model import clue_label
from resonance_cave.scenes.art.crystal import crystal
from resonance_cave.scenes.corral.view.art.ground import SAND
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.shell import style, text
from resonance_cave.shell.theme import BLACK, WHITE, Colour, hex_of
from resonance_cave.shell.vector import cached, clear_surface, fill, moved, oval, stroke, svg

# A region is outlined as one shape. Its detail has a bit for each side where it ends.
REGIONS = frozenset({Sign.BASIS, Sign.FAULT, Sign.DIFFERENCE, Sign.SETTLED, Sign.UNDECIDED})
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
ON_THE_FLOOR = frozenset({Sign.LAMPLIGHT, Sign.IN_VIEW, Sign.UNDECIDED})
BRIGHTEST = 4
TRIAL: Colour = (176, 48, 128)

_ALL_SIDES = 0b1111
_INK: Colour = (27, 31, 54)
_NUMBER_INKS = {Sign.RIGHT_NUMBER: (13, 92, 48), Sign.SUBJECT: WHITE, Sign.WRONG_NUMBER: WHITE}
_TEAL, _AMBER, _RED, _VIOLET, _BLUE = "#0b7c8c", "#e07c00", "#c9252b", "#6b3fc4", "#1553d6"
_SQUARE = "M0 0H100V100H0Z"
_BOULDER = "M30 22L66 20L79 32L80 66L69 79L33 80L21 68L20 34Z"
_STAR = "M50 8Q54 46 92 50Q54 54 50 92Q46 54 8 50Q46 46 50 8Z"
_BRACKETS = "M8 32V8H32M68 8H92V32M92 68V92H68M32 92H8V68"
_SLAB = "M18 6H82L94 18V82L82 94H18L6 82V18Z"
_DIAMOND = "M50 28L72 50L50 72L28 50Z"
_SMALLEST_WITH_TAGS = 24
_CROSSED_ALPHA = 125


def _outline(sides: int, colour: str, width: int) -> str:
    far = 100 - width
    bars = [f"M0 0H100V{width}H0Z", f"M{far} 0H100V100H{far}Z"]
    bars += (f"M0 {far}H100V100H0Z", f"M0 0H{width}V100H0Z")
    return "".join(fill(bar, colour) for side, bar in enumerate(bars) if sides >> side & 1)


def _turned(body: str, upright: int) -> str:
    return moved(body, "rotate(90 50 50)") if upright else body


def _ghost_rock(colour: str, light: str) -> str:
    facet = stroke("M27 38L34 28L62 26", light, 4)
    return stroke(_BOULDER, "#ffffff", 9, 0.8) + fill(_BOULDER, colour) + facet


def _ghost_dot(colour: str) -> str:
    return oval(50, 50, 19, 19, "#ffffff", 0.85) + oval(50, 50, 14, 14, colour)


def _plain_body(sign: Sign, detail: int) -> str:
    """In high contrast, a pattern or a heavy line stands in for each tint."""
    match sign:
        case Sign.IN_VIEW:
            return fill(_SQUARE, "#b8f4ff")
        case Sign.UNDECIDED:
            spots = (oval(x, y, 4.5, 4.5, _VIOLET) for x in (17, 50, 83) for y in (17, 83))
            return "".join(spots) + _outline(detail, _VIOLET, 5)
        case Sign.BASIS:
            return _outline(detail, "#ffffff", 13) + _outline(detail, _TEAL, 9)
        case Sign.SETTLED:
            return fill(_SQUARE, "#ffe600") + _outline(detail, "#000000", 7)
        case Sign.ROOM_BEAM:
            return _turned(stroke("M9 50H20M44 50H56M80 50H91", _TEAL, 9), detail)
        case Sign.SEEN_BEAM:
            return _turned(fill("M0 44H100V56H0Z", _TEAL), detail)
        case Sign.NEW_ROCK:
            return stroke(_BOULDER, "#ffffff", 9) + fill(_BOULDER, "#000000")
        case Sign.RIGHT_NUMBER:
            return oval(50, 50, 45, 45, "#0d5c30") + oval(50, 50, 38, 38, "#ffffff")
    return ""


def _body(sign: Sign, detail: int) -> str:
    if style.is_plain() and (plain := _plain_body(sign, detail)):
        return plain
    match sign:
        case Sign.LAMPLIGHT:
            return fill(_SQUARE, "#ffc24d", 0.36) + fill(_SQUARE, "#fffbe8", detail / 4.6)
        case Sign.IN_VIEW:
            return fill(_SQUARE, "#35c9dc", 0.3)
        case Sign.UNDECIDED:
            return fill(_SQUARE, "#7d5fd0", 0.36) + _outline(detail, "#7d5fd0", 4)
        case Sign.TRIAL_ROCK:
            stripes = stroke("M22 50L50 22M24 76L76 24M50 78L78 50", "#e88cc4", 6)
            return fill(_SLAB, hex_of(TRIAL)) + stripes
        case Sign.TRIAL_CAVE:
            return stroke(_DIAMOND, hex_of(TRIAL), 9)
        case Sign.CROSSED:
            return stroke("M20 80L80 20", "#ffffff" if detail else "#8a5426", 6, 0.9)
        case Sign.BASIS:
            return fill(_SQUARE, "#35c9dc", 0.3) + _outline(detail, "#129bb0", 5)
        case Sign.FAULT:
            hatch = "".join(f"M{x} 110L{x + 120} -10" for x in range(-110, 100, 25))
            # The pale lines are for stone, on which red alone is lost in grey.
            lines = moved(stroke(hatch, "#ffe9e4", 5, 0.75), "translate(8 0)")
            lines += stroke(hatch, "#f0443c", 5, 0.5)
            return fill(_SQUARE, "#ff5a50", 0.2) + lines + _outline(detail, "#e5342f", 6)
        case Sign.DIFFERENCE:
            frame = _outline(detail, "#ffffff", 15) + _outline(detail, "#8f3ff0", 10)
            return fill(_SQUARE, "#b58cff", 0.3) + frame
        case Sign.SETTLED:
            return fill(_SQUARE, "#ffc233", 0.7) + _outline(detail, _AMBER, 9)
        case Sign.ROOM_BEAM:
            return _turned(stroke("M9 50H24M43 50H57M76 50H91", _TEAL, 5, 0.8), detail)
        case Sign.SEEN_BEAM:
            return _turned(fill("M0 45H100V55H0Z", _TEAL, 0.75), detail)
        case Sign.NEW_ROCK:
            return _ghost_rock("#46527e", "#9fb1de")
        case Sign.NEW_CAVE:
            return _ghost_dot(hex_of(_INK))
        case Sign.SUPPOSED_ROCK:
            return _ghost_rock(_VIOLET, "#b9a0f2")
        case Sign.SUPPOSED_CAVE:
            return _ghost_dot(_VIOLET)
        case Sign.WRONG_MARK:
            frame = stroke("M7 7H93V93H7Z", "#ffffff", 14) + stroke("M7 7H93V93H7Z", _RED, 9)
            tag = oval(74, 26, 25, 25, "#ffffff") + oval(74, 26, 22, 22, _RED)
            return frame + tag + stroke("M65 17L83 35M83 17L65 35", "#ffffff", 7)
        case Sign.SPARKLE:
            scale = f"translate(50 50) scale({detail / BRIGHTEST * 0.8}) translate(-50 -50)"
            return moved(stroke(_STAR, "#f0a020", 5) + fill(_STAR, "#ffffff"), scale)
        case Sign.RIGHT_NUMBER:
            return oval(50, 50, 43, 43, "#2a9a58") + oval(50, 50, 38.5, 38.5, "#dff7dc")
        case Sign.SUBJECT:
            return oval(50, 50, 44, 44, _TEAL)
        case Sign.WRONG_NUMBER:
            burst = "M50 1L64 15H85V36L99 50L85 64V85H64L50 99L36 85H15V64L1 50L15 36V15H36Z"
            return fill(burst, _RED)
        case Sign.HOVER:
            return stroke(_BRACKETS, "#ffffff", 8, 0.5) + stroke(_BRACKETS, hex_of(_INK), 4, 0.6)
        case _:
            return stroke(_BRACKETS, "#ffffff", 16) + stroke(_BRACKETS, _BLUE, 10)


def _stamp(picture: Surface, words: str, size: int, ink: Colour, at: tuple[float, float]) -> None:
    """Centred by its ink, which the font's own box is not."""
    image = text.render(words, size, ink, bold=True)
    inked = image.get_bounding_rect(64)
    picture.blit(image, (round(at[0] - inked.x - inked.w / 2), round(at[1] - inked.centery)))


@cached(256)
def sign_picture(sign: Sign, detail: int, size: int) -> Surface:
    if sign is Sign.CRYSTAL:
        picture, gem = clear_surface((size, size)), crystal(size * 4 // 5)
        picture.blit(gem, gem.get_rect(center=picture.get_rect().center))
        return picture
    if sign is Sign.CURSOR and size < _SMALLEST_WITH_TAGS:
        return svg(_outline(_ALL_SIDES, "#ffffff", 20) + _outline(_ALL_SIDES, _BLUE, 14), size)
    if sign not in (Sign.SUPPOSED_ROCK, Sign.SUPPOSED_CAVE) or size < _SMALLEST_WITH_TAGS:
        return svg(_body(sign, detail), size)
    tag = oval(76, 24, 22, 22, _VIOLET) + oval(76, 24, 19, 19, "#ffffff")
    picture = svg(_body(sign, detail) + tag, size)
    label = str(detail) if detail else "?"
    _stamp(picture, label, size * (34 if detail < 10 else 27) // 100, _INK, (size * 0.76, size / 4))
    return picture


@cached(192)
def number(clue: int, size: int, badge: Sign | None) -> Surface:
    picture = sign_picture(badge, 0, size).copy() if badge else clear_surface((size, size))
    label = clue_label(clue)
    share = (0.68, 0.58, 0.42)[len(label) - 1]
    # Small squares need all their room for the digits.
    share *= 1.14 if size < _SMALLEST_WITH_TAGS else 0.9 if badge else 1
    ink = _NUMBER_INKS[badge] if badge else BLACK if style.is_plain() else _INK
    _stamp(picture, label, round(size * share), ink, (size / 2, size / 2))
    return picture


@cached(96)
def crossed_number(clue: int, size: int, badge: Sign | None) -> Surface:
    """Struck through, and faded unless a badge calls attention to it."""
    picture = number(clue, size, badge).copy()
    on_dark = badge in (Sign.SUBJECT, Sign.WRONG_NUMBER)
    if not (on_dark or style.is_plain()):
        picture.fill((*WHITE, _CROSSED_ALPHA), special_flags=BLEND_RGBA_MULT)
    picture.blit(sign_picture(Sign.CROSSED, on_dark, size))
    return picture


def is_badge(sign: Sign) -> bool:
    return sign in _NUMBER_INKS


@cached(4)
def dot(size: int) -> Surface:
    if style.is_plain():
        return svg(oval(50, 50, 14, 14, "#000000"), size)
    radius = 13 if size < _SMALLEST_WITH_TAGS else 10
    return svg(oval(50, 50, radius, radius, "#8a5426"), size)


@cached(12)
def swatch(sign: Sign, size: int) -> Surface:
    """A square with one sign on it, for a key."""
    picture = Surface((size, size), 0, 32)
    picture.fill(WHITE if style.is_plain() else SAND)
    picture.blit(sign_picture(sign, _ALL_SIDES if sign in REGIONS else 0, size))
    return picture
