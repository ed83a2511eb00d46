"""From a tile's number to what the tile is, through embedded, external and missing tilesets."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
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
    size: Vector = (0.0, 0.0)
    anchor: Vector = _ANCHORS["bottomleft"]
    offset: Vector = (0.0, 0.0)
    unknown_number: int | None = None

    @property
    def meaning(self) -> tuple[str, str, str]:
        return self.kind, self.rune, self.mirror


@dataclass(frozen=True, slots=True)
class Tileset:
    """Tiles below `count` exist even if the file says nothing about them."""

    described: dict[int, Element]
    count: int
    plain: TileInfo
    _tiles: dict[int, TileInfo | None] = field(default_factory=dict, init=False)

    def tile(self, id: int) -> TileInfo | None:
        if id not in self._tiles:
            self._tiles[id] = self._read_tile(id)
        return self._tiles[id]

    def _read_tile(self, id: int) -> TileInfo | None:
        element = self.described.get(id)
        if element is None:
            return self.plain if id < self.count else None
        image = element.find("image")
        size = self.plain.size if image is None else _size(image, self.plain.size)
        traits = fields.traits(element)
        return self.plain._replace(
            kind=fields.class_of(element),
            rune=traits.get("rune", ""),
            mirror=traits.get("mirror", ""),
            size=_size(element, size),
        )


def read_tileset(element: Element) -> Tileset:
    size = fields.number(element, "tilewidth", 0), fields.number(element, "tileheight", 0)
    plain = TileInfo(size=size)
    plain = plain._replace(anchor=_ANCHORS.get(element.get("objectalignment", ""), plain.anchor))
    if (shift := element.find("tileoffset")) is not None:
        plain = plain._replace(offset=(fields.number(shift, "x", 0), fields.number(shift, "y", 0)))
    described = {fields.integer(tile, "id"): tile for tile in element.findall("tile")}
    return Tileset(described, _count(element, size), plain)


def _size(element: Element, default: Vector) -> Vector:
    return fields.number(element, "width", default[0]), fields.number(element, "height", default[1])


def _count(tileset: Element, tile_size: Vector) -> int:
    image = tileset.find("image")
    if image is None:  # a collection of images, whose ids may have gaps
        return 0
    margin, spacing = fields.integer(tileset, "margin", 0), fields.integer(tileset, "spacing", 0)
    columns, rows = (
        max(0, int((whole - margin + spacing) // max(1, tile + spacing)))
        for whole, tile in zip(_size(image, (0, 0)), tile_size, strict=True)
    )
    return fields.integer(tileset, "tilecount", 0) or columns * rows


class Shelf:
    """Reads each external tileset once, however many templates refer to it."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._read: dict[Path, Tileset] = {}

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
                self._read[path] = read_tileset(root)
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
            tileset = (shelf.fetch(source, path) or source) if source else read_tileset(element)
            self._tilesets[fields.integer(element, "firstgid", 1, least=1)] = tileset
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
            raise Refusal("missing_tileset", tileset)
        return tileset.tile(number - first)
