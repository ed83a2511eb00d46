import pygame

from resonance_cave.gravity.model import Status
from resonance_cave.shell.dialog import Dialog
from tests.scenes.helpers import play, words_on

# Pushing the rock right buries the exit; the way is round the top.
TRAP = ("....#", "@.O.*", "###X#")


def ask(robot, scene):
    robot.tap("h")
    robot.run_until(lambda: "Looking" not in words_on(scene))
    return words_on(scene)


def test_written_hints_open_one_at_a_time_and_then_the_solver_speaks(robot):
    scene = play(robot, "@O.X", "##.#", hints=("first", "second", "third"))
    assert "first" not in words_on(scene)
    for hint, hidden in (("first", "second"), ("second", "third"), ("third", "still be won")):
        shown = ask(robot, scene)
        assert hint in shown
        assert hidden not in shown
    assert "still be won" in ask(robot, scene)
    assert not scene.markers()
    assert "marked rock" in ask(robot, scene)
    assert [marker.place for marker in scene.markers()] == [(1, 0)]
    assert "Push right" in ask(robot, scene)


def test_a_lost_position_is_not_announced_until_asked(robot):
    scene = play(robot, *TRAP)
    ask(robot, scene)
    ask(robot, scene)
    robot.type_moves("rr")
    robot.run_until(lambda: scene.coach.message is None)
    assert scene.run.playing
    assert "no longer be won" in ask(robot, scene)


def test_the_review_shows_the_board_before_the_move_that_ruined_it(robot):
    scene = play(robot, *TRAP)
    robot.type_moves("rrul")
    robot.tap("y")
    review = robot.game.scene
    robot.run_until(lambda: "Move 2" in words_on(review))
    assert review.run.moves == "r"
    robot.tap("ESCAPE")
    assert scene.run.moves == "rrul"


def test_after_a_review_retrace_stops_before_the_move_that_was_to_blame(robot):
    scene = play(robot, *TRAP)
    robot.type_moves("rrul")
    robot.tap("y")
    robot.run_until(lambda: "Move 2" in words_on(robot.game.scene))
    robot.tap("RETURN", "t", "t", "t")
    assert scene.run.moves == "r"


def test_a_hint_that_was_put_away_comes_back_before_the_next(robot):
    scene = play(robot, "@.X", hints=("first", "second"))
    robot.tap("h", "ESCAPE")
    assert (robot.game.scene, scene.coach.message) == (scene, None)
    assert "first" in ask(robot, scene)


def test_the_review_says_when_the_level_can_still_be_won(robot):
    play(robot, *TRAP)
    robot.type_moves("ur")
    robot.tap("y")
    robot.run_until(lambda: "Going back" not in words_on(robot.game.scene))
    assert "can still be won" in words_on(robot.game.scene)


def test_the_preview_shows_both_partners_while_its_key_is_held(robot):
    scene = play(robot, "@a.#a.X", "#####.#")
    robot.post_key(pygame.KEYDOWN, "p")
    robot.run_for(0.1)
    assert {(2, 0), (5, 1)} <= {marker.place for marker in scene.markers()}
    robot.post_key(pygame.KEYUP, "p")
    robot.run_for(0.1)
    assert [marker.place for marker in scene.markers()] == [(4, 0)]
    assert scene.run.moves == ""


def test_retrace_counts_its_moves_and_can_be_taken_over(robot):
    scene = play(robot, "@...X", ".....")
    robot.type_moves("rrdr")
    robot.tap("r", "r", "t", "t")
    assert (scene.run.moves, scene.run.state.moves) == ("rr", 2)
    robot.tap("LEFT")
    assert scene.run.moves == "rrl"


def test_holding_retrace_stops_before_the_fatal_move(robot):
    scene = play(robot, "###O#", "@..:X")
    robot.type_moves("rrr")
    robot.tap("r")
    robot.post_key(pygame.KEYDOWN, "t")
    robot.run_for(1.5)
    assert (scene.run.moves, scene.run.state.status) == ("rr", Status.PLAYING)


def test_a_hint_too_long_for_the_strip_is_shown_in_full(robot):
    play(robot, "@.X", hints=("word " * 100 + "end", "unopened"))
    robot.tap("h")
    assert isinstance(robot.game.scene, Dialog)
    assert robot.game.scene.body.endswith("end")
