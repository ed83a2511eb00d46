import random
from dataclasses import replace

import pytest

from resonance_cave.gravity import codes
from resonance_cave.gravity.advice import Focus, advise
from resonance_cave.gravity.checks import inspect
from resonance_cave.gravity.depth import Depth, depth_of
from resonance_cave.gravity.events import Arrived, Crushed, Fell, Left, Pushed, Walked, fatal_drift
from resonance_cave.gravity.links import haste_ruins, unlinked
from resonance_cave.gravity.model import Move, Rock, Status
from resonance_cave.gravity.notation import (
    fingerprint,
    format_moves,
    parse_moves,
    parse_picture,
    picture,
)
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.review import Finding, review
from resonance_cave.gravity.rules import is_lit, replay, start, step
from resonance_cave.gravity.solver import Budget, Restrictions, Verdict, solve
from resonance_cave.gravity.story import tell
from resonance_cave.gravity.walking import may_repeat, walk_to
from resonance_cave.gravity.ways import other_ways
from resonance_cave.words.gravity.advice import review_sentence
from tests.gravity.solver.caves import cases
from tests.gravity.solver.linked_caves import compare_linked, linked_cave

# The rock must be pushed from beyond the exit, which can be crossed only while it is dark.
CROSS_IN_THE_DARK = parse_picture(["*@Xa.##@##", "#######a.#", "#######:##", "#######X##"])
VERSION_3 = "RC3-EUQJPNTTJDKIWUDW2BF5JCTAGDLTCYDAGBTXATOOZBTWAYAAAA-END"


def played(level, letters):
    return replay(level, parse_moves(letters))


def winnable_caves(count):
    rng = random.Random(0)
    caves = (linked_cave(rng) for _ in range(100 * count))
    return [next(cave for cave in caves if solve(cave).solved) for _ in range(count)]


def test_chambers_have_their_cells_and_their_own_light():
    level = parse_picture(["@X#@*X"])
    assert [tuple(chamber) for chamber in level.chambers] == [
        ((0, 0), (1, 0), {(0, 0), (1, 0)}),
        ((3, 0), (5, 0), {(3, 0), (4, 0), (5, 0)}),
    ]
    assert [is_lit(level, start(level), chamber) for chamber in (0, 1)] == [True, False]
    assert picture(level, played(level, "r")) == [".X#@*X"]
    assert parse_picture(["@X#."]).chambers == (((0, 0), (1, 0), {(0, 0), (1, 0), (3, 0)}),)


def test_he_leaves_before_rocks_settle_and_arrives_after():
    level = parse_picture(["####a..", "@1.##@X"])
    after, events = step(level, start(level), Move.RIGHT)
    assert [type(event) for event in events] == [
        Pushed,
        Pushed,
        Walked,
        Left,
        Fell,
        Arrived,
        Crushed,
    ]
    assert (after.status, after.chamber, fatal_drift(events)) == (Status.LOST, 1, None)
    assert (events[3].cell, events[5].cell) == ((1, 1), (5, 1))


@pytest.mark.parametrize(("level", "case"), cases("linked-bench"))
def test_the_benchmark(level, case):
    result = solve(level, budget=Budget(200_000))
    assert result.verdict is (Verdict.OPTIMAL if case["optimum"] else Verdict.IMPOSSIBLE)
    assert result.length == case["optimum"]
    assert haste_ruins(level, Prober(200_000)) == case["haste_ruins"]


def test_the_solver_agrees_with_plain_search():
    assert {compare_linked(seed) for seed in range(300)} == {Verdict.OPTIMAL, Verdict.IMPOSSIBLE}


def test_a_known_win_is_held_to_the_restrictions_in_every_chamber():
    level = parse_picture(["@X#@O.X", "#####.#"])
    win = parse_moves("rrrr")
    assert solve(level, known=win, shortest=False).work == 0
    assert solve(level, known=win, restrictions=Restrictions(no_push=True)).impossible


def test_other_ways_win_and_depth_finds_a_win():
    for level in winnable_caves(60):
        ways = other_ways(level)
        assert len(ways[0]) == solve(level).length
        ends = [replay(level, way) for way in ways]
        assert [(end.status, end.moves) for end in ends] == [(Status.WON, len(way)) for way in ways]
        assert depth_of(level).acts >= len(level.chambers) - 1


