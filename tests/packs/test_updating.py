from contextlib import suppress
from pathlib import Path

import pytest

from resonance_cave.jobs import TaskError
from resonance_cave.packs import library
from resonance_cave.packs import update as updating
from resonance_cave.storage import disk, folders
from resonance_cave.tiled import load_level
from tests.packs.folders import add, contents, counts, listed, paint


def test_an_update_counts_its_levels_and_drops_those_withdrawn(designed):
    assert counts(add(designed)) == (3, 0, 0)
    assert counts(add(designed)) == (0, 0, 3)
    paint(designed, "cave 2", 5)
    paint(designed, "cave 3", 3)
    (designed / "cave 10.tmx").unlink()
    assert counts(add(designed)) == (1, 1, 1)
    assert listed() == {designed.name: ["cave 1.tmx", "cave 2.tmx", "cave 3.tmx"]}


def test_a_renamed_level_with_an_id_is_the_same_level(designed):
    path = paint(designed, "old name", 4, id="mine")
    add(designed)
    path.rename(path.with_stem("new name"))
    assert counts(add(designed)) == (0, 0, 4)
    assert "old name.tmx" not in listed()[designed.name]


def test_an_update_keeps_every_map_that_the_player_edited_or_made(designed):
    mine = add(designed).where
    for name, steps in (("cave 1", 7), ("cave 2", 8), ("cave 10", 9), ("my own", 6)):
        paint(mine, name, steps)
    paint(designed, "cave 2", 5)
    (designed / "cave 10.tmx").unlink()
    assert add(designed).set_aside == ["cave 2 (my edit).tmx"]
    steps = {path.stem: load_level(path).width - 1 for path in mine.glob("*.tmx")}
    assert steps == {"cave 1": 7, "cave 2": 5, "cave 2 (my edit)": 8, "cave 10": 9, "my own": 6}
    add(designed)
    assert {path.stem for path in mine.glob("*.tmx")} == steps.keys()


def test_a_map_that_arrives_broken_leaves_its_last_good_version(designed):
    mine = add(designed).where
    (designed / "cave 2.tmx").write_text("<map", encoding="utf-8")
    (error,) = add(designed).errors
    assert "cave 2.tmx" in str(error)
    assert load_level(mine / "cave 2.tmx").width == 3


def test_a_full_disk_leaves_the_old_pack_whole(designed, monkeypatch):
    add(designed)
    before, write = contents(folders().packs), disk.replace

    def fill_up(path, *args, **options):
        if path.name == "cave 10.tmx":
            raise OSError(28, "No space left on device")
        write(path, *args, **options)

    paint(designed, "cave 1", 4)
    monkeypatch.setattr(disk, "replace", fill_up)
    with pytest.raises(TaskError, match="No space"):
        add(designed)
    assert contents(folders().packs) == before


def test_a_death_between_the_two_renames_is_undone_by_the_next_look(designed, monkeypatch):
    add(designed)
    before, rename = contents(folders().packs), Path.rename

    def die(path, target):
        if path.name.startswith(".new-"):
            raise KeyboardInterrupt
        return rename(path, target)

    paint(designed, "cave 1", 4)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", die)
        patch.setattr(library, "_tidy", lambda _library: None)
        add(designed)
    assert not (folders().packs / designed.name).exists()
    assert designed.name in listed()
    assert contents(folders().packs) == before


def test_each_edit_is_kept_however_a_language_names_it(designed, monkeypatch):
    monkeypatch.setattr(updating, "_", lambda _english: "my {name}")
    mine = add(designed).where
    for edit, update in ((7, 3), (8, 4)):
        paint(mine, "cave 2", edit)
        paint(designed, "cave 2", update)
        add(designed)
    steps = {path.stem: load_level(path).width - 1 for path in mine.glob("*cave 2*.tmx")}
    assert steps == {"cave 2": 4, "my cave 2": 7, "my cave 2 2": 8}


def test_a_removed_link_to_a_folder_is_never_written_through(designed, tmp_path):
    own = paint(tmp_path / "own", "cave 1", 9).parent
    link, before = folders().packs / designed.name, contents(own)
    link.parent.mkdir(parents=True)
    with suppress(OSError):
        link.symlink_to(own, target_is_directory=True)
    if not link.is_symlink():  # Wine reports success, and makes none.
        pytest.skip("this account may not make links")
    library.remove_pack(link)
    assert counts(add(designed)) == (3, 0, 0)
    assert contents(own) == before


def test_a_pack_cannot_name_a_file_outside_the_game_as_its_music(designed):
    description = designed / "pack.toml"
    description.write_text('region.music = "side-caves"', encoding="utf-8")
    assert counts(add(designed)) == (3, 0, 0)
    description.write_text('region.music = "../../elsewhere"', encoding="utf-8")
    with pytest.raises(TaskError, match=r"music: .* is not allowed"):
        add(designed)
