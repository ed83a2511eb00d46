"""The attempt in hand, and the earlier one that is worth going back to."""

from collections.abc import Iterable

from resonance_cave.gravity import rules
from resonance_cave.gravity.events import Event
from resonance_cave.gravity.model import Level, Move, State, Status
from resonance_cave.gravity.notation import parse_moves
from resonance_cave.gravity.story import tell
from resonance_cave.scenes.gravity.session.trail import Trail

# An attempt that leaves the trail for no more moves than this is easily made again.
_LONGEST_SLIP = 4


class Run:
    """`moves` holds counted moves only, as letters."""

    state: State
    moves: str
    last_events: tuple[Event, ...] = ()

    def __init__(self, level: Level, moves: Iterable[Move] = (), earlier: str = "") -> None:
        self.level = level
        self.trail = Trail(level, earlier)
        self._replay(moves)

    @property
    def playing(self) -> bool:
        return self.state.status is Status.PLAYING

    @property
    def next_retraced(self) -> Move | None:
        return self.trail.next_move(self.moves, self.state)

    def make(self, move: Move) -> tuple[Event, ...]:
        before = self.state
        self.state, events = rules.step(self.level, before, move)
        if self.state is not before:
            self.moves += move.letter
            self.last_events = events
        return events

    def restart(self) -> None:
        if self._outdoes_trail():
            self.trail = Trail(self.level, self.moves)
        self._replay(())

    def undo(self) -> None:
        self._replay(parse_moves(self.moves[:-1]))

    def _outdoes_trail(self) -> bool:
        """Not if it is the trail's own beginning and a slip, where the trail went much farther."""
        story = tell(self.level, rules.start(self.level), parse_moves(self.moves))
        states = [*(beat.before for beat in story), self.state]
        for strayed, state in enumerate(reversed(states[-_LONGEST_SLIP - 1 :])):
            if (shared := self.trail.progress_of(state)) is not None:
                return strayed > 0 and strayed >= len(self.trail.letters) - shared
        return self.next_retraced is None or len(self.moves) > len(self.trail.letters)

    def _replay(self, moves: Iterable[Move]) -> None:
        self.state, self.moves = rules.start(self.level), ""
        for move in moves:
            self.make(move)
