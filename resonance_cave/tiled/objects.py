"""Tile objects: their templates, their order, and where their centres are."""

import math
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from resonance_cave.tiled import fields
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.files import Files, blaming
from resonance_cave.tiled.limits import MAX_OBJECTS
from resonance_cave.tiled.painting import CLAIM_CLASSES, CLASSES
from resonance_cave.tiled.tilesets import TILE_NUMBER, Numbering, Shelf, TileInfo, Vector

_INHERITED = ("gid", "width", "height", "rotation", "visible", "opacity")
# A shape hangs from its top left corner, and a point has no size.
_SHAPE = TileInfo(size=(1, 1), anchor=(0, 0))


class TileObject(NamedTuple):
    """`kind` and `traits` are the object's own, where it overrides its tile's."""

    centre: Vector
    tile: TileInfo
    kind: str
    traits: dict[str, str]
    misspelt: str
    is_shape: bool
    is_hidden: bool
    is_transparent: bool


class _Template(NamedTuple):
    attributes: dict[str, str]
    kind: str
    traits: dict[str, str]
    numbering: Numbering
    middle: Vector | None = None


def _middle_of_points(element: Element) -> Vector | None:
    """Of the box round a polygon or a polyline, from the object's own position."""
    outline = next((child for child in element if child.tag in ("polygon", "polyline")), None)
    pairs = [] if outline is None else outline.get("points", "").split()
    points = [Element("point", dict(zip("xy", pair.split(","), strict=False))) for pair in pairs]
    if not points:
        return None
    xs, ys = ([fields.number(point, axis) for point in points] for axis in "xy")
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


class Objects:
    def __init__(
        self, path: Path, files: Files, shelf: Shelf, numbering: Numbering, cell_size: Vector
    ) -> None:
        self._path, self._files, self._shelf = path, files, shelf
        self._numbering = numbering
        self._cell_size = cell_size
        self._templates = {"": _Template({}, "", {}, numbering)}
        self._objects_left = MAX_OBJECTS

    def of_layer(self, layer: Element) -> list[TileObject]:
        """From the bottom to the top. Shapes and text are notes, unless they have a game class."""
        elements = layer.findall("object")
        self._objects_left -= len(elements)
        if self._objects_left < 0:
            raise Refusal("too_many_objects", MAX_OBJECTS)
        if layer.get("draworder") != "index":
            elements.sort(key=lambda element: fields.number(element, "y", 0))
        return [found for element in elements if (found := self._object(element))]

    def _object(self, own: Element) -> TileObject | None:
        is_hidden = not fields.flag(own, "visible", True)
        try:
            return self._read_object(own)
        except Refusal:
            if is_hidden:
                return None
            raise

    def _read_object(self, own: Element) -> TileObject | None:
        template = self._template(own.get("template", ""))
        merged = Element("object", template.attributes | own.attrib)
        # As in Tiled, an instance whose gid is 0 has its template's tile.
        gid, numbering = fields.integer(own, "gid", 0), self._numbering
        if not gid & TILE_NUMBER:
            gid, numbering = (
                fields.integer(Element("object", template.attributes), "gid", 0),
                template.numbering,
            )
        kind = fields.class_of(own) or template.kind
        if gid & TILE_NUMBER:
            tile = numbering.tile(gid)
        elif kind in CLASSES or kind in CLAIM_CLASSES:
            tile = _SHAPE
        else:
            return None
        middle = (_middle_of_points(own) or template.middle) if tile is _SHAPE else None
        return TileObject(
            self._centre(merged, tile, middle),
            tile,
            kind,
            template.traits | fields.traits(own),
            fields.misspelt_trait(own),
            is_shape=tile is _SHAPE,
            is_hidden=not fields.flag(merged, "visible", True),
            is_transparent=fields.is_transparent(merged),
        )

    def _centre(self, element: Element, tile: TileInfo, middle: Vector | None) -> Vector:
        reach = []
        for axis, side in enumerate(("width", "height")):
            natural = max(1, tile.size[axis] or self._cell_size[axis])
            size = fields.number(element, side, 0) or natural
            reach.append(size * (0.5 - tile.anchor[axis] + tile.offset[axis] / natural))
        across, down = middle or reach
        # An object turns about its anchor, clockwise on the screen.
        angle = math.radians(fields.number(element, "rotation", 0))
        cos, sin = math.cos(angle), math.sin(angle)
        return (
            fields.number(element, "x", 0) + across * cos - down * sin,
            fields.number(element, "y", 0) + across * sin + down * cos,
        )

    def _template(self, source: str) -> _Template:
        if source not in self._templates:
            path = self._files.find(source, self._path)
            if path is None:
                raise self._files.refusal_for(source, "missing_template")
            with blaming(path):
                root = self._files.load(path, "template")
                element = root.find("object")
                if element is None:
                    raise Refusal("not_a_template")
                if "template" in element.attrib:
                    raise Refusal("template_loop")
                self._templates[source] = _Template(
                    {name: value for name, value in element.items() if name in _INHERITED},
                    fields.class_of(element),
                    fields.traits(element),
                    Numbering(root, path, self._shelf),
                    _middle_of_points(element),
                )
        return self._templates[source]
