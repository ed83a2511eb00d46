"""How a claim looks, in Tiled and in the playtest: a dashed frame that hides nothing, and a tag."""

from pygame import Surface

from resonance_cave.gravity.claims import ClaimKind
from resonance_cave.shell import theme
from resonance_cave.shell.theme import Colour, hex_of
from resonance_cave.shell.vector import cached, fill, moved, stroke, svg

UNJUDGED: Colour = (255, 140, 230)

_INK = hex_of(theme.NIGHT)
_FRAME = "M5 20V5H20M34 5H46M5 38V62M5 80V95H20M38 95H62M80 95H95V80M95 66V56"
_TAG = "M58 2H92Q98 2 98 8V42Q98 48 92 48H58Q52 48 52 42V8Q52 2 58 2Z"
_SYMBOLS = {
    ClaimKind.MUST_MOVE: "M12 50H88M32 28L10 50L32 72M68 28L90 50L68 72",
    ClaimKind.MUST_FILL: "M50 10V60M30 42L50 62L70 42M14 58V88H86V58",
    ClaimKind.MUST_DIG: "M16 86L66 34M28 16Q78 16 84 72Q62 36 28 16",
}


@cached(12)
def claim_sign(size: int, kind: ClaimKind, colour: Colour = UNJUDGED) -> Surface:
    paint = hex_of(colour)
    frame = stroke(_FRAME, _INK, 9, 0.8) + stroke(_FRAME, paint, 5)
    symbol = moved(stroke(_SYMBOLS[kind], _INK, 14), "translate(57 7) scale(0.36)")
    return svg(frame + stroke(_TAG, _INK, 4) + fill(_TAG, paint) + symbol, size)
