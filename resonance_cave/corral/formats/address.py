"""puzz.link addresses, such as `https://puzz.link/p?cave/5/3/6l2l3`. Nothing is ever fetched."""

import re
from itertools import groupby

from resonance_cave.corral.formats.errors import Cause, FormatError, checked_size
from resonance_cave.corral.model import QUESTION, Puzzle

NAMES = ("cave", "bag", "corral")

_PREFIX = "https://puzz.link/p?cave"
_BLANKS = "ghijklmnopqrstuvwxyz"
_WORD = re.compile(r"""[^\s"'<>()\[\],;]+""")
_AFTER_HOST = re.compile(r"(?:\w+=[\w-]*&)*([a-z][\w+-]*)/([^&#]*)")
_BARE = re.compile(r"([a-z][\w+-]*)/((?:v:[^/]*/)?[0-9]+/[0-9]+(?:/[^&#]*)?)(?:$|[&#])")
_SIZE_AND_BODY = re.compile(r"([0-9]{1,9})/([0-9]{1,9})(?:/(.*))?")
_VARIANT = re.compile(r"(?:v:[^/]*|[a-z]+)/[0-9]+/[0-9]+")
_SQUARES = re.compile(r"-[0-9a-f]{2}|.")


def find_addresses(text: str) -> list[tuple[str, str]]:
    """The puzzle type, and what follows it, of each different address in `text`."""
    found = []
    for word in _WORD.findall(text.lower()):
        _, mark, query = word.rpartition("?")
        match = _AFTER_HOST.match(query)
        if match and (mark or _BARE.match(query, match.start(1)) or _is_ours(match[1])):
            found.append((match[1], match[2].rstrip("/")))
    return list(dict.fromkeys(found))


def _is_ours(name: str) -> bool:
    return re.sub(r"[_+](edit|play|test)$", "", name) in NAMES


def read_address(name: str, rest: str) -> Puzzle:
    match = _SIZE_AND_BODY.fullmatch(rest)
    if not _is_ours(name):
        raise FormatError(Cause.OTHER_TYPE, {"text": name.partition("_")[0]})
    if not match:
        is_variant = _VARIANT.match(rest)
        raise FormatError(
            Cause.VARIANT if is_variant else Cause.NO_SIZE, {"text": rest.split("/")[0]}
        )
    width, height = checked_size(int(match[1]), int(match[2]))
    squares: list[int | None] = []
    for token in _SQUARES.findall(match[3] or ""):
        squares += _decode(token)
        if len(squares) > width * height and squares[-1] is not None:
            raise FormatError(Cause.LONG_BODY, {"width": width, "height": height})
    squares += [None] * (width * height)
    return Puzzle(width, height, tuple(squares[: width * height]))


def _decode(token: str) -> list[int | None]:
    if token == ".":
        return [QUESTION]
    if token in _BLANKS:
        return [None] * (_BLANKS.index(token) + 1)
    if token in "0123456789abcdef" or len(token) > 1:
        return [int(token.lstrip("-"), 16)]
    raise FormatError(Cause.BAD_BODY, {"text": token})


def write_address(puzzle: Puzzle) -> str:
    body = []
    for clue, run in groupby(puzzle.squares):
        count = len(list(run))
        if clue is None:
            whole, rest = divmod(count, len(_BLANKS))
            body.append(_BLANKS[-1] * whole + (_BLANKS[rest - 1] if rest else ""))
        else:
            token = "." if clue == QUESTION else f"{clue:x}" if clue < 16 else f"-{clue:02x}"
            body.append(token * count)
    return f"{_PREFIX}/{puzzle.width}/{puzzle.height}/{''.join(body)}"
