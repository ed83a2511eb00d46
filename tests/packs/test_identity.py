"""Which pack is which, and which score is whose."""

import json
import shutil
from pathlib import Path

import pytest

from resonance_cave.cli import main
from resonance_cave.gravity.notation import fingerprint
from resonance_cave.packs.installed import REMOVED
from resonance_cave.storage import Store, cave_key, folders
from resonance_cave.tasks import collection
from resonance_cave.tiled import load_level
from resonance_cave.tiled.project import create_project
from tests.packs.folders import add, counts, listed, paint

SLIPS = Path(__file__).parent.parent / "data" / "pack-slips"


@pytest.fixture
def bests(capsys):
    def bests():
        capsys.readouterr()
        assert main(["list", "--json"]) == 0
        packs = map(json.loads, capsys.readouterr().out.splitlines())
        return [{level["title"]: level["best"] for level in pack["levels"]} for pack in packs]

    return bests


def win(path, moves):
    store, cave = Store(), fingerprint(load_level(path))
    store.change_settings(save_progress=True)
    store.record_win(cave_key(cave), cave, "r" * moves)


def describe(folder, title, author=""):
    (folder / "pack.toml").write_text(f'title = "{title}"\nauthor = "{author}"', encoding="utf-8")


def send(folder):
    return add(collection.pack(folder, folder.with_name("sent.zip")).file)


def test_two_authors_may_both_call_their_folder_levels(bests):
    for name in ("Red Hollow", "Blue Well", "Red Hollow"):
        add(SLIPS / "namesakes" / f"{name}.zip")
    assert bests() == [{"Drip": None}, {"Ember": None, "Ash": None}]


def test_scores_follow_their_caves_through_renumbering(bests):
    for moves, path in enumerate(sorted(add(SLIPS / "renumbered/v1/Tin.zip").where.glob("*.tmx"))):
        win(path, moves + 10)
    assert counts(add(SLIPS / "renumbered/v2/Tin.zip")) == (1, 0, 3)
    assert bests() == [{"Porch": None, "Gate": 10, "Hall": 11, "Well": 12}]


def test_a_renamed_folder_is_the_same_pack(bests):
    win(add(SLIPS / "renamed/moss-1.0.zip").where / "1.tmx", 3)
    add(SLIPS / "renamed/moss-1.1.zip")
    assert bests() == [{"Tuft": 3, "Frond": None}]


def test_a_second_pack_from_the_same_project_leaves_the_first(tmp_path):
    create_project(folder := tmp_path / "project")
    describe(folder, "Caves", "Ann")
    first = paint(folder, "1", 2)
    send(folder)
    first.unlink()
    paint(folder, "1", 3)
    assert (send(folder).removed, len(listed())) == ([], 2)


def test_by_its_id_a_pack_may_change_its_folder_and_its_title(designed):
    first = send(designed)
    describe(renamed := designed.rename(designed.with_name("other")), "New title", "Ann")
    paint(renamed, "cave 3", 3)
    again = send(renamed)
    assert (again.where, counts(again)) == (first.where, (1, 0, 3))


def test_strangers_who_number_their_ids_alike_are_both_kept(tmp_path):
    for steps, title in ((2, "Ann's"), (3, "Bob's")):
        added = add(paint(tmp_path / title / "levels", "1", steps, id="1", title=title).parent)
    assert (added.resembles, len(listed())) == ("levels", 2)


@pytest.mark.parametrize(("flags", "packs", "removed"), [([], 2, 0), (["--update"], 1, 1)])
def test_in_doubt_the_command_keeps_both_unless_told(designed, capsys, flags, packs, removed):
    add(designed)
    (designed / "cave 10.tmx").unlink()
    assert main(["add", str(designed.rename(designed.with_name("Other"))), "--json", *flags]) == 0
    assert (len(listed()), json.loads(capsys.readouterr().out)["removed"]) == (packs, removed)


def test_an_update_names_what_it_removes_and_keeps_every_cave(designed, capsys):
    mine = add(designed).where
    (designed / "cave 10.tmx").unlink()
    paint(designed, "cave 2", 5)
    main(["add", str(designed)])
    assert "removes 1 level: cave 10." in capsys.readouterr().out
    assert sorted(load_level(path).width - 1 for path in (mine / REMOVED).iterdir()) == [2, 10]


@pytest.mark.parametrize("way", ["folder", "copy", "zip"])
def test_the_players_maps_never_pass_for_the_authors(designed, tmp_path, way):
    mine = send(designed).where
    paint(mine, "cave 1", 7)
    paint(mine, "my own", 8)
    if way == "copy":
        add(shutil.copytree(mine, tmp_path / "copy" / mine.name))
    else:
        send(mine) if way == "zip" else add(mine)
    assert send(designed).removed == []
    assert {path.stem: load_level(path).width - 1 for path in mine.glob("*.tmx")} == {
        "cave 1": 7,
        "cave 2": 2,
        "cave 10": 10,
        "my own": 8,
    }


def test_a_copied_map_is_packed_and_told_from_its_original(designed, bests):
    paint(designed, "gate", 4, id="gate", title="Gate")
    paint(designed, "gate (my edit)", 5, id="gate", title="Gate")
    win(send(designed).where / "gate.tmx", 4)
    assert {*bests()[0].items()} >= {("Gate", None), ("gate", 4)}


@pytest.mark.parametrize("texts", [{"id": "same", "title": "Same"}, {"title": "My first cave"}, {}])
def test_a_loose_level_never_replaces_another_cave(tmp_path, texts):
    for steps in (2, 3, 2, 3):
        add(paint(tmp_path / str(steps), "my-first-cave", steps, **texts))
    assert sorted(load_level(path).width - 1 for path in folders().levels.glob("*.tmx")) == [2, 3]


def test_new_words_update_a_loose_level_even_if_a_namesake_came_first(tmp_path, bests):
    add(paint(tmp_path / "Ann", "cave", 2, title="Ann's"))
    second = add(paint(tmp_path / "Bob", "cave", 3, title="Bob's"))
    win(second.where, 3)
    update = add(paint(tmp_path / "Bob", "cave", 3, title="Bob's", goal="Leave."))
    assert (counts(update), update.where) == ((0, 1, 0), second.where)
    assert bests() == [{"Ann's": None, "Bob's": 3}]


def test_an_update_never_overwrites_a_loose_level_that_the_player_edited(tmp_path):
    mine = add(paint(tmp_path, "cave", 3, id="cave")).where
    paint(mine.parent, "cave", 3, id="cave", goal="My words.")
    assert counts(add(paint(tmp_path, "cave", 3, id="cave", goal="New words."))) == (1, 0, 0)
    assert load_level(mine).goal == "My words."


def test_no_two_packs_have_folders_that_differ_only_in_case(tmp_path):
    for steps, name in ((2, "Caves"), (3, "CAVES")):
        add(paint(tmp_path / str(steps) / name, "1", steps).parent)
    assert sorted(listed()) == ["CAVES (2)", "Caves"]
