"""Telling a typed grid from what is written round it: titles, notes and labels.

A line that could be a row with a slip in it is never a note, so that the slip is reported.
"""

import re
from itertools import groupby
from string import ascii_uppercase

from resonance_cave.corral.formats.errors import Cause, FormatError
from resonance_cave.corral.model import MIN_SIDE

Row = list[str]

BLANKS = frozenset(".-_0·•–—−")
NUMBER = re.compile(r"([0-9]+)(?:[.,]0+)?")  # A spreadsheet may write 5 as 5.0.
WORD = re.compile(r"[^\W\d_]{3}")

_YEAR, _DAY = r"(?:19|20)\d\d", r"\d\d?"
_DATE = re.compile(
    rf"(?:{_YEAR}[-./]{_DAY}[-./]{_DAY}|{_DAY}[-./]{_DAY}[-./]{_YEAR}|{_DAY}/{_DAY}/\d\d)"
    r"(?:[ T]\d\d?:[\d:]+Z?)?"
)
_FAILED_FORMULA = re.compile(r"#[A-Z][A-Z/0]+[!?]|#N/A|Err:\d+|NaN")


def is_square(field: str) -> bool:
    return field in BLANKS or field in ("", "?") or NUMBER.fullmatch(field) is not None


def is_date(line: str) -> bool:
    return _DATE.fullmatch(line.strip(' \t,;"')) is not None


def is_footnote(line: str, row: Row, width: int, separator: str | None) -> bool:
    if is_date(line):
        return separator is not None or len(row) != width
    return WORD.search(line) is not None and not _could_be_row(line, row, width, separator)


def is_title(line: str, row: Row, width: int, separator: str | None) -> bool:
    if is_footnote(line, row, width, separator) or _are_letters(row):
        return True
    if _could_be_row(line, row, width, separator):
        return False
    if separator and len(row) == 1 < width:
        return not set(row[0]) & set("._")
    strange = sum(not is_square(field) for field in row)
    return 2 * strange > len(row) or (strange > 0 and abs(len(row) - width) > 1)


def _could_be_row(line: str, row: Row, width: int, separator: str | None) -> bool:
    if _FAILED_FORMULA.search(line) or any(_is_tight_row(word, width) for word in line.split()):
        return True
    if separator is None:
        return len(row) == width and sum(field in BLANKS for field in row) > 1
    written = [field for field in row if field]
    squares = sum(map(is_square, written))
    if len(row) == width and written:
        is_signs = all(len(field) == 1 for field in written)
        if not row[0] or is_signs or 2 * squares >= len(written) + ("" not in row):
            return True
    runs = (len(list(run)) for fits, run in groupby(written, is_square) if fits)
    return max(runs, default=0) >= max(MIN_SIDE, width - 1)


def _is_tight_row(word: str, width: int) -> bool:
    """A row of one character a square, which a year or a puzzle's number is not."""
    blanks = sum(sign in BLANKS for sign in word)
    return len(word) == width and blanks > 1 and all(map(is_square, word))


def _are_letters(fields: Row) -> bool:
    letters = [field.upper() for field in fields if field]
    return len(letters) >= MIN_SIDE and letters == list(ascii_uppercase[: len(letters)])


def _are_counted(fields: Row) -> bool:
    counts = [str(count) for count in range(len(fields) + 1)]
    return len(fields) >= MIN_SIDE and fields in (counts[1:], counts[:-1])


def without_labels(grid: list[Row], heading: list[Row]) -> list[Row]:
    """Rows and columns may be numbered. If only one of them is, those could be clues."""
    top, side = grid[0], [row[0] for row in grid]
    is_top_counted = _are_counted(top) or (not top[0] and _are_counted(top[1:]))
    if is_top_counted and (_are_counted(side[1:]) or _are_letters(side[1:])):
        return [row[1:] for row in grid[1:]]
    letters = [sum(map(bool, row)) for row in heading if _are_letters(row)]
    if _are_counted(side) and letters == [len(top) - 1]:
        return [row[1:] for row in grid]
    if is_top_counted or _are_counted(side):
        raise FormatError(Cause.UNCLEAR_LABELS)
    return grid


def check_ends(grid: list[Row]) -> None:
    """With one character a square, a year or an underline may be just as long as a row."""
    for end, rest in ((grid[0], grid[1:]), (grid[-1], grid[:-1])):
        usual = BLANKS.intersection(field for row in rest for field in row)
        if len(usual) == 1 and BLANKS.intersection(end) - usual and not usual.intersection(end):
            raise FormatError(Cause.UNCLEAR_LINE, {"text": "".join(end)})
