"""Names from zips and other systems, as names that are safe on this one."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_MOST_BYTES = 180
# What Explorer writes in western and central Europe, Russia, Japan, China and Korea.
_OLD_ENCODINGS = ("cp850", "cp852", "cp866", "cp932", "gbk", "cp949")


def safe_name(name: str) -> str:
    """One part of a path, which every system allows and none hides.

    >>> safe_name("What? No."), safe_name("nul.tmx"), safe_name("..")
    ('What_ No', '_nul.tmx', '_')
    """
    name = _FORBIDDEN.sub("_", unicodedata.normalize("NFC", name)).strip(". ")
    while len(name.encode()) > _MOST_BYTES:
        middle = len(name) // 2
        name = name[:middle] + name[middle + 1 :]
    return f"_{name}" if not name or _DEVICES.fullmatch(name) else name


def likeliest_encoding(names: Sequence[bytes]) -> str:
    """An old zip does not say how its names are written.

    >>> names = "Höhle".encode("cp850"), "Пещера".encode("cp866")
    >>> [name.decode(likeliest_encoding([name])) for name in names]
    ['Höhle', 'Пещера']
    """
    text = b"/".join(names)
    oddness = {}
    for encoding in ("utf-8", *(("oem",) if sys.platform == "win32" else ()), *_OLD_ENCODINGS):
        with suppress(UnicodeError):
            oddness[encoding] = _oddness(text.decode(encoding))
    return "utf-8" if "utf-8" in oddness else min(oddness, key=oddness.__getitem__)


def _oddness(text: str) -> int:
    """How unlike words it is: stray signs, mixed scripts, inner capitals, heaps of accents."""

    def script(letter: str) -> str:
        name = unicodedata.name(letter, "").split(" ")[0]
        return "CJK" if name in ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA") else name

    odd = sum(not (c.isascii() or c.isalpha()) or script(c) == "HALFWIDTH" for c in text)
    for one, other in pairwise(text):
        if one.isalpha() and other.isalpha() and not (one + other).isascii():
            are_accented = script(one) == "LATIN" and not (one.isascii() or other.isascii())
            odd += (
                script(one) != script(other) or are_accented or (one.islower() and other.isupper())
            )
    return odd
