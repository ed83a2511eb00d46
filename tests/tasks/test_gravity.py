import pickle
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Progress
from resonance_cave.tasks import gravity as tasks
from tests.gravity.solver.caves import bench

LEVEL = bench("solvable")[0][0]
CALLS = [
    (tasks.solve_level, (LEVEL,)),
    (tasks.inspect_level, (LEVEL,)),
    (tasks.review_attempt, (LEVEL, (Move.LEFT, Move.DOWN))),
    (tasks.advise, (LEVEL, start(LEVEL))),
]


@pytest.mark.parametrize("call", CALLS)
def test_a_search_travels_to_a_worker_and_back(call):
    function, arguments = pickle.loads(pickle.dumps(call))
    shares = []
    answer = function(*arguments, pulse=shares.append)
    assert pickle.loads(pickle.dumps(answer)) == answer
    assert shares and all(0 <= share <= 1 for share in shares)


@pytest.mark.parametrize(("function", "arguments"), CALLS)
def test_a_search_can_be_cancelled(function, arguments):
    def cancel(_share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        function(*arguments, pulse=cancel)


def test_only_a_search_that_has_a_win_is_stopped_early(monkeypatch):
    readings = chain([0], repeat((tasks.SECONDS_TO_IMPROVE + tasks.SECONDS_TO_FIND) / 2))
    monkeypatch.setattr(tasks, "time", SimpleNamespace(monotonic=lambda: next(readings)))
    stops = []

    def solve(_level, *, known, budget, watch):
        stops.extend(watch(Progress(0, 0, best)) for best in (None, 40))

    monkeypatch.setattr(tasks, "solve", solve)
    tasks.solve_level(LEVEL)
    assert stops == [False, True]
