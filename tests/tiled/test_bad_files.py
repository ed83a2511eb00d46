"""Files that must be refused, with the file and the cause, and without much memory."""

import gzip
import os
import sys
import tracemalloc
import zlib

import pytest

from resonance_cave.decoding import text_of
from resonance_cave.tiled import UnreadableMap, read_map
from tests.tiled.maps import FORMS, chunk, chunked, layer, objects, packed, properties, save, tmx

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

ENDS = layer("@..X")
LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 9}">' for n in range(12))
JSON_MAP = '{"type":"map","width":4,"height":1,"tilewidth":1,"tileheight":1,"layers":[%s]}'


def data(text, encoding="csv", compression="", rows=("....",)):
    element = f'<data encoding="{encoding}" compression="{compression}">{text}</data>'
    return tmx(layer(*rows, data=element), size=(len(rows[0]), len(rows)))


def full(numbers):
    return layer(*["." * 128] * 128, data=f'<data encoding="base64">{packed(numbers)}</data>')


def bomb(compression, compress):
    return data(packed([], lambda _: compress(bytes(30_000_000))), "base64", compression)


BAD = {
    "is empty": lambda: " \n",
    "not in Tiled's XML": lambda: b"\x89PNG\r\n\x1a\n\xff",
    "not in Tiled's": lambda: "####\n#@X#",
    "not a Tiled map": lambda: (FORMS / "support" / "cave.tsx").read_bytes(),
    "XML is damaged at line 2": lambda: "<map>\n</layer>",
    "JSON is damaged at line 1": lambda: '{"type" "map"}',
    "Entity expansion": lambda: f"<!DOCTYPE map [{LAUGHS}]>" + tmx(properties(title="&e12;")),
    "own declarations": lambda: '<!DOCTYPE map [<!ATTLIST tile a CDATA "b">]>' + tmx(ENDS),
    "Row 1 .* 1 cells": lambda: data("6,5,\n1,\n1,1,1", rows=("..",) * 3),
    "holds 3 cells, but its size needs 4": lambda: data("6,0,5"),
    "holds 5 cells": lambda: data(packed([6, 0, 0, 5, 1]), "base64"),
    "not a tile number": lambda: data("6,-1,0,5"),
    "damaged or cut short": lambda: data(
        packed([6, 0, 0, 5], zlib.compress)[:-4], "base64", "zlib"
    ),
    '"lzma", which is unknown': lambda: data("AAAA", "base64", "lzma"),
    "unpacks to more": lambda: bomb("zlib", zlib.compress),
    "unpacks to more than": lambda: bomb("gzip", gzip.compress),
    "unpacks to more than its": lambda: bomb("zstd", zstd.compress),
    "129 x 1 cells": lambda: tmx(size=(129, 1)),
    "2000000000 x 2000000000": lambda: tmx(ENDS, size=(2_000_000_000,) * 2),
    '"nan" as its "width"': lambda: tmx(size=("nan", 1)),
    "layers are too large": lambda: tmx(ENDS.replace('width="4"', 'width="2000000000"')),
    "spans 900001 x 1": lambda: tmx(chunked(chunk(0, 0, "@"), chunk(900000, 0, "X")), infinite=1),
    "nested too deeply": lambda: tmx("<group>" * 5000, ENDS, "</group>" * 5000),
    "Groups are nested": lambda: JSON_MAP % ('{"type":"group","layers":[' * 20000 + "]}" * 20000),
    "too many layers": lambda: tmx(ENDS * 1001),
    "hold too many tiles": lambda: tmx(*[full([1] * 128**2)] * 11, size=(128, 128)),
    "too many tile numbers": lambda: tmx(
        full(range(128**2)), full(range(128**2, 2 * 128**2)), size=(128, 128)
    ),
    "cells in all": lambda: tmx(*[ENDS] * 999, size=(128, 128)),
    "too many objects": lambda: tmx(objects("<object/>" * 20001)),
    "too many elements": lambda: tmx("<a/>" * 300_001),
    "too many tilesets": lambda: tmx(tilesets='<tileset source="gone.tsx"/>' * 257),
    "limit is 8 MB": lambda: tmx(" " * 9_000_000),
    '"title" is too long': lambda: tmx(properties(title="a" * 20_001)),
    'field "layers"': lambda: JSON_MAP % "3",
    'tileset "gone.tsx" is missing': lambda: tmx(ENDS, tilesets='<tileset source="gone.tsx"/>'),
}


def assert_refused(path, cause):
    with pytest.raises(UnreadableMap, match=cause) as caught:
        read_map(path)
    assert str(caught.value).startswith(f"{path}: ")


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_in_little_memory(tmp_path, cause):
    path = save(tmp_path, BAD[cause]())
    text_of(b"{ }")  # The library's own tables are not the file's doing.
    tracemalloc.start()
    try:
        assert_refused(path, cause)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["reference.tmx", "json_reference.tmj"])
def test_a_half_written_file_is_refused_wherever_it_ends(tmp_path, name):
    content = (FORMS / name).read_bytes().rstrip()
    for length in range(1, len(content), 7):
        assert_refused(save(tmp_path, content[:length]), "cut short")


def test_a_missing_map_and_a_folder(tmp_path):
    assert_refused(tmp_path / "gone.tmx", "does not exist")
    assert_refused(tmp_path, "not a regular file")


@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
def test_a_tileset_that_is_not_a_regular_file(tmp_path, make):
    if not hasattr(os, make):
        pytest.skip("no named pipes here")
    getattr(os, make)(tmp_path / "cave.tsx")
    assert_refused(save(tmp_path, tmx(ENDS)), r"cave\.tsx.*not a regular file")


def test_a_damaged_tileset_is_named_and_not_replaced_by_ours(tmp_path):
    save(tmp_path, "<tileset><tile", "cave.tsx")
    assert_refused(save(tmp_path, tmx(ENDS)), r"cave\.tsx.*cut short")


def test_loops(tmp_path):
    save(tmp_path, '<template><object template="b.tx"/></template>', "a.tx")
    save(tmp_path, '<template><object template="a.tx"/></template>', "b.tx")
    assert_refused(save(tmp_path, tmx(objects('<object template="a.tx"/>'))), r"a\.tx.*loop")
    assert_refused(save(tmp_path, tmx(objects('<object template="map.tmx"/>'))), "not a Tiled temp")
    save(tmp_path, '<tileset source="cave.tsx"/>', "cave.tsx")
    assert_refused(save(tmp_path, tmx(ENDS)), r"cave\.tsx.*loop")
