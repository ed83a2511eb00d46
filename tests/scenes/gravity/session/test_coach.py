import pytest

from resonance_cave.jobs import Job
from tests.scenes.helpers import play


@pytest.mark.parametrize("key", ["RIGHT", "r", "ESCAPE"], ids=["move", "restart", "put away"])
def test_the_search_for_a_hint_stops_when_it_is_no_longer_wanted(robot, monkeypatch, key):
    search = Job()
    monkeypatch.setattr(robot.game.worker, "submit", lambda *_: search)
    play(robot, "@...X")
    robot.tap("RIGHT", "h")
    assert not search.cancelled
    robot.tap(key)
    assert search.cancelled
