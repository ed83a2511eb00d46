"""Grids as people type them or copy them from a spreadsheet: one row a line."""

import re
from collections import Counter

from resonance_cave.corral.formats.errors import Cause, FormatError, checked_number, checked_size
from resonance_cave.corral.model import MIN_SIDE, QUESTION, Puzzle

_SEPARATORS = ";,\t|"
_BLANKS = frozenset(".-_0·•–—−")
_NUMBER = re.compile(r"([0-9]+)(?:[.,]0+)?")  # A spreadsheet may write 5 as 5.0.
_WORD = re.compile(r"[^\W\d_]{3}")
_SIZE = re.compile(r"[\s\"]*([0-9]{1,4})[\s\",;|x×X*]+([0-9]{1,4})[\s\",;|]*")

_Row = list[str]


def read_typed(text: str) -> Puzzle:
    lines = [line for line in text.split("\n") if line.strip(" ") and not line.startswith("```")]
    likely = [line for line in lines if not _WORD.search(line)]
    separator = _separator(likely)
    rows = [_fields(line, separator) for line in lines]
    width = _usual_width([_fields(line, separator) for line in likely])

    # A heading is everything down to the last title or size above the first filled row.
    top, size = 0, None
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        stated = None if size else _stated_size(line, row, rows[index + 1 :], width, index == 0)
        if stated or _is_note(line, row, width, separator):
            top, size = index + 1, stated or size
        elif any(row):
            break
    end = len(rows)
    while end > top and _is_prose(lines[end - 1], rows[end - 1], width):
        end -= 1
    grid = _without_padding(rows[top:end], separator)
    if not grid or (len(grid) < MIN_SIDE and not all(map(_is_square, grid[0]))):
        raise FormatError(Cause.NOT_A_PUZZLE)
    if top and not any(grid[0]):
        grid = _below_title(grid, size)
    return _puzzle(grid, size)


def _separator(lines: list[str]) -> str | None:
    """The mark between squares: a space for any gap, or None if a square is one character."""
    for separator in _SEPARATORS:
        if 2 * sum(line.count(separator) >= MIN_SIDE - 1 for line in lines) > len(lines):
            return separator
    return " " if 2 * sum(len(line.split()) > 1 for line in lines) > len(lines) else None


def _fields(line: str, separator: str | None) -> _Row:
    if separator is None:
        return list("".join(line.split()).strip('"'))
    if separator == " " or separator not in line:
        return line.replace('"', " ").split()
    fields = [field.replace('"', " ").strip() for field in line.split(separator)]
    if separator == "\t":  # Tabs and spaces look alike, so people mix them.
        return [part for field in fields for part in field.split() or [""]]
    return fields


def _usual_width(rows: list[_Row]) -> int:
    widths = Counter(len(row) for row in rows if row)
    return widths.most_common(1)[0][0] if widths else 0


def _is_square(field: str) -> bool:
    return field in _BLANKS or field in ("", "?") or _NUMBER.fullmatch(field) is not None


def _is_prose(line: str, row: _Row, width: int) -> bool:
    """It has a word, and is not simply a row with a word in one square."""
    squares = [field for field in row if _is_square(field)]
    is_row = len(row) == width == len(squares) + 1 and sum(map(bool, squares)) > 1
    return _WORD.search(line) is not None and not is_row


def _is_note(line: str, row: _Row, width: int, separator: str | None) -> bool:
    """Tell a title from a first row with a slip in it, which must not be dropped in silence."""
    if _is_prose(line, row, width):
        return True
    if separator and len(row) == 1 < width:
        return not set(row[0]) & set("._")
    strange = sum(not _is_square(field) for field in row)
    return 2 * strange > len(row) or (strange > 0 and abs(len(row) - width) > 1)


def _stated_size(
    line: str, row: _Row, below: list[_Row], width: int, is_top: bool
) -> tuple[int, int] | None:
    match = _SIZE.fullmatch(line)
    if not match:
        return None
    size = int(match[1]), int(match[2])
    # Padded with empty fields, two numbers may just as well be the top row.
    could_be_row = len(row) == width and all(map(_is_square, row)) and "" in row
    if not could_be_row:
        return size
    filled = [index for index, other in enumerate(below) if any(other)]
    least_rows = filled[-1] - filled[0] + 1 if filled else 0
    fits = all(row[:2]) and size[1] == width and least_rows <= size[0] <= len(below)
    return size if fits and (size[0] == len(below) or not is_top or _spells_blanks(below)) else None


def _spells_blanks(rows: list[_Row]) -> bool:
    return any(field in _BLANKS for row in rows for field in row)


def _without_padding(rows: list[_Row], separator: str | None) -> list[_Row]:
    """Where blanks are spelled out, empty rows and empty fields at the ends are not squares."""
    rows = [row for row in rows if row]
    if not _spells_blanks(rows):
        return rows
    filled = [row for row in rows if any(row)]
    dense = [[field for field in row if field] for row in filled]
    has_gaps = any("" in "\n".join(row).strip("\n").split("\n") for row in filled)
    is_even = len({len(row) for row in dense}) == 1
    return dense if is_even and (separator == "\t" or not has_gaps) else rows


def _below_title(grid: list[_Row], size: tuple[int, int] | None) -> list[_Row]:
    """An empty row under a title may be spacing, or the top of the grid."""
    spare = len(grid) - (size[0] if size else len(grid[0]))
    if size and spare > 0 and not any(any(row) for row in grid[:spare]):
        return grid[spare:]
    if spare and not size:
        raise FormatError(Cause.UNCLEAR_TOP)
    return grid


def _puzzle(grid: list[_Row], size: tuple[int, int] | None) -> Puzzle:
    fields = [field for row in grid for field in row]
    if 2 * sum(map(_is_square, fields)) < len(fields):
        raise FormatError(Cause.NOT_A_PUZZLE)
    width, height = _usual_width(grid), len(grid)
    for y, row in enumerate(grid):
        if len(row) != width:
            raise FormatError(Cause.RAGGED, {"row": y + 1, "found": len(row), "width": width})
    if size and size not in ((height, width), (width, height)):
        stated = {"rows": size[0], "columns": size[1]}
        raise FormatError(Cause.WRONG_SIZE, {**stated, "width": width, "height": height})
    checked_size(width, height)
    squares = (_square(field, x, y) for y, row in enumerate(grid) for x, field in enumerate(row))
    return Puzzle(width, height, tuple(squares))


def _square(field: str, x: int, y: int) -> int | None:
    if field == "?":
        return QUESTION
    if not field or field in _BLANKS:
        return None
    if match := _NUMBER.fullmatch(field):
        return checked_number(match[1], x, y) or None
    raise FormatError(Cause.BAD_SQUARE, {"text": field, "row": y + 1, "column": x + 1})
