"""Tile objects: their templates, their order, and where their centres are."""

import math
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from resonance_cave.tiled import fields
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.files import Files, blaming
from resonance_cave.tiled.limits import MAX_OBJECTS
from resonance_cave.tiled.tilesets import TILE_NUMBER, Numbering, Shelf, TileInfo, Vector

_INHERITED = ("gid", "width", "height", "rotation", "visible")


class TileObject(NamedTuple):
    """`kind` and `traits` are the object's own, where it overrides its tile's."""

    centre: Vector
    tile: TileInfo
    kind: str
    traits: dict[str, str]


class _Template(NamedTuple):
    attributes: dict[str, str]
    kind: str
    traits: dict[str, str]
    numbering: Numbering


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
        """The visible ones, from the bottom to the top. Shapes and text are notes."""
        elements = layer.findall("object")
        self._objects_left -= len(elements)
        if self._objects_left < 0:
            raise Refusal("too_many_objects", MAX_OBJECTS)
        if layer.get("draworder") != "index":
            elements.sort(key=lambda element: fields.number(element, "y", 0))
        return [found for element in elements if (found := self._tile_object(element))]

    def _tile_object(self, own: Element) -> TileObject | None:
        if not fields.flag(own, "visible", True):
            return None
        template = self._template(own.get("template", ""))
        merged = Element("object", template.attributes | own.attrib)
        gid = fields.integer(merged, "gid", 0)
        if not gid & TILE_NUMBER or not fields.flag(merged, "visible", True):
            return None
        tile = (self._numbering if "gid" in own.attrib else template.numbering).tile(gid)
        return TileObject(
            self._centre(merged, tile),
            tile,
            fields.class_of(own) or template.kind,
            template.traits | fields.traits(own),
        )

    def _centre(self, element: Element, tile: TileInfo) -> Vector:
        reach = []
        for axis, side in enumerate(("width", "height")):
            natural = max(1, tile.size[axis] or self._cell_size[axis])
            size = fields.number(element, side, 0) or natural
            reach.append(size * (0.5 - tile.anchor[axis] + tile.offset[axis] / natural))
        # An object turns about its anchor, clockwise on the screen.
        angle = math.radians(fields.number(element, "rotation", 0))
        cos, sin = math.cos(angle), math.sin(angle)
        return (
            fields.number(element, "x", 0) + reach[0] * cos - reach[1] * sin,
            fields.number(element, "y", 0) + reach[0] * sin + reach[1] * cos,
        )

    def _template(self, source: str) -> _Template:
        if source not in self._templates:
            path = self._files.find(source, self._path)
            if path is None:
                raise Refusal("missing_template", source)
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
                )
        return self._templates[source]
