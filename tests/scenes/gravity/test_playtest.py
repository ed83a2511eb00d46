import pytest

from resonance_cave import resources
from resonance_cave.gravity.notation import parse_picture, picture
from resonance_cave.scenes.gravity.playtest import Playtest
from resonance_cave.tiled import provide_tileset, write_map
from tests.scenes.helpers import words_on


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "Höhle.tmx"
    write_map(parse_picture(["@O.X", "##.#"]), path, provide_tileset(tmp_path))
    return path


@pytest.fixture
def scene(robot, path):
    robot.game.push(Playtest(robot.game, path))
    return robot.game.scene


def test_a_half_written_map_is_explained_and_then_reloaded(robot, scene, path):
    path.write_bytes(path.read_bytes()[:300])
    robot.run_for(0.3)
    robot.type_moves("r")
    assert "cut short" in words_on(scene)
    assert scene.run.moves == ""
    write_map(parse_picture(["@::X"]), path)
    robot.run_for(0.3)
    robot.type_moves("r")
    assert picture(scene.entry.level, scene.run.state) == [".@:X"]


def test_saving_the_tileset_reloads_the_map(robot, scene, path):
    tileset = path.with_name(resources.TILESET.name)
    text = tileset.read_text(encoding="utf-8")
    tileset.write_text(text.replace('id="2" type="rock"', 'id="2" type="earth"'), encoding="utf-8")
    robot.run_for(0.3)
    assert picture(scene.entry.level)[0] == "@:.X"


def test_a_problem_is_marked_on_its_cell(robot, scene, path):
    write_map(parse_picture(["@.aX"]), path)
    robot.run_for(0.3)
    assert (2, 0) in [marker.place for marker in scene.markers()]


def test_undo_works_and_a_win_counts_for_nothing(robot, scene):
    robot.type_moves("rr")
    robot.tap("u", "u")
    assert scene.run.state.rocks == scene.entry.level.rocks
    robot.type_moves("rrr")
    robot.run_for(1.5)
    assert "Out in 3 moves" in words_on(robot.game.scene)
    assert scene.entry.score(robot.game.store) is None


def test_the_panel_plays_the_solution(robot, scene):
    robot.run_until(lambda: scene.control("solution"))
    robot.click_on("solution")
    robot.run_for(3)
    assert robot.game.scene.run.state.status == "won"


def test_a_save_is_seen_while_the_solution_plays(robot, scene, path):
    robot.run_until(lambda: scene.control("solution"))
    robot.tap("F6")
    write_map(parse_picture(["@::X"]), path)
    robot.run_for(0.3)
    assert (robot.game.scene, picture(scene.entry.level)) == (scene, ["@::X"])
