import errno
import os
from pathlib import Path

import pytest

from resonance_cave.cli import main
from resonance_cave.tiled import provide_tileset
from tests.packs.folders import contents, paint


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


@pytest.mark.parametrize(
    "command",
    [
        "corral print cave/5/5/i2h4i5l648k -o {}.pdf",
        "corral print cave/5/5/i2h4i5l648k -o {}.svg",
        "generate --difficulty easy --seed 1 --force {}.tmx",
        "show first.tmx --png {}.png",
        "pack . {}.zip",
    ],
)
def test_a_failed_command_leaves_the_file_that_was_there(command, tmp_path, monkeypatch):
    def fill_up(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.chdir(paint(tmp_path / "maps", "first").parent)
    words = [word.format(tmp_path / "out") for word in command.split()]
    Path(words[-1]).write_bytes(b"mine")
    provide_tileset(tmp_path)
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", fill_up)
    assert main(words) == 2
    assert contents(tmp_path) == before
