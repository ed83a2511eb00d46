import errno
import io
import os
import re
import shutil
import stat
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from resonance_cave import resources
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.tiled import (
    MapError,
    load_level,
    our_tileset,
    provide_tileset,
    write_map,
    write_par,
)
from tests.tiled.maps import FORMS, layer, save, tileset, tmx

EVERYTHING = parse_picture(["@aAbbccddeef6", "#::::::::::::", "O%*..........", "#############"])
texts = st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]) | st.sampled_from('\n\t<&"'))


@given(text=texts.filter(str.strip))
def test_a_written_level_loads_as_itself(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "written.tmx"
    level = replace(EVERYTHING, title=text, goal="]]>", tutorial="t", hints=(text,), par=3, id="x")
    write_map(level, path)
    assert load_level(path) == level


def test_released_tile_numbers_never_change(tmp_path):
    data = '<data encoding="csv">1,2,3,4,5,6,7,7,8,8,9,9,10,10,11,11,12,12</data>'
    path = save(tmp_path, tmx(layer("." * 18, data=data), size=(18, 1)))
    assert load_level(path) == parse_picture(["#:O*X@aabbccddeeff"])


def test_a_provided_tileset_travels_with_the_map(tmp_path):
    write_map(EVERYTHING, tmp_path / "map.tmx", provide_tileset(tmp_path))
    assert 'source="cave.tsx"' in (tmp_path / "map.tmx").read_text("utf-8")
    assert (tmp_path / "cave.tsx").read_bytes() == resources.TILESET.read_bytes()
    assert (tmp_path / "cave.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", ["cave.tsx", "cave.png"])
def test_a_designers_own_files_are_left_alone(tmp_path, name):
    theirs = save(tmp_path, tileset(), name)
    assert provide_tileset(tmp_path) == provide_tileset(tmp_path) == tmp_path / "tiles-1/cave.tsx"
    assert theirs.read_text("utf-8") == tileset()


def test_a_designers_variant_of_our_tileset_is_used(tmp_path):
    redrawn = resources.TILESET.read_bytes().replace(b"cave.png", b"mine.png")
    theirs = save(tmp_path, redrawn, "cave.tsx")
    assert provide_tileset(tmp_path) == theirs
    assert list(tmp_path.iterdir()) == [theirs]
    assert theirs.read_bytes() == redrawn


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((f"{name}.tmx", "utf-8") for name in ("crlf", "bom", "doctype", "minimized")),
        *((f"{name}.tmx", "utf-8") for name in ("par_string", "prop_case", "prop_class_map")),
        ("utf16_stale_decl.tmx", "utf-16-le"),
        ("map.json", "utf-8"),
    ],
)
def test_storing_par_changes_only_its_digits(tmp_path, name, encoding):
    before = (FORMS / name).read_bytes()
    shutil.copytree(FORMS / "support", tmp_path / "support")
    path = save(tmp_path, before)
    write_par(path, 31415)
    assert load_level(path).par == 31415
    assert path.read_bytes().replace("31415".encode(encoding), "14".encode(encoding)) == before


