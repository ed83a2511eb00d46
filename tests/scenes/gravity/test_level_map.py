import shutil

import pytest

from resonance_cave import resources
from resonance_cave.chapters import ChapterError
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.gravity.journey.arrival import Arrival, Opening
from resonance_cave.scenes.gravity.journey.ending import Daylight, Heart
from resonance_cave.scenes.gravity.journey.last_room import LastRoom
from resonance_cave.scenes.gravity.journey.level_map import LevelMap
from resonance_cave.scenes.gravity.session.journey import Journey, load_stops
from resonance_cave.scenes.gravity.view.mountain_plan import Plan
from resonance_cave.tiled import write_map
from tests.scenes.helpers import pixels, win, words_on


def stops(robot, chapter):
    return [s for s in robot.game.shared(Journey).stops if s.chapter.name == chapter]


def clear(robot, chapter, *numbers, over_par=1):
    for number in numbers:
        entry = stops(robot, chapter)[number - 1].entry
        robot.game.store.record_win(
            entry.key, entry.fingerprint, "r" * (entry.level.par + over_par)
        )


def to_win(robot, chapter):
    standing = robot.game.shared(Journey).standing()
    return [s.index + 1 for s in stops(robot, chapter) if s in standing.open - standing.cleared]


def play_from_the_map(robot, chapter, number):
    robot.game.pop_to(robot.game.scenes[0])
    robot.click_on("level_map")
    robot.game.scene.focus = stops(robot, chapter)[number - 1].key
    robot.tap("RETURN")
    if isinstance(robot.game.scene, Opening | Arrival):
        robot.tap("SPACE")
    return robot.game.scene


def test_the_whole_journey_is_won_through_real_events_by_next_alone(robot):
    game, won, endings, arrivals, news = robot.game, [], [], [], []
    journey = game.shared(Journey)
    count = len(journey.stops)
    game.change_settings(save_progress=False, reduced_motion=True)
    robot.tap("RETURN")
    while len(won) < count:
        if isinstance(game.scene, Opening | Arrival):
            robot.tap("SPACE")
            arrivals.append(game.scene.entry.key.partition("/")[0])
        won.append(win(robot).entry.key)
        assert "matched par" in words_on(game.scene)
        news += [line for line in words_on(game.scene).splitlines() if "opened" in line]
        robot.tap("RETURN")
        if isinstance(game.scene, Daylight | Heart | LastRoom):
            endings.append(won[-1])
            robot.tap(*("ESCAPE",) * isinstance(game.scene, LastRoom), "RETURN", "RETURN")
    assert len(set(won)) == count
    assert endings == [stops(robot, c.name)[-1].key for c in journey.chapters if c.ending]
    assert sorted(arrivals) == sorted(chapter.name for chapter in journey.chapters)
    assert sum("new region" in line for line in news) == len(journey.chapters) - 2
    assert sum("side cave" in line for line in news) == 6
    assert f"{count} of {count} cleared\n{count} at par" in words_on(game.scene)


def test_the_campaign_opens_one_after_another_with_side_caves_and_mirrors_beside_it(robot):
    assert to_win(robot, "campaign") == [1]
    clear(robot, "campaign", *range(1, 8))
    assert [to_win(robot, c) for c in ("campaign", "side-caves", "mirrors")] == [[8], [1, 2], []]
    clear(robot, "campaign", 8)
    assert to_win(robot, "mirrors") == [1]


def test_three_are_open_at_a_time_and_the_last_two_wait_for_the_rest(robot):
    clear(robot, "campaign", 8)
    clear(robot, "mirrors", 1)
    assert to_win(robot, "mirrors") == [2, 3, 4]
    clear(robot, "mirrors", 3, 4, 5)
    assert (to_win(robot, "mirrors"), to_win(robot, "chords")) == ([2, 6, 7], [])
    clear(robot, "mirrors", 6, 7, 8)
    assert (to_win(robot, "mirrors"), to_win(robot, "chords")) == ([2], [1])
    clear(robot, "mirrors", 2)
    assert to_win(robot, "mirrors") == [9, 10]


def test_stars_open_the_last_two_early(robot):
    clear(robot, "campaign", 8)
    clear(robot, "mirrors", 1, 2, 3, over_par=0)
    assert to_win(robot, "mirrors") == [4, 5, 6]
    clear(robot, "mirrors", 4, over_par=0)
    assert to_win(robot, "mirrors") == [5, 6, 7, 9, 10]


