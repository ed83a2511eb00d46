import os


def test_a_save_is_wholly_on_the_disk_before_it_takes_the_files_name(
    store, progress_file, monkeypatch
):
    synced = []

    def fsync(descriptor):
        status = os.fstat(descriptor)
        synced.append((status.st_ino, status.st_size, progress_file.exists()))

    monkeypatch.setattr(os, "fsync", fsync)
    store.record_win("01", "f", "rr")
    saved = progress_file.stat()
    assert (saved.st_ino, saved.st_size, False) in synced
