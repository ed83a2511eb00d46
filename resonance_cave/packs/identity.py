"""The id that a pack keeps through all its versions.

It has a file of its own, since release 1.1.0 refuses a pack.toml with a key that it does not know.
"""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

FILE_NAME = "pack-id.toml"
_ID = re.compile(rb'^id = "(\w{1,64})"', re.MULTILINE)
_MOST_BYTES = 1000


def read_id(folder: Path) -> str:
    """Empty if the pack has none."""
    try:
        if not (folder / FILE_NAME).is_file():
            return ""
        with (folder / FILE_NAME).open("rb") as file:
            found = _ID.search(file.read(_MOST_BYTES))
    except OSError:
        return ""
    return found[1].decode() if found else ""


def first_id(traits: Iterable[str]) -> str:
    """From what the pack is when it is first packed, so that one folder always gives one zip."""
    return hashlib.sha256("\n".join(traits).encode(errors="replace")).hexdigest()[:16]


def id_text(pack_id: str) -> bytes:
    comment = "# Tells this pack from all others. Delete this file to begin a different pack."
    return f'{comment}\nformat = 1\nid = "{pack_id}"\n'.encode()
