"""Names from zips and other systems, as names that are safe on this one."""

import re
import unicodedata

_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_MOST_BYTES = 180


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
