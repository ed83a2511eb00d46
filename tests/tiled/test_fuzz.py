"""Whatever a file holds, the answer is a reading or our own error."""

import json
import os
import shutil
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resonance_cave.gravity.notation import picture
from resonance_cave.tiled import UnreadableMap, read_map, write_par
from resonance_cave.words.tiled.problems import describe
from tests.tiled.maps import FORMS

EXAMPLES = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "200")))
XML = ["infinite_negative", "templates", "objects_rune_override", "enc_zstd", "enc_xml", "groups"]
XML += ["embedded", "collection", "enc_zlib", "prop_class_map"]
JSON = ["json_embedded", "json_enc_zlib", "json_objects_rune_override"]
TAGS = "map layer data chunk tile tileset group objectgroup object properties property image"
NAMES = (
    "width height x y gid firstgid id source template type class name value visible offsetx "
    "rotation encoding compression infinite tilewidth tilecount spacing data layers chunks "
    "objects tiles tileproperties properties tileoffset image"
)
WORDS = "-1 0 1 3 1.5 1e9 1e400 1e-320 nan 4294967295 rock rune par csv base64 zlib . .. map group"
names = st.sampled_from(NAMES.split())
texts = st.sampled_from(["", "9" * 5000, *WORDS.split()]) | st.text(max_size=5)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    shutil.copytree(FORMS / "support", folder / "support")
    return folder / "map.tmx"


def assert_handled(path, content):
    path.write_bytes(content)
    try:
        reading = read_map(path)
    except UnreadableMap as error:
        assert str(error).encode("utf-8").startswith(bytes(path))
        return
    assert len(picture(reading.sketch)) == reading.sketch.height
    assert all(describe(problem) for problem in reading.problems)
    if reading.level:
        write_par(path, 77)
        after = read_map(path).level
        assert (picture(after), after.hints, after.par) == (
            picture(reading.level),
            reading.level.hints,
            77,
        )


def records(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from records(item)


@EXAMPLES
@given(st.sampled_from([f"{n}.tmx" for n in XML] + [f"{n}.tmj" for n in JSON]), st.data())
def test_damaged_bytes(path, name, data):
    content = (FORMS / name).read_bytes()
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.integers(0, 12))
    assert_handled(path, content[:start] + data.draw(st.binary(max_size=4)) + content[end:])


@EXAMPLES
@given(st.sampled_from(XML), st.data())
def test_strange_xml(path, name, data):
    root = ElementTree.parse(FORMS / f"{name}.tmx").getroot()
    elements = list(root.iter())
    for _ in range(data.draw(st.integers(1, 4))):
        element = elements[data.draw(st.integers(0, len(elements) - 1))]
        match data.draw(st.integers(0, 4)):
            case 0:
                element.tag = data.draw(st.sampled_from(TAGS.split()))
            case 1:
                element.text = data.draw(texts)
            case 2:
                element.attrib.pop(data.draw(names), None)
            case _:
                element.set(data.draw(names), data.draw(texts))
    assert_handled(path, ElementTree.tostring(root))


@EXAMPLES
@given(st.sampled_from(JSON), st.data())
def test_strange_json(path, name, data):
    document = json.loads((FORMS / f"{name}.tmj").read_bytes())
    found = list(records(document))
    for _ in range(data.draw(st.integers(1, 3))):
        record = found[data.draw(st.integers(0, len(found) - 1))]
        record[data.draw(names | st.sampled_from(sorted(record)))] = data.draw(values)
    assert_handled(path, json.dumps(document).encode("ascii"))
