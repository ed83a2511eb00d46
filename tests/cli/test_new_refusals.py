import errno
from pathlib import Path

from resonance_cave.cli import main


def test_a_full_disk_is_told_in_a_sentence(tmp_path, monkeypatch, capsys):
    def no_room(*_args, **_options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "mkdir", no_room)
    assert main(["new", str(tmp_path / "caves")]) == 2
    assert "cannot be written: No space left on device." in capsys.readouterr().err
