"""Why a text could not be read as a Cave Puzzle."""

from resonance_cave.corral.formats import MAX_BYTES, Cause, FormatError
from resonance_cave.corral.model import MAX_NUMBER, MAX_SIDE, MIN_SIDE
from resonance_cave.words import _, ngettext


def describe_error(error: FormatError) -> str:
    found = int(error.details.get("found", 0))
    sentences = {
        Cause.EMPTY: _("There is nothing to read: it is empty."),
        Cause.TOO_LONG: _("This is over {kilobytes} KB, which is far too long to be a puzzle."),
        Cause.NOT_TEXT: _(
            "This is not text. A puzzle is a puzz.link address, a pzprv3 file or a typed grid."
        ),
        Cause.NOT_A_PUZZLE: _(
            "This is not a puzzle. Give a puzz.link address, a pzprv3 file, "
            "or a grid with one row on each line."
        ),
        Cause.SEVERAL: _("There are {found} puzzles here. Give one at a time."),
        Cause.OTHER_TYPE: _("This is another type of puzzle, “{text}”, not a Cave Puzzle."),
        Cause.VARIANT: _(
            "This puzzle is marked “{text}” for variant rules, and only the standard rules are "
            "known here. Take that mark out to use those."
        ),
        Cause.NO_SIZE: _("The size is missing: two numbers should follow the puzzle’s type."),
        Cause.BAD_SIZE: _(
            "The size is {width} × {height}, but each side must be from {min} to {max} squares."
        ),
        Cause.BAD_BODY: _("The address has a “{text}” that stands for no square."),
        Cause.LONG_BODY: _("The address has more squares than fit its {width} × {height} grid."),
        Cause.BAD_SQUARE: _(
            "Row {row}, column {column} has “{text}”. A square is a number, a ? or a dot for blank."
        ),
        Cause.BIG_NUMBER: _(
            "Row {row}, column {column} has {text}, and no number can be over {largest}."
        ),
        Cause.RAGGED: ngettext(
            "The rows are not all the same length: row {row} has {found} square, not {width}.",
            "The rows are not all the same length: row {row} has {found} squares, not {width}.",
            found,
        ),
        Cause.WRONG_SIZE: _(
            "The line above the grid gives its rows and columns as {rows} and {columns}, "
            "but they are {height} and {width}."
        ),
        Cause.UNCLEAR_TOP: _(
            "The empty row under the title may or may not be part of the grid. "
            "Take the title out, or put a dot in each blank square."
        ),
        Cause.CUT_SHORT: _("The file is cut short: it has {found} of its {height} rows."),
        Cause.BAD_MARKS: _(
            "Row {row} of the marks should have {width} squares, each #, + or a dot."
        ),
        Cause.PENPA: _(
            "This is a Penpa+ address, which holds a drawing and cannot be read here. "
            "Give a puzz.link address, or type the grid."
        ),
        Cause.WEB_PAGE: _(
            "This address is not a puzzle but a link to a page, and nothing is fetched. "
            "Open it, and copy the puzz.link address or the grid."
        ),
        Cause.SHORTENED: _(
            "The address ends in “…” before its grid is full, so it seems to be cut short. "
            "Copy the link itself, not its text."
        ),
        Cause.UNCLEAR_STOP: _(
            "The dot after the address may be a full stop or a ? square. "
            "Give the address alone, with the dot only if it is a square."
        ),
        Cause.UNCLEAR_BREAK: _(
            "The address stops before its grid is full, and “{text}” may or may not be more of it. "
            "Give the address alone, on one line."
        ),
        Cause.UNCLEAR_HEADER: _(
            "The table’s empty header may or may not be the top row. "
            "Put a dot in each blank square."
        ),
        Cause.UNCLEAR_LABELS: _(
            "The first row or column counts 1, 2, 3, so it may be labels rather than squares. "
            "Take the labels out, or give the puzzle as an address."
        ),
        Cause.UNCLEAR_LINE: _(
            "The line “{text}” may or may not be a row of the grid. "
            "Take it out, or write its blanks as the other rows do."
        ),
        Cause.SEVERAL_GRIDS: _(
            "There seems to be more than one grid here. Give one, with no empty line in it."
        ),
        Cause.NEWER_SAVE: _("This puzzle was saved by a newer version of Resonance Cave."),
        Cause.DAMAGED_SAVE: _("This saved puzzle is damaged."),
    }
    limits = {"min": MIN_SIDE, "max": MAX_SIDE, "largest": MAX_NUMBER}
    return sentences[error.cause].format(**error.details, **limits, kilobytes=MAX_BYTES // 1024)


def empty_clipboard() -> str:
    return _("The clipboard is empty. Copy a puzz.link address or a grid first.")
