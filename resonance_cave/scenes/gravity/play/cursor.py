"""Looking round a cave by ear: a cursor that leaves the miner, and a finder of things.

Its keys work only while the game speaks.
"""

from collections.abc import Callable, Iterator
from typing import Protocol

import pygame
from pygame.event import Event

from resonance_cave.gravity.model import Cell
from resonance_cave.gravity.rules import is_lit
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.animator import pan_of
from resonance_cave.scenes.gravity.view.board import Board
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.shell.actions import DIRECTIONS, FINDING, Action, Press
from resonance_cave.words import _
from resonance_cave.words.gravity import layout
from resonance_cave.words.gravity.sight import Sight, offset

_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


class _Screen(Protocol):
    game: Game
    board: Board

    def sight(self) -> Sight: ...


class Cursor:
    """While it is free the arrows move it, and not the miner. `go` walks to it, if it can."""

    def __init__(self, screen: _Screen) -> None:
        self._screen, self._game, self._speech = screen, screen.game, screen.game.speech
        self.go: Callable[[Cell], bool] = lambda _cell: False
        self.is_free = False
        # Its chamber and its cell. With None, it rests on the miner.
        self._at: tuple[int, Cell] | None = None
        self._found: int | None = None
        # The miner's chamber and the crystals when that was found. Others make another list.
        self._found_among: tuple[int, frozenset[Cell]] | None = None

    @property
    def key(self) -> str:
        return self._game.keymap.label(Action.CURSOR)

    @property
    def chamber(self) -> int:
        return self._place()[0]

    def keys(self) -> list[str]:
        looking = _(
            "{key} turns looking on and off: the arrows then read cells, and with Shift skip to "
            "the next change. {home} returns to you."
        )
        sentences = (
            _(
                "{find_next} and {find_previous} go through the things, and with Shift through "
                "their kinds."
            ),
            looking,
            _("{end} reads the row from the left, and with Shift the column from the top."),
        )
        return [words.format(key=self.key, **self._game.control_names()) for words in sentences]

    def point_at(self, cell: Cell) -> None:
        if self._speech.is_on:
            self._at = self._screen.sight().chamber_of(cell), cell

    def come_home(self) -> None:
        """The position has changed, so the arrows are the miner's again."""
        self._at, self.is_free = None, False

    def enter(self, chamber: int) -> None:
        """That chamber has been brought close."""
        if self._speech.is_on:
            sight = self._screen.sight()
            self._at = None if chamber == sight.state.chamber else (chamber, sight.origin(chamber))
            self._found = None
            self._speech.say(layout.layout(sight, chamber, self._speech.is_brief))

    def markers(self) -> Iterator[Marker]:
        if self._speech.is_on and (self._at or self.is_free):
            yield from markers.spotlight(self._place()[1], self._screen.board.cell)

    def take_key(self, event: Event) -> bool:
        if not self._speech.is_on or event.mod & _COMMAND_KEYS:
            return False
        action = self._game.keymap.bound_to(event.key, event.scancode)
        shift, sight = bool(event.mod & pygame.KMOD_SHIFT), self._screen.sight()
        if action in FINDING:
            self._find(FINDING[action], shift)
        elif action is Action.HOME:
            self._put(sight.state.chamber, sight.state.player)
            self._at = self._found = None
            self._speech.say(layout.layout(sight, sight.state.chamber, self._speech.is_brief))
        elif action is Action.END:
            chamber, (x, y) = self._place()
            line = layout.column(sight, chamber, x) if shift else layout.row(sight, chamber, y)
            self._speech.say(line)
        elif action is Action.CURSOR:
            self._toggle()
        else:
            return False
        return True

    def press(self, press: Press) -> bool:
        """True if it is used up."""
        if not self._speech.is_on:
            return False
        if press.action is Action.CONFIRM and self._at:
            return self.go(self._at[1])
        if self.is_free and press.action in DIRECTIONS:
            self._move(*DIRECTIONS[press.action], skips=press.shift)
        elif self.is_free and press.action is Action.BACK:
            self._toggle()
        else:
            if self.is_free and press.action is Action.DIG:
                self._toggle()  # The direction that follows is for the pick.
            return False
        return True

    def _place(self) -> tuple[int, Cell]:
        state = self._screen.sight().state
        return self._at or (state.chamber, state.player)

    def _put(self, chamber: int, cell: Cell) -> None:
        self._at = chamber, cell
        self._screen.board.look_at(chamber)
        self._game.audio.play("menu_move", pan=pan_of(self._screen.sight().level, cell))

    def _toggle(self) -> None:
        self._game.held.stop_repeating()
        if self.is_free:
            self.come_home()
            self._screen.board.look_at(self.chamber)
            self._speech.say(_("Looking off."))
        else:
            self.is_free = True
            self._speech.say(_("Looking: the arrows read cells."), self._read() if self._at else "")

    def _read(self) -> str:
        sight, (chamber, cell) = self._screen.sight(), self._place()
        name, origin = sight.name(cell, chamber), sight.origin(chamber)
        return name if cell == origin else f"{name}, {offset(origin, cell)}"

    def _move(self, dx: int, dy: int, skips: bool) -> None:
        sight, (chamber, start) = self._screen.sight(), self._place()
        (columns, rows), (x, y) = sight.bounds(chamber), start
        while x + dx in columns and y + dy in rows:
            x, y = x + dx, y + dy
            if not skips or sight.name((x, y), chamber) != sight.name(start, chamber):
                break
        if (x, y) == start:
            self._game.audio.play("blocked", pan=pan_of(sight.level, start))
            self._speech.say(_("The cave ends here."))
        else:
            self._put(chamber, (x, y))
            is_bare = self._speech.is_brief and not skips
            self._speech.say(sight.name((x, y), chamber) if is_bare else self._read())

    def _find(self, way: int, by_kind: bool) -> None:
        """It begins in the chamber that is looked at, and the list goes round."""
        sight = self._screen.sight()
        chambers = [(sight.state.chamber + n) % sight.shown for n in range(sight.shown)]
        kinds = [kind for chamber in chambers for kind in layout.kinds_in(sight, chamber)]
        things = [(kind, cell) for kind in kinds for cell in kind.cells]
        among = sight.state.chamber, sight.state.crystals
        if self._found is None or self._found_among != among:
            index = [sight.chamber_of(cell) for _kind, cell in things].index(self.chamber)
            # After the last crystal, the exit is what is wanted.
            had_crystals = self._found_among and self._found_among[1] > sight.state.crystals
            if had_crystals and is_lit(sight.level, sight.state, self.chamber):
                index = [cell for _kind, cell in things].index(sight.level.exits[self.chamber])
            index -= way > 0
        elif self._at is None and not by_kind:
            index = self._found - way  # After a move, the same thing is found again.
        else:
            index = self._found
        while True:
            index = (index + way) % len(things)
            kind, cell = things[index]
            if not by_kind or cell == kind.cells[0]:
                break
        self._found, self._found_among = index, among
        self._put(sight.chamber_of(cell), cell)
        self._speech.say(kind.tally if by_kind else "", layout.in_full(sight, cell))
