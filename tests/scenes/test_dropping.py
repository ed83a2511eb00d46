import shutil

import pytest

from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.corral.solver.screen import Solver
from resonance_cave.scenes.gravity.library.custom import CustomLevels
from resonance_cave.tiled import write_map
from tests.packs.folders import SLIPS, listed
from tests.scenes.corral.helpers import drop


@pytest.mark.parametrize("route", [(), ("Cave Puzzle", "How to play"), ("play",)], ids=str)
def test_a_pencil_puzzle_dropped_anywhere_opens_in_the_solver(robot, tmp_path, route):
    path = tmp_path / "puzzle.txt"
    path.write_text("6 . . . .\n. . 2 . .\n. . . . 3\n", encoding="utf-8")
    for name in route:
        robot.click_on(name)
    drop(robot, path)
    assert isinstance(robot.game.scene, Solver)


def test_a_dropped_map_is_known_whatever_the_case_of_its_name(robot, tmp_path):
    write_map(parse_picture(["@.X"]), tmp_path / "cave.tmx")
    drop(robot, (tmp_path / "cave.tmx").rename(tmp_path / "MAILED.TMX"))
    assert isinstance(robot.game.scene, CustomLevels)


def test_an_archive_that_is_no_zip_is_not_taken_for_a_pencil_puzzle(robot):
    drop(robot, SLIPS / "tar" / "Quartz.tar.gz")
    assert any(isinstance(scene, CustomLevels) for scene in robot.game.scenes)


def test_a_zip_in_the_levels_folder_has_a_card_that_adds_it(robot):
    (levels := robot.game.store.where.levels).mkdir(parents=True, exist_ok=True)
    path = shutil.copy(SLIPS / "readme-beside" / "download.zip", levels)
    robot.game.push(page := CustomLevels(robot.game))
    robot.run_until(lambda: page.paths)
    robot.click_on(str(path))
    robot.run_until(lambda: len(page.paths) == 2)
    assert [*listed()] == ["Quartz"]