def test_the_heart_waits_for_level_18_and_most_of_each_chapter(robot):
    clear(robot, "mirrors", *range(1, 7))
    clear(robot, "chords", *range(1, 6))
    clear(robot, "pumice", *range(1, 6))
    scene = play_from_the_map(robot, "heart", 1)
    assert isinstance(scene, LevelMap)
    assert "Clear cave 18 of The Old Workings.\nClear 1 more cave of Pumice." in words_on(scene)
    clear(robot, "campaign", 18)
    clear(robot, "pumice", 6)
    assert to_win(robot, "heart") == [1]


def test_a_cleared_level_is_open_though_the_one_before_it_is_not_cleared(robot):
    robot.game.store.record_win(stops(robot, "campaign")[4].key, "an earlier form", "rr")
    assert isinstance(play_from_the_map(robot, "campaign", 4), LevelMap)
    assert play_from_the_map(robot, "campaign", 5).entry.caption() == "5"


def test_next_leads_from_a_side_cave_back_to_the_way(robot):
    robot.game.change_settings(save_progress=False)
    clear(robot, "campaign", *range(1, 8))
    play_from_the_map(robot, "side-caves", 1)
    win(robot)
    robot.click_on("next")
    assert robot.game.scene.entry.caption() == "8"


def test_a_place_is_announced_once(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    clear(robot, "campaign", 8)
    for expected in ("A new region has opened: Mirrors.", ""):
        robot = launch()
        robot.click_on("level_map")
        robot.run_for(0.1)
        assert robot.game.toasts.shown == expected


def test_a_new_tunnel_lights_up_and_ends_as_if_painted_lit(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    clear(robot, "campaign", 1)
    robot.click_on("level_map")
    robot.run_for(0.2)
    early = pixels(robot.game.window.surface)
    robot.run_for(1.5)
    late = pixels(robot.game.window.surface)
    robot = launch()
    robot.click_on("level_map")
    robot.run_for(1)
    fresh = pixels(robot.game.window.surface)

    def differences(picture):
        return sum(abs(a - b) > 24 for a, b in zip(picture[::3], fresh[::3], strict=True))

    assert differences(late) * 10 < differences(early)


@pytest.mark.parametrize("size", [(800, 600), (3840, 2160)], ids=str)
def test_tab_visits_every_chapter_and_brings_it_into_view(launch, size):
    robot = launch(size)
    robot.game.change_settings(reduced_motion=True)
    robot.click_on("level_map")
    scene, seen = robot.game.scene, []
    names = [chapter.name for chapter in robot.game.shared(Journey).chapters]
    for _ in names:
        robot.tap("TAB")
        assert robot.game.ui.area.contains(scene.control(scene.focus).rect)
        seen.append(scene.focus.partition("/")[0])
    assert seen == [*names[1:], "campaign"]


def test_the_mouse_reaches_a_deep_level(robot):
    clear(robot, "chords", 1, 2, 3, 4)
    robot.click_on("level_map")
    robot.click_on("pumice")
    robot.run_for(1)
    robot.click_on(stops(robot, "pumice")[0].key)
    robot.click((400, 300))
    assert robot.game.scene.entry.caption() == "Pumice 1"


def test_no_tunnel_breaks_into_a_chamber_that_is_not_its_own():
    plan = Plan(load_stops(resources.LEVELS))
    for tunnel in plan.tunnels.values():
        near = {(x + i, y + j) for x, y in tunnel for i, j in ((0, 1), (0, -1), (1, 0), (-1, 0))}
        assert 0 < sum(not near.isdisjoint(hollow) for hollow in plan.hollows.values()) <= 2


@pytest.fixture
def new_chapter(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "LEVELS", shutil.copytree(resources.LEVELS, tmp_path / "levels"))
    (folder := resources.LEVELS / "salt").mkdir()
    write_map(parse_picture(["@.X"]), folder / "1.tmx")
    return folder / "chapter.toml"


def test_a_new_chapter_takes_no_code(robot, new_chapter):
    new_chapter.write_text('title = "Salt"\nplace = 9\ncleared = { campaign = 1 }', "utf-8")
    assert isinstance(play_from_the_map(robot, "salt", 1), LevelMap)
    clear(robot, "campaign", 1)
    assert play_from_the_map(robot, "salt", 1).entry.caption() == "Salt 1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title = ", "Invalid value"),
        ("titel = 'x'", '"titel" is unknown'),
        ("place = 'first'", "place: 'first' is not allowed"),
        ("format = 2", "newer version"),
        ("[region]\nair = 'red'", "region: air: 'red' is not allowed"),
        ("after = ['campaign/nowhere']", 'no level or chapter "campaign/nowhere"'),
    ],
)
def test_a_bad_chapter_is_named_with_its_cause(new_chapter, text, cause):
    new_chapter.write_text(text, "utf-8")
    with pytest.raises(ChapterError, match=f"salt.chapter.toml: .*{cause}"):
        load_stops(resources.LEVELS)
