"""Text that always fits its box: wrapped first, then made smaller, and at last cut short."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, islice, pairwise
from typing import Literal

from pygame import SRCALPHA, Rect, Surface
from pygame.font import Font

from resonance_cave.shell import directions, style
from resonance_cave.shell.fonts import font_for, font_for_run, runs_right_to_left
from resonance_cave.shell.theme import Colour
from resonance_cave.shell.vector import cached, clear_surface

Align = Literal["left", "centre", "right"]

_LEADING = 1.28
_SMALLEST = 0.68
_MOST_CHARACTERS = 4000
_LONGEST_LINE = 250
_MOST_MARKS = 4
_WITHOUT_WIDTH = ("Mn", "Me", "Cf")
_SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}
# A word, or one character of a script that is written without spaces.
_WORD = re.compile(r"[\u2e80-\u9fff\uff00-\uffef] *|[^ \u2e80-\u9fff\uff00-\uffef]+ *")
_UNDRAWABLE = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")


def tamed(text: str) -> str:
    """With no more marks on one letter than any language puts there."""
    text = _UNDRAWABLE.sub(" ", text[:_MOST_CHARACTERS])
    if text.isascii():
        return text
    runs = groupby(text, lambda character: unicodedata.category(character) in _WITHOUT_WIDTH)
    return "".join("".join(islice(run, _MOST_MARKS if marks else None)) for marks, run in runs)


def _wrap(text: str, size: int, bold: bool, width: int) -> Iterator[tuple[str, Font]]:
    """Each paragraph has the font and direction that its script needs."""
    for paragraph in text.split("\n"):
        line, font = "", font_for(paragraph, size, bold)
        for word in _WORD.findall(paragraph):
            is_long = len(word) > _LONGEST_LINE or _width(word.rstrip(), font) > width
            for piece in word if is_long else (word,):
                if line and (
                    len(line) > _LONGEST_LINE or _width(line + piece.rstrip(), font) > width
                ):
                    yield line.rstrip(), font
                    line = ""
                line += piece
        yield line.rstrip(), font


def _fit(
    text: str, size: int, bold: bool, box: tuple[int, int]
) -> tuple[list[tuple[str, Font]], int]:
    """The lines and their pitch, at the largest size that shows every word whole."""
    smallest = size * _SMALLEST / style.text_excess()
    # Layouts allow for a line of large text, but not of very large.
    size = min(size, max(round(size / style.text_excess()), int(box[1] / _LEADING)))
    while True:
        pitch = max(1, round(size * _LEADING))
        room = max(1, box[1] // pitch)
        # One line more than fits is enough to know that the text does not.
        lines = list(islice(_wrap(text, size, bold, box[0]), room + 1))
        if size <= smallest or (len(lines) <= room and not _breaks_a_word(text, lines)):
            break
        size -= max(1, size // 14)
    if len(lines) > room:
        lines[room - 1 :] = [_cut_short(*lines[room - 1], box[0])]
    return lines, pitch


def _breaks_a_word(text: str, lines: list[tuple[str, Font]]) -> bool:
    return len(lines) > 1 and any(
        line[-1:].isalpha()
        and line[-1] < "\u2e80"
        and line + onward[:1] in text
        and onward[:1].isalpha()
        for (line, _), (onward, _) in pairwise(lines)
    )


def _cut_short(line: str, font: Font, width: int) -> tuple[str, Font]:
    while line and _width(line + "…", font) > width:
        line = line[:-1]
    return line.rstrip() + "…", font


def _runs(line: str, font: Font) -> list[tuple[str, Font]]:
    """From left to right, the parts of a line that each have one direction."""
    is_reversed = runs_right_to_left(font)
    if not (is_reversed or directions.RIGHT_TO_LEFT.search(line)):
        return [(line, font)]
    return [(run[0], font_for_run(*run, font)) for run in directions.runs(line, is_reversed)]


def _width(line: str, font: Font) -> int:
    return sum(own.size(run)[0] for run, own in _runs(line, font))


def draw_line(line: str, font: Font, colour: Colour) -> Surface:
    images = [own.render(run, True, colour) for run, own in _runs(line, font) if own.size(run)[0]]
    if len(images) < 2:
        return images[0] if images else font.render(" ", True, colour)
    size = sum(image.width for image in images), max(image.height for image in images)
    whole, x = Surface(size, SRCALPHA), 0
    for image in images:
        whole.blit(image, (x, 0))
        x += image.width
    return whole


@cached(192)
def render(
    text: str,
    size: int,
    colour: Colour,
    box: tuple[int, int] = (10_000, 10_000),
    bold: bool = False,
    align: Align = "left",
) -> Surface:
    """`text` on a clear surface no larger than it needs."""
    lines, pitch = _fit(tamed(text), size, bold, box)
    images = [draw_line(line, font, colour) for line, font in lines]
    width = max(image.width for image in images)
    block = clear_surface((width, pitch * (len(lines) - 1) + images[-1].height))
    for row, image in enumerate(images):
        block.blit(image, ((width - image.get_width()) * _SHARE_OF_SLACK[align], row * pitch))
    return block


def write(
    surface: Surface,
    text: str,
    box: Rect,
    size: int,
    colour: Colour,
    *,
    bold: bool = False,
    align: Align = "left",
    top: bool = False,
) -> Rect:
    """Draw `text` in `box`, half way down it unless `top`. Returns where it went."""
    image = render(text, size, colour, box.size, bold, align)
    place = image.get_rect(centery=box.centery)
    place.x = box.x + round((box.width - place.width) * _SHARE_OF_SLACK[align])
    if top:
        place.y = box.y
    surface.blit(image, place)
    return place
