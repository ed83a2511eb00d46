import pytest

from resonance_cave.gravity.model import Status
from resonance_cave.gravity.notation import parse_moves
from resonance_cave.gravity.rules import replay
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.gravity.view.moments import MomentChip
from tests.scenes.helpers import pixels, play, point, words_on

QUARRY = ("@.O.....:X*", "#####.##:##")
ATTEMPT = "rrrrrrrR"


def chips(scene):
    return [widget for widget in scene.widgets if isinstance(widget, MomentChip)]


@pytest.fixture
def scene(robot):
    scene = play(robot, *QUARRY)
    robot.type_moves(ATTEMPT)
    robot.tap("r")
    return scene


def test_a_restart_shows_the_pushes_and_digs(scene):
    assert [chip.icon for chip in chips(scene)] == ["right", "right", "right", "pick"]
    assert scene.run.moves == ""


def test_pointing_shows_a_position_and_makes_no_move(robot, scene):
    robot.game.change_settings(reduced_motion=True)
    point(robot, (1, 1))
    before = pixels(robot.game.window.surface)
    point(robot, chips(scene)[1].rect.center)
    assert scene.strip.shown_state == replay(scene.run.level, parse_moves("rrr"))
    assert set(scene.board._stage.rocks) == {(4, 0)} and scene.run.moves == ""
    point(robot, (1, 1))
    assert pixels(robot.game.window.surface) == before


def test_a_click_replays_to_there_with_every_move_counted(robot, scene):
    robot.click(chips(scene)[2].rect.center)
    robot.run_for(1.1)
    assert (scene.run.moves, scene.run.state.moves, chips(scene)) == ("rrrr", 4, [])


def test_the_keyboard_chooses_a_moment_or_backs_out(robot, scene):
    robot.tap("RETURN", "LEFT", "ESCAPE")
    assert (robot.game.scene, scene.strip.shown_state.moves) == (scene, 0)
    robot.tap("RETURN", "LEFT", "LEFT", "LEFT", "RIGHT", "RETURN")
    robot.run_for(1.1)
    assert scene.run.moves == "rrr"


def test_an_arrow_walks_even_while_the_pointer_rests_on_the_strip(robot, scene):
    point(robot, chips(scene)[1].rect.center)
    robot.tap("RIGHT")
    assert scene.run.moves == "r" and scene.strip.shown_state is scene.run.state


def test_a_long_attempt_takes_a_second_and_a_key_does_not_cut_it_short(robot):
    scene = play(robot, "@" + ":" * 90 + "X")
    robot.type_moves("r" * 80)
    robot.tap("r", "RETURN", "RETURN")
    robot.run_for(0.5)
    assert 30 < len(scene.run.moves) < 50
    robot.tap("LEFT")
    assert scene.run.moves == "r" * 80 + "l"
    robot.tap("r", "RETURN", *["LEFT"] * 85)
    assert chips(scene)[0].shown and scene.strip.shown_state.moves == 1


def test_the_fatal_move_is_not_offered(robot):
    scene = play(robot, "###O#", "@:.:X")
    robot.type_moves("rrr")
    robot.tap("r", "RETURN", "RETURN")
    robot.run_for(1.5)
    assert (scene.run.moves, scene.run.state.status) == ("rr", Status.PLAYING)


@pytest.mark.parametrize("beneath", [".", ":"], ids=["tunnel", "earth"])
def test_a_stray_attempt_does_not_replace_a_long_one(robot, beneath):
    scene = play(robot, "@.........X", beneath * 11)
    for moves in ("rrrrrrrr", "rrrdu"):
        robot.type_moves(moves)
        robot.tap("r")
    assert scene.run.trail.letters == "rrrrrrrr"


def test_a_new_idea_replaces_the_old_attempt(robot):
    scene = play(robot, "@.........X", ":" * 11)
    for moves in ("rrrrrrrr", "drrrr"):
        robot.type_moves(moves)
        robot.tap("r")
    assert scene.run.trail.letters == "drrrr"


def test_retrace_leads_back_after_a_stray_step(robot):
    scene = play(robot, "@.O...X*", "..######")
    robot.type_moves("rrr")
    robot.tap("r", "t", "DOWN", "t", "t", "t", "t")
    assert scene.run.moves == "rdurr"


def test_the_earlier_attempt_outlasts_the_level_and_the_game(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    play(robot, *QUARRY)
    robot.type_moves(ATTEMPT)
    robot.tap("r")
    assert len(chips(play(launch(), *QUARRY))) == 4


def test_after_an_accident_the_cave_is_in_view_and_can_be_replayed_to_just_before(robot):
    scene = play(robot, "#..O#", "#..:#", "@...X")
    robot.type_moves("rrurd")
    robot.run_until(lambda: robot.game.scene is not scene)
    card = robot.game.scene
    assert not card.dims and scene.viewport().collidelist([w.rect for w in card.widgets]) == -1
    assert "Crushed. A rock came down" in words_on(scene)
    assert {(3, 0), (3, 1)} <= {marker.place for marker in scene.markers()}
    robot.tap("t")
    robot.run_for(1.1)
    assert (scene.run.moves, scene.run.playing) == ("rru", True)


def test_a_review_offers_to_replay_to_just_before_the_move_to_blame(robot):
    robot.game.push(scene := Play(robot.game, robot.game.shared(Journey).stops[3].entry))
    robot.type_moves("rrr")
    robot.tap("y")
    robot.run_until(lambda: robot.game.scene.control("replay"))
    robot.tap("RETURN")
    robot.run_for(1.1)
    assert (robot.game.scene, scene.run.moves) == (scene, "rr")


@pytest.mark.parametrize("texts", [{"tutorial": "Read me."}, {"hints": ("Read me.",)}])
def test_the_strip_and_a_lesson_or_a_hint_are_seen_together(robot, texts):
    scene = play(robot, "@O....X", **texts)
    robot.tap(*["h"] * ("hints" in texts), "RIGHT", "r")
    assert "Read me." in words_on(scene) and scene.control("moment-0")
