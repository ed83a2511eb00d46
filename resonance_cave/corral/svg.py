"""Puzzles for printing, as SVG. Lengths are millimetres."""

from collections.abc import Sequence
from html import escape

from resonance_cave.corral import sheets
from resonance_cave.corral.model import clue_label, in_reading_order
from resonance_cave.corral.sheets import GAP, HEADER, MARGIN, Area, Entry, Grid, Line, Wording

# The part that A4 and US Letter have in common, so a sheet prints at full size on either.
_PAGE_WIDTH, _PAGE_HEIGHT = 210, 279
_ANSWERS_SHARE = 0.25
_FONT = "'Atkinson Hyperlegible', Verdana, 'DejaVu Sans', sans-serif"


def sheet(entries: Sequence[Entry], wording: Wording) -> str:
    """One page: the puzzles as large as they fit, and the answers, small, below a fold line."""
    answered = [entry for entry in entries if entry.answer is not None]
    top, bottom = MARGIN + HEADER, _PAGE_HEIGHT - MARGIN
    fold = bottom - (bottom - top) * _ANSWERS_SHARE
    above = Area(_PAGE_WIDTH, top, fold - GAP if answered else bottom)
    parts = [*map(_line, sheets.heading(wording.title, wording.rules))]
    parts += map(_grid, sheets.arrange(entries, above, with_answers=False))
    if answered:
        below = Area(_PAGE_WIDTH, fold + GAP, bottom)
        parts += [
            f'<path d="M{MARGIN} {fold:g}H{_PAGE_WIDTH - MARGIN}" stroke="#888" '
            'stroke-width="0.2" stroke-dasharray="2 2"/>',
            _line(Line(MARGIN, fold + 6, 4, wording.answers, bold=True)),
            *map(_grid, sheets.arrange(answered, below, with_answers=True)),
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


def _grid(grid: Grid) -> str:
    """Drawn at 10 units a square, since some viewers set text badly at sizes below 1."""
    puzzle, rock, left, top, square, caption = grid
    width, height = 10 * puzzle.width, 10 * puzzle.height
    lines = [f"M{x} 0V{height}" for x in range(10, width, 10)]
    lines += (f"M0 {y}H{width}" for y in range(10, height, 10))
    stone = "".join(f"M{10 * x} {10 * y}h10v10h-10z" for x, y in in_reading_order(rock))
    return "\n".join(
        [
            _line(caption),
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


def _line(line: Line) -> str:
    return _text(line.x, line.y, line.size, line.text, 'font-weight="bold"' if line.bold else "")


def _text(x: float, y: float, size: float, text: str, style: str = "") -> str:
    attributes = f'x="{x:.2f}" y="{y:.2f}" font-size="{size:.2f}" {style}'.rstrip()
    return f"<text {attributes}>{_plain(text)}</text>"


def _plain(text: str) -> str:
    """XML cannot hold control characters even when they are escaped."""
    return escape("".join(c if c.isprintable() else " " for c in text))
