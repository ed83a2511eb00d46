"""The idea of each level of Pumice: what every win does, and what the tempting moves cost."""

from resonance_cave.gravity.events import Pushed
from resonance_cave.gravity.model import Move, Status
from tests.campaign.proofs import (
    impossible,
    landing_on,
    last_move_ruins,
    play,
    pushing_onto,
)
from tests.journey.caves import cave


def has_raft(state, top):
    """A heavy rock is at `top`, with pumice beneath it."""
    rises = {rock.cell: rock.rising for rock in state.rocks}
    return rises.get(top) is False and rises.get(Move.DOWN.beyond(top)) is True


def raft_at(top):
    return lambda before, move, after, events: has_raft(after, top)


def flying(way):
    """Both halves of a raft are pushed `way`."""

    def flies(before, move, after, events):
        pushed = [event for event in events if isinstance(event, Pushed)]
        return move is way and any(
            has_raft(before, event.rock.cell) and has_raft(after, event.end) for event in pushed
        )

    return flies


def test_the_attic_one_lid_is_lifted_and_the_next_left_on():
    level = cave("the-attic")
    assert last_move_ruins(level, "luullluuRuR")


def test_hands_off_a_raft_is_parted_from_afar_and_away_from_the_exit():
    level = cave("hands-off")
    assert impossible(level, forbid=pushing_onto((6, 4)))
    assert play(level, "llluul").status is Status.LOST
    assert last_move_ruins(level, "llllrrrrul")


def test_safety_net_pumice_waits_under_the_boulder_before_the_dig():
    level = cave("safety-net")
    assert impossible(level, forbid=raft_at((3, 4)))
    assert last_move_ruins(level, "luluR")


def test_maiden_voyage_the_miner_gets_behind_the_partners_before_they_join():
    level = cave("maiden-voyage")
    assert impossible(level, forbid=flying(Move.RIGHT))
    dug_at_once = "lluL"
    assert has_raft(play(level, dug_at_once), (4, 3))
    assert last_move_ruins(level, dug_at_once)


def test_the_paperweight_the_boulder_takes_the_place_of_the_partner():
    level = cave("the-paperweight")
    assert impossible(level, forbid=landing_on((4, 3), rune=""))
    assert last_move_ruins(level, "rrrr")


def test_rainy_day_the_raft_shelters_the_miner_from_a_falling_partner():
    level = cave("rainy-day")
    assert play(level, "l").status is Status.LOST
    on_raft = landing_on((5, 2))
    assert impossible(level, forbid=lambda *turn: on_raft(*turn) and raft_at((5, 3))(*turn))
    assert impossible(level, forbid=flying(Move.LEFT))
    assert impossible(level, forbid=raft_at((9, 3)))


def test_sleight_of_hand_one_partner_catches_what_the_other_drops():
    level = cave("sleight-of-hand")
    assert impossible(level, forbid=raft_at((4, 4)))
    assert last_move_ruins(level, "rr")
    caught_too_low = "luuuururrdrddddl"
    assert has_raft(play(level, caught_too_low), (4, 5))
    assert last_move_ruins(level, caught_too_low)


def test_right_of_way_the_boulder_waits_on_the_raft_while_the_pumice_passes():
    level = cave("right-of-way")
    assert impossible(level, forbid=pushing_onto((6, 2), rune=""))
    dug_at_once = "rrrrrruuL"
    assert has_raft(play(level, dug_at_once), (7, 3))
    assert last_move_ruins(level, dug_at_once)


def test_high_water_the_last_dig_sets_the_height_of_the_raft():
    level = cave("high-water")
    assert impossible(level, forbid=raft_at((8, 3)))
    assert impossible(level, forbid=raft_at((5, 3)))
    for digs in ("uuLuLuL", "uuuuLdLdL"):
        assert impossible(level, play(level, digs))
