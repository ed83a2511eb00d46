"""Grids as people type them or copy them from a spreadsheet: one row a line."""

import re
from collections import Counter

from resonance_cave.corral.formats import margins
from resonance_cave.corral.formats.errors import Cause, FormatError, checked_number, checked_size
from resonance_cave.corral.formats.margins import BLANKS, NUMBER, WORD, Row, is_square
from resonance_cave.corral.formats.wrapping import grid_lines
from resonance_cave.corral.model import MIN_SIDE, QUESTION, Puzzle

_SEPARATORS = ";,\t|"
_NAMED_SIDE = re.compile(r"^(rows|cols|columns|size)[ :=]+([0-9]{1,4}) *$", re.I | re.M)
_SIZE = re.compile(r"[\s\"]*([0-9]{1,4})[\s\",;|x×X*]+([0-9]{1,4})[\s\",;|]*")


def read_typed(text: str) -> Puzzle:
    spaced = grid_lines(text)
    lines = [line for line in spaced if line.strip(" ")]
    likely = [line for line in lines if not WORD.search(line) and not margins.is_date(line)]
    separator = _separator(likely)
    rows = [_fields(line, separator) for line in lines]
    width = _usual_width([_fields(line, separator) for line in likely])

    top, size = _heading(lines, rows, width, separator)
    end = _end(lines, rows, top, width, separator)
    grid = _without_padding(rows[top:end], separator)
    if not grid or (len(grid) < MIN_SIDE and not all(map(is_square, grid[0]))):
        raise FormatError(Cause.NOT_A_PUZZLE)
    if top and not any(grid[0]):
        grid = _below_title(grid, size)
    puzzle = _puzzle(margins.without_labels(grid, rows[:top]), size)
    if not size and separator is None:
        margins.check_ends(grid)
    if not size and puzzle.width != puzzle.height and _is_in_blocks(spaced, top, end):
        raise FormatError(Cause.SEVERAL_GRIDS)
    return puzzle


def _heading(
    lines: list[str], rows: list[Row], width: int, separator: str | None
) -> tuple[int, tuple[int, int] | None]:
    """How many lines reach down to the last title or size above the grid, and that size."""
    top, size = 0, None
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if not size and _SIZE.fullmatch(line):
            size = _stated_size(line, row, rows[index + 1 :], width, index == 0)
            if size:
                top = index + 1
                continue
        if any(row):
            if not margins.is_title(line, row, width, separator):
                break
            top = index + 1
    return top, size or _named_size("\n".join(lines[:top]))


def _end(lines: list[str], rows: list[Row], top: int, width: int, separator: str | None) -> int:
    end = len(rows)
    while end > top and margins.is_footnote(lines[end - 1], rows[end - 1], width, separator):
        end -= 1
    return end


def _named_size(heading: str) -> tuple[int, int] | None:
    sides = {name[0].lower(): int(side) for name, side in _NAMED_SIDE.findall(heading)}
    rows, columns = (sides.get(letter, sides.get("s")) for letter in "rc")
    return (rows, columns) if rows and columns else None


def _is_in_blocks(spaced: list[str], top: int, end: int) -> bool:
    """Empty lines part the rows into blocks that could each be a grid."""
    places = [index for index, line in enumerate(spaced) if line.strip(" ")][top:end]
    blocks = Counter(place - row for row, place in enumerate(places))
    return len(blocks) > 1 and min(blocks.values()) >= MIN_SIDE


def _separator(lines: list[str]) -> str | None:
    """The mark between squares: a space for any gap, or None if a square is one character."""
    for separator in _SEPARATORS:
        if 2 * sum(line.count(separator) >= MIN_SIDE - 1 for line in lines) > len(lines):
            return separator
    return " " if 2 * sum(len(line.split()) > 1 for line in lines) > len(lines) else None


def _fields(line: str, separator: str | None) -> Row:
    if separator is None:
        return list("".join(line.split()).strip('"'))
    if separator == " " or separator not in line:
        return line.replace('"', " ").split()
    fields = [field.replace('"', " ").strip() for field in line.split(separator)]
    if separator == "\t":  # Tabs and spaces look alike, so people mix them.
        return [part for field in fields for part in field.split() or [""]]
    return fields


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row) for row in rows if row)
    return widths.most_common(1)[0][0] if widths else 0


def _stated_size(
    line: str, row: Row, below: list[Row], width: int, is_top: bool
) -> tuple[int, int] | None:
    match = _SIZE.fullmatch(line)
    if not match:
        return None
    size = int(match[1]), int(match[2])
    # Padded with empty fields, two numbers may just as well be the top row.
    could_be_row = len(row) == width and all(map(is_square, row)) and "" in row
    if not could_be_row:
        return size
    filled = [index for index, other in enumerate(below) if any(other)]
    least_rows = filled[-1] - filled[0] + 1 if filled else 0
    fits = all(row[:2]) and size[1] == width and least_rows <= size[0] <= len(below)
    return size if fits and (size[0] == len(below) or not is_top or _spells_blanks(below)) else None


def _spells_blanks(rows: list[Row]) -> bool:
    return any(field in BLANKS for row in rows for field in row)


def _without_padding(rows: list[Row], separator: str | None) -> list[Row]:
    """Where blanks are spelled out, empty rows and empty fields at the ends are not squares."""
    rows = [row for row in rows if row]
    if not _spells_blanks(rows):
        return rows
    filled = [row for row in rows if any(row)]
    dense = [[field for field in row if field] for row in filled]
    has_gaps = any("" in "\n".join(row).strip("\n").split("\n") for row in filled)
    is_even = len({len(row) for row in dense}) == 1
    return dense if is_even and (separator == "\t" or not has_gaps) else rows


def _below_title(grid: list[Row], size: tuple[int, int] | None) -> list[Row]:
    """An empty row under a title may be spacing, or the top of the grid."""
    spare = len(grid) - (size[0] if size else len(grid[0]))
    if size and spare > 0 and not any(any(row) for row in grid[:spare]):
        return grid[spare:]
    if spare and not size:
        raise FormatError(Cause.UNCLEAR_TOP)
    return grid


def _puzzle(grid: list[Row], size: tuple[int, int] | None) -> Puzzle:
    fields = [field for row in grid for field in row]
    if 2 * sum(map(is_square, fields)) < len(fields):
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
    if not field or field in BLANKS:
        return None
    if match := NUMBER.fullmatch(field):
        return checked_number(match[1], x, y) or None
    raise FormatError(Cause.BAD_SQUARE, {"text": field, "row": y + 1, "column": x + 1})
