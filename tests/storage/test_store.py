import json
import shutil
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from resonance_cave.storage import Attempt, Folders, Score, Settings, Store, Trouble, folders

FIXTURES = Path(__file__).parent / "fixtures"


def test_nothing_is_created_until_needed(home):
    store = Store()
    store.record_win("01", "f", "rr")
    store.keep_attempt("02", Attempt("f", "l", 0))
    store.keep("puzzle", "text")
    store.flush()
    store.delete_stored_progress()
    assert store.score("01") == Score(2, "rr", "f")
    assert not store.has_stored_progress()
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="XDG folders")
def test_the_system_folders_are_used(monkeypatch, tmp_path):
    monkeypatch.delenv("RESONANCE_CAVE_HOME")
    for name in ("CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / name))
    assert [path.relative_to(tmp_path).as_posix() for path in folders()[:4]] == [
        "CONFIG/resonance-cave",
        "DATA/resonance-cave",
        "DATA/resonance-cave/levels",
        "STATE/resonance-cave/log",
    ]
    assert folders().documents.name == "Resonance Cave"
    assert not any(tmp_path.iterdir())


def test_format_1_is_read_and_written(home, progress_file):
    shutil.copytree(FIXTURES / "format-1", home)
    store = Store()
    assert store.settings == Settings(
        True, 35, True, True, 150, 120, {"dig": ("key:f", "scan:44")}, True, 10, 12, "hard"
    )
    # Settings that came later take their defaults.
    for field in fields(Settings)[:11]:
        assert getattr(store.settings, field.name) != getattr(Settings(), field.name)
    assert store.score("01") == Score(5, "rrDdl", "new")
    assert store.score("01", "old") == Score(3, "rrD", "old")
    assert store.attempt("02") == Attempt("f", "llU", 2)
    assert store.kept("last-level") == "02"
    before = progress_file.read_bytes()
    store.record_win("01", "new", "rrDdlrl")
    assert progress_file.read_bytes() != before
    assert json.loads(progress_file.read_bytes()) == json.loads(before) | {"revision": 1}
    assert store.take_notices() == []


def test_only_a_shorter_win_is_a_new_best(store):
    wins = [store.record_win("01", "f", moves) for moves in ("rrr", "llll", "ddd", "uu")]
    assert wins == [True, False, False, True]
    assert Store().score("01") == Score(2, "uu", "f")


def test_a_changed_level_keeps_its_old_best_apart(store):
    store.record_win("01", "old", "r")
    assert store.record_win("01", "new", "rrrr")
    for copy in (store, Store()):
        assert copy.score("01") == copy.score("01", "unseen") == Score(4, "rrrr", "new")
        assert copy.score("01", "old").moves == 1
    assert not store.record_win("01", "old", "rr")
    assert store.score("01") == Store().score("01") == Score(1, "r", "old")


def test_attempts_and_texts_wait_for_a_flush(store):
    store.keep_attempt("01", Attempt("f", "lr", 1))
    store.keep("puzzle", "text")
    assert not store.has_stored_progress()
    store.flush()
    assert (Store().attempt("01"), Store().kept("puzzle")) == (Attempt("f", "lr", 1), "text")
    store.keep_attempt("01", None)
    store.keep("puzzle", None)
    store.flush()
    assert (Store().attempt("01"), Store().kept("puzzle")) == (None, None)


def test_a_flush_with_nothing_new_leaves_the_disk_alone(store, home):
    store.keep("puzzle", "text")
    store.flush()
    shutil.rmtree(home)
    store.keep("puzzle", "text")
    store.flush()
    assert not home.exists()


def test_turning_saving_on_merges_with_what_is_stored(store):
    store.record_win("01", "f", "r")
    store.record_win("02", "f", "rrr")
    store.keep("puzzle", "stored")
    store.flush()
    store.change_settings(save_progress=False)
    later = Store()
    assert later.kept("puzzle") is None
    assert not later.record_win("01", "f", "ll")
    later.record_win("02", "f", "ll")
    later.keep_attempt("03", Attempt("f", "d", 0))
    later.flush()
    assert Store().score("02").moves == 3
    later.change_settings(save_progress=True)
    for copy in (later, Store()):
        assert [copy.score(level).moves for level in ("01", "02")] == [1, 2]
        assert (copy.attempt("03").moves, copy.kept("puzzle")) == ("d", "stored")


def test_deleting_leaves_no_trace_on_disk_and_all_in_memory(store, progress_file):
    store.record_win("01", "f", "rr")
    progress_file.write_bytes(progress_file.read_bytes()[:-9])
    store.keep("puzzle", "text")
    store.flush()
    progress_file.with_name("progress.json.tmp").write_bytes(b"{")
    store.change_settings(save_progress=False)
    assert store.has_stored_progress()
    store.delete_stored_progress()
    store.flush()
    assert not store.has_stored_progress()
    assert not any(path.stat().st_size for path in progress_file.parent.iterdir())
    assert Store().score("01") is None
    store.change_settings(save_progress=True)
    assert (Store().score("01").moves, Store().kept("puzzle")) == (2, "text")


def test_bad_settings_fall_back_one_by_one(settings_file):
    bad = {"volume": 101, "fullscreen": 1, "animation_speed": "fast", "corral_width": True}
    bad |= {"save_progress": "yes", "corral_difficulty": [], "keys": {"up": ["w"], "dig": [3]}}
    settings_file.parent.mkdir(parents=True)
    settings_file.write_text(json.dumps({"format": 1, "text_size": 110, **bad}), "utf-8")
    store = Store()
    assert store.settings == Settings(text_size=110, keys={"up": ("w",)})
    store.change_settings(text_size=500, volume=0)
    assert (store.settings.text_size, store.settings.volume) == (110, 0)
    with pytest.raises(TypeError):
        store.change_settings(volum=3)


def test_keys_that_a_later_version_added_are_kept(store, settings_file, progress_file):
    store.record_win("01", "f", "rr")
    for file in (settings_file, progress_file):
        file.write_text(json.dumps(json.loads(file.read_bytes()) | {"later": 1}), "utf-8")
    store.change_settings(volume=1)
    store.record_win("02", "f", "r")
    assert all(json.loads(file.read_bytes())["later"] for file in (settings_file, progress_file))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(store, settings_file, encoding):
    settings_file.write_bytes('{"format": 1,\r\n"volume": 5}\r\n'.encode(encoding))
    assert Store().settings.volume == 5


def test_any_text_and_any_home_will_do(tmp_path):
    where = Folders.under(tmp_path / "Jos\u00e9 [\u0434\u043e\u043c]")
    text = 'уровень "1"\n\0\udcff'
    store = Store(where)
    store.keep(text, text)
    store.change_settings(save_progress=True)
    assert Store(where).kept(text) == text
    assert store.has_stored_progress()


def test_two_copies_keep_each_others_changes(store):
    store.keep("shared", "first")
    store.flush()
    other = Store()
    store.change_settings(volume=10)
    other.change_settings(fullscreen=True)
    store.keep("shared", None)
    store.record_win("01", "f", "r")
    other.keep_attempt("02", Attempt("f", "l", 0))
    other.record_win("01", "f", "rrr")
    fresh = Store()
    assert (fresh.settings.volume, fresh.settings.fullscreen) == (10, True)
    assert fresh.score("01").moves == other.score("01").moves == 1
    assert (fresh.attempt("02").moves, fresh.kept("shared")) == ("l", None)


def test_turning_saving_off_holds_for_another_copy(store):
    store.record_win("01", "f", "r")
    other = Store()
    store.change_settings(save_progress=False)
    store.delete_stored_progress()
    other.record_win("02", "f", "r")
    assert not other.has_stored_progress()
    assert other.settings.save_progress is False
    assert [notice.code for notice in other.take_notices()] == [Trouble.TURNED_OFF_ELSEWHERE]
