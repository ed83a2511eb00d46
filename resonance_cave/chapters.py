"""A chapter is a folder of maps with a `chapter.toml`: its words, its locks and its region.

A pack has the same file. docs/campaign.md describes it.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from resonance_cave.words import _
from resonance_cave.words.system import cause_of

FILE_NAME = "chapter.toml"
FORMAT = 1
_MOST_KILOBYTES = 100
# tomllib's time and memory grow with the square of a dotted key's parts.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")

Colour = tuple[int, int, int]


class Growth(StrEnum):
    MOSS = "moss"
    FERNS = "ferns"
    SHARDS = "shards"
    REEDS = "reeds"
    EMBERS = "embers"
    BLOSSOM = "blossom"
    HAREBELLS = "harebells"
    GLOW_WORMS = "glow-worms"


class Landmark(StrEnum):
    HEADFRAME = "headframe"
    TREE = "tree"
    SPIRES = "spires"
    ORGAN = "organ"
    VOLCANO = "volcano"
    BELL = "bell"
    HEART = "heart"
    FORK = "fork"


class Ending(StrEnum):
    DAYLIGHT = "daylight"
    HEART = "heart"
    ABYSS = "abyss"


@dataclass(frozen=True)
class Region:
    """How a chapter looks and sounds. `stones` pairs deep stone with lit; a level picks one."""

    stones: tuple[tuple[Colour, Colour], ...] = (
        ((24, 28, 47), (70, 82, 122)),
        ((20, 32, 49), (58, 98, 128)),
        ((30, 26, 47), (88, 78, 124)),
    )
    slab: int = 95  # a slab's width, in percent of a cell
    veins: Colour = (13, 15, 28)  # the cracks near the cave
    air: Colour = (12, 17, 28)
    light: Colour = (196, 210, 242)
    growth: Growth = Growth.MOSS
    landmark: Landmark | None = None
    clarity: float = 0.15  # of the landmark behind a cave; no file sets it
    music: str = "campaign"  # a piece in assets/music


HOME = Region()  # of every cave that belongs to no chapter


@dataclass(frozen=True)
class Chapter:
    """`after` and `beside` name levels by their keys, `chapter/id`."""

    name: str
    title: str = ""
    author: str = ""
    description: str = ""
    order: tuple[str, ...] = ()  # of file names; the others follow in natural order
    place: int = 0
    after: tuple[str, ...] = ()
    cleared: Mapping[str, int] = field(default_factory=dict, hash=False)
    beside: tuple[str, ...] = ()
    first_alone: bool = False
    veiled_first: bool = False
    open_at_once: int = 0  # 0 for all
    optional_last: int = 0
    stars_for_last: int = 0
    cleared_for_last: int = 0
    ending: Ending | None = None
    region: Region = HOME


class ChapterError(ValueError):
    """Its text names the file and the cause."""


def in_order(chapter: Chapter, folder: Path, maps: list[Path]) -> list[Path]:
    """`maps`, which lie in `folder`, with those that `order` names first. Raises ChapterError."""
    by_name = {_plain(path.relative_to(folder).with_suffix("").as_posix()): path for path in maps}
    first = []
    for name in chapter.order:
        path = by_name.get(_plain(name)) or by_name.get(_plain(name).rpartition(".")[0])
        if path is None:
            sentence = _('{folder}: Its order names "{name}", but there is no such map.')
            raise ChapterError(sentence.format(folder=folder.absolute().name, name=name))
        first.append(path)
    return list(dict.fromkeys([*first, *maps]))


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def read_chapters(folder: Path) -> list[Chapter]:
    """Those of the folders directly under `folder`, in order."""
    chapters = (read_chapter(path, path.parent.name) for path in folder.glob(f"*/{FILE_NAME}"))
    return sorted(chapters, key=lambda chapter: (chapter.place, chapter.name))


def read_chapter(path: Path, name: str) -> Chapter:
    """One of the game's own. `name` is its title, unless it has one. Raises ChapterError."""
    with blaming(path):
        return from_table(parse(small_file(path).decode("utf-8-sig")), name)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what the next three functions raise into a ChapterError."""
    try:
        yield
    except (OSError, ValueError, RecursionError) as error:
        raise ChapterError(f"{path}: {cause_of(error)}") from error


def small_file(path: Path) -> bytes:
    if not path.is_file() or path.stat().st_size > _MOST_KILOBYTES * 1000:
        raise ValueError(_("It is not a text file of at most {0} KB.").format(_MOST_KILOBYTES))
    return path.read_bytes()


def parse(text: str) -> dict[str, Any]:
    with suppress(RecursionError):
        if not _DEEP_KEY.search(text):
            return tomllib.loads(re.sub("\r+\n?", "\n", text))
    raise ValueError(_("Its keys or lists are nested too deeply."))


def from_table(table: dict[str, Any], name: str) -> Chapter:
    table = {"title": name} | table
    if _read_table({"format": table.pop("format", FORMAT)}, {"format": _count})["format"] > FORMAT:
        raise ValueError(_("It comes from a newer version of the game."))
    return Chapter(name, **_read_table(table, _CHAPTER))


_Reader = Callable[[Any], Any]


def _read_table(table: object, readers: Mapping[str, _Reader]) -> dict[str, Any]:
    values = {}
    for name, value in _of(dict)(table).items():
        if name not in readers:
            sentence = _('"{name}" is unknown. The game knows {known}.')
            raise ValueError(sentence.format(name=name, known=", ".join(readers)))
        try:
            values[name] = readers[name](value)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
    return values


def _of(kind: type, holds: Callable[[Any], object] = lambda _value: True) -> _Reader:
    def read(value: object) -> object:
        if type(value) is not kind or not holds(value):
            raise ValueError(_("{value} is not allowed here.").format(value=repr(value)[:60]))
        return value

    return read


def _several(read: _Reader, holds: Callable[[Any], object] = lambda _items: True) -> _Reader:
    return lambda items: tuple(map(read, _of(list, holds)(items)))


def _colour(value: object) -> Colour:
    text = _of(str, re.compile("#[0-9a-fA-F]{6}").fullmatch)(value)
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


_count = _of(int, lambda number: number >= 0)
_REGION: dict[str, _Reader] = {
    "stones": _several(_several(_colour, lambda pair: len(pair) == 2), bool),
    "slab": _of(int, lambda percent: 40 <= percent <= 200),
    "veins": _colour,
    "air": _colour,
    "light": _colour,
    "growth": Growth,
    "landmark": Landmark,
    "music": _of(str, re.compile(r"[\w-]*").fullmatch),  # a name, and never a path
}
_CHAPTER: dict[str, _Reader] = {
    "title": _of(str),
    "author": _of(str),
    "description": _of(str),
    "order": _several(_of(str)),
    "place": _count,
    "after": _several(_of(str)),
    "cleared": lambda table: {name: _count(count) for name, count in _of(dict)(table).items()},
    "beside": _several(_of(str)),
    "first_alone": _of(bool),
    "veiled_first": _of(bool),
    "open_at_once": _count,
    "optional_last": _count,
    "stars_for_last": _count,
    "cleared_for_last": _count,
    "ending": Ending,
    "region": lambda table: Region(**_read_table(table, _REGION)),
}
KEYS, REGION_KEYS = ("format", *_CHAPTER), (*_REGION,)
