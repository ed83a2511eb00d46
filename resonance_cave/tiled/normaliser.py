"""Any saving of a map, as the one plain form that pytmx reads correctly.

That form is finite and in CSV, with one embedded tileset, no groups, offsets, flips or templates,
and tiles one pixel wide, so that an object's position is its cell. Layer ids give the order.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from resonance_cave.gravity.model import MAX_SIDE, Cell
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.tiled import fields
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.files import Files
from resonance_cave.tiled.layers import Layer, all_layers
from resonance_cave.tiled.limits import MAX_PROBLEMS_OF_A_KIND, MAX_STORED_CELLS
from resonance_cave.tiled.objects import Objects, TileObject
from resonance_cave.tiled.painting import CLAIM_CLASSES
from resonance_cave.tiled.slips import meant
from resonance_cave.tiled.texts import unread_properties, wanted
from resonance_cave.tiled.tile_data import Patch, TileData
from resonance_cave.tiled.tilesets import TILE_NUMBER, Numbering, Shelf, TileInfo, Vector

_Tiles = dict[Cell, int]
_Things = list[tuple[Cell, TileObject]]


class PlainMap(NamedTuple):
    """`origin` is where the level's [0, 0] lies in Tiled. It moves only in an infinite map."""

    tree: Element
    origin: Cell
    problems: list[Problem]
    # Given a class, the name of a layer where such a tile is hidden.
    hiding_place: Callable[[str], str | None]


