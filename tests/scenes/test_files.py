import os
import subprocess
import sys

import pytest

from resonance_cave.scenes.files import show_folder
from resonance_cave.shell import clipboard, desktop
from tests.scenes.helpers import words_on


def open_with_exit_code(robot, monkeypatch, folder, code):
    """The opener outlasts the call, as a real one does."""
    command = [sys.executable, "-c", f"import sys; sys.stdin.read(); sys.exit({code})"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as opener:
        monkeypatch.setattr(desktop, "show_folder", lambda _folder: opener)
        show_folder(robot.game, folder)
        robot.run_for(1)
    robot.run_for(1)


def test_an_opener_that_fails_leaves_the_path_ready_to_copy(robot, monkeypatch, tmp_path):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    open_with_exit_code(robot, monkeypatch, tmp_path, 3)
    assert str(tmp_path.resolve()) in words_on(robot.game.scene)
    robot.click_on("copy-path")
    assert copied == [str(tmp_path.resolve())]


def test_an_opener_that_works_needs_no_words(robot, monkeypatch, tmp_path):
    open_with_exit_code(robot, monkeypatch, tmp_path, 0)
    assert len(robot.game.scenes) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows always has Explorer")
def test_with_no_opener_the_path_is_shown(robot, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    show_folder(robot.game, tmp_path)
    assert "would not open" in words_on(robot.game.scene)


def test_explorer_is_given_the_resolved_path(monkeypatch, tmp_path):
    opened = []
    (tmp_path / "a").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "startfile", opened.append, raising=False)
        desktop.show_folder(tmp_path / "a" / ".." / "b")
    assert opened == [tmp_path.resolve() / "b"]
