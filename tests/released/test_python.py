"""The stable Python surface is what docs/command-line.md shows."""

import doctest
import re
from pathlib import Path

from resonance_cave import tiled
from resonance_cave.gravity import solver

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "command-line.md"


def test_the_worked_example_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_page_lists_just_what_is_exported():
    table = PAGE.read_text("utf-8").partition("| From | To | Exports |")[2].partition("\n\n")[0]
    listed = set(re.findall(r"`(\w+)`", table)) - {"tiled"}
    assert listed == {*tiled.__all__, *solver.__all__}
