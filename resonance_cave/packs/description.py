"""A pack's `pack.toml`: finding it, and reading it as leniently as people write it."""

import os
import re
from pathlib import Path
from typing import Any

from resonance_cave import chapters
from resonance_cave.chapters import Chapter
from resonance_cave.decoding import text_of
from resonance_cave.words import _

FILE_NAME = "pack.toml"
_MOST_WARNINGS = 20


def file_named(folder: Path, *names: str) -> Path | None:
    """In any letter case, and with the second ending that Windows adds and then hides."""
    try:
        paths = sorted(folder.iterdir(), reverse=True)  # Small letters first.
    except OSError:
        return None
    found = (
        path
        for name in names
        for ending in ("", ".txt", ".toml")
        for path in paths
        if path.name.lower() == name + ending and os.path.exists(path)
    )
    return next(found, None)


def description_file(folder: Path) -> Path | None:
    return file_named(folder, FILE_NAME, chapters.FILE_NAME)


def description_files(folder: Path, maps: list[Path]) -> list[Path]:
    """Those in `folder`, or between it and any of its `maps`. The outermost come first."""
    homes = {folder / home for path in maps for home in path.relative_to(folder).parents}
    return [*filter(None, map(description_file, sorted(homes)))]


def describe(path: Path | None, name: str) -> tuple[Chapter, list[str]]:
    """Also a warning for each key that is ignored. Raises ChapterError.

    `name` is its title, unless it has one.
    """
    if path is None:
        return Chapter(name, name), []
    with chapters.blaming(path):
        table = chapters.parse(text_of(chapters.small_file(path)))
        table, unknown = _sifted(table, chapters.KEYS)
        if isinstance(table.get("region"), dict):
            table["region"], others = _sifted(table["region"], chapters.REGION_KEYS)
            unknown += others
        chapter = chapters.from_table(table, name)
    return chapter, [f"{path}: {warning}" for warning in unknown[:_MOST_WARNINGS]]


def _sifted(table: dict[str, Any], known: tuple[str, ...]) -> tuple[dict[str, Any], list[str]]:
    """`Title` and `open-at-once` are understood. A key from a later release is passed over."""
    kept, warnings = {}, []
    for key, value in table.items():
        plain = re.sub("[- ]", "_", key.lower())
        if plain in kept:
            raise ValueError(_('"{name}" is given twice.').format(name=plain))
        if plain in known:
            kept[plain] = value
        else:
            sentence = _('"{name}" is unknown, and is ignored. The game knows {known}.')
            warnings.append(sentence.format(name=key[:60], known=", ".join(known)))
    return kept, warnings
