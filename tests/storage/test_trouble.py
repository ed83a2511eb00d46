"""Damage, full and read-only disks, kills and races, with real files and processes."""

import os
import random
import shutil
import signal
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from threading import Timer

import pytest

from resonance_cave.storage import Notice, Store, Trouble, disk, document
from resonance_cave.words.storage import describe
from tests.processes import python, tell

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")


def codes(store):
    return [notice.code for notice in store.take_notices()]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 300,
        b"\xff\xfe\xfd",
        b'{"format": 1, "scores": {"01": [{"mov',
        b"[]",
        b"{}",
        b"[" * 100_000,
        b'{"format": 1, "scores": []}',
        b'{"format": 1, "scores": {"01": [{"moves": -1, "solution": "", "fingerprint": ""}]}}',
        b'{"format": 1, "attempts": {"01": 3}}',
        b'{"format": 1, "kept": {"puzzle": 3}}',
    ],
    ids=range(11),
)
def test_a_damaged_file_is_set_aside_and_no_score_lost(store, progress_file, damage):
    store.record_win("01", "f", "r")
    store.record_win("02", "f", "rr")
    progress_file.write_bytes(damage)
    fresh = Store()
    [notice] = fresh.take_notices()
    assert notice.code is Trouble.RESTORED
    assert progress_file.with_name(notice.detail).read_bytes() == damage
    assert [fresh.score(level).moves for level in ("01", "02")] == [1, 2]
    assert codes(Store()) == []


def test_each_damaged_file_is_kept(store, settings_file):
    for damage in (b"one", b"two"):
        for file in (settings_file, settings_file.with_name("settings.json.bak")):
            file.write_bytes(damage)
        assert codes(Store()) == [Trouble.DAMAGED]
    kept = sorted(path.read_bytes() for path in settings_file.parent.glob("*.damaged-*"))
    assert kept == [b"one", b"one", b"two", b"two"]


def test_a_missing_file_comes_back_from_its_backup(store, progress_file):
    store.record_win("01", "f", "r")
    progress_file.unlink()
    assert Store().score("01").moves == 1


def test_scores_outlive_their_folder(store, progress_file):
    store.record_win("01", "f", "r")
    shutil.rmtree(progress_file.parent)
    store.record_win("02", "f", "r")
    assert Store().score("01").moves == 1


@pytest.mark.parametrize("name", ["progress.json", "progress.json.bak"])
def test_newer_progress_is_never_overwritten(store, progress_file, name):
    store.record_win("01", "f", "r")
    newer = b'{"format": 2, "scores": "in a form unknown"}'
    progress_file.with_name(name).write_bytes(newer)
    for copy in (store, Store()):
        copy.record_win("02", "f", "rr")
        copy.flush()
        assert copy.score("02").moves == 2
        assert codes(copy) == [Trouble.NEWER_VERSION]
    assert progress_file.with_name(name).read_bytes() == newer


def test_newer_settings_are_never_overwritten(store, settings_file):
    settings_file.write_bytes(b'{"format": 2}')
    fresh = Store()
    fresh.change_settings(volume=3)
    assert (fresh.settings.volume, codes(fresh)) == (3, [Trouble.NEWER_VERSION])
    assert settings_file.read_bytes() == b'{"format": 2}'


def test_a_file_in_the_folders_place_is_reported_once_and_retried(store, progress_file):
    progress_file.parent.write_bytes(b"")
    store.record_win("01", "f", "r")
    store.flush()
    assert codes(store) == [Trouble.CANNOT_WRITE]
    assert not store.has_stored_progress()
    progress_file.parent.unlink()
    store.flush()
    assert codes(store) == [Trouble.SAVED_AGAIN]
    assert Store().score("01").moves == 1


def test_an_unreadable_file_is_left_alone(store, progress_file):
    store.record_win("01", "f", "r")
    progress_file.unlink()
    progress_file.mkdir()
    fresh = Store()
    fresh.record_win("02", "f", "r")
    assert fresh.score("01").moves == 1
    fresh.delete_stored_progress()
    assert codes(fresh) == [Trouble.CANNOT_READ, Trouble.CANNOT_WRITE, Trouble.CANNOT_DELETE]
    assert progress_file.is_dir()


@posix_only
def test_a_full_disk_loses_no_score(store):
    store.record_win("01", "f", "r")
    with python("""
        import resource
        from resonance_cave.storage import Store
        store = Store()
        room = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (40, room[1]))
        store.record_win("02", "f", "rr")
        print(store.take_notices()[0].code.name, flush=True)
        input()
        resource.setrlimit(resource.RLIMIT_FSIZE, room)
        store.flush()
    """) as game:
        assert game.stdout.readline() == "DISK_FULL\n"
        meanwhile = Store()
        assert (meanwhile.score("01").moves, meanwhile.score("02")) == (1, None)
        assert codes(meanwhile) == []
        tell(game)
        assert game.wait() == 0
    assert Store().score("02").moves == 2


