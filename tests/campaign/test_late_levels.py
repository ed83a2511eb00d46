"""The ideas of levels 13 to 18 cannot be bypassed, and their catches are real. Spoilers."""

from dataclasses import replace

import pytest

from resonance_cave.gravity.events import Blocked, Fell, Pushed
from resonance_cave.gravity.model import Move, Rock
from resonance_cave.gravity.rules import step
from tests.campaign.proofs import campaign, impossible, last_move_ruins, play

# Banks of earth that only shape the cave. Left in, they multiply the positions to search.
SCENERY = {
    13: {(2, 3), (3, 3), (1, 4), (2, 4), (1, 5)},
    14: {(11, 4), (12, 4), (12, 5), (13, 5), (13, 6)},
    15: {(11, 1), (12, 1), (13, 1), (13, 2), (14, 2)}
    | {(3, 4), (4, 4), (2, 5), (3, 5), (1, 6), (2, 6), (1, 7)},
    16: {(3, 1), (4, 1), (2, 2), (1, 3), (2, 3), (1, 4)},
    17: {(4, 2), (5, 2), (3, 3), (2, 4), (3, 4), (1, 5), (2, 5)},
    18: set(),
}


def every_win_passes(number, *rocks):
    """No win avoids a position with all of `rocks` in place.

    The search digs the scenery away first, and checks as it goes that no rock could tell.
    """
    level, scenery = campaign(number), SCENERY[number]
    assert scenery <= level.earth

    def arriving(before, move, after, events):
        for event in events:
            if isinstance(event, Pushed | Fell):
                x, bottom = event.end
                assert scenery.isdisjoint((x, y) for y in range(event.rock.y, bottom + 1))
        return all(rock in after.rocks for rock in rocks)

    return impossible(replace(level, earth=level.earth - scenery), forbid=arriving)


def test_13_the_push_at_hand_comes_too_early():
    assert last_move_ruins(campaign(13), "rrdrddr")


def test_13_both_holes_are_filled_before_the_upper_rock_drops():
    assert every_win_passes(13, Rock(10, 8), Rock(12, 7), Rock(4, 1, "e"))


def test_14_one_more_push_is_legal_and_ruins_the_level():
    level = campaign(14)
    along_the_ledge = "rrrlllddrdrrrr"
    assert Rock(8, 4) in play(level, along_the_ledge).rocks
    assert last_move_ruins(level, along_the_ledge + "r")


def test_14_the_pair_must_not_hurry_on():
    level = campaign(14)
    halfway = "rrrlllddrdrrrrurrdlrddLll"
    assert not impossible(level, play(level, halfway))
    assert impossible(level, play(level, halfway + "dl"))


def test_14_the_pair_waits_halfway_for_the_boulder_to_cross():
    assert every_win_passes(14, Rock(6, 6), Rock(6, 7, "c"))


def test_15_one_pair_holds_up_both_rocks_of_the_other_at_once():
    assert every_win_passes(
        15, Rock(6, 7, "b"), Rock(6, 8, "f"), Rock(11, 5, "b"), Rock(11, 6, "f")
    )


def test_15_the_high_rock_must_wait_for_the_other_pair():
    assert last_move_ruins(campaign(15), "urrurrdll")


@pytest.mark.parametrize("grip", [(5, 2), (11, 5)])
def test_16_is_impossible_with_only_one_grip(grip):
    assert impossible(campaign(16), ungripped=(grip,))


@pytest.mark.parametrize("way", [Move.LEFT, Move.RIGHT])
def test_16_is_impossible_with_only_one_direction(way):
    assert impossible(campaign(16), resonance_only=way)


def test_17_an_early_dig_jams_the_pair_many_moves_later():
    level = campaign(17)
    dig = "dddrD"
    assert last_move_ruins(level, dig)
    fill_the_hollow = "uuuuruRrldr"
    clear_the_passage = "lldddrrrdll"
    come_back = "luuuururrrdlll"
    get_behind = "ldddrrd"
    end = play(level, dig + fill_the_hollow + clear_the_passage + come_back + get_behind)
    pair = (Rock(7, 7, "f"), Rock(8, 7, "f"))
    _, (blocked,) = step(level, end, Move.LEFT)
    assert isinstance(blocked, Blocked)
    assert set(blocked.rocks) == set(pair)
    assert blocked.obstacles == (pair[0].cell,)


def test_17_the_upper_rock_must_land_a_row_below_its_partner():
    assert every_win_passes(17, Rock(7, 8, "f"), Rock(8, 7, "f"))


@pytest.mark.parametrize(
    "left_alone", [{"unpushed": "a"}, {"unpushed": "e"}, {"ungripped": ((8, 2),)}]
)
def test_18_needs_both_pairs_and_the_boulder(left_alone):
    assert impossible(campaign(18), **left_alone)


def test_18_the_other_pair_crosses_the_pillar():
    assert every_win_passes(18, Rock(7, 2, "e"), Rock(7, 3, "a"), Rock(7, 4, "a"))


def test_18_the_pillar_steps_onto_the_other_pair():
    assert every_win_passes(18, Rock(8, 3, "a"), Rock(8, 4, "a"), Rock(8, 5, "e"))
