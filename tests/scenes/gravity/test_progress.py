from resonance_cave.scenes.gravity.play.playback import Playback
from tests.scenes.helpers import play, win, words_on


def test_without_consent_nothing_is_written_and_the_question_is_not_repeated(launch):
    robot = launch()
    robot.tap("RETURN", "SPACE")
    win(robot)
    robot.click_on("Next")
    robot.click_on("Do not save")
    robot = launch()
    assert not robot.game.store.has_stored_progress()
    robot.tap("RETURN", "SPACE")
    assert win(robot).entry.caption() == "1"
    robot.click_on("Next")
    assert robot.game.scene.entry.caption() == "2"


def test_hurried_keys_do_not_answer_the_question_about_saving(robot):
    robot.tap("RETURN", "SPACE")
    win(robot)
    robot.tap("RETURN", "RETURN", "ESCAPE")
    assert "Save your progress" in words_on(robot.game.scene)
    assert robot.game.settings.save_progress is None


def test_with_consent_the_win_and_the_running_attempt_come_back(launch):
    robot = launch()
    robot.tap("RETURN", "SPACE")
    win(robot)
    robot.click_on("Next")
    robot.click_on("Save progress")
    robot.type_moves("rlud")
    left = robot.game.scene.run.state
    robot = launch()
    robot.tap("RETURN")
    assert left.moves
    assert (robot.game.scene.entry.caption(), robot.game.scene.run.state) == ("2", left)


def test_a_changed_level_begins_anew_and_its_old_best_earns_no_star(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    play(robot, "@.X", par=2)
    win(robot)
    robot.tap("r", "RIGHT")
    robot = launch()
    scene = play(robot, "@...X", par=4)
    assert scene.run.moves == ""
    assert "has changed" in robot.game.toasts.shown
    assert scene.entry.score(robot.game.store).moves == 2
    assert not scene.entry.at_par(robot.game.store)


def test_turning_saving_off_offers_to_delete(robot):
    robot.game.change_settings(save_progress=True)
    play(robot, "@X")
    win(robot)
    robot.game.pop_to(robot.game.scenes[0])
    assert robot.game.store.has_stored_progress()
    for name in ("Settings", "Save progress", "Delete it"):
        robot.click_on(name)
    assert not robot.game.store.has_stored_progress()


def test_the_best_run_is_the_one_that_is_replayed(robot):
    robot.game.change_settings(save_progress=False)
    play(robot, "@.X")
    for moves in ("rr", "rlrr"):
        robot.tap("r")
        robot.type_moves(moves)
        robot.run_for(1.2)
    robot.click_on("Watch your best run")
    robot.run_for(2)
    assert isinstance(robot.game.scene, Playback)
    assert robot.game.scene.run.moves == "rr"
