"""The id that a pack keeps through all its versions.

It has a file of its own, since release 1.1.0 refuses a pack.toml with a key that it does not know.
"""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from resonance_cave.decoding import text_of
from resonance_cave.packs.description import file_named

FILE_NAME = "pack-id.toml"
_ID = re.compile(r"""^\s*id\s*=\s*["'“”]([0-9a-z_]{1,64})["'“”]""", re.I | re.M)
_MOST_BYTES = 4000


def read_id(folder: Path) -> str:
    """Empty if the pack has none."""
    path = file_named(folder, FILE_NAME)
    try:
        if not (path and path.is_file()):
            return ""
        with path.open("rb") as file:
            found = _ID.search(text_of(file.read(_MOST_BYTES)))
    except OSError:
        return ""
    return found[1] if found else ""


def first_id(traits: Iterable[str]) -> str:
    """From what the pack is when it is first packed, so that one folder always gives one zip."""
    return hashlib.sha256("\n".join(traits).encode(errors="replace")).hexdigest()[:16]


def id_text(pack_id: str) -> bytes:
    comment = "# Tells this pack from all others. Delete this file to begin a different pack."
    return f'{comment}\nformat = 1\nid = "{pack_id}"\n'.encode()
