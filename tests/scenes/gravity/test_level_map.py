from resonance_cave.scenes.gravity.cards import LevelCard


def cards_on_the_map(robot):
    robot.click_on("Level map")
    return [widget for widget in robot.game.scene.widgets if isinstance(widget, LevelCard)]


def test_a_cleared_level_is_open_though_the_one_before_it_is_not_cleared(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    robot.game.store.record_win(cards_on_the_map(robot)[4].name, "an earlier form", "rr")
    robot = launch()
    cards = cards_on_the_map(robot)
    assert not cards[3].enabled
    robot.click(cards[4].rect.center)
    assert robot.game.scene.entry.caption == "5"
