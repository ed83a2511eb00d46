"""The idea of each level of the chords chapter, and the catch that guards it."""

from resonance_cave.gravity import elements
from resonance_cave.gravity.events import Pushed
from resonance_cave.gravity.notation import parse_moves
from resonance_cave.gravity.rules import start, step
from tests.campaign.proofs import (
    collecting,
    impossible,
    landing_on,
    last_move_ruins,
    play,
    pushing_onto,
)
from tests.journey.caves import cave

# A chord never changes its spacing, so its rocks keep their order from left to right.
LEFT, MIDDLE, RIGHT = range(3)


def chord_of(things):
    (chord,) = elements.chords(things)
    return sorted(rock.cell for rock in chord)


def gripping(place):
    def forbid(before, move, after, events):
        grip = next((event.rock.cell for event in events if isinstance(event, Pushed)), None)
        return grip == chord_of(before)[place]

    return forbid


def dropping(*places):
    """These rocks of the chord all fall in one move."""

    def forbid(before, move, after, events):
        was, now = chord_of(before), chord_of(after)
        return all(now[place][1] > was[place][1] for place in places)

    return forbid


def reaching(place, cell):
    return lambda before, move, after, events: chord_of(after)[place] == cell


def test_three_voices_the_top_rock_is_the_handle_of_two_doors():
    level = cave("three-voices")
    assert impossible(level, forbid=gripping(MIDDLE))
    (chord,) = elements.chords(level)
    assert all(impossible(elements.made_plain(level, rock)) for rock in chord)
    assert not impossible(level, play(level, "urrdl"))


def test_odd_one_out_the_middle_rock_drops_but_not_before_the_left_errand():
    level = cave("odd-one-out")
    assert impossible(level, forbid=dropping(MIDDLE))
    assert impossible(level, forbid=collecting((2, 3), before_crystal=(10, 3)))
    assert last_move_ruins(level, "rrD")


def test_room_to_room_the_miner_rides_in_both_gaps():
    level = cave("room-to-room")
    assert all(impossible(level, forbid=gripping(place)) for place in (LEFT, MIDDLE, RIGHT))
    assert last_move_ruins(level, "r")


def test_round_trip_the_boulder_crosses_all_three_to_end_under_the_first():
    level = cave("round-trip")
    _, (middle, floor), (right, _) = chord_of(start(level))
    assert impossible(level, forbid=landing_on((right, floor - 1), rune=""))
    assert impossible(level, forbid=pushing_onto((middle, floor - 1), rune=""))
    assert impossible(level, forbid=landing_on((2, 6), rune=""))
    assert last_move_ruins(level, "urrrrrddlllL")


def test_one_step_back_the_pair_props_the_third_rock_while_the_gap_is_open():
    level = cave("one-step-back")
    assert impossible(level, forbid=pushing_onto((3, 6), rune="a"))
    assert impossible(level, forbid=reaching(LEFT, (3, 5)))
    assert last_move_ruins(level, "lddrdrr")


def test_late_arrival_the_boulder_must_be_outside_before_the_third_rock_lands():
    level = cave("late-arrival")
    assert impossible(level, forbid=landing_on((9, 5), rune=""))
    assert impossible(level, forbid=reaching(RIGHT, (9, 4)))
    assert last_move_ruins(level, "l")


def test_switchback_the_left_rock_goes_down_two_floors_to_find_room():
    level = cave("switchback")
    assert impossible(level, forbid=reaching(LEFT, (2, 5)))
    assert impossible(level, forbid=reaching(LEFT, (1, 7)))
    assert impossible(level, forbid=dropping(RIGHT))
    assert impossible(level, forbid=reaching(RIGHT, (4, 7)))
    _, (blocked,) = step(level, play(level, "r"), *parse_moves("r"))
    assert blocked.obstacles == ((7, 7),)


def test_three_abreast_the_chord_parts_onto_three_floors_and_falls_as_a_bridge():
    level = cave("three-abreast")
    assert impossible(level, forbid=dropping(LEFT, MIDDLE, RIGHT))
    assert impossible(level, forbid=pushing_onto((8, 6), rune="f"))
    assert last_move_ruins(level, "llllluuluR")
    assert last_move_ruins(level, "llllluurr")
