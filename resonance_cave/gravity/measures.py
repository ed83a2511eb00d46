"""What tells a tight level from a loose one, for its designer."""

from typing import NamedTuple

from resonance_cave.gravity.difficulty import grade
from resonance_cave.gravity.model import Cell, Level
from resonance_cave.gravity.pace import Pace, pace_of, scenery
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Moves
from resonance_cave.gravity.story import tell

# The campaign on the scale of `difficulty.py`. A test grades the levels, and holds this to them.
CAMPAIGN_POINTS = (0, 2, 6, 1, 4, 6, 4, 8, 7, 6, 20, 20, 24, 24, 29, 28, 24, 29)


class Measures(NamedTuple):
    """`points` and `scenery` hold only what was proved; with `complete`, that is all there is."""

    pace: Pace
    points: int
    scenery: tuple[Cell, ...]
    complete: bool

    @property
    def campaign_peer(self) -> int:
        """The number of the campaign level that is nearest in difficulty."""
        gaps = [abs(points - self.points) for points in CAMPAIGN_POINTS]
        return gaps.index(min(gaps)) + 1


def measure(level: Level, shortest: Moves, prober: Prober) -> Measures:
    story = tell(level, start(level), shortest)
    points = grade(level, story, prober).points
    idle_earth = tuple(scenery(level, len(shortest), prober))
    return Measures(pace_of(story), points, idle_earth, prober.complete)
