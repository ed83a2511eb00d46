from tests.scenes.helpers import play, win


def test_a_level_that_was_won_opens_at_its_start(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    play(robot, "@..X")
    win(robot)
    assert play(launch(), "@..X").run.moves == ""
