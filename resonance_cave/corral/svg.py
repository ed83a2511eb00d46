"""Puzzles for printing, as SVG. Lengths are millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from math import ceil

from resonance_cave.corral.model import Cells, Puzzle, clue_label, in_reading_order

# The part that A4 and US Letter have in common, so a sheet prints at full size on either.
_PAGE_WIDTH, _PAGE_HEIGHT = 210, 279
_MARGIN = 14
_GAP = 8
_CAPTION = 6
_HEADER = 24
_LARGEST_SQUARE = 14
_ANSWERS_SHARE = 0.25
_FONT = "'Atkinson Hyperlegible', Verdana, 'DejaVu Sans', sans-serif"


@dataclass(frozen=True, slots=True)
class Entry:
    puzzle: Puzzle
    caption: str = ""
    answer: Cells | None = None


@dataclass(frozen=True, slots=True)
class Wording:
    title: str
    rules: tuple[str, ...]
    answers: str


def sheet(entries: Sequence[Entry], wording: Wording) -> str:
    """One page: the puzzles as large as they fit, and the answers, small, below a fold line."""
    answered = [entry for entry in entries if entry.answer is not None]
    top, bottom = _MARGIN + _HEADER, _PAGE_HEIGHT - _MARGIN
    fold = bottom - (bottom - top) * _ANSWERS_SHARE
    parts = [_text(_MARGIN, _MARGIN + 5, 7, wording.title, 'font-weight="bold"')]
    parts += (
        _text(_MARGIN, _MARGIN + 11 + 4.2 * row, 3, line) for row, line in enumerate(wording.rules)
    )
    parts += _arrange(entries, top, fold - _GAP if answered else bottom, with_answers=False)
    if answered:
        parts += [
            f'<path d="M{_MARGIN} {fold:g}H{_PAGE_WIDTH - _MARGIN}" stroke="#888" '
            'stroke-width="0.2" stroke-dasharray="2 2"/>',
            _text(_MARGIN, fold + 6, 4, wording.answers, 'font-weight="bold"'),
            *_arrange(answered, fold + _GAP, bottom, with_answers=True),
        ]
    return "\n".join(
        [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_PAGE_WIDTH}mm" '
            f'height="{_PAGE_HEIGHT}mm" viewBox="0 0 {_PAGE_WIDTH} {_PAGE_HEIGHT}" '
            f'font-family="{_FONT}">',
            f"<title>{_plain(wording.title)}</title>",
            f'<rect width="{_PAGE_WIDTH}" height="{_PAGE_HEIGHT}" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _arrange(entries: Sequence[Entry], top: float, bottom: float, with_answers: bool) -> list[str]:
    """Lay the grids out in the number of columns that makes their squares largest."""
    scale = 0.7 if with_answers else 1
    gap, caption = _GAP * scale / (2 if with_answers else 1), _CAPTION * scale
    across = _PAGE_WIDTH - 2 * _MARGIN

    def box(columns: int) -> tuple[float, float]:
        return (across + gap) / columns, (bottom - top + gap) / ceil(len(entries) / columns)

    def side(puzzle: Puzzle, columns: int) -> float:
        width, height = box(columns)
        fitting = min((width - gap) / puzzle.width, (height - gap - caption) / puzzle.height)
        return min(fitting, _LARGEST_SQUARE * scale)

    columns = max(range(1, len(entries) + 1), key=lambda n: min(side(e.puzzle, n) for e in entries))
    width, height = box(columns)
    parts = []
    for index, entry in enumerate(entries):
        square = side(entry.puzzle, columns)
        x = _MARGIN + index % columns * width + (width - gap - square * entry.puzzle.width) / 2
        y = top + index // columns * height + caption
        size = min(3.4 * scale, 1.6 * (width - gap) / max(1, len(entry.caption)))
        rock = entry.answer if with_answers and entry.answer else frozenset()
        parts += [
            _text(x, y - 2 * scale, size, entry.caption),
            _grid(entry.puzzle, rock, x, y, square),
        ]
    return parts


def _grid(puzzle: Puzzle, rock: Cells, left: float, top: float, square: float) -> str:
    """Drawn at 10 units a square, since some viewers set text badly at sizes below 1."""
    width, height = 10 * puzzle.width, 10 * puzzle.height
    lines = [f"M{x} 0V{height}" for x in range(10, width, 10)]
    lines += (f"M0 {y}H{width}" for y in range(10, height, 10))
    stone = "".join(f"M{10 * x} {10 * y}h10v10h-10z" for x, y in in_reading_order(rock))
    return "\n".join(
        [
            f'<g transform="translate({left:.2f} {top:.2f}) scale({square / 10:.4f})">',
            *([f'<path class="rock" d="{stone}" fill="#666"/>'] if rock else []),
            f'<path d="{"".join(lines)}" stroke="#999" stroke-width="0.25" fill="none"/>',
            f'<rect width="{width}" height="{height}" stroke="#000" stroke-width="0.7" '
            'fill="none"/>',
            *(
                _text(10 * x + 5, 10 * y + 7.1, 6, clue_label(clue), 'text-anchor="middle"')
                for (x, y), clue in puzzle.clues.items()
            ),
            "</g>",
        ]
    )


def _text(x: float, y: float, size: float, text: str, style: str = "") -> str:
    attributes = f'x="{x:.2f}" y="{y:.2f}" font-size="{size:.2f}" {style}'.rstrip()
    return f"<text {attributes}>{_plain(text)}</text>"


def _plain(text: str) -> str:
    """XML cannot hold control characters even when they are escaped."""
    return escape("".join(c if c.isprintable() else " " for c in text))
