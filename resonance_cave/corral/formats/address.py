"""puzz.link addresses, such as `https://puzz.link/p?cave/5/3/6l2l3`. Nothing is ever fetched."""

import re
from itertools import groupby, takewhile

from resonance_cave.corral.formats.errors import Cause, FormatError, checked_size
from resonance_cave.corral.model import QUESTION, Puzzle

NAMES = ("cave", "bag", "corral")

_PREFIX = "https://puzz.link/p?cave"
_BLANKS = "ghijklmnopqrstuvwxyz"
_WORD = re.compile(r"""[^\s"'<>()\[\]{},;`|\\“”‘’«»「」。、—]+""")
_OPENING = re.compile(r"(?:^|/)p(?:\.html)?\?[\w=&]*$")  # An address broken before its size.
_PIECE = re.compile(r"[-0-9a-z./]+")
_LISTED = re.compile(r"[0-9]+\.")  # The number of the next address in a list.
_MOST_PIECES = 40
_PUNCTUATION = "*_~!?:=/"
_AFTER_HOST = re.compile(r"(?:\w+=[\w-]*&)*([a-z][\w+-]*)/([^&#]*)")
_BARE = re.compile(r"([a-z][\w+-]*)/((?:v:[^/]*/)?[0-9]+/[0-9]+(?:/[^&#]*)?)(?:$|[&#])")
_SIZE_AND_BODY = re.compile(r"([0-9]{1,9})/([0-9]{1,9})(?:/(.*))?")
_VARIANT = re.compile(r"(?:v:[^/]*|[a-z]+)/[0-9]+/[0-9]+")
_SQUARES = re.compile(r"-[0-9a-f]{2}|.")
_SURE_SIGN = re.compile(
    rf"/p(?:\.html)?\?|\?[\w=&+-]{{1,80}}/|(?:{'|'.join(NAMES)})[\w+]{{0,5}}/[0-9]+/[0-9]+/", re.I
)


def is_linked(text: str) -> bool:
    """Whether it holds what can only be meant as an address, even if mail has broken it."""
    return _SURE_SIGN.search(text.replace("\n", "")) is not None


def find_addresses(text: str) -> list[tuple[str, str]]:
    """The puzzle type, and what follows it, of each different address in `text`."""
    words = _WORD.findall(text)
    found = []
    index = 0
    while index < len(words):
        address, pieces = _mended(words[index], words[index + 1 : index + _MOST_PIECES])
        found += [address] if address else []
        index += 1 + pieces
    # A link's label is often its own address, cut short.
    whole = [rest for _, rest in found if not rest.endswith("...")][:_MOST_PIECES]
    return [
        (name, _without_full_stop(rest, is_alone=len(words) == 1))
        for name, rest in dict.fromkeys(found)
        if not (rest.endswith("...") and any(other.startswith(rest[:-3]) for other in whole))
    ]


def _address(word: str) -> tuple[str, str] | None:
    for index, part in enumerate(word.lower().lstrip(_PUNCTUATION).split("?")):
        match = _AFTER_HOST.match(part)
        if match and (index or _BARE.match(part, match.start(1)) or _is_ours(match[1])):
            return match[1], match[2].rstrip(_PUNCTUATION)
    return None


def _mended(word: str, following: list[str]) -> tuple[tuple[str, str] | None, int]:
    """The address in `word`, and how many more words it takes.

    Mail breaks long lines, so the words after a short address are its end if they fill its grid.
    """
    address = _address(word)
    if not (_is_ours(address[0]) if address else _OPENING.search(word)):
        return address, 0
    if address and _room(address[1]) <= 0:
        return address, 0
    pieces = list(takewhile(_is_piece, following))
    for count, piece in enumerate(pieces, 1):
        word += piece
        longer = _address(word)
        if longer and _is_ours(longer[0]) and _is_full(longer[1]):
            return longer, count
    if address and pieces and re.search("[0-9]", pieces[0]) and not _LISTED.fullmatch(pieces[0]):
        raise FormatError(Cause.UNCLEAR_BREAK, {"text": pieces[0]})
    return address, 0


def _is_piece(word: str) -> bool:
    address = _address(word)
    is_another = _is_ours(address[0]) if address else _OPENING.search(word)
    return not is_another and _PIECE.fullmatch(word.rstrip(_PUNCTUATION)) is not None


def _room(rest: str) -> int:
    """How many squares the body leaves unsaid. Without a size, it is surely unfinished."""
    match = _SIZE_AND_BODY.fullmatch(rest)
    if not match:
        return 0 if _VARIANT.match(rest) else 1
    tokens = _SQUARES.findall(match[3] or "")
    return int(match[1]) * int(match[2]) - sum(_BLANKS.find(token) + 1 or 1 for token in tokens)


def _is_full(rest: str) -> bool:
    return _room(rest) <= 0 <= _room(rest.rstrip(".")) and not _VARIANT.match(rest)


def _without_full_stop(rest: str, *, is_alone: bool) -> str:
    """A dot at the end is a `?` if the grid has just the room for it, and else punctuation."""
    bare = rest.rstrip(".")
    if bare == rest or not _SIZE_AND_BODY.fullmatch(rest):
        return bare
    closed = bare.rstrip(_PUNCTUATION)
    if closed != bare and closed.count("/") > 1:  # The body has ended before the dot.
        return closed
    room = _room(rest)
    if room <= 0:
        return rest[: max(len(bare), len(rest) + room)]
    if rest.endswith("..."):
        raise FormatError(Cause.SHORTENED)
    if not is_alone:
        raise FormatError(Cause.UNCLEAR_STOP)
    return rest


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
