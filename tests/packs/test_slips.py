"""Packs as people really save and send them."""

import json
import shutil

import pytest

from resonance_cave.cli import main
from resonance_cave.jobs import TaskError
from resonance_cave.packs import identity, zips
from resonance_cave.storage import folders
from resonance_cave.tasks import collection
from tests.packs.folders import SLIPS, add, contents, counts, paint, zip_of


def installed(path):
    return collection.read_pack(add(path).where, folders())


@pytest.mark.parametrize("name", ["readme-beside/download.zip", "zip-in-zip/wrapped.zip"])
@pytest.mark.parametrize("is_unpacked", [False, True])
def test_a_pack_is_found_in_its_wrapping(tmp_path, name, is_unpacked):
    shutil.unpack_archive(SLIPS / name, tmp_path / "download")
    pack = installed(tmp_path / "download" if is_unpacked else SLIPS / name)
    assert (pack.chapter.title, pack.chapter.author) == ("The Quartz Run", "Designer One")
    assert [level.title for level in pack.levels] == ["Start", "Middle", "End"]
    assert pack.chapter.open_at_once == 1


def test_other_archives_are_to_be_unpacked(tmp_path):
    with pytest.raises(TaskError, match=r"Quartz\.tar\.gz: It is an archive, but not a zip. Unp"):
        add(SLIPS / "tar" / "Quartz.tar.gz")
    with pytest.raises(TaskError, match=r'two\.zip: .* archives such as "a\.zip"'):
        add(zip_of(tmp_path / "two.zip", {"a.zip": b"", "b.zip": b""}))


def test_zips_in_zips_have_an_end(designed, tmp_path):
    path = zip_of(tmp_path / "deep.zip", contents(designed))
    for _ in range(3):
        zip_of(path, {"inner.zip": path.read_bytes()})
    with pytest.raises(TaskError, match="Unpack them"):
        add(path)


@pytest.mark.parametrize("name", ["pack.toml", "Pack.toml", "pack.toml.txt", "PACK.TOML.TXT"])
def test_a_file_from_notepad_is_found_and_read(designed, name):
    shutil.copy(SLIPS / "ansi-pack.toml", designed / name)
    assert installed(designed).chapter.author == "Zoë"


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        *(("Zoë’s Höhlen", name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("Пещеры Ивана", "cp1251"),
        ("洞窟のパズル", "cp932"),
    ],
)
def test_keys_in_any_spelling_and_unknown_ones(designed, title, encoding):
    text = f'Title = "{title}"\r\nopen-at-once = 2\r\nversion = 3\r\n'
    (designed / "pack.toml").write_bytes(text.encode(encoding))
    (warning,) = add(designed).warnings
    assert '"version" is unknown' in warning
    chapter = installed(designed).chapter
    assert (chapter.title, chapter.open_at_once) == (title, 2)


@pytest.mark.parametrize(
    ("toml", "severity", "cause", "code"),
    [
        ('titel = "x"', "warning", "titel", 0),
        ("title = Deep", "error", "line 1", 1),
        ('order = ["lost"]', "error", "lost", 1),
    ],
)
def test_check_tells_of_the_file_once(designed, capsys, toml, severity, cause, code):
    (designed / "Pack.toml").write_text(toml, encoding="utf-8")
    assert main(["check", str(designed), "--json"]) == code
    lines = [*map(json.loads, capsys.readouterr().out.splitlines())]
    (found,) = (each for line in lines for each in line["problems"] if each["code"] == "pack_file")
    assert (len(lines), found["severity"]) == (3, severity)
    assert cause in found["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["", ".txt"])
def test_the_id_survives_notepad(tmp_path, encoding, ending):
    text = identity.id_text("0123abcd").decode().replace("\n", "\r\n")
    (tmp_path / f"pack-id.toml{ending}").write_bytes(text.encode(encoding))
    assert identity.read_id(tmp_path) == "0123abcd"


def test_pack_and_add_agree_on_depth(tmp_path):
    folder, out = tmp_path / "deep", tmp_path / "deep.zip"
    deepest = paint(folder.joinpath(*"a" * zips.DEEPEST), "cave").parent
    collection.pack(folder, out)
    assert counts(add(out)) == (1, 0, 0)
    paint(deepest / "a", "cave")
    for attempt in (
        lambda: collection.pack(folder, out),
        lambda: add(folder),
        lambda: add(zip_of(out, {"a/" * 1200 + "cave.tmx": b""})),
    ):
        with pytest.raises(TaskError, match=r"nested too deeply\. The limit is 16"):
            attempt()


def test_pack_writes_no_zip_that_is_too_large_to_add(designed, tmp_path, monkeypatch):
    monkeypatch.setattr(zips, "MOST_MEGABYTES", 0)
    with pytest.raises(TaskError, match="more than 0 MB"):
        collection.pack(designed, tmp_path / "large.zip")
    assert not (tmp_path / "large.zip").exists()


@pytest.mark.parametrize("command", ["check", "add", "pack"])
def test_folders_without_end_are_refused(designed, monkeypatch, capsys, command):
    monkeypatch.setattr("resonance_cave.tiled.folders.MAX_FOLDER_DEPTH", 20)
    designed.joinpath(*"a" * 21).mkdir(parents=True)
    assert main([command, str(designed)]) == 2
    assert "nested too deeply" in capsys.readouterr().err
