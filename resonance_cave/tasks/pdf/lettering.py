"""Text in a PDF, in any script that the game can show. It is all written in hex, never as code.

What the game's own font can spell uses that font. Any other line is shaped by the game, and becomes
the one glyph of a font of its own, which says what it spells: it can be searched and copied.
"""

import unicodedata
from contextlib import suppress
from math import inf
from pathlib import Path

import pydyf
import pygame
from pydyf import Array, Dictionary, Stream

from resonance_cave.corral.sheets import Line
from resonance_cave.shell import fonts, text

_ENCODING = "cp1252"  # PDF calls it WinAnsi.
_THOUSANDTHS, _PIXELS_AN_EM = 1000, 200
_MOST_CHARACTERS = 120
_CAPITAL_HEIGHT = 668


def text_string(words: str) -> bytes:
    return _hex(f"\ufeff{_one_line(words)}".encode("utf-16-be"))


def _hex(data: bytes) -> bytes:
    return b"<%s>" % data.hex().encode()


def _one_line(words: str) -> str:
    words = unicodedata.normalize("NFC", text.tamed(words).replace("\n", " "))
    return words if len(words) <= _MOST_CHARACTERS else words[: _MOST_CHARACTERS - 1] + "…"


class Lettering:
    def __init__(self, pdf: pydyf.PDF) -> None:
        self._pdf = pdf
        self.fonts = Dictionary()
        pdf.add_object(self.fonts)
        self._widths = {bold: self._embed_own_font(bold) for bold in (False, True)}
        self._shaped: dict[tuple[str, bool], tuple[str, bytes, float]] = {}

    def write(self, page: Stream, line: Line, room: float = inf, centred: bool = False) -> None:
        """Smaller if need be, to fit `room`."""
        font, codes, ems = self._spell(_one_line(line.text), line.bold)
        size = min(line.size, room / ems) if ems else line.size
        page.begin_text()
        page.set_font_size(font, 1)
        page.set_text_matrix(size, 0, 0, -size, line.x - centred * ems * size / 2, line.y)
        page.show_text(_hex(codes))
        page.end_text()

    def _spell(self, words: str, bold: bool) -> tuple[str, bytes, float]:
        """The font, the codes in it, and their width in ems."""
        with suppress(UnicodeError):
            codes = words.replace("\u202f", "\xa0").encode(_ENCODING)
            width = sum(self._widths[bold][code] for code in codes) / _THOUSANDTHS
            return "Bold" if bold else "Regular", codes, width
        if (words, bold) not in self._shaped:
            name = f"Line{len(self._shaped)}"
            self._shaped[words, bold] = name, b"A", self._embed_line(name, words, bold)
        return self._shaped[words, bold]

    def _add(self, thing: pydyf.Object) -> bytes:
        self._pdf.add_object(thing)
        return bytes(thing.reference)

    def _embed_own_font(self, bold: bool) -> list[int]:
        """Returns the width of each code."""
        name, font = "Bold" if bold else "Regular", fonts.font_for("", _THOUSANDTHS, bold)
        letters = bytes(range(32, 256)).decode(_ENCODING, "replace")
        widths = [0] * 32 + [metrics[4] if metrics else 0 for metrics in font.metrics(letters)]
        data, family = Path(fonts.own_font_file(bold)).read_bytes(), f"/AtkinsonHyperlegible-{name}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": family,
            "Flags": 32,
            "FontBBox": Array([0, font.get_descent(), max(widths), font.get_ascent()]),
            "ItalicAngle": 0,
            "Ascent": font.get_ascent(),
            "Descent": font.get_descent(),
            "CapHeight": _CAPITAL_HEIGHT,
            "StemV": 80,
            "FontFile2": self._add(Stream([data], {"Length1": len(data)}, compress=True)),
        }
        entry = {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": family,
            "Encoding": "/WinAnsiEncoding",
            "FirstChar": 0,
            "LastChar": 255,
            "Widths": Array(widths),
            "FontDescriptor": self._add(Dictionary(descriptor)),
        }
        self.fonts[name] = self._add(Dictionary(entry))
        return widths

    def _embed_line(self, name: str, words: str, bold: bool) -> float:
        """Returns its width in ems."""
        font = fonts.font_for(words, _PIXELS_AN_EM, bold)
        image = text.draw_line(words, font, (0, 0, 0))
        (width, height), foot = image.size, font.get_ascent() - image.height
        glyph = Stream([f"{width} 0 0 {foot} {width} {foot + height} d1"], compress=True)
        glyph.set_matrix(width, 0, 0, height, 0, foot)
        glyph.stream.append(b"BI /W %d /H %d /IM true /F /AHx ID %s> EI" % _stencil(image))
        spelling = (
            b"/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapType 2 def",
            b"/CMapName /Line def 1 begincodespacerange <00> <ff> endcodespacerange",
            b"1 beginbfchar <41> %s endbfchar" % _hex(words.encode("utf-16-be")),
            b"endcmap CMapName currentdict /CMap defineresource pop end end",
        )
        entry = {
            "Type": "/Font",
            "Subtype": "/Type3",
            "FontBBox": Array([0, foot, width, foot + height]),
            "FontMatrix": Array([1 / _PIXELS_AN_EM, 0, 0, 1 / _PIXELS_AN_EM, 0, 0]),
            "CharProcs": Dictionary({"line": self._add(glyph)}),
            "Encoding": Dictionary({"Differences": Array([ord("A"), "/line"])}),
            "FirstChar": ord("A"),
            "LastChar": ord("A"),
            "Widths": Array([width]),
            "ToUnicode": self._add(Stream([*spelling])),
        }
        self.fonts[name] = self._add(Dictionary(entry))
        return width / _PIXELS_AN_EM


def _stencil(image: pygame.Surface) -> tuple[int, int, bytes]:
    """Its size, and its rows in hex: a bit a pixel, with 0 for ink."""
    width, height = image.size
    bits = pygame.image.tobytes(image, "RGBA")[3::4].translate(b"1" * 128 + b"0" * 128)
    rows = (bits[y * width : (y + 1) * width] + b"1" * (-width % 8) for y in range(height))
    return width, height, b"\n".join(b"%0*x" % (len(row) // 4, int(row, 2)) for row in rows)
