"""A tile layer's numbers, from every encoding, never unpacked past the layer's size."""

import binascii
import struct
import sys
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from resonance_cave.tiled import fields
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.limits import MAX_PAINTED_CELLS, MAX_STORED_CELLS

_BYTES_A_CELL = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
# Tiled's smallest chunk is 4 x 4. Counting no less bounds the number of chunks as well.
_LEAST_CELLS = 16


class Patch(NamedTuple):
    """A whole layer, or one chunk of an infinite one."""

    x: int
    y: int
    width: int
    gids: Sequence[int]


class TileData:
    def __init__(self) -> None:
        self._cells_left = MAX_STORED_CELLS
        self._tiles_left = MAX_PAINTED_CELLS

    def patches(self, layer: Element, infinite: bool) -> Iterator[Patch]:
        name = layer.get("name", "")
        data = layer.find("data")
        if data is None:  # Tiled opens such a layer as empty.
            return
        for chunk in data.findall("chunk"):
            yield self._patch(name, chunk, chunk, data)
        unpainted = not len(data) and not (data.text or "").strip()
        if data.find("chunk") is None and not unpainted:
            yield self._patch(name, layer, data, data)

    def _patch(self, name: str, area: Element, content: Element, data: Element) -> Patch:
        width, height = (fields.integer(area, side, least=1) for side in ("width", "height"))
        cells = width * height
        self._cells_left -= max(cells, _LEAST_CELLS)
        if self._cells_left < 0:
            raise Refusal("too_many_cells", MAX_STORED_CELLS)
        encoding, text = data.get("encoding", ""), content.text or ""
        gids: Sequence[int]
        if encoding == "csv":
            gids = _from_csv(name, text, width, height)
        elif encoding == "base64":
            gids = _from_base64(name, text, data.get("compression", ""), cells)
        elif not encoding:
            tiles = content.findall("tile")
            _expect(name, len(tiles), cells)
            gids = _numbers(name, [tile.get("gid", "0") for tile in tiles])
        else:
            raise Refusal("unknown_encoding", name, encoding)
        self._tiles_left -= cells - gids.count(0)
        if self._tiles_left < 0:
            raise Refusal("too_many_tiles", MAX_PAINTED_CELLS)
        x, y = (fields.integer(area, axis, 0, least=None) for axis in "xy")
        return Patch(x, y, width, gids)


def _expect(name: str, found: int, cells: int) -> None:
    if found != cells:
        raise Refusal("wrong_cell_count", name, found, cells)


def _numbers(name: str, texts: list[str]) -> list[int]:
    try:
        gids = list(map(int, texts))
    except ValueError:
        raise Refusal("bad_tile_number", name) from None
    if min(gids) < 0 or max(gids) >= 2**32:
        raise Refusal("bad_tile_number", name)
    return gids


def _from_csv(name: str, text: str, width: int, height: int) -> list[int]:
    text = text.strip().removesuffix(",")
    # Tiled ignores line ends, but a short row beside a long one shifts every tile between them.
    if height > 1 and text.count("\n") == height - 1:
        for y, row in enumerate(text.split("\n")):
            length = row.strip().strip(",").count(",") + 1 if row.strip() else 0
            if length != width:
                raise Refusal("wrong_row_length", name, y, length, width)
    _expect(name, text.count(",") + 1 if text else 0, width * height)
    return _numbers(name, text.split(","))


def _from_base64(name: str, text: str, compression: str, cells: int) -> tuple[int, ...]:
    size = cells * _BYTES_A_CELL
    try:
        packed = binascii.a2b_base64(
            text.encode("ascii").translate(None, b" \t\r\n"), strict_mode=True
        )
    except ValueError:
        raise Refusal("damaged_layer", name) from None
    raw = _unpack(name, packed, compression, size) if compression else packed
    if len(raw) % _BYTES_A_CELL:
        raise Refusal("damaged_layer", name)
    _expect(name, len(raw) // _BYTES_A_CELL, cells)
    return struct.unpack(f"<{cells}I", raw)


def _unpack(name: str, packed: bytes, compression: str, size: int) -> bytes:
    if compression in ("zlib", "gzip"):
        raw, complete = _inflate(packed, size + 1)
    elif compression == "zstd":
        raw, complete = _unzstd(packed, size + 1)
    else:
        raise Refusal("unknown_encoding", name, compression)
    if len(raw) > size:
        raise Refusal("unpacks_too_far", name, size // _BYTES_A_CELL)
    if not complete:
        raise Refusal("damaged_layer", name)
    return raw


def _inflate(packed: bytes, most: int) -> tuple[bytes, bool]:
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        return stream.decompress(packed, most), stream.eof
    except zlib.error:
        return b"", False


def _unzstd(packed: bytes, most: int) -> tuple[bytes, bool]:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    stream = zstd.ZstdDecompressor()
    try:
        return stream.decompress(packed, most), stream.eof
    except zstd.ZstdError:
        return b"", False
