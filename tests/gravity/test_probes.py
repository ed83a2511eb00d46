"""A search that was cut short proves nothing, either way."""

from resonance_cave.gravity.checks import idle_rocks
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.solver import Verdict, solve
from tests.gravity.solver.caves import bench

AMPLE = 1_000_000


def stopped():
    return Prober(AMPLE, watch=lambda _progress: True)


def test_a_level_is_impossible_only_when_that_is_proved():
    level, prober = parse_picture(["@O.X"]), stopped()
    assert Prober(AMPLE).impossible(level)
    assert not prober.impossible(level)
    assert not prober.complete


def test_a_rock_is_idle_only_when_that_is_proved():
    level = parse_picture(["@.X#Oaa"])
    assert sorted(map(len, idle_rocks(level, 2, Prober(AMPLE)))) == [1, 2]
    assert list(idle_rocks(level, 2, stopped())) == []


def test_a_win_not_proved_shortest_leaves_the_question_open():
    level, _ = bench("earth-filled")[2]
    first_win = solve(level, watch=lambda progress: progress.best is not None)
    prober = Prober(2 * first_win.work)
    assert prober.shortest(level).verdict is Verdict.SOLVABLE
    assert not prober.complete
