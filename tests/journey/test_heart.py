"""The idea of each level of the heart, where the elements meet."""

from resonance_cave.gravity.events import Dug, Pushed, Won
from tests.campaign.proofs import impossible, landing_on, last_move_ruins
from tests.journey.caves import cave


def partners(state):
    return {rock.cell for rock in state.rocks if rock.rune}


def mirrors(state):
    return {rock.cell for rock in state.rocks if rock.mirrored}


def pumice(state):
    return {rock.cell for rock in state.rocks if rock.rising}


def rafts(state):
    """The pumice of each raft that is made of two partners."""
    heavy = partners(state) - pumice(state)
    return {(x, y) for x, y in pumice(state) if (x, y - 1) in heavy}


def grip(events):
    return next((event.rock.cell for event in events if isinstance(event, Pushed)), None)


def pushing_pumice_out_of_a_raft(before, move, after, events):
    return grip(events) in rafts(before) and not rafts(after)


def making_a_raft(before, move, after, events):
    return not rafts(before) and bool(rafts(after))


def carrying(plain):
    """A boulder, or else a third partner, stands on a raft."""

    def forbid(before, move, after, events):
        riders = {rock.cell for rock in after.rocks if (not rock.rune) == plain}
        return any((x, y - 2) in riders for x, y in rafts(after))

    return forbid


def test_parting_ways_a_mirrored_raft_is_parted_by_hand():
    level = cave("parting-ways")
    assert impossible(level, forbid=pushing_pumice_out_of_a_raft)
    assert last_move_ruins(level, "uurr")


def test_kite_string_the_raft_is_flown_from_the_ground_and_then_tows_its_handle():
    def flying(*, by_hand, dx):
        def forbid(before, move, after, events):
            ((x, y),) = rafts(before)
            held = grip(events) in {(x, y), (x, y - 1)}
            return rafts(after) == {(x + dx, y)} and held == by_hand

        return forbid

    level = cave("kite-string")
    assert impossible(level, forbid=flying(by_hand=False, dx=-1))
    assert impossible(level, forbid=flying(by_hand=True, dx=1))


def test_back_to_back_the_mirrored_rock_steps_from_one_partner_to_the_other():
    def mount(state):
        """Which partner it stands on, counted from the left."""
        ((x, y),) = mirrors(state)
        others = sorted(partners(state) - mirrors(state))
        return others.index((x, y + 1)) if (x, y + 1) in others else None

    def stepping(start, end):
        return lambda before, move, after, events: (mount(before), mount(after)) == (start, end)

    level = cave("back-to-back")
    assert impossible(level, forbid=stepping(0, 1))
    assert impossible(level, forbid=stepping(1, 0))


def test_changing_places_the_partners_trade_floors_through_a_raft():
    def pumice_on_top(before, move, after, events):
        ((_, light),) = pumice(after)
        ((_, heavy),) = partners(after) - pumice(after)
        return light <= 2 and heavy >= 4

    level = cave("changing-places")
    assert impossible(level, forbid=making_a_raft)
    assert impossible(level, forbid=pumice_on_top)
    assert last_move_ruins(level, "ullUlull")


def test_thin_air_the_mirrored_rock_rides_while_its_floor_is_dug_for_the_raft():
    def digging_during_the_ride(before, move, after, events):
        return Dug((5, 4)) in events and (6, 3) in mirrors(before)

    level = cave("thin-air")
    assert impossible(level, forbid=carrying(plain=False))
    assert impossible(level, forbid=digging_during_the_ride)
    assert last_move_ruins(level, "dlL")
    assert last_move_ruins(level, "llllulldr")


def test_the_oyster_is_prised_open_twice_by_different_thirds():
    def prising(row):
        def forbid(before, move, after, events):
            ((x, y),) = mirrors(before)
            held = grip(events)
            return (x - 1, y) in partners(before) and held in partners(before) and held[1] == row

        return forbid

    level = cave("the-oyster")
    assert impossible(level, forbid=prising(row=3))
    assert impossible(level, forbid=prising(row=7))
    assert last_move_ruins(level, "rrrurrdl")


def test_the_drawbridge_is_built_crossed_and_parted():
    level = cave("the-drawbridge")
    assert impossible(level, forbid=making_a_raft)
    assert impossible(level, forbid=carrying(plain=True))
    assert impossible(level, forbid=landing_on((7, 7), rune=""))
    assert impossible(level, forbid=pushing_pumice_out_of_a_raft)


def test_heart_of_stone_the_raft_is_a_bridge_and_then_the_last_door():
    def winning_with_a_push(before, move, after, events):
        return Won(level.exit) in events and grip(events) is not None

    level = cave("heart-of-stone")
    assert impossible(level, forbid=carrying(plain=True))
    assert impossible(level, forbid=landing_on((6, 8), rune=""))
    assert impossible(level, forbid=landing_on((5, 9), rune=""))
    assert impossible(level, forbid=winning_with_a_push)
    assert last_move_ruins(level, "rrrU")
