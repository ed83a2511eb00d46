"""Damage that is still valid JSON, edits by hand, and saving beside the frame."""

import json
import threading
from threading import Event

import pytest

from resonance_cave.storage import Attempt, Store, Trouble, disk


def edit(path, old, new):
    text = path.read_text("ascii")
    assert old in text
    path.write_text(text.replace(old, new), "ascii")


@pytest.fixture
def played(store):
    store.keep_attempt("two", Attempt("f", "rr"))
    store.keep("puzzle", "marks")
    store.record_win("one", "print", "rrr")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"scores"', '"scoses"'),
        ('"one"', '"onf"'),
        ('"print"', '"prinu"'),
        ('"moves": 3', '"moves": 7'),
        ('"attempts"', '"attemqts"'),
        ('"two"', '"twp"'),
        ('"puzzle"', '"pvzzle"'),
    ],
)
def test_what_only_the_backup_holds_is_never_lost(played, progress_file, old, new):
    edit(progress_file, old, new)
    store = Store()
    assert [notice.code for notice in store.take_notices()] == [Trouble.RESTORED]
    store.record_win("three", "f", "r")
    again = Store()
    assert again.score("one", "print") == (3, "rrr", "print")
    assert (again.attempt("two").moves, again.kept("puzzle")) == ("rr", "marks")
    assert again.take_notices() == []


def test_an_emptied_history_comes_back(played, progress_file):
    progress_file.write_text('{"format": 1}', "ascii")
    assert Store().score("one").moves == 3


def test_a_damaged_name_in_the_settings_comes_back(store, settings_file):
    edit(settings_file, "save_progress", "save_progresz")
    assert Store().settings.save_progress


def test_edits_by_hand_hold(played, store, progress_file, settings_file):
    store.change_settings(volume=10, text_size=130)
    settings_file.write_text('{"format": 1, "save_progress": true, "volume": 20}', "ascii")
    content = json.loads(progress_file.read_bytes())
    content["scores"]["added"], content["kept"] = content["scores"]["one"], {}
    progress_file.write_text(json.dumps(content), "ascii")
    store = Store()
    assert (store.settings.volume, store.settings.text_size) == (20, 100)
    assert (store.score("added").moves, store.kept("puzzle"), store.take_notices()) == (3, None, [])


def test_in_a_window_a_win_does_not_wait_for_the_disk(store, monkeypatch):
    slow_disk, replace = Event(), disk.replace
    monkeypatch.setattr(disk, "replace", lambda *a, **k: slow_disk.wait(30) and replace(*a, **k))
    store.may_wait = False
    store.record_win("one", "f", "rr")
    store.record_win("two", "f", "r")
    assert (store.score("two").moves, Store().score("one")) == (1, None)
    slow_disk.set()
    store.flush()
    assert [Store().score(level).moves for level in ("one", "two")] == [2, 1]


def test_a_win_during_a_save_is_written_with_no_further_call(store, monkeypatch):
    slow_disk, replace = Event(), disk.replace
    monkeypatch.setattr(disk, "replace", lambda *a, **k: slow_disk.wait(30) and replace(*a, **k))
    store.may_wait = False
    store.record_win("one", "f", "rr")
    store.record_win("two", "f", "r")
    slow_disk.set()
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join(30)
    assert [Store().score(level).moves for level in ("one", "two")] == [2, 1]


def test_a_kill_before_the_backup_is_written_is_no_damage(played, store, progress_file):
    backup = progress_file.with_name("progress.json.bak")
    behind = backup.read_bytes()
    store.keep_attempt("two", None)
    store.keep_attempt("three", Attempt("f", "l"))
    store.record_win("two", "f", "rrr")
    backup.write_bytes(behind)
    again = Store()
    assert (again.take_notices(), again.attempt("two")) == ([], None)
    assert again.attempt("three").moves == "l"
