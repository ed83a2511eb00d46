import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from resonance_cave import resources
from resonance_cave.cli import main
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.packs.installed import read_pack
from resonance_cave.storage import folders
from resonance_cave.tiled import load_level, write_map
from tests.packs.folders import add, contents, counts, listed, paint

FORMAT_1 = Path(__file__).with_name("format-1")


def pack(folder, out):
    return main(["pack", str(folder), str(out)])


def test_a_pack_arrives_in_natural_order_with_proved_pars(designed, tmp_path):
    before = contents(designed)
    assert pack(designed, tmp_path / "sent.zip") == 0
    assert contents(designed).items() > before.items()
    assert contents(designed).keys() - before.keys() == {"pack-id.toml"}
    shutil.rmtree(designed)
    added = add(tmp_path / "sent.zip")
    assert listed() == {"Höhlen 洞窟": ["cave 1.tmx", "cave 2.tmx", "cave 10.tmx"]}
    assert [load_level(added.where / f"cave {n}.tmx").par for n in (1, 2, 10)] == [1, 2, 10]


def test_the_same_folder_gives_the_same_bytes(designed, tmp_path):
    copy = shutil.copytree(designed, tmp_path / "elsewhere" / designed.name)
    pack(designed, tmp_path / "one.zip")
    for path in copy.iterdir():
        os.utime(path, (1e9, 1e9))
    pack(copy, tmp_path / "other.zip")
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "other.zip").read_bytes()


def test_an_unpacked_zip_needs_nothing_from_outside(designed, tmp_path):
    paint(designed / "more", "deeper", 3)
    pack(designed, tmp_path / "sent.zip")
    shutil.rmtree(designed)
    zipfile.ZipFile(tmp_path / "sent.zip").extractall(tmp_path / "unpacked")
    deeper = tmp_path / "unpacked" / designed.name / "more" / "deeper.tmx"
    assert 'source="../cave.tsx"' in deeper.read_text(encoding="utf-8")
    assert (deeper.parents[1] / "cave.png").is_file()
    assert load_level(deeper).par == 3


def test_faulty_and_impossible_levels_stop_it_by_name(designed, tmp_path, capsys):
    write_map(parse_picture(["@#X"]), designed / "walled.tmx")
    (designed / "torn.tmx").write_text("<map", encoding="utf-8")
    shutil.copy(paint(designed, "twin", 4), designed / "twin.xml")
    assert pack(designed, tmp_path / "sent.zip") == 1
    said = "".join(capsys.readouterr())
    assert all(name in said for name in ("walled.tmx", "torn.tmx", "twin.xml"))
    assert not (tmp_path / "sent.zip").exists()


def test_the_small_file_gives_words_and_order(designed, tmp_path):
    toml = 'title = "Deep"\nauthor = "Zoë"\norder = ["cave 10", "CAVE 2.tmx"]\n'
    (designed / "pack.toml").write_text(toml, encoding="utf-16")
    pack(designed, tmp_path / "sent.zip")
    found = read_pack(add(tmp_path / "sent.zip").where, folders())
    assert (found.chapter.title, found.chapter.author) == ("Deep", "Zoë")
    assert [level.title for level in found.levels] == ["cave 10", "cave 2", "cave 1"]


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('title = "x"\nTitle = "y"', "twice"),
        pytest.param("a." * 45_000 + "a=1", "too deeply", id="key"),
        pytest.param("[" + "'a' . " * 9000 + "a]", "too deeply", id="table"),
        pytest.param("a=" + "[" * 9000, "too deeply", id="list"),
        ('order = ["lost"]', "lost"),
        ("format = 2", "newer"),
        ("=", "line"),
    ],
)
def test_a_mistake_in_the_small_file_is_named(designed, tmp_path, capsys, toml, cause):
    (designed / "pack.toml").write_text(toml, encoding="utf-8")
    assert pack(designed, tmp_path / "sent.zip") == 2
    assert cause in capsys.readouterr().err


def test_a_chapter_of_the_journey_is_a_pack_as_it_stands():
    assert counts(add(resources.LEVELS / "side-caves")) == (6, 0, 0)


def test_add_answers_in_json_and_goes_on_past_a_missing_path(designed, capsys):
    assert main(["add", str(designed / "gone.zip"), str(designed), "--json"]) == 2
    refusal, answer = map(json.loads, capsys.readouterr().out.splitlines())
    assert "gone.zip" in refusal["error"]
    assert (answer["pack"], answer["added"], answer["updated"]) == (designed.name, 3, 0)


def test_a_pack_stored_in_format_1_opens_and_updates():
    stored = shutil.copytree(FORMAT_1 / "Shallows", folders().packs / "Shallows")
    found = read_pack(stored, folders())
    assert (found.chapter.author, found.chapter.open_at_once) == ("Zoë", 1)
    assert [(level.name, level.par) for level in found.levels] == [("id:first", 2), ("second", 3)]
    added = add(FORMAT_1 / "Shallows")
    assert (added.added, added.set_aside) == (0, [])


def test_a_pack_stored_in_format_2_keeps_its_id_and_its_history():
    stored = shutil.copytree(FORMAT_1.with_name("format-2") / "Tarn", folders().packs / "Tarn")
    found = read_pack(stored, folders())
    assert (len(found.id), found.own) == (16, set())
    assert [(level.title, len(level.earlier)) for level in found.levels] == [("1", 0), ("2", 1)]
    assert [path.name for path in found.removed] == ["2.tmx"]
