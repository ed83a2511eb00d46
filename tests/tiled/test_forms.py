"""One level, saved in every way."""

import gzip
import json
import shutil
import unicodedata

import pytest

from resonance_cave.gravity.notation import picture
from resonance_cave.tiled import MapError, find_maps, load_level, read_map
from tests.tiled.maps import FORMS, gids, layer, packed, save, seen, tileset, tmx

INDEX = dict(
    line.split("\t")[:2] for line in (FORMS / "index.tsv").read_text("utf-8").splitlines()[1:]
)
CAUSES = {
    "isometric.tmx": "is isometric",
    "mailed/alone_templates.tmx": 'template "support/t6.tx" is missing',
    "prop_enum_int.tmx": 'rune "0" is unknown',
}
REFERENCE = (FORMS / "reference.tmx").read_text("utf-8")


@pytest.mark.parametrize("name", sorted(INDEX.keys() - CAUSES.keys()))
def test_a_saving_loads_as_the_same_level(name):
    assert INDEX[name] != "refuse"
    reading = read_map(FORMS / name)
    level = reading.level
    assert reading.problems == ()
    assert json.loads((FORMS / "expected.json").read_bytes()) == {
        "picture": picture(level),
        "title": level.title,
        "goal": level.goal,
        "hints": list(level.hints),
        "par": level.par,
    }


@pytest.mark.parametrize("name", CAUSES)
def test_a_refusal_names_the_file_and_the_cause(name):
    assert INDEX[name] != "same"
    with pytest.raises(MapError, match=CAUSES[name]) as caught:
        load_level(FORMS / name)
    assert str(FORMS / name) in str(caught.value)


@pytest.mark.parametrize(
    "content",
    [
        REFERENCE.encode("utf-16-be"),
        REFERENCE.encode("utf-16"),
        b"\xef\xbb\xbf\r\n" + REFERENCE.encode("utf-8"),
        REFERENCE.replace("UTF-8", "windows-1252").encode("cp1252", "xmlcharrefreplace"),
        REFERENCE.replace("\n", "\r").encode("utf-8"),
        b"\n\n" + REFERENCE.encode("utf-8"),
        (FORMS / "map.json").read_text("utf-8").encode("utf-8-sig"),
        (FORMS / "map.json").read_text("utf-8").encode("utf-16"),
    ],
    ids=range(8),
)
def test_other_encodings_and_a_misleading_suffix(tmp_path, content):
    assert load_level(save(tmp_path, content)) == load_level(FORMS / "reference.tmx")


def test_a_layer_with_no_data_is_empty(see):
    assert see(layer("@..X"), layer("....", data="")) == (["@..X"], [])


def test_gzip(see):
    data = (
        f'<data encoding="base64" compression="gzip">{packed(gids("@*#X"), gzip.compress)}</data>'
    )
    assert see(layer("....", data=data)) == (["@*#X"], [])


def test_json_with_groups_chunks_templates_and_class_properties(tmp_path):
    template = {
        "type": "template",
        "tileset": {"firstgid": 1, "source": "cave.tsx"},
        "object": {"gid": 3, "properties": [{"name": "Rune", "type": "string", "value": "C"}]},
    }
    save(tmp_path, json.dumps(template), "rock.tj")
    chunks = [{"x": -4, "y": -1, "width": 4, "height": 1, "data": packed(gids("@..X"))}]
    rocks = [{"template": "rock.tj", "x": x, "y": 0} for x in (-64, -48)]
    layers = [
        {"type": "tilelayer", "encoding": "base64", "compression": "", "chunks": chunks},
        {"type": "tilelayer", "chunks": []},
        {"type": "group", "offsetx": 16, "layers": [{"type": "objectgroup", "objects": rocks}]},
        {"type": "tilelayer", "visible": False, "width": 1, "height": 1, "data": [1]},
    ]
    document = {
        "type": "map",
        "infinite": True,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "cave.tsx"}],
        "properties": [{"name": "music", "type": "class", "value": {"title": "Not this"}}],
        "layers": layers,
    }
    path = save(tmp_path, json.dumps(document), "map.tmj")
    assert seen(path) == (["@ccX"], [])
    assert load_level(path).title == ""


def test_json_from_before_tiled_1_2(tmp_path):
    tiles = {"0": {"type": "player"}, "1": {"type": "exit"}, "2": {"type": "rock"}}
    document = {
        "width": 4,
        "height": 1,
        "tilewidth": 16,
        "tileheight": 16,
        "properties": {"title": "Old", "par": 3},
        "tilesets": [{"firstgid": 1, "tiles": tiles, "tileproperties": {"2": {"rune": "b"}}}],
        "layers": [{"type": "tilelayer", "width": 4, "height": 1, "data": [1, 2.0, "3", 3]}],
    }
    level = load_level(save(tmp_path, json.dumps(document)))
    assert (picture(level), level.title, level.par) == (["@Xbb"], "Old", 3)


def test_a_tileset_is_found_in_another_case_and_spelling_of_accents(tmp_path):
    folder = unicodedata.normalize("NFD", "Höhle")
    save(tmp_path, tileset(), f"{folder}/more.tsx")
    reference = '<tileset firstgid="4" source="HÖHLE\\More.TSX"/>'
    assert seen(save(tmp_path, tmx(layer("*..."), tilesets=reference)))[0] == ["*..."]


@pytest.mark.parametrize("source", ["C:\\Users\\Ann\\Cave.tsx", "../../gone/cave.tsj"])
def test_a_mailed_map_falls_back_on_our_tileset(see, source):
    reference = f'<tileset firstgid="1" source="{source}"/>'
    assert see(layer("@ffX"), tilesets=reference) == (["@ffX"], [])


def test_sources_include_what_is_missing(tmp_path):
    shutil.copytree(FORMS / "support", tmp_path / "support")
    path = save(tmp_path, (FORMS / "templates.tmx").read_bytes())
    names = {"map.tmx", "cave.tsx", "t3.tx", "t6.tx", "t7.tx"}
    assert {source.name for source in read_map(path).sources} == names
    (tmp_path / "support" / "cave.tsx").unlink()
    assert tmp_path / "support" / "cave.tsx" in read_map(path).sources
    (tmp_path / "support" / "t7.tx").unlink()
    with pytest.raises(MapError) as caught:
        read_map(path)
    assert tmp_path / "support" / "t7.tx" in caught.value.sources


def test_find_maps_takes_maps_and_nothing_else():
    assert {path.relative_to(FORMS).as_posix() for path in find_maps(FORMS)} == set(INDEX)


def test_find_maps_counts_naturally_and_skips_dot_files(tmp_path):
    for name in ("10.tmx", "2.TMX", "._2.tmx", ".git/3.tmx", "sub/1.tmj", "notes.json"):
        save(tmp_path, "", name)
    assert [path.name for path in find_maps(tmp_path)] == ["2.TMX", "10.tmx", "1.tmj"]