def test_leaving_is_an_act_and_a_lit_exit_ends_the_region():
    assert depth_of(parse_picture(["@X:#@X"])) == Depth(1, 1, 1.0)
    assert depth_of(parse_picture([":@X#@X"])) == Depth(2, 1, 1.0)


def test_a_win_may_have_to_put_a_crystal_off():
    level = CROSS_IN_THE_DARK
    assert solve(level, shortest=False).solved
    assert depth_of(level).acts
    found = review(level, parse_moves("lrr"))
    assert review_sentence(level, found).startswith("Move 1 took a crystal too soon.")


def test_review_blames_the_move_that_plain_search_blames():
    rng = random.Random(1)
    for level in winnable_caves(60):
        moves = tuple(rng.choices(list(Move), [4] * 4 + [1] * 4, k=40))
        states = [beat.after for beat in tell(level, start(level), moves)]
        dead = (state.moves for state in states if solve(level, state).impossible)
        assert review(level, moves).ruined_by == next(dead, None)


def test_review_reaches_back_into_an_earlier_chamber():
    level = parse_picture(["@a.#a.#", "X####@X"])
    found = review(level, parse_moves("rld"))
    assert (found.finding, found.ruined_by, found.before.chamber) == (Finding.RUINED, 1, 0)
    assert review_sentence(level, found).endswith("You made that move back in chamber 1.")


def test_review_blames_leaving_too_soon():
    level = parse_picture(["...#####", "@a:#@a.X", "X#####.#"])
    assert review_sentence(level, review(level, parse_moves("d"))).startswith("Move 1 left the")
    assert haste_ruins(level, Prober(100_000))
    assert inspect(level).link_matters is True


def test_a_hint_stays_in_the_miners_chamber():
    level = parse_picture(["@.X#@O.X", "######.#"])
    advice = advise(level, start(level))
    assert (advice.focus, advice.cell) == (Focus.EXIT, (2, 0))


def test_a_clicked_walk_leaves_only_on_purpose_and_a_held_key_stops_on_arrival():
    level = parse_picture(["@*X.#@.X"])
    assert format_moves(walk_to(level, start(level), (2, 0))) == "rr"
    assert walk_to(level, start(level), (3, 0)) is walk_to(level, start(level), (6, 0)) is None
    dark = parse_picture(["*@X.#@.X"])
    assert format_moves(walk_to(dark, start(dark), (3, 0))) == "rr"
    assert not may_repeat(level, played(level, "rr"), Move.RIGHT)
    assert may_repeat(level, played(level, "rrr"), Move.RIGHT)


def test_unlinked_keeps_the_partners_within_a_chamber():
    level = parse_picture(["@aaX#@aX"], mirrored=[(2, 0), (6, 0)])
    assert unlinked(level).rocks == (Rock(1, 0, "a"), Rock(2, 0, "a", True), Rock(6, 0))
    idle = inspect(parse_picture(["@Xa#@Xa"]))
    assert idle.link_matters is False
    assert "idle_link" in [problem.code for problem in idle.problems]


@pytest.mark.parametrize(
    ("row", "code", "cell"),
    [
        ("@OX#@X", "exit_out_of_reach", (2, 0)),
        ("@X#@OX", "exit_out_of_reach", (5, 0)),
        ("*O@X#@X", "crystal_out_of_reach", (0, 0)),
        ("@X#*O@X", "crystal_out_of_reach", (3, 0)),
    ],
)
def test_check_blames_the_chamber_that_cannot_be_finished(row, code, cell):
    assert [(p.code, p.cell) for p in inspect(parse_picture([row])).problems] == [(code, cell)]


def test_version_3_is_for_linked_levels_alone():
    level = replace(parse_picture(["@a.X#@.a*X"], mirrored=[(7, 0)]), title="Echo", par=7)
    assert codes.decode(VERSION_3) == codes.decode(codes.encode(level)) == level
    assert codes.encode(level).startswith("RC3-")
    assert fingerprint(level) == "6870d8b6eafddca4"
    for content, version in ((b"@X#@X", 2), (b"@X", 3), (b"@X@X", 3)):
        with pytest.raises(codes.CodeError, match="not_a_level"):
            codes.decode(codes._seal(content + b"\0" * 7, version))