@pytest.mark.parametrize("name", ["reference.tmx", "map.json"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16-le", "utf-16-be"])
def test_storing_par_keeps_the_encoding(tmp_path, name, encoding):
    text = (FORMS / name).read_text("utf-8").replace("UTF-8", "windows-1252")
    before = (text if encoding == "cp1252" else f"\ufeff{text}").encode(encoding, "replace")
    path = save(tmp_path, before)
    write_par(path, 31415)
    assert load_level(path).par == 31415
    assert path.read_bytes().replace("31415".encode(encoding), "14".encode(encoding)) == before


@pytest.mark.parametrize("name", ["reference.tmx", "crlf.tmx"])
def test_a_new_par_goes_where_tiled_would_put_it(tmp_path, name):
    whole = (FORMS / name).read_bytes()
    path = save(tmp_path, re.sub(rb' *<property name="par".*\n', b"", whole))
    assert load_level(path).par is None
    write_par(path, 14)
    assert path.read_bytes() == whole


def test_a_map_without_properties_gains_them(tmp_path):
    write_map(EVERYTHING, tmp_path / "bare.tmx")
    write_map(replace(EVERYTHING, par=9), tmp_path / "whole.tmx")
    write_par(tmp_path / "bare.tmx", 9)
    assert (tmp_path / "bare.tmx").read_bytes() == (tmp_path / "whole.tmx").read_bytes()


@pytest.mark.parametrize(
    "block",
    [
        "<properties/>",
        '<!-- <property name="par" value="1"/> --><properties></properties>',
        '<properties><property name="par">3</property></properties>',
        '<properties><property name="par" type="bool" value="true"/></properties>',
        "<properties><property name='Par' x=' value=\"1\" />' value='3'/></properties>",
        '<properties><property name="a" type="class"><properties>'
        '<property name="par" value="1"/></properties></property></properties>',
    ],
)
def test_par_in_unusual_xml(tmp_path, block):
    path = save(tmp_path, tmx(block, layer("@..X")))
    write_par(path, 9)
    assert load_level(path).par == 9
    assert path.read_text("utf-8").count('value="1"') == block.count('value="1"')


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", '"properties":[{"name": "par", "type": "int", "value": 9}],'),
        ('"properties": [ ],', '"properties": [{"name": "par", "type": "int", "value": 9}],'),
        ('"properties":{"goal":"par"},', '"properties":{"goal":"par","par":9},'),
        (
            '"properties":[{"value" : "2","name":"Par"}],',
            '"properties":[{"value" : "9","name":"Par"}],',
        ),
    ],
)
def test_par_in_json(tmp_path, before, after):
    frame = '{"layers":[],%s"type":"map"}\n'
    path = save(tmp_path, frame % before)
    write_par(path, 9)
    assert path.read_text("utf-8") == frame % after


def test_a_read_only_map_is_left_alone(tmp_path):
    path = save(tmp_path, tmx(layer("@..X")))
    path.chmod(stat.S_IRUSR)
    with pytest.raises(MapError, match="read-only"):
        write_par(path, 3)
    assert load_level(path).par is None


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege, and there are no modes")
def test_storing_par_keeps_links_and_permissions(tmp_path):
    path = save(tmp_path, tmx(layer("@..X")))
    path.chmod(0o600)
    (tmp_path / "link.tmx").symlink_to(path)
    write_par(tmp_path / "link.tmx", 3)
    assert (load_level(path).par, stat.S_IMODE(path.stat().st_mode)) == (3, 0o600)


def test_a_half_written_tileset_is_removed_where_an_open_file_cannot_be(tmp_path, monkeypatch):
    class OnAFullDisk(io.FileIO):
        def write(self, _content):
            raise OSError(errno.ENOSPC, "No space left on device")

    def unlink_as_windows_does(path):
        if not file.closed:
            raise PermissionError(errno.EACCES, "The file is in use")
        os.remove(path)  # noqa: PTH107

    path = tmp_path / "cave.tsx"
    file = OnAFullDisk(tmp_path / "stand-in", "x")
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Path, "open", lambda path, _mode: path.touch() or file)
        patch.setattr(Path, "unlink", unlink_as_windows_does)
        our_tileset.create(path, b"tiles")
    assert not path.exists()


@pytest.mark.parametrize(
    ("header", "encoding", "title"),
    [
        ("Shift_JIS", "cp932", "はじめての洞窟へようこそ"),
        ("UTF-8", "utf-32", "Zoë"),
        ("UTF-16", "utf-8", "Zoë"),
        ("UTF-8", "cp1252", "Zoë's Höhle"),
    ],
)
def test_a_map_in_an_encoding_that_expat_lacks_opens_and_takes_a_par(
    tmp_path, header, encoding, title
):
    write_map(replace(parse_picture(["@X"]), title=title, par=7), path := tmp_path / "cave.tmx")
    path.write_bytes(before := path.read_text("utf-8").replace("UTF-8", header).encode(encoding))
    write_par(path, 1)
    assert (load_level(path).title, load_level(path).par) == (title, 1)
    assert sum(old != new for old, new in zip(before, path.read_bytes(), strict=True)) == 1
