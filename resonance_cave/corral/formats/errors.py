"""Why a text is not a puzzle, as a code. `words.corral.errors` makes the sentence."""

from enum import Enum, auto

from resonance_cave.corral.model import MAX_NUMBER, is_allowed_size

_QUOTED_LENGTH = 24


class Cause(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    NOT_TEXT = auto()
    NOT_A_PUZZLE = auto()
    SEVERAL = auto()
    OTHER_TYPE = auto()
    VARIANT = auto()
    NO_SIZE = auto()
    BAD_SIZE = auto()
    BAD_BODY = auto()
    LONG_BODY = auto()
    BAD_SQUARE = auto()
    BIG_NUMBER = auto()
    RAGGED = auto()
    WRONG_SIZE = auto()
    UNCLEAR_TOP = auto()
    CUT_SHORT = auto()
    BAD_MARKS = auto()
    NEWER_SAVE = auto()
    DAMAGED_SAVE = auto()
    PENPA = auto()
    WEB_PAGE = auto()
    SHORTENED = auto()
    UNCLEAR_STOP = auto()
    UNCLEAR_BREAK = auto()
    UNCLEAR_HEADER = auto()
    UNCLEAR_LABELS = auto()
    UNCLEAR_LINE = auto()
    SEVERAL_GRIDS = auto()


class FormatError(ValueError):
    """`details` fill the gaps in the cause's sentence."""

    def __init__(self, cause: Cause, details: dict[str, str | int] | None = None) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = {
            name: _shortened(value) if isinstance(value, str) else value
            for name, value in (details or {}).items()
        }


def _shortened(text: str) -> str:
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:_QUOTED_LENGTH])
    return shown + "…" if len(text) > _QUOTED_LENGTH else shown


def checked_size(width: int, height: int) -> tuple[int, int]:
    if not is_allowed_size(width, height):
        raise FormatError(Cause.BAD_SIZE, {"width": width, "height": height})
    return width, height


def checked_number(digits: str, x: int, y: int) -> int:
    digits = digits.lstrip("0") or "0"
    if len(digits) > len(str(MAX_NUMBER)) or int(digits) > MAX_NUMBER:
        raise FormatError(Cause.BIG_NUMBER, {"text": digits, "row": y + 1, "column": x + 1})
    return int(digits)
