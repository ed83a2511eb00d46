"""The ideas of levels 1 to 12 cannot be bypassed, and their catches are real. Spoilers."""

import pytest

from resonance_cave.gravity.events import Blocked
from resonance_cave.gravity.model import Move, Rock, Status
from resonance_cave.gravity.rules import start, step
from tests.campaign.proofs import (
    campaign,
    collecting,
    impossible,
    landing_on,
    last_move_ruins,
    play,
    pushing_onto,
    walled,
)


def test_1_needs_a_way_through_earth_and_holds_no_danger():
    level = campaign(1)
    assert impossible(walled(level, *level.earth))
    assert not impossible(level, no_dig=True)
    assert not level.rocks


@pytest.mark.parametrize("way", [Move.LEFT, Move.RIGHT])
def test_2_needs_a_push_each_way(way):
    def pushing(before, move, after, events):
        return move is way and after.rocks != before.rocks

    assert impossible(campaign(2), forbid=pushing)


def test_3_needs_digging_in_place():
    level = campaign(3)
    assert impossible(level, no_dig=True)
    assert play(level, "drrrr").status is Status.LOST


def test_4_the_straight_push_is_a_dead_end():
    level = campaign(4)
    assert last_move_ruins(level, "rrr")


def test_5_only_its_partner_can_draw_the_far_rock_out():
    assert impossible(campaign(5), uncoupled=True)


def test_6_the_partner_must_be_dug_free():
    level = campaign(6)
    _, (blocked,) = step(level, start(level), Move.RIGHT)
    assert isinstance(blocked, Blocked)
    assert blocked.obstacles == ((4, 6),)


def test_6_the_boulder_must_first_leave_the_seam_to_the_right():
    level = campaign(6)
    assert last_move_ruins(level, "dlllddR")
    assert last_move_ruins(level, "dldl")


def test_7_the_partner_must_fall_down_the_shaft():
    assert impossible(campaign(7), forbid=landing_on((7, 7)))


def test_7_the_other_rock_must_be_in_the_cellar_by_then():
    level = campaign(7)
    assert play(level, "llll").status is Status.LOST


def test_8_one_rock_plugs_the_shallow_well():
    assert last_move_ruins(campaign(8), "llluuuuurr")


def test_8_undug_the_deep_well_has_no_room_for_the_second_rock():
    level = campaign(8)
    assert last_move_ruins(level, "urrdl")
    end = play(level, "urrdllllrrurrrrdll")
    assert {(4, 7), (4, 8)} <= {rock.cell for rock in end.rocks}


def test_9_one_rock_needs_the_niche_and_the_other_its_floor_dug_away():
    level = campaign(9)
    assert impossible(walled(level, (6, 2)))
    assert impossible(level, forbid=landing_on((7, 6), (8, 6), (9, 6)))


def test_9_the_rock_must_cross_the_buried_crystal_before_it_is_dug_out():
    def crossing(before, move, after, events):
        return (5, 6) in after.earth and any(rock.cell == (5, 5) for rock in after.rocks)

    assert impossible(campaign(9), forbid=crossing)


def test_10_the_crystals_can_be_taken_in_one_order_only():
    level = campaign(10)
    under_rock, in_pit, in_corner = (8, 6), (5, 4), (2, 3)
    assert impossible(level, forbid=collecting(under_rock, before_crystal=in_pit))
    assert impossible(level, forbid=collecting(in_pit, before_crystal=in_corner))


def test_10_a_rock_must_land_again_on_the_crystal_that_one_starts_on():
    assert impossible(campaign(10), forbid=landing_on((8, 6)))


def test_10_digging_first_or_pushing_too_far_buries_a_crystal():
    level = campaign(10)
    assert last_move_ruins(level, "lL")
    assert last_move_ruins(level, "rddlllldrrrr")


def test_11_both_boulders_must_fill_the_pit_for_the_partner_to_cross():
    level = campaign(11)
    for x in (8, 9):
        assert impossible(level, forbid=landing_on((x, 5), rune=""))
    assert impossible(level, forbid=pushing_onto((10, 4), rune="c"))


def test_11_the_boulders_must_land_on_the_partner():
    level = campaign(11)
    assert impossible(level, forbid=landing_on((7, 2)))
    assert last_move_ruins(level, "rrR")


def test_11_the_lower_partner_must_be_pushed_too():
    assert impossible(campaign(11), ungripped=((2, 7),))


@pytest.mark.parametrize("rune", "ab")
def test_12_needs_each_pair(rune):
    assert impossible(campaign(12), unpushed=rune)


def test_12_the_pairs_take_turns_to_make_way():
    def nudging_clear_of_the_fallen_rock(before, move, after, events):
        return {Rock(7, 6, "b"), Rock(9, 6, "a")} <= set(after.rocks)

    def leaving_the_ledge_with_room_to_return(before, move, after, events):
        cleared = all(rock.x <= 5 for rock in before.rocks if rock.rune == "b")
        return cleared and Rock(6, 4, "a") in before.rocks and Rock(7, 6, "a") in after.rocks

    level = campaign(12)
    assert impossible(level, forbid=nudging_clear_of_the_fallen_rock)
    assert impossible(level, forbid=leaving_the_ledge_with_room_to_return)


def test_12_going_straight_in_reaches_the_crystal_but_shuts_the_figure_in():
    level = campaign(12)
    straight_in = "drruururrddrdr"
    assert last_move_ruins(level, straight_in)
    assert not play(level, straight_in + "rurrddd").crystals
