import stat
import struct
import unicodedata
import zipfile
import zlib

import pytest

from resonance_cave.jobs import TaskError
from resonance_cave.packs import zips
from tests.packs.folders import add, contents, counts, listed, paint, zip_of

MAPS = ["cave 1.tmx", "cave 2.tmx", "cave 10.tmx"]


@pytest.mark.parametrize("top", ["", "Caves/", "Caves\\", "Downloads/Caves/"])
def test_with_or_without_a_top_folder_it_is_the_same_pack(designed, tmp_path, top):
    files = {top + name: data for name, data in contents(designed).items()}
    add(zip_of(tmp_path / "Caves.zip", files))
    assert counts(add(zip_of(tmp_path / "Caves (1).ZIP", files))) == (0, 0, 3)
    assert listed() == {"Caves": MAPS}


def test_finders_litter_and_its_way_with_accents_change_nothing(designed, tmp_path):
    add(designed)
    top = unicodedata.normalize("NFD", designed.name)
    files = {f"{top}/": b"", ".DS_Store": b"\0"}
    for name, data in contents(designed).items():
        files |= {f"{top}/{name}": data, f"__MACOSX/{top}/._{name}": b"\0\5\x16\7"}
    added = add(zip_of(tmp_path / "Archive.zip", files))
    assert (counts(added), added.errors) == ((0, 0, 3), [])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Höhlen", "cp437"),
        ("Höhlen 洞窟", "utf-8"),
        ("Grottes d'été", "cp850"),
        ("Пещеры", "cp866"),
        ("洞窟のパズル", "cp932"),
    ],
)
def test_names_in_an_older_encoding_are_read(designed, tmp_path, name, encoding):
    raw = name.encode(encoding)
    stand_in = "Q" * len(raw)
    files = {f"{stand_in}/{file}": data for file, data in contents(designed).items()}
    path = zip_of(tmp_path / "old.zip", files)
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), raw))
    add(path)
    assert listed() == {name: MAPS}


@pytest.mark.parametrize("is_stale", [False, True])
def test_names_come_from_the_unicode_path_field(tmp_path, is_stale):
    names, files = ["Σπηλιά.tmx", "Łódź.tmx", "Пещера.tmx"], {}
    for number, name in enumerate(names, 1):
        member = zipfile.ZipInfo(f"{number}.tmx")
        field = (
            struct.pack("<BI", 1, zlib.crc32(member.filename.encode()) ^ is_stale) + name.encode()
        )
        member.extra = struct.pack("<HH", 0x7075, len(field)) + field
        files[member] = paint(tmp_path / "made", "level", number).read_bytes()
    add(zip_of(tmp_path / "names.zip", files))
    assert {*listed()["names"]} == ({"1.tmx", "2.tmx", "3.tmx"} if is_stale else {*names})


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    "name", ["../out.tmx", "a/../../out.tmx", "..\\out.tmx", "/out.tmx", "C:\\out.tmx", link("out")]
)
def test_a_name_that_leads_outside_is_refused(designed, tmp_path, name):
    path = zip_of(tmp_path / "sly.zip", contents(designed) | {name: b".."})
    before = contents(tmp_path)
    with pytest.raises(TaskError, match=r"sly\.zip.*outside"):
        add(path)
    assert contents(tmp_path) == before


def test_names_that_windows_forbids_are_made_safe(tmp_path):
    level = paint(tmp_path / "made", "level")
    files = contents(level.parent)
    files["what? no.tmx"] = files["nul.tmx"] = files.pop(level.name)
    add(zip_of(tmp_path / "odd.zip", files))
    assert sorted(listed()["odd"]) == ["_nul.tmx", "what_ no.tmx"]


def test_too_many_files_are_refused(tmp_path):
    path = zip_of(tmp_path / "many.zip", {f"{n}.tmx": b"" for n in range(zips.MOST_FILES + 1)})
    with pytest.raises(TaskError, match=f"more than {zips.MOST_FILES} files"):
        add(path)


def test_too_large_a_size_is_refused_and_a_false_one_gets_no_further(tmp_path):
    size = zips.MOST_MEGABYTES * 2**20 + 1
    path = zip_of(tmp_path / "large.zip", {"a.tmx": bytes(size)})
    with pytest.raises(TaskError, match=f"more than {zips.MOST_MEGABYTES} MB"):
        add(path)
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", size), struct.pack("<I", 10)))
    with pytest.raises(TaskError, match="damaged"):
        add(path)


def test_a_download_cut_short_leaves_the_pack_as_it_was(designed, tmp_path):
    path = zip_of(tmp_path / "Caves.zip", contents(designed))
    add(path)
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(TaskError, match=r"Caves\.zip: It is damaged"):
        add(path)
    assert listed() == {"Caves": MAPS}


def test_a_bad_map_is_named_by_its_place_in_the_zip(designed, tmp_path):
    path = zip_of(tmp_path / "Caves.zip", contents(designed) | {"torn.tmx": b"<map"})
    (error,) = add(path).errors
    assert str(error).startswith(str(path / "torn.tmx"))
