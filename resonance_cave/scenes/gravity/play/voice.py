"""What a cave says aloud: on opening, after each move, and when it is read out whole."""

from collections.abc import Sequence
from typing import Protocol

from resonance_cave.gravity.events import Arrived, Blocked, Event, RockMoved
from resonance_cave.gravity.model import Move, Rock, State, Status
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.words import _
from resonance_cave.words.gravity import layout, telling
from resonance_cave.words.gravity.sight import Sight, rock_name

_CAVES_WITH_A_REMINDER = 2


class _Screen(Protocol):
    game: Game
    entry: Entry

    def sight(self) -> Sight: ...


class Reminders:
    """The keys are named with the first few caves of a sitting. After that, help has them."""

    def __init__(self, _game: Game) -> None:
        self._left = _CAVES_WITH_A_REMINDER
        # The first caves have none, so they are explained wherever they are first met.
        self.has_explained_runes = False

    def take(self) -> bool:
        self._left -= 1
        return self._left >= 0


class Voice:
    """`names_moves` is for a run that the listener does not steer."""

    def __init__(self, screen: _Screen) -> None:
        self._screen, self._speech = screen, screen.game.speech
        self.muted = self.names_moves = False
        # The miner is on a walk that was asked for, so what he passes does not matter.
        self.is_passing = False

    def name(self) -> str:
        entry = self._screen.entry
        return ", ".join(filter(None, (entry.caption(), entry.heading)))

    def layout(self) -> str:
        sight = self._screen.sight()
        return layout.layout(sight, sight.state.chamber, self._speech.is_brief)

    def moves_made(self) -> str:
        moves = self._screen.sight().state.moves
        return _("After move {move}.").format(move=moves) if moves else ""

    def runes(self) -> str:
        sight = self._screen.sight()
        rock = next((r for r in sight.state.rocks if r.rune and sight.sees(r.cell)), None)
        words = _(
            "Rocks with a rune are called by it, such as {rock}. Those of one name are partners."
        )
        return words.format(rock=rock_name(Rock(*rock.cell, rock.rune))) if rock else ""

    def whole_cave(self, chamber: int) -> list[str]:
        sight = self._screen.sight()
        rows = (layout.row(sight, chamber, y) for y in sight.bounds(chamber)[1])
        return [layout.layout(sight, chamber, brief=False), *rows]

    def follow(self, before: State, move: Move, events: Sequence[Event]) -> None:
        """A loss is left to its dialog, which would cut these words short."""
        if self.muted or not self._speech.is_on:
            return
        sight, brief = self._screen.sight(), self._speech.is_brief
        if sight.state.status is Status.LOST:
            return
        if self.names_moves:
            self._speech.say(telling.move_made(before, move))
        self._speech.say(telling.told(sight, move, events, brief))
        is_eventful = any(isinstance(event, Blocked | RockMoved | Arrived) for event in events)
        is_unwanted = brief or self.names_moves or self.is_passing
        if sight.state.status is Status.PLAYING and not (is_eventful or is_unwanted):
            self._speech.say(telling.beside(sight))
