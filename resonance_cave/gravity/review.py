"""Which move came too early: the first one after which no win was left."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from resonance_cave.gravity.events import Collected, Dug, Left, Pushed
from resonance_cave.gravity.model import Level, Move, State, Status
from resonance_cave.gravity.rules import start, step
from resonance_cave.gravity.solver import Budget, Limit, Progress, Watch, solve

# One position that is too hard must not use up the time of those that would settle the matter.
_FIRST_LOOK = Budget(work=200_000)
_SECOND_LOOK = Budget(work=None)


class Finding(StrEnum):
    WON = "won"
    WINNABLE = "winnable"
    RUINED = "ruined"
    NEVER_WINNABLE = "never_winnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Review:
    """When `RUINED`, `move` was made in the position `before` and was counted as `ruined_by`.

    When `UNKNOWN`, `ruined_within` may still say that no win was left after so many moves,
    and `limit` says what stopped the search. `chamber` is where the attempt ended, which may be
    later than that of `before`.
    """

    finding: Finding
    ruined_by: int | None = None
    before: State | None = None
    move: Move | None = None
    ruined_within: int | None = None
    limit: Limit | None = None
    chamber: int = 0

    @property
    def is_from_earlier_chamber(self) -> bool:
        return self.before is not None and self.before.chamber < self.chamber


def review(level: Level, moves: Iterable[Move], watch: Watch | None = None) -> Review:
    """Bisect the attempt. A walk can be walked back, so only a push, a dig or leaving can ruin it.

    Before the last chamber so can a crystal, since the exit that it helps to light bars the way.
    """
    state = start(level)
    positions = [state]
    causes: list[tuple[State, Move]] = []
    for move in moves:
        after, events = step(level, state, move)
        is_early = state.chamber < len(level.linked) - 1
        lasting = (Dug, Pushed, Left, Collected) if is_early else (Dug, Pushed)
        if any(isinstance(event, lasting) for event in events):
            positions.append(after)
            causes.append((state, move))
        state = after
    if state.status is Status.WON:
        return Review(Finding.WON)

    def is_stopped() -> bool:
        return bool(watch and watch(Progress(0, 0, None)))

    alive, dead = -1, len(positions) - (state.status is Status.LOST)
    for budget in (_FIRST_LOOK, _SECOND_LOOK):
        open_indices = list(range(alive + 1, dead))
        while open_indices and not is_stopped():
            # The last position first: if it can be won, so could all the others.
            is_last = open_indices[-1] == len(positions) - 1
            index = open_indices.pop(-1 if is_last else len(open_indices) // 2)
            result = solve(level, positions[index], shortest=False, budget=budget, watch=watch)
            alive = index if result.solved else alive
            dead = index if result.impossible else dead
            open_indices = [index for index in open_indices if alive < index < dead]

    if dead - alive > 1:
        within = positions[dead].moves if dead < len(positions) else None
        # The second look has no bound on work, so only the watch or memory can have ended it.
        limit = Limit.STOPPED if is_stopped() else Limit.MEMORY
        return Review(Finding.UNKNOWN, ruined_within=within, limit=limit)
    if dead == len(positions):
        return Review(Finding.WINNABLE)
    if dead == 0:
        return Review(Finding.NEVER_WINNABLE)
    return Review(Finding.RUINED, positions[dead].moves, *causes[dead - 1], chamber=state.chamber)
