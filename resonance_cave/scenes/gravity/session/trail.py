"""An earlier attempt, as a way to go again: its positions, its moments, and how to rejoin it."""

from typing import NamedTuple

from resonance_cave.gravity.events import Arrived, Dug, Pushed
from resonance_cave.gravity.model import Level, Move, State, Status
from resonance_cave.gravity.notation import parse_moves
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.story import Beat, tell
from resonance_cave.gravity.walking import walk_to


class Moment(NamedTuple):
    """The position after a push, a dig or an arrival, or where the attempt ended."""

    state: State
    move: Move
    deed: Pushed | Dug | Arrived | None


def _deed(beat: Beat) -> Pushed | Dug | Arrived | None:
    first, last = beat.events[0], beat.events[-1]
    if isinstance(last, Arrived):
        return last
    return first if isinstance(first, Pushed | Dug) else None


def _world(state: State) -> object:
    """All but the miner and the count of moves."""
    return state.rocks, state.earth, state.crystals, state.chamber


class Trail:
    """Moves that are no longer valid, as after an edit of the level, are left out."""

    def __init__(self, level: Level, letters: str = "") -> None:
        self._level = level
        story = tell(level, start(level), parse_moves(letters))
        self._beats = [beat for beat in story if beat.after is not beat.before]
        self.letters = "".join(beat.move.letter for beat in self._beats)
        self._states = [start(level), *(beat.after for beat in self._beats)]
        alive = [beat for beat in self._beats if beat.after.status is Status.PLAYING]
        self.moments = [
            Moment(beat.after, beat.move, _deed(beat))
            for beat in alive
            if _deed(beat) is not None or beat is alive[-1]
        ]

    @property
    def arrivals(self) -> list[int]:
        """Which moments are the starts of chambers."""
        return [n for n, moment in enumerate(self.moments) if isinstance(moment.deed, Arrived)]

    def moves_to(self, moment: Moment) -> list[Move]:
        return [beat.move for beat in self._beats[: moment.state.moves]]

    def progress_of(self, state: State) -> int | None:
        """After how many moves the trail was last in this position, if it ever was."""
        return max(
            (old.moves for old in self._alike(state) if old.player == state.player), default=None
        )

    def next_move(self, letters: str, state: State) -> Move | None:
        """Onward along it; or after a harmless stray, the way back to it."""
        done = len(letters) if self.letters.startswith(letters) else self.progress_of(state)
        if done is not None:
            return self._beats[done].move if done < len(self._beats) else None
        x, y = state.player
        alike = [old for old in self._alike(state) if old.moves < len(self._beats)]
        nearest = min(
            alike, key=lambda old: abs(old.player[0] - x) + abs(old.player[1] - y), default=None
        )
        way = walk_to(self._level, state, nearest.player) if nearest else None
        return way[0] if way else None

    def _alike(self, state: State) -> list[State]:
        world = _world(state)
        return [old for old in self._states if _world(old) == world]
