import json

import pytest

from resonance_cave.cli import main
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.tiled import load_level, write_map
from resonance_cave.tiled.painting import Painting, Tile
from resonance_cave.words.tiled.problems import describe

ROWS = ["...######", "@a:#@a.*X", "X#####.##"]
KINDS = {"#": "wall", "@": "player", "X": "exit", "*": "crystal", ".": ""}


@pytest.fixture
def ask(tmp_path, capsys):
    write_map(parse_picture(ROWS), path := tmp_path / "linked.tmx")

    def run(command, *arguments):
        assert main([command, str(path), *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_linked_map_comes_back_whole(tmp_path):
    level = parse_picture(["@1#@*X#@a&"])
    write_map(level, tmp_path / "linked.tmx")
    assert load_level(tmp_path / "linked.tmx") == level


def test_the_commands_know_the_chambers(ask):
    shown = ask("show")
    assert (shown["picture"], shown["starts"]) == (ROWS, [[0, 1], [4, 1]])
    replayed = ask("replay", "d")
    assert (replayed["player"], replayed["chamber"], replayed["crystals"]) == ([4, 1], 1, [[7, 1]])
    reviewed = ask("review", "d")
    assert (reviewed["ruined_by"], reviewed["chamber"]) == (1, 0)
    checked = ask("check")
    assert (checked["verdict"], checked["link_matters"]) == ("optimal", True)


@pytest.mark.parametrize(
    ("row", "errors"),
    [
        ("@X#@X#@X", []),
        ("@X#*", []),
        ("@@X#@X", [("several_figures", 0), ("several_figures", 1)]),
        ("@X#X@X", [("exits_in_one_chamber", 3), ("exits_in_one_chamber", 5)]),
        ("@X#@.", [("miner_without_exit", 3)]),
        ("@X#@X#@X#@X", [("too_many_chambers", 9)]),
        ("@X#@X#X#*", [("exit_without_miner", 6), ("crystal_without_miner", 8)]),
    ],
)
def test_each_error_has_its_cell(row, errors):
    painting = Painting(len(row), 1)
    for x, symbol in enumerate(row):
        painting.paint((x, 0), Tile(KINDS[symbol]))
    _, problems = painting.finish()
    assert [(problem.code, problem.cell[0]) for problem in problems] == errors
    assert all(describe(problem).endswith(".") for problem in problems)
