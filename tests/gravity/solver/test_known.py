import pytest

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.solver import Budget, Restrictions, Verdict, format_moves, solve

LEVEL = parse_picture(["@O.X", "##.#"])


def moves(letters):
    return tuple(map(Move, letters))


def test_a_known_win_is_the_answer_when_any_will_do():
    result = solve(LEVEL, shortest=False, known=moves("rlrrr"))
    assert (result.verdict, format_moves(result.moves)) == (Verdict.SOLVABLE, "rlrrr")


def test_a_known_win_is_bettered():
    result = solve(LEVEL, known=moves("rlrrr"))
    assert (result.verdict, result.length) == (Verdict.OPTIMAL, 3)


def test_a_known_win_outlives_the_budget():
    result = solve(LEVEL, known=moves("rlrrr"), forbid=lambda *_: False, budget=Budget(0))
    assert result.solved


def test_invalid_moves_and_those_after_the_end_are_dropped():
    assert format_moves(solve(LEVEL, shortest=False, known=moves("urlrrrll")).moves) == "rlrrr"


def test_moves_that_do_not_win_are_ignored():
    assert solve(LEVEL, shortest=False, known=moves("rr")).length == 3


@pytest.mark.parametrize(
    "rule", [{"restrictions": Restrictions(no_push=True)}, {"forbid": lambda *_: True}]
)
def test_a_win_that_breaks_a_restriction_is_ignored(rule):
    assert solve(LEVEL, known=moves("rrr"), **rule).impossible


def test_a_win_that_fills_a_forbidden_cell_is_ignored():
    assert solve(
        LEVEL, known=moves("rrr"), restrictions=Restrictions(unfilled=((2, 1),))
    ).impossible


def test_the_winning_push_may_fill_a_forbidden_cell():
    level, unfilled = parse_picture([".@&."]), Restrictions(unfilled=((3, 0),))
    assert solve(level, shortest=False, known=moves("lrr"), restrictions=unfilled).length == 3


def test_a_win_that_digs_is_ignored_where_none_may():
    level, no_dig = parse_picture(["@:X"]), Restrictions(no_dig=True)
    assert solve(level, shortest=False, known=moves("Rrr")).length == 3
    assert solve(level, shortest=False, known=moves("Rrr"), restrictions=no_dig).length == 2
