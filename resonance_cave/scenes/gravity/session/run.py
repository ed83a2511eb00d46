"""The attempt in hand, and the one before it."""

from collections.abc import Iterable

from resonance_cave.gravity import rules
from resonance_cave.gravity.events import Event
from resonance_cave.gravity.model import Level, Move, State
from resonance_cave.gravity.notation import parse_moves

_LONGEST_SLIP = 2


class Run:
    """`moves` and `previous` hold counted moves only, as letters."""

    state: State
    moves: str
    last_events: tuple[Event, ...] = ()

    def __init__(self, level: Level, moves: Iterable[Move] = ()) -> None:
        self.level = level
        self.previous = ""
        self._replay(moves)

    @property
    def next_retraced(self) -> Move | None:
        """The last attempt's next move, for as long as this one has kept to it."""
        if len(self.moves) < len(self.previous) and self.previous.startswith(self.moves):
            return Move(self.previous[len(self.moves)])
        return None

    def make(self, move: Move) -> tuple[Event, ...]:
        before = self.state
        self.state, events = rules.step(self.level, before, move)
        if self.state is not before:
            self.moves += move.letter
            self.last_events = events
        return events

    def restart(self) -> None:
        # A slip of the finger, or a restart part way through a retrace, is no new attempt.
        slip = len(self.moves) <= _LONGEST_SLIP < len(self.previous)
        if not (slip or self.previous.startswith(self.moves)):
            self.previous = self.moves
        self._replay(())

    def undo(self) -> None:
        self._replay(parse_moves(self.moves[:-1]))

    def _replay(self, moves: Iterable[Move]) -> None:
        self.state, self.moves = rules.start(self.level), ""
        for move in moves:
            self.make(move)
