"""The idea of each level of Mirrors: what every win does, and what defeats the obvious plan."""

from resonance_cave.gravity.events import Blocked, Fell, Pushed
from resonance_cave.gravity.notation import parse_moves
from resonance_cave.gravity.rules import step
from tests.campaign.proofs import (
    impossible,
    landing_on,
    last_move_ruins,
    play,
    pushing_onto,
    walled,
)
from tests.journey.caves import cave


def obstacles(level, moves):
    """The cells that block the last of `moves`."""
    _, events = step(level, play(level, moves[:-1]), parse_moves(moves)[-1])
    return {cell for event in events if isinstance(event, Blocked) for cell in event.obstacles}


def gripping(cell, *, onto):
    """The miner's own hands push a rock from `cell`."""

    def forbid(before, move, after, events):
        pushes = [(event.rock.cell, event.end) for event in events if isinstance(event, Pushed)]
        return pushes[:1] == [(cell, onto)]

    return forbid


def standing(*cells):
    """Rocks rest in all of `cells` at once."""
    return lambda before, move, after, events: set(cells) <= {rock.cell for rock in after.rocks}


def two_falling(before, move, after, events):
    return sum(isinstance(event, Fell) for event in events) == 2


def test_double_doors_one_push_opens_both_sides():
    level = cave("double-doors")
    assert impossible(level, forbid=two_falling)
    assert play(level, "rurr").rocks == play(level, "lull").rocks
    assert impossible(level, forbid=standing((5, 6), (7, 6)))


def test_worse_then_better_the_crystal_must_first_be_buried():
    level = cave("worse-then-better")
    assert obstacles(level, "rrrrr") == {(10, 5)}


def test_middle_ground_two_rocks_share_a_column_only_on_different_floors():
    level = cave("middle-ground")
    assert obstacles(level, "rrr") == {(5, 3)}
    assert impossible(level, forbid=standing((5, 5), (5, 6)))
    assert last_move_ruins(level, "rdR")


def test_about_turn_the_partners_change_sides_once_the_boulder_is_gone():
    level = cave("about-turn")
    assert impossible(level, forbid=standing((4, 6), (6, 6)))
    assert obstacles(level, "rrrdrdl") == {(5, 6)}
    assert last_move_ruins(level, "lddrrr")


def test_leapfrog_the_rock_that_lands_behind_is_the_next_grip():
    level = cave("leapfrog")
    assert impossible(level, forbid=standing((5, 5), (5, 6)))
    assert impossible(level, forbid=gripping((5, 5), onto=(6, 5)))
    assert last_move_ruins(level, "ulll")


def test_piggyback_the_top_rock_draws_its_partner_out_from_under_itself():
    level = cave("piggyback")
    assert impossible(level, forbid=standing((5, 2), (5, 3)))
    assert impossible(level, forbid=gripping((5, 2), onto=(6, 2)))
    assert obstacles(level, "uuurrrurdlll") == {(9, 2)}
    assert last_move_ruins(level, "uuR")


def test_elbow_room_the_partner_is_tucked_away_to_make_room_for_the_boulder():
    level = cave("elbow-room")
    assert impossible(level, forbid=standing((9, 4), (10, 4)))
    assert impossible(walled(level, (10, 4)))
    assert last_move_ruins(level, "uurr")


def test_the_urn_one_pair_shuts_the_exit_to_make_room_for_the_other():
    level = cave("the-urn")
    assert impossible(level, forbid=pushing_onto((3, 5), rune="c"))
    assert last_move_ruins(level, "lulldddr")
    assert last_move_ruins(level, "lulldddlll")


def test_round_the_houses_the_ordinary_pair_catches_the_falling_partner():
    level = cave("round-the-houses")
    assert impossible(level, forbid=landing_on((3, 5), rune="e"))
    assert impossible(level, forbid=gripping((8, 6), onto=(7, 6)))
    assert last_move_ruins(level, "r")


def test_looking_glass_one_pair_lays_a_bridge_for_the_other():
    level = cave("looking-glass")
    assert impossible(level, forbid=landing_on((5, 7), rune="e"))
    assert impossible(level, forbid=standing((5, 6), (5, 7)))
    assert last_move_ruins(level, "rrruurr")
