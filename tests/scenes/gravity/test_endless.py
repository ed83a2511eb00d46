from resonance_cave.gravity.codes import encode
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes import calendar
from resonance_cave.scenes.gravity.library.endless import EndlessPage
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.storage import kept
from resonance_cave.tasks import gravity as tasks
from tests.scenes.helpers import win, words_on


def open_cave(robot, shelf):
    robot.click_on("Endless caves")
    robot.click_on(shelf)
    robot.run_until(lambda: isinstance(robot.game.scene, Play))
    return robot.game.scene.entry.level


def test_a_cave_is_kept_whole_until_it_is_won_and_then_another_follows(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    cave = open_cave(robot, "easy")
    robot = launch()
    assert open_cave(robot, "easy") == cave
    win(robot)
    assert "matched par" in words_on(robot.game.scene)
    robot.click_on("Next")
    robot.run_until(lambda: isinstance(robot.game.scene, Play) and robot.game.scene.run.playing)
    assert robot.game.scene.entry.level != cave


def small_cave(*_order, pulse):
    return parse_picture(["@..X"])


def test_a_launch_makes_one_hard_cave_ahead_and_the_next_launch_has_it(launch, monkeypatch):
    monkeypatch.setattr(tasks, "make_cave", small_cave)
    robot = launch()
    robot.game.change_settings(save_progress=True)
    robot.game.start_extras()
    robot.run_for(1)
    assert not robot.game.cave_worker.busy
    robot.run_until(lambda: robot.game.store.kept(f"{kept.CAVE}hard"))
    assert not robot.game.cave_worker.busy

    robot = launch()
    robot.game.start_extras()
    robot.run_for(3)
    assert not robot.game.cave_worker.busy
    robot.click_on("Endless caves")
    robot.click_on("hard")
    assert isinstance(robot.game.scene, Play)


def test_the_wait_can_be_cancelled(robot):
    robot.click_on("Endless caves")
    robot.click_on("hard")
    robot.click_on("Cancel")
    robot.run_for(0.5)
    assert isinstance(robot.game.scene, EndlessPage)


def test_the_stored_cave_of_the_day_serves_for_that_day_only(launch):
    stored = parse_picture(["@.X"])
    robot = launch()
    robot.game.store.keep("cave-of-the-day", f"{calendar.today()} {encode(stored)}")
    assert open_cave(robot, str(calendar.today())) == stored
    robot = launch()
    robot.game.store.keep("cave-of-the-day", f"2001-01-01 {encode(stored)}")
    robot.click_on("Endless caves")
    robot.click_on(str(calendar.today()))
    assert "Carving" in words_on(robot.game.scene)
