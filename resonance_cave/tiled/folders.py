"""The maps in a folder."""

import os
from pathlib import Path

MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


def find_maps(folder: str | Path) -> list[Path]:
    """Every map in `folder` and beneath it, by name."""
    found = []
    for parent, _, names in os.walk(folder):
        found += [Path(parent, name) for name in names if name.lower().endswith((".tmx", ".tmj"))]
    return sorted(found)
