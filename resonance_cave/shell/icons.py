"""Small drawn symbols, since the font has none."""

from pygame import Surface

from resonance_cave.shell.theme import Colour, hex_of
from resonance_cave.shell.vector import cached, fill, stroke, svg

_STAR = "M50 10L62 37L91 40L69 60L75 89L50 74L25 89L31 60L9 40L38 37Z"
HELMET = (
    "M8 80Q2 72 12 66V58A38 38 0 0 1 88 58V66Q98 72 92 80Z"
    "M50 33A16 16 0 0 1 50 65A16 16 0 0 1 50 33M50 43A6 6 0 0 1 50 55A6 6 0 0 1 50 43"
)
_RING = "M50 12A38 38 0 0 1 50 88A38 38 0 0 1 50 12"

_STROKED = {
    "up": "M22 64L50 34L78 64",
    "down": "M22 36L50 66L78 36",
    "left": "M64 22L34 50L64 78",
    "right": "M36 22L66 50L36 78",
    "menu": "M18 26H82M18 50H82M18 74H82",
    "restart": "M20 40A32 32 0 1 1 22 66M16 16V42H42",
    "undo": "M36 20L16 40L36 60M18 40H60A21 21 0 0 1 60 82H42",
    "redo": "M64 20L84 40L64 60M82 40H40A21 21 0 0 0 40 82H58",
    "retrace": "M18 26L42 50L18 74M48 26L72 50L48 74M86 26V74",
    "hint": "M38 68C38 56 24 52 24 36A26 26 0 0 1 76 36C76 52 62 56 62 68ZM41 87H59",
    "eye": "M8 50Q50 0 92 50Q50 100 8 50ZM50 44A6 6 0 0 1 50 56A6 6 0 0 1 50 44",
    "question": "M30 34A20 20 0 1 1 60 51Q50 56 50 66M50 86v.1",
    "pick": "M18 84L66 34M30 18Q76 18 82 70Q62 36 30 18",
    "tick": "M18 54L40 76L82 26",
    "cross": "M24 24L76 76M76 24L24 76",
    "circle": _RING,
    "square": "M16 16H84V84H16Z",
    "triangle": "M50 14L90 82H10Z",
    "plus": "M50 20V80M20 50H80",
    "lock": "M24 46H76V86H24ZM34 46V32A16 16 0 0 1 66 32V46M50 62V70",
    "map": "M12 24L37 16L63 26L88 18V76L63 84L37 74L12 82ZM37 16V74M63 26V84",
    "settings": "M14 26H86M14 50H86M14 74H86M34 16V36M68 40V60M42 64V84",
    "book": "M50 26Q32 14 12 20V78Q32 72 50 84Q68 72 88 78V20Q68 14 50 26V84",
    "grid": "M16 16H84V84H16ZM16 50H84M50 16V84",
    "endless": "M50 50C30 18 9 32 9 50S30 82 50 50S91 32 91 50S70 82 50 50",
    "folder": "M12 22H40L50 34H88V80H12Z",
    "power": "M50 12V48M28 26A33 33 0 1 0 72 26",
    "copy": "M36 36H84V86H36ZM18 64V16H64",
    "paste": "M34 20H20V88H80V20H66M36 12H64V30H36Z",
    "print": "M30 34V14H70V34M30 70H14V36H86V70H70M30 58H70V88H30Z",
    "pencil": "M16 84L22 62L68 16L84 32L38 78Z",
    "clock": _RING + "M50 30V52L64 60",
    "calendar": "M14 24H86V86H14ZM14 44H86M34 12V30M66 12V30",
    "first": "M74 22L44 50L74 78M26 22V78",
    "last": "M26 22L56 50L26 78M74 22V78",
    "erase": "M34 22H92V78H34L8 50ZM50 39L72 61M72 39L50 61",
    "keyboard": "M8 26H92V76H8ZM25 43v.1M42 43v.1M58 43v.1M75 43v.1M32 60H68",
    "mouse": "M26 36A24 24 0 0 1 74 36V64A24 24 0 0 1 26 64ZM50 30V42",
    "pad": "M28 26H72Q90 28 93 66Q90 86 68 64H32Q10 86 7 66Q10 28 28 26M30 45v.1M70 45v.1",
}
_FILLED = {
    "star": _STAR,
    "helmet": HELMET,
    "exclaim": "M41 10H59L55 60H45ZM50 75A8 8 0 0 1 50 91A8 8 0 0 1 50 75",
    "play": "M28 16L84 50L28 84Z",
    "pause": "M26 20H40V80H26ZM60 20H74V80H60Z",
    "crystal": "M50 8L76 32L70 64L50 92L30 64L24 32Z",
    "dot": "M50 32A18 18 0 0 1 50 68A18 18 0 0 1 50 32",
}


@cached(96)
def icon(name: str, size: int, colour: Colour) -> Surface:
    paint = hex_of(colour)
    if name in _FILLED:
        return svg(fill(_FILLED[name], paint) + stroke(_FILLED[name], paint, 6), size)
    return svg(stroke(_STROKED[name], paint, 10), size)
