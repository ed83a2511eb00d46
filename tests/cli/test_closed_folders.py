"""Paths in a folder that may not be entered. Root may enter any, so it plays another user."""

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from resonance_cave.cli import main
from tests.tiled.maps import layer, save, tmx

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="folders have no modes there")
NOBODY = 65534


@contextmanager
def closed(folder):
    is_root = os.geteuid() == 0
    folder.chmod(0)
    if is_root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        folder.chmod(0o755)


@pytest.fixture
def place(monkeypatch):
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o777)
    save(folder, tmx(layer("@..X")), "shut/map.tmx")
    save(folder, "2..\n...\n...", "shut/grid.txt")
    needy = tmx(layer("@..X"), tilesets='<tileset firstgid="1" source="shut/mine.tsx"/>')
    save(folder, needy, "open/needy.tmx").rename(folder / "needy.tmx")
    monkeypatch.chdir(folder)
    yield folder
    monkeypatch.undo()
    shutil.rmtree(folder)


@pytest.mark.parametrize(
    "command",
    [
        *(f"{name} shut/map.tmx" for name in ("play", "show", "solve", "check")),
        "check shut",
        "check .",
        "show needy.tmx",
        "review shut/map.tmx r",
        "generate shut/new.tmx",
        "new shut/project",
        "corral solve shut/grid.txt",
        "corral print cave/5/5/i2h4i5l648k -o shut/sheet.svg",
    ],
)
def test_the_true_cause_is_given(place, capsys, command):
    # Python itself may lie where that user cannot read, so all is imported beforehand.
    main(["check", "shut/map.tmx"])
    main(["corral", "print", "shut/grid.txt", "-o", "warm.svg"])
    with pytest.raises(SystemExit):
        main([command.split()[0], "--help"])
    capsys.readouterr()
    with closed(place / "shut"):
        assert main(command.split()) == 2
    told = capsys.readouterr().err
    assert "Permission denied" in told and "unexpected" not in told
