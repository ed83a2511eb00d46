"""The opening, the arrivals, the last room, the credits and the medals."""

import pytest

from resonance_cave import resources
from resonance_cave.chapters import read_chapters
from resonance_cave.gravity.model import RUNES, Move, Status
from resonance_cave.gravity.rules import start, step
from resonance_cave.scenes.gravity.journey.arrival import Arrival, Opening
from resonance_cave.scenes.gravity.journey.credits import Credits
from resonance_cave.scenes.gravity.journey.last_room import ROOM, LastRoom
from resonance_cave.scenes.gravity.journey.level_map import LevelMap
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.gravity.view.mountain_plan import Plan
from resonance_cave.storage.kept import LAST_LEVEL
from tests.scenes.gravity.test_level_map import clear, play_from_the_map, stops
from tests.scenes.helpers import pixels, win, words_on

ABYSS = read_chapters(resources.LEVELS)[-1]
WAY_THROUGH = "r" * 14 + "d" * 10 + "l" * 9 + "uur"


@pytest.mark.parametrize("key", ["RETURN", "ESCAPE", "RIGHT", "F12", "LCTRL", None])
def test_any_key_or_a_click_skips_the_opening_and_makes_no_move(robot, key):
    robot.tap("RETURN")
    assert isinstance(robot.game.scene, Opening)
    if key:
        robot.tap(key)
    else:
        robot.click((400, 570))
    assert (robot.game.scene.entry.caption(), robot.game.scene.run.moves) == ("1", "")


def test_the_opening_ends_by_itself_and_is_still_under_reduced_motion(robot):
    robot.game.change_settings(reduced_motion=True)
    robot.tap("RETURN")
    assert "something is ringing" in robot.game.scene.spoken_name()
    first = pixels(robot.game.window.surface)
    robot.run_for(2)
    assert pixels(robot.game.window.surface) == first
    robot.run_for(3.1)
    assert robot.game.scene.entry.caption() == "1"


def test_a_region_is_arrived_at_once(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    clear(robot, "campaign", 8)
    for is_first in (True, False):
        robot = launch()
        robot.click_on("level_map")
        robot.click_on("mirrors")
        robot.tap("RETURN")
        assert isinstance(robot.game.scene, Arrival) == is_first


def test_one_who_has_played_before_is_not_shown_the_opening(robot):
    clear(robot, "campaign", 1)
    robot.tap("RETURN")
    assert robot.game.scene.entry.caption() == "2"


def test_the_hearts_last_level_is_not_optional_and_points_on(robot):
    robot.game.change_settings(save_progress=False, reduced_motion=True)
    clear(robot, "heart", 7, 8)
    robot.click_on("level_map")
    for number, is_optional in ((7, True), (8, False)):
        robot.game.scene.focus = stops(robot, "heart")[number - 1].key
        robot.game.scene.refresh()
        assert ("optional" in words_on(robot.game.scene)) == is_optional
    play_from_the_map(robot, "heart", 8)
    robot.tap("RETURN")
    win(robot)
    robot.tap("RETURN")
    assert "the Abyss" in words_on(robot.game.scene)


def test_the_last_room_cannot_be_lost_or_spoilt_and_needs_every_rune():
    def place(state):
        return state.player, state.rocks

    first = start(ROOM)
    ways_in, waiting, wins = {place(first): set()}, [first], []
    while waiting:
        state = waiting.pop()
        assert state.status is not Status.LOST
        if state.status is Status.WON:
            wins.append(place(state))
            assert {r.rune for r in state.rocks if r not in first.rocks} == set(RUNES)
            continue
        for after in (step(ROOM, state, move)[0] for move in Move):
            if place(after) not in ways_in:
                waiting.append(after)
            ways_in.setdefault(place(after), set()).add(place(state))
    while wins:
        wins += ways_in.pop(wins.pop(), ())
    assert not ways_in


def test_the_last_room_answers_pushes_and_leads_to_the_credits(robot, monkeypatch):
    game, heard = robot.game, []
    game.change_settings(reduced_motion=True)
    robot.click_on("level_map")
    game.push(LastRoom(game, ABYSS))
    robot.type_moves(WAY_THROUGH[:9])
    monkeypatch.setattr(game.audio, "play", lambda name, **_where: heard.append(name))
    robot.run_for(0.7)
    assert [sound for sound in heard if sound[-2] == "_"] == ["rune_a", "rune_b", "chord_c"]
    robot.type_moves(WAY_THROUGH[9:])
    robot.run_for(3.6)
    assert isinstance(game.scene, Credits)
    assert all(name in words_on(game.scene) for name in ("AI models", "pygame-ce", "Atkinson"))
    robot.tap("RETURN")
    assert isinstance(game.scene, LevelMap)


def test_the_title_shows_what_is_finished_but_not_in_its_first_frame(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    robot.game.store.keep(LAST_LEVEL, stops(robot, "campaign")[0].key)
    clear(robot, "campaign", 18)
    robot = launch()
    assert "Daylight" not in words_on(robot.game.scene)
    robot.run_for(0.05)
    assert words_on(robot.game.scene).endswith("Daylight")
    robot.click_on("level_map")
    for chapter in robot.game.shared(Journey).chapters:
        clear(robot, chapter.name, *range(1, len(stops(robot, chapter.name)) + 1), over_par=0)
    robot.tap("ESCAPE")
    robot.run_for(0.05)
    assert all(name in words_on(robot.game.scene) for name in ("The Heart", "All at par"))


def test_every_landmark_stands_on_the_map_clear_of_the_way(robot):
    journey = robot.game.shared(Journey)
    plan = Plan(journey.stops)
    assert set(plan.sights) == set(journey.chapters)
    way = [cell for cells in (*plan.tunnels.values(), *plan.hollows.values()) for cell in cells]
    assert not any(site.collidepoint(at) for site in plan.sights.values() for at in way)
