"""The idea of each side cave: what every win does, and what the obvious plan comes to."""

from resonance_cave.gravity.events import Pushed
from resonance_cave.gravity.model import Status
from tests.campaign.proofs import impossible, landing_on, last_move_ruins, pushing_onto
from tests.journey.caves import cave

LEFT, RIGHT = -1, 1


def pushing(way, *, partner_at):
    """A push goes `way`, and the partner stands at this offset from the gripped rock."""

    def forbid(before, move, after, events):
        pushes = [event for event in events if isinstance(event, Pushed)]
        if len(pushes) < 2:
            return False
        grip, partner = (push.rock for push in pushes)
        offset = (partner.x - grip.x, partner.y - grip.y)
        return pushes[0].end[0] - grip.x == way and offset == partner_at

    return forbid


def runes_along(state, y):
    """The runes of the rocks in a row, from the left."""
    return "".join(rock.rune for rock in sorted(state.rocks) if rock.y == y)


def test_tall_order_is_pushed_by_its_foot_and_then_by_its_top():
    level = cave("tall-order")
    assert impossible(level, forbid=pushing(RIGHT, partner_at=(0, -1)))
    assert impossible(level, forbid=pushing(LEFT, partner_at=(0, 1)))
    assert last_move_ruins(level, "rrrr")


def test_close_company_is_pushed_both_ways_from_between_the_partners():
    level = cave("close-company")
    assert impossible(level, forbid=pushing(LEFT, partner_at=(2, 0)))
    assert impossible(level, forbid=pushing(RIGHT, partner_at=(-2, 0)))
    assert last_move_ruins(level, "L")


def test_cellar_steps_turns_round_when_one_partner_sinks_past_the_other():
    level = cave("cellar-steps")
    assert impossible(level, forbid=pushing(RIGHT, partner_at=(1, 1)))
    assert impossible(level, forbid=pushing(LEFT, partner_at=(-1, 1)))
    assert last_move_ruins(level, "rdrdr")


def test_nick_of_time_ends_with_a_push_from_under_a_rock():
    level = cave("nick-of-time")

    def winning_under_a_rock(before, move, after, events):
        x, y = level.exit
        return after.status is Status.WON and any((r.x, r.y) == (x, y - 1) for r in after.rocks)

    assert impossible(level, forbid=winning_under_a_rock)
    assert impossible(level, forbid=pushing_onto(level.exit, rune=""))
    assert last_move_ruins(level, "lllll")


def test_arms_length_keeps_the_partners_apart_with_the_boulder():
    level = cave("arms-length")
    assert impossible(level, forbid=landing_on((5, 4), rune=""))
    assert impossible(level, forbid=landing_on((5, 3), rune="a"))
    assert last_move_ruins(level, "uR")


def test_dovetail_joint_needs_the_pairs_to_alternate_along_the_floor():
    level = cave("dovetail-joint")

    def alternating(before, move, after, events):
        return runes_along(after, 5) == "aeae"

    assert impossible(level, forbid=alternating)
    assert last_move_ruins(level, "uurrr")
