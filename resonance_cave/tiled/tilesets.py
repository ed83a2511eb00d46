"""From a tile's number to what the tile is, through embedded, external and missing tilesets."""

import math
import struct
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from xml.etree.ElementTree import Element

from resonance_cave import resources
from resonance_cave.tiled import fields
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.files import Files, blaming
from resonance_cave.tiled.limits import MAX_DIFFERENT_TILES, MAX_FILES

Vector = tuple[float, float]

# The top four bits flip and turn a tile, which changes nothing about what it is.
TILE_NUMBER = 0x0FFFFFFF

_OUR_NAMES = {resources.TILESET.stem + suffix for suffix in (".tsx", ".tsj", ".json", ".xml")}
_ANCHORS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


class TileInfo(NamedTuple):
    """`anchor` is the point of the tile, in fractions of its size, that an object's x, y give."""

    kind: str = ""
    rune: str = ""
    mirror: str = ""
    misspelt: str = ""  # a property that was meant to be one of those two
    size: Vector = (0.0, 0.0)
    anchor: Vector = _ANCHORS["bottomleft"]
    offset: Vector = (0.0, 0.0)
    unknown_number: int | None = None

    @property
    def meaning(self) -> tuple[str, str, str]:
        return self.kind, self.rune, self.mirror


@dataclass(frozen=True, slots=True)
class Tileset:
    """Tiles below `count` exist even if the file says nothing about them.

    That may be missing or stale, so past it `recount` asks the image, as Tiled does.
    """

    described: dict[int, Element]
    count: int
    plain: TileInfo
    recount: Callable[[], float]
    _tiles: dict[int, TileInfo | None] = field(default_factory=dict, init=False)

    def tile(self, id: int) -> TileInfo | None:
        if id not in self._tiles:
            self._tiles[id] = self._read_tile(id)
        return self._tiles[id]

    def _read_tile(self, id: int) -> TileInfo | None:
        element = self.described.get(id)
        if element is None:
            return self.plain if id < self.count or id < self.recount() else None
        image = element.find("image")
        size = self.plain.size if image is None else _size(image, self.plain.size)
        traits = fields.traits(element)
        return self.plain._replace(
            kind=fields.class_of(element),
            rune=traits.get("rune", ""),
            mirror=traits.get("mirror", ""),
            misspelt=fields.misspelt_trait(element),
            size=_size(element, size),
        )


def read_tileset(
    element: Element, find_image: Callable[[str], Path | None] = lambda _source: None
) -> Tileset:
    size = fields.number(element, "tilewidth", 0), fields.number(element, "tileheight", 0)
    plain = TileInfo(size=size)
    plain = plain._replace(anchor=_ANCHORS.get(element.get("objectalignment", ""), plain.anchor))
    if (shift := element.find("tileoffset")) is not None:
        plain = plain._replace(offset=(fields.number(shift, "x", 0), fields.number(shift, "y", 0)))
    described = {fields.integer(tile, "id"): tile for tile in element.findall("tile")}
    image = element.find("image")
    if image is None:  # a collection of images, whose ids may have gaps
        return Tileset(described, 0, plain, int)
    count = max(
        fields.integer(element, "tilecount", 0), _count(element, size, _size(image, (0, 0)))
    )

    @cache
    def recount() -> float:
        path = find_image(image.get("source", ""))
        if path and (pixels := _png_size(path)):
            return _count(element, size, pixels)
        # With nothing to go by, a tile that is not described is taken for decoration.
        return 0 if count and not path else math.inf

    return Tileset(described, count, plain, recount)


def _size(element: Element, default: Vector) -> Vector:
    return fields.number(element, "width", default[0]), fields.number(element, "height", default[1])


def _count(tileset: Element, tile_size: Vector, image_size: Vector) -> int:
    margin, spacing = fields.integer(tileset, "margin", 0), fields.integer(tileset, "spacing", 0)
    columns, rows = (
        max(0, int((whole - margin + spacing) // max(1, tile + spacing)))
        for whole, tile in zip(image_size, tile_size, strict=True)
    )
    return columns * rows


def _png_size(path: Path) -> Vector | None:
    """From its header alone."""
    with suppress(OSError, struct.error):
        if path.is_file():
            with path.open("rb") as file:
                signature, width, height = struct.unpack(">8s8xII", file.read(24))
            return (width, height) if signature == b"\x89PNG\r\n\x1a\n" else None
    return None


class Shelf:
    """Reads each external tileset once, however many templates refer to it."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._read: dict[Path, Tileset] = {}

    def read(self, tileset: Element, file: Path) -> Tileset:
        return read_tileset(
            tileset, lambda source: self._files.find(source, file) if source else None
        )

    def refusal_for(self, source: str) -> Refusal:
        return self._files.refusal_for(source, "missing_tileset")

    def fetch(self, source: str, referrer: Path) -> Tileset | None:
        if path := self._files.find(source, referrer):
            return self._load(path)
        if PureWindowsPath(source).name.lower() not in _OUR_NAMES:
            return None
        # The lost copy may have had another tile size; with none, a tile fills the map's cell.
        return replace(self._load(resources.TILESET), plain=TileInfo())

    def _load(self, path: Path) -> Tileset:
        if path not in self._read:
            with blaming(path):
                root = self._files.load(path, "tileset")
                if "source" in root.attrib:
                    raise Refusal("tileset_loop")
                self._read[path] = self.read(root, path)
        return self._read[path]


class Numbering:
    """The tile numbers of one map or template. A missing tileset matters only once it is used."""

    def __init__(self, root: Element, path: Path, shelf: Shelf) -> None:
        elements = root.findall("tileset")
        if len(elements) > MAX_FILES:
            raise Refusal("too_many_files", MAX_FILES)
        self._tilesets: dict[int, Tileset | str] = {}
        for element in elements:
            source = element.get("source")
            tileset = (shelf.fetch(source, path) or source) if source else shelf.read(element, path)
            self._tilesets[fields.integer(element, "firstgid", 1, least=1)] = tileset
        self._shelf = shelf
        self._firsts = sorted(self._tilesets)
        self._tiles: dict[int, TileInfo] = {}

    def tile(self, gid: int) -> TileInfo:
        number = gid & TILE_NUMBER
        if number not in self._tiles:
            if len(self._tiles) == MAX_DIFFERENT_TILES:
                raise Refusal("too_many_different_tiles", MAX_DIFFERENT_TILES)
            self._tiles[number] = self._look_up(number) or TileInfo(unknown_number=number)
        return self._tiles[number]

    def _look_up(self, number: int) -> TileInfo | None:
        position = bisect_right(self._firsts, number)
        if not position:
            return None
        first = self._firsts[position - 1]
        tileset = self._tilesets[first]
        if isinstance(tileset, str):
            raise self._shelf.refusal_for(tileset)
        return tileset.tile(number - first)
