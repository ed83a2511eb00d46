"""Tiled's JSON maps, tilesets and templates as the elements that their XML forms have."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.limits import MAX_DEPTH, MAX_FILES, MAX_STORED_CELLS

_Record = dict[str, Any]
_LAYER_TAGS = {"tilelayer": "layer"} | {tag: tag for tag in ("objectgroup", "group", "imagelayer")}


def tree_from_json(document: _Record) -> Element:
    # Tiled 1.0 wrote no "type".
    kind = document.get("type") or ("map" if "layers" in document else "tileset")
    if kind == "map":
        root = _element("map", document)
        # One past the limit is enough for the map to be refused.
        root.extend([_tileset(item) for item in _records(document, "tilesets")[: MAX_FILES + 1]])
        root.extend([_layer(layer, 1) for layer in _records(document, "layers")])
        return root
    if kind == "template":
        root = Element("template")
        if "tileset" in document:
            root.append(_tileset(_record(document, "tileset")))
        root.append(_object(_record(document, "object")))
        return root
    if kind == "tileset" and "tilewidth" in document:
        return _tileset(document)
    raise Refusal("not_tiled")


def _record(parent: _Record, key: str) -> _Record:
    value = parent.get(key, {})
    if not isinstance(value, dict):
        raise Refusal("bad_field", key)
    return value


def _records(parent: _Record, key: str) -> list[_Record]:
    values = parent.get(key, [])
    if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
        raise Refusal("bad_field", key)
    return values


def _attributes(record: _Record) -> dict[str, str]:
    return {
        key: str(value).lower() if isinstance(value, bool) else str(value)
        for key, value in record.items()
        if isinstance(value, str | int | float)
    }


def _element(tag: str, record: _Record) -> Element:
    element = Element(tag, _attributes(record))
    if record.get("properties"):
        if isinstance(record["properties"], dict):  # before Tiled 1.2
            entries = [{"name": name, "value": v} for name, v in record["properties"].items()]
        else:
            entries = _records(record, "properties")
        SubElement(element, "properties").extend(
            [Element("property", _attributes(entry)) for entry in entries]
        )
    return element


def _object(record: _Record) -> Element:
    element = _element("object", record)
    for tag in record.keys() & {"polygon", "polyline"}:
        points = (f"{point.get('x')},{point.get('y')}" for point in _records(record, tag))
        SubElement(element, tag, points=" ".join(points))
    return element


def _with_image(tag: str, record: _Record) -> Element:
    element = _element(tag, record)
    if "image" in record:
        size = {"width": record.get("imagewidth"), "height": record.get("imageheight")}
        SubElement(element, "image", _attributes(size | {"source": record["image"]}))
    return element


def _tileset(record: _Record) -> Element:
    tileset = _with_image("tileset", record)
    if "tileoffset" in record:
        tileset.append(_element("tileoffset", _record(record, "tileoffset")))
    tileset.extend([_with_image("tile", tile) for tile in _tiles(record)])
    return tileset


def _tiles(tileset: _Record) -> list[_Record]:
    if not isinstance(tileset.get("tiles"), dict):
        return _records(tileset, "tiles")
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    tiles, properties = tileset["tiles"], _record(tileset, "tileproperties")
    return [_record(tiles, id) | {"id": id, "properties": properties.get(id)} for id in tiles]


def _layer(record: _Record, depth: int) -> Element:
    tag = _LAYER_TAGS.get(str(record.get("type")))
    if tag is None:
        raise Refusal("bad_field", "type")
    layer = _element(tag, record)
    if tag == "group":
        if depth > MAX_DEPTH:
            raise Refusal("too_deep", MAX_DEPTH)
        layer.extend([_layer(child, depth + 1) for child in _records(record, "layers")])
    elif tag == "objectgroup":
        layer.extend([_object(item) for item in _records(record, "objects")])
    elif tag == "layer":
        data = SubElement(
            layer,
            "data",
            encoding=layer.get("encoding") or "csv",
            compression=layer.get("compression", ""),
        )
        data.text = _data_text(layer.attrib.pop("data", record.get("data", "")))
        for item in _records(record, "chunks"):
            chunk = SubElement(data, "chunk", _attributes(item))
            chunk.text = _data_text(item.get("data", ""))
    return layer


def _data_text(data: object) -> str:
    if isinstance(data, str):
        return data
    if not isinstance(data, list):
        raise Refusal("bad_field", "data")
    if len(data) > MAX_STORED_CELLS:
        raise Refusal("too_many_cells", MAX_STORED_CELLS)
    if set(map(type, data)) <= {int}:
        return repr(data)[1:-1]
    # Tiled also reads 3.0 and "3", which scripts write.
    if not all(isinstance(gid, int | float | str) and "," not in str(gid) for gid in data):
        raise Refusal("bad_field", "data")
    return ",".join(str(gid).removesuffix(".0") for gid in data)
