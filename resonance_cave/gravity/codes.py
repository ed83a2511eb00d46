"""Any level as a line of text that survives mail and chat: `RC1-`, letters and digits, `-END`.

In version 1 the middle is base 32 of a CRC-32 and a raw deflate stream. That holds UTF-8 fields
parted by NUL: the picture, the par, the title, goal, tutorial and id, and then any hints.

Only a level with a mirror, chord or pumice needs version 2. That has two more fields after the
picture: the cells of the mirrored rocks, and those of the pumice.

Version 3 has the same fields as version 2, and is for linked levels alone.
"""

import base64
import re
import zlib
from dataclasses import replace
from enum import StrEnum

from resonance_cave.gravity.elements import CHORD_SIZE, elements_of, rune_groups
from resonance_cave.gravity.model import MAX_SIDE, Level, Status
from resonance_cave.gravity.notation import beside_picture, parse_picture, picture
from resonance_cave.gravity.rules import start

VERSION = 3  # the newest

_MAX_TEXT = 20_000  # as in a map
_MAX_HINTS = 3
_MAX_CONTENT = 600_000
_MAX_PASTED = 2_000_000

# Primes the compression. It is part of every version, so it can never change.
_PHRASES = (
    b" partner push earth dig rock The \0easy-\0medium-\0hard-"
    b"\0Collect the crystal, then reach the exit.\0Collect both crystals, then uncover the exit."
    b"\0Collect all three crystals, then reach the exit.\0\0cave-\n################\n##....:::.#"
)

# What mail and chat add: spaces, quoting, and invisible hints for breaking lines.
_WRAPPING = re.compile(r"=\r?\n|[\s>|\u00ad\u200b-\u200d\u2060\ufeff]")
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
_BEGINNING = re.compile(r"RC([0-9]{1,4})-")
_CODE = re.compile(_BEGINNING.pattern + "([^-]*)-END")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Fault(StrEnum):
    NO_CODE = "no_code"
    TOO_LONG = "too_long"
    NEWER = "newer"
    CUT_SHORT = "cut_short"
    DAMAGED = "damaged"
    NOT_A_LEVEL = "not_a_level"


class CodeError(ValueError):
    """`words.codes.describe` makes the sentence."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def encode(level: Level) -> str:
    texts = (level.title, level.goal, level.tutorial, level.id, *level.hints)
    version = 3 if level.linked else 2 if elements_of(level) else 1
    fields = ["\n".join(picture(level))]
    if version > 1:
        fields += beside_picture(level)
    fields += [str(level.par or "")]
    fields += [_NOT_TEXT.sub("\ufffd", text) for text in texts]
    return _seal("\0".join(fields).encode("utf-8"), version)


def decode(text: str) -> Level:
    """The level whose code is in `text`, whatever stands around it. Raises CodeError."""
    if len(text) > _MAX_PASTED:
        raise CodeError(Fault.TOO_LONG)
    text = _DASHES.sub("-", _WRAPPING.sub("", text)).upper()
    code = _CODE.search(text) or _BEGINNING.search(text)
    if not code:
        raise CodeError(Fault.NO_CODE)
    version = int(code[1])
    if not 1 <= version <= VERSION:
        raise CodeError(Fault.NEWER if version else Fault.DAMAGED)
    if code.re is _BEGINNING:
        raise CodeError(Fault.CUT_SHORT)
    content = _unseal(code[2])
    try:
        level = _read(content.decode("utf-8"), version)
    except ValueError:
        raise CodeError(Fault.NOT_A_LEVEL) from None
    sizes = {len(group) for group in rune_groups(level.rocks)}
    if sizes - {2, CHORD_SIZE if version > 1 else 2} or start(level).status is Status.LOST:
        raise CodeError(Fault.NOT_A_LEVEL)
    if bool(level.linked) != (version == 3):
        raise CodeError(Fault.NOT_A_LEVEL)
    return level


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode("ascii").rstrip("=")


def _checksum(stream: bytes) -> bytes:
    return zlib.crc32(stream).to_bytes(4, "big")


def _seal(content: bytes, version: int = 1) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_PHRASES)
    stream = packer.compress(content) + packer.flush()
    return f"RC{version}-{_letters(_checksum(stream) + stream)}-END"


def _unseal(letters: str) -> bytes:
    unpacker = zlib.decompressobj(wbits=-15, zdict=_PHRASES)
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
        if _letters(data) != letters or data[:4] != _checksum(data[4:]):
            raise ValueError
        content = unpacker.decompress(data[4:], _MAX_CONTENT)
    except (ValueError, zlib.error):
        raise CodeError(Fault.DAMAGED) from None
    if not unpacker.eof:
        raise CodeError(Fault.TOO_LONG if len(content) == _MAX_CONTENT else Fault.DAMAGED)
    return content


def _cells(field: str) -> list[list[int]]:
    return [[int(number) for number in cell.split(",")] for cell in field.split()]


def _read(content: str, version: int) -> Level:
    """Raises ValueError."""
    drawing, *fields = content.split("\0")
    mirrored, rising, par, *texts = fields if version > 1 else ["", "", *fields]
    title, goal, tutorial, name, *hints = texts
    rows = drawing.split("\n")
    if (
        max(len(rows), len(rows[0])) > MAX_SIDE
        or len(hints) > _MAX_HINTS
        or not re.fullmatch("([1-9][0-9]{0,8})?", par)
        or any(len(text) > _MAX_TEXT or _NOT_TEXT.search(text) for text in texts)
    ):
        raise ValueError
    return replace(
        parse_picture(rows, _cells(mirrored), _cells(rising)),
        title=title,
        goal=goal,
        tutorial=tutorial,
        hints=tuple(hints),
        par=int(par) if par else None,
        id=name,
    )
