"""Naming a new file so that it replaces nothing."""

import os
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path


def numbered(path: Path, pattern: str = "{stem} ({number})") -> Iterator[Path]:
    """`path`, and then others like it without end.

    >>> paths = numbered(Path("cave.tmx"))
    >>> next(paths).name, next(paths).name
    ('cave.tmx', 'cave (2).tmx')
    """
    yield path
    for number in count(2):
        yield path.with_stem(pattern.format(stem=path.stem, number=number))


def is_free(path: Path) -> bool:
    """A link that leads nowhere still takes its name."""
    return not os.path.lexists(path)


def first_free(paths: Iterable[Path]) -> Path:
    return next(filter(is_free, paths))
