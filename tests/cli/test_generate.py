import json
from dataclasses import replace
from functools import cache

import pytest

from resonance_cave.cli import main
from resonance_cave.gravity.codes import decode
from resonance_cave.gravity.model import mirrored_cells, rising_cells
from resonance_cave.tasks import gravity as tasks
from resonance_cave.tiled import load_level, write_map

_cave_for = cache(tasks.make_cave)


@pytest.fixture(autouse=True)
def each_cave_is_made_once(monkeypatch):
    monkeypatch.setattr(tasks, "make_cave", lambda *which, pulse: _cave_for(*which))


def generate(path, seed=1, *more):
    return main(["generate", "--difficulty", "easy", "--seed", str(seed), str(path), *more])


def test_the_map_comes_with_its_tileset_and_reads_back_as_printed(tmp_path, capsys):
    path = tmp_path / "new folder" / "cave.tmx"
    assert generate(path, 1, "--json") == main(["show", "--json", str(path)]) == 0
    made, shown = map(json.loads, capsys.readouterr().out.splitlines())
    assert shown.items() <= made.items()
    assert decode(made["code"]) == load_level(path)
    assert 'source="cave.tsx"' in path.read_text("utf-8")
    assert {file.name for file in path.parent.iterdir()} == {"cave.tmx", "cave.tsx", "cave.png"}


def test_a_cave_with_elements_reads_back_and_counts_as_untouched(tmp_path, capsys):
    path = tmp_path / "cave.tmx"
    assert generate(path, 1, "--with", "Pumice", "--with", "mirror", "--json") == 0
    made, cave = json.loads(capsys.readouterr().out), load_level(path)
    assert made["elements"] == ["mirror", "pumice"]
    assert mirrored_cells(cave.rocks) and rising_cells(cave.rocks) and decode(made["code"]) == cave
    assert generate(path) == 0


def test_an_untouched_cave_is_replaced(tmp_path):
    path = tmp_path / "out.tmx"
    assert generate(path, 1) == generate(path, -3) == 0
    assert load_level(path) == _cave_for("easy", -3, ())


@pytest.mark.parametrize("change", [{"title": "Mine"}, {"earth": frozenset()}, {"hints": ("?",)}])
def test_a_refined_cave_is_replaced_only_by_force(tmp_path, capsys, change):
    path = tmp_path / "out.tmx"
    generate(path)
    write_map(refined := replace(load_level(path), **change), path, tmp_path / "cave.tsx")
    assert (generate(path), load_level(path)) == (2, refined)
    assert "--force" in capsys.readouterr().err
    assert (generate(path, 1, "--force"), load_level(path)) == (0, _cave_for("easy", 1, ()))


def test_a_place_that_cannot_be_written_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert generate(tmp_path / "file" / "out.tmx") == 2
    assert "out.tmx: The map cannot be written" in capsys.readouterr().err