class _Frame(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def normalise(path: Path, files: Files) -> PlainMap:
    root = files.load(path, "map")
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise Refusal("not_orthogonal", orientation)
    infinite = fields.flag(root, "infinite", False)
    declared = None if infinite else _declared_frame(root)
    cell_size = (
        fields.integer(root, "tilewidth", least=1),
        fields.integer(root, "tileheight", least=1),
    )
    texts = wanted(fields.properties(root))
    shelf = Shelf(files)
    numbering = Numbering(root, path, shelf)
    objects = Objects(path, files, shelf, numbering, cell_size)
    tile_data = TileData()

    # Everything is decoded before any cell is placed, so that a bad file is refused early.
    layers = all_layers(root)

    def decode(layer: Layer) -> tuple[list[Patch], list[TileObject]]:
        if layer.element.tag == "layer":
            return list(tile_data.patches(layer.element, infinite)), []
        return [], objects.of_layer(layer.element) if layer.element.tag == "objectgroup" else []

    decoded = {layer: decode(layer) for layer in layers if layer.seen}
    stack = [
        (
            _place_tiles(patches, layer.offset, cell_size, numbering),
            [(_cell_at(t.centre, layer.offset, cell_size), t) for t in things if not t.is_hidden],
        )
        for layer, (patches, things) in decoded.items()
    ]

    def hiding_place(kind: str) -> str | None:
        for layer in layers:
            with suppress(Refusal):  # What is hidden may be as broken as it likes.
                patches, things = decoded.get(layer) or decode(layer)
                kinds = {t.kind or t.tile.kind for t in things if not t.is_shape}
                if not layer.seen:
                    numbers = {gid & TILE_NUMBER for patch in patches for gid in patch.gids} - {0}
                    kinds.update(numbering.tile(number).kind for number in numbers)
                if kind in kinds and (not layer.seen or any(t.is_hidden for t in things)):
                    return layer.name
        return None

    frame = declared or _painted_frame(stack, numbering)
    # However small a layer's chunks are, pytmx is given the whole frame.
    if sum(frame.width * frame.height for tiles, _ in stack if tiles) > MAX_STORED_CELLS:
        raise Refusal("too_many_cells", MAX_STORED_CELLS)
    builder = _Builder(frame, numbering, texts)
    for tiles, things in stack:
        if tiles:
            builder.add_tiles(tiles)
        if things:
            builder.add_objects(things)
    problems = [*builder.problems, *unread_properties(root, (layer.element for layer in layers))]
    problems += (
        Problem(Severity.WARNING, "transparent_layer", None, (layer.name,))
        for layer in layers
        if fields.flag(layer.element, "visible", True) and fields.is_transparent(layer.element)
    )
    return PlainMap(builder.tree, (frame.left, frame.top), problems, hiding_place)


def _cell_at(point: Vector, offset: Vector, cell_size: Vector) -> Cell:
    # Rounding keeps a turned object that is centred on a grid line from slipping a cell.
    return (
        math.floor(round((point[0] + offset[0]) / cell_size[0], 6)),
        math.floor(round((point[1] + offset[1]) / cell_size[1], 6)),
    )


def _place_tiles(
    patches: list[Patch], offset: Vector, cell_size: Vector, numbering: Numbering
) -> _Tiles:
    def shift(gid: int) -> Cell:
        """A tileset's offset moves a tile to the cell where Tiled draws its middle."""
        tile, (width, height) = numbering.tile(gid), cell_size
        if not any(tile.offset):
            return _cell_at((width / 2, height / 2), offset, cell_size)
        across, down = tile.size[0] or width, tile.size[1] or height
        middle = across / 2 + tile.offset[0], height - down / 2 + tile.offset[1]
        return _cell_at(middle, offset, cell_size)

    shifts = {gid: shift(gid) for patch in patches for gid in set(patch.gids) if gid & TILE_NUMBER}
    return {
        (x + by[0] + index % width, y + by[1] + index // width): gid & TILE_NUMBER
        for x, y, width, gids in patches
        for index, gid in enumerate(gids)
        if gid and (by := shifts.get(gid))
    }


def _declared_frame(root: Element) -> _Frame:
    width, height = (fields.integer(root, side, least=1) for side in ("width", "height"))
    if max(width, height) > MAX_SIDE:
        raise Refusal("map_too_large", width, height, MAX_SIDE)
    return _Frame(0, 0, width, height)


def _painted_frame(stack: list[tuple[_Tiles, _Things]], numbering: Numbering) -> _Frame:
    """Claims are left out, since they must not change the cave."""
    numbers = {number for tiles, _ in stack for number in tiles.values()}
    claims = {number for number in numbers if numbering.tile(number).kind in CLAIM_CLASSES}
    cells = [cell for tiles, _ in stack for cell, number in tiles.items() if number not in claims]
    cells += [
        cell
        for _, things in stack
        for cell, thing in things
        if not (thing.is_shape or thing.is_transparent or thing.tile.kind in CLAIM_CLASSES)
    ]
    xs, ys = {x for x, _ in cells} or {0}, {y for _, y in cells} or {0}
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if max(width, height) > MAX_SIDE:
        raise Refusal("painting_too_large", width, height, MAX_SIDE)
    return _Frame(min(xs), min(ys), width, height)


class _Builder:
    """Builds the plain tree, and reports the tiles that have no place in it."""

    def __init__(self, frame: _Frame, numbering: Numbering, texts: dict[str, str]) -> None:
        self._frame, self._numbering = frame, numbering
        self._size = {"width": str(frame.width), "height": str(frame.height)}
        self.tree = Element("map", self._size, tilewidth="1", tileheight="1")
        _add_properties(self.tree, texts)
        self._tileset = SubElement(self.tree, "tileset", firstgid="1")
        self._gids: dict[tuple[str, str, str], str] = {TileInfo().meaning: "0"}
        self._unknown_numbers: set[int] = set()
        self._strays: set[Cell] = set()
        self.problems: list[Problem] = []

    def add_tiles(self, tiles: _Tiles) -> None:
        left, top, width, height = self._frame
        gids = ["0"] * (width * height)
        known: dict[int, str] = {}
        for (x, y), number in tiles.items():
            if not (0 <= x - left < width and 0 <= y - top < height):
                self._stray((x, y), self._numbering.tile(number).kind)
                continue
            if number not in known:
                known[number] = self._gid(self._numbering.tile(number), (x - left, y - top))
            gids[(y - top) * width + x - left] = known[number]
        layer = SubElement(self.tree, "layer", self._size, id=str(len(self.tree)))
        SubElement(layer, "data", encoding="csv").text = ",".join(gids)

    def add_objects(self, things: _Things) -> None:
        left, top, width, height = self._frame
        layer = SubElement(self.tree, "objectgroup", id=str(len(self.tree)))
        for (x, y), thing in things:
            cell = x - left, y - top
            if not (0 <= cell[0] < width and 0 <= cell[1] < height):
                self._stray((x, y), thing.kind or thing.tile.kind)
                continue
            is_no_tile = thing.is_shape and thing.kind not in CLAIM_CLASSES
            if is_no_tile or thing.is_transparent:
                code = "shape_is_no_tile" if is_no_tile else "transparent_object"
                self.problems.append(Problem(Severity.WARNING, code, cell, (thing.kind,)))
                continue
            gid = self._gid(TileInfo(thing.kind) if thing.is_shape else thing.tile, cell)
            self._note_misspelling(thing.misspelt, cell)
            element = SubElement(
                layer, "object", x=str(cell[0]), y=str(cell[1]), gid=gid, type=thing.kind
            )
            if thing.traits:
                _add_properties(element, thing.traits)

    def _gid(self, tile: TileInfo, cell: Cell) -> str:
        number = tile.unknown_number
        if number is not None and number not in self._unknown_numbers:
            self._unknown_numbers.add(number)
            self.problems.append(Problem(Severity.ERROR, "unknown_tile", cell, (number,)))
        self._note_misspelling(tile.misspelt, cell)
        meaning = tile.meaning
        if meaning not in self._gids:
            entry = SubElement(self._tileset, "tile", id=str(len(self._tileset)), type=tile.kind)
            _add_properties(entry, {"rune": tile.rune, "mirror": tile.mirror})
            self._gids[meaning] = str(len(self._tileset))
        return self._gids[meaning]

    def _note_misspelling(self, name: str, cell: Cell) -> None:
        if name:
            details = name, meant(name, fields.TRAITS)
            self.problems.append(Problem(Severity.WARNING, "misspelt_property", cell, details))

    def _stray(self, position: Cell, kind: str) -> None:
        if kind and position not in self._strays and len(self._strays) <= MAX_PROBLEMS_OF_A_KIND:
            self._strays.add(position)
            self.problems.append(Problem(Severity.WARNING, "outside_the_map", None, position))


def _add_properties(element: Element, values: dict[str, str]) -> None:
    block = SubElement(element, "properties")
    for name, value in values.items():
        SubElement(block, "property", name=name, value=value)
