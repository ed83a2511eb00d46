from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from resonance_cave import resources
from resonance_cave.cli import main
from resonance_cave.gravity.notation import parse_moves, parse_picture, picture
from resonance_cave.gravity.rules import replay
from resonance_cave.scenes.gravity.design.packing import Packing
from resonance_cave.scenes.gravity.design.panel import RemarkRow
from resonance_cave.scenes.gravity.design.playtest import Playtest
from resonance_cave.storage import folders, playtests
from resonance_cave.tiled import load_level, provide_tileset, write_map
from tests.gravity.solver.caves import cases
from tests.gravity.test_claims import claiming
from tests.scenes.helpers import point, words_on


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


def test_a_second_play_hands_its_map_to_the_open_window(robot, scene, path):
    other = path.with_stem("other")
    write_map(parse_picture(["@::X"]), other)
    with playtests.handing_over(folders().data, path) as handed, ThreadPoolExecutor() as second:
        assert not handed
        code = second.submit(main, ["play", str(other)])
        robot.run_until(code.done)
    assert code.result() == 0
    assert picture(scene.entry.level) == ["@::X"]


def test_the_panel_scrolls_to_its_last_remark_which_points_at_its_cell(robot, scene, path):
    robot.game.change_settings(text_size=130)
    write_map(parse_picture(["@abcdefX"]), path)
    robot.run_for(0.3)
    assert not scene.control("remark-5")
    robot.tap(*["PAGEDOWN"] * 6)
    before, last = len(scene.markers()), scene.control("remark-5")
    point(robot, last.rect.center)
    assert last.remark.cell in {marker.place for marker in scene.markers()[before:]}


def test_the_panel_gives_the_measures(robot, scene, path):
    write_map(parse_picture(["@O.X", "##.#", ":###"]), path)
    robot.run_for(0.3)
    robot.run_until(lambda: "About as deep" in str(scene.widgets))
    seen = set()
    for _ in range(8):
        seen |= {row.remark for row in scene.widgets if isinstance(row, RemarkRow)}
        robot.tap("PAGEDOWN")
    assert (0, 2) in {remark.cell for remark in seen}
    assert all(word in str(seen) for word in ("33%", "walk", "campaign"))


def test_the_attempt_can_be_retraced_after_a_reload(robot, tmp_path):
    write_map(parse_picture(["@...X"]), path := tmp_path / "cave.tmx")
    robot.game.push(scene := Playtest(robot.game, path))
    robot.type_moves("rr")
    write_map(parse_picture(["@.......X"]), path)
    robot.run_until(lambda: scene.entry.level.width == 9)
    robot.tap("t", "t", "t")
    assert scene.run.moves == "rr"


def test_one_key_plays_the_win_that_breaks_a_claim(robot, scene, path):
    write_map(claiming(parse_picture(["@..X", ".O.#"]), "must_move", (1, 1)), path)
    robot.run_until(lambda: scene.entry.level.claims and scene.control("other_win"))
    assert "never moves this rock" in str(scene.control("remark-1").remark)
    robot.tap("F7")
    assert "Shortcut past [1, 1]" in words_on(robot.game.scene)
    assert robot.game.scene.run.trail.letters == "rrr"


def test_with_no_claim_that_key_plays_each_other_way(robot, scene, path):
    write_map(replace(cases("claims")[1][0], title="Cooked"), path)
    robot.run_until(lambda: scene.entry.level.title and scene.control("other_win"))
    wins = []
    for _ in range(2):
        robot.tap("F7")
        wins.append(robot.game.scene.run.trail.letters)
        robot.tap("ESCAPE")
    assert len({replay(scene.entry.level, parse_moves(win)).rocks for win in wins}) == 2


def test_the_shortest_win_is_kept_with_the_map_and_play_goes_on(robot, scene, path):
    for moves, kept in (("rlrrr", "rlrrr"), ("rrr", "rrr"), ("rlrrr", "rrr")):
        robot.type_moves(moves)
        robot.run_for(1.5)
        assert f"Out in {len(moves)} moves" in words_on(robot.game.scene)
        assert load_level(path).win == kept
        robot.game.pop_to(scene)
        scene.restart()


def test_the_packing_window_names_what_stops_it_and_tries_again(robot, path):
    write_map(parse_picture(["@#X"]), path)
    robot.game.push(scene := Packing(robot.game, path.parent, out := path.with_suffix(".zip")))
    robot.run_until(lambda: scene.control("restart"))
    assert "Höhle.tmx: The level cannot be won" in words_on(scene)
    write_map(parse_picture(["@.X"]), path)
    robot.click_on("restart")
    robot.run_until(lambda: scene.control("folder"))
    assert out.exists()