@posix_only
def test_a_read_only_folder_loses_no_score(store, progress_file):
    store.record_win("01", "f", "r")
    with python("""
        import os
        from resonance_cave.storage import Store
        store = Store()
        user = os.geteuid()
        store.where.data.chmod(0o555)
        os.seteuid(user or 65534)  # Permissions do not bind root.
        store.record_win("02", "f", "rr")
        print(store.take_notices()[0].code.name, flush=True)
        os.seteuid(user)
        store.where.data.chmod(0o755)
        store.flush()
    """) as game:
        assert game.communicate()[0] == "CANNOT_WRITE\n"
    assert [Store().score(level).moves for level in ("01", "02")] == [1, 2]


@posix_only
def test_a_kill_halfway_through_the_bytes_loses_no_score(store, progress_file):
    store.record_win("01", "f", "r")
    with python("""
        import resource, signal
        from resonance_cave.storage import Store
        store = Store()
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))
        store.record_win("02", "f", "rr")
    """) as game:
        assert game.wait() == -signal.SIGXFSZ
    assert progress_file.with_name("progress.json.tmp").stat().st_size == 40
    fresh = Store()
    fresh.record_win("03", "f", "r")
    assert (Store().score("01").moves, codes(fresh)) == (1, [])


def test_a_kill_at_any_moment_loses_no_finished_win(store):
    chance = random.Random(1)
    finished = []
    for run in range(6):
        with python(
            """
            import itertools
            from resonance_cave.storage import Store
            store = Store()
            for number in itertools.count():
                store.record_win(f"{sys.argv[1]}-{number}", "f", "r" * 2000)
                print(f"{sys.argv[1]}-{number}", flush=True)
            """,
            run,
        ) as game:
            finished.append(game.stdout.readline().strip())
            time.sleep(chance.uniform(0, 0.04))
            game.kill()
            finished += game.stdout.read().split()
        fresh = Store()
        assert codes(fresh) == []
        assert all(fresh.score(level) for level in finished)


def test_racing_copies_lose_nothing(store):
    names = ["volume", "corral_width", "corral_height"]
    code = """
        from resonance_cave.storage import Store
        store, name = Store(), sys.argv[1]
        print(flush=True)
        input()
        for number in range(3, 23):
            store.record_win(f"{name}-{number}", "f", "r")
            store.change_settings(**{name: number})
        store.flush()
    """
    with ExitStack() as stack:
        games = [stack.enter_context(python(code, name)) for name in names]
        for game in games:
            game.stdout.readline()
        for game in games:
            tell(game)
        assert [game.wait() for game in games] == [0, 0, 0]
    fresh = Store()
    assert all(fresh.score(f"{name}-{number}") for name in names for number in range(3, 23))
    assert [getattr(fresh.settings, name) for name in names] == [22, 22, 22]


def test_a_stuck_copy_only_delays_a_save(store, progress_file, monkeypatch):
    monkeypatch.setattr(document, "_LOCK_PATIENCE", 0.02)
    store.record_win("01", "f", "r")
    with disk.locked(progress_file.with_name("progress.json.lock"), 0):
        store.record_win("02", "f", "r")
        assert (Store().score("02"), codes(store)) == (None, [Trouble.CANNOT_WRITE])
    store.flush()
    assert Store().score("02")


def test_a_file_held_open_is_saved_once_it_is_closed(store, progress_file):
    store.record_win("01", "f", "r")
    with progress_file.open("rb"):
        store.record_win("02", "f", "r")
        assert codes(store) == ([Trouble.CANNOT_WRITE] if os.name == "nt" else [])
    store.flush()
    assert Store().score("02")


def test_a_brief_reader_is_waited_for(store, progress_file, monkeypatch):
    monkeypatch.setattr(disk, "_SHARING_PATIENCE", 60)
    store.record_win("01", "f", "r")
    with progress_file.open("rb") as reader:
        Timer(0.1, reader.close).start()
        store.record_win("02", "f", "r")
    assert (Store().score("02").moves, codes(store)) == (1, [])


@pytest.mark.parametrize("code", Trouble)
def test_every_notice_has_a_sentence(code):
    sentence = describe(Notice(code, Path("{odd}") / "progress.json", "the reason"))
    assert sentence.endswith(".")
    assert "progress.json" in sentence or code is Trouble.TURNED_OFF_ELSEWHERE
