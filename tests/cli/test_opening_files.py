import shutil

import pytest

from resonance_cave.cli import main
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.corral.solver.screen import Solver
from resonance_cave.scenes.gravity.library.custom import CustomLevels
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.tiled import write_map


@pytest.fixture
def screens(tmp_path, monkeypatch):
    """The screen that each launch came to, in a folder with one of everything."""
    screens = []

    def run(game, speech):
        if isinstance(game.scene, CustomLevels):
            Robot(game).run_until(lambda: game.scene.paths)
        screens.append(type(game.scene))

    monkeypatch.setattr(WholeGame, "run", run)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Höhlen").mkdir()
    write_map(parse_picture(["@.X"]), tmp_path / "Höhlen" / "my cave.tmx")
    shutil.make_archive("caves", "zip", "Höhlen")
    (tmp_path / "puzzle.txt").write_text("cave/5/5/i2h4i5l648k", encoding="utf-8")
    return screens


@pytest.mark.parametrize("name", ["Höhlen/my cave.tmx", "Höhlen", "caves.zip", "puzzle.txt"])
def test_a_file_given_to_the_program_is_dropped_on_the_window(screens, name):
    assert main([name]) == 0
    assert screens == [Solver if name == "puzzle.txt" else CustomLevels]


@pytest.mark.parametrize("arguments", [["chekc"], ["chekc", "Höhlen"]])
def test_a_misspelt_command_is_still_wrong_usage(screens, arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


def test_a_folder_with_the_name_of_a_command_does_not_hide_it(screens, tmp_path):
    (tmp_path / "show").mkdir()
    assert main(["show", "Höhlen/my cave.tmx"]) == 0
    assert screens == []
