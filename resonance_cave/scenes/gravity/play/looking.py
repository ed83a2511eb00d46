"""Bringing another chamber close, by a key or a click, and hurrying the miner's journey."""

from collections.abc import Callable
from typing import Protocol

from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view.board import Board
from resonance_cave.shell.actions import Action, Pointer, Press, Touch

# A pad has no button to spare, and nothing is redone in a cave.
_KEYS = (Action.LOOK, Action.REDO)


class _Screen(Protocol):
    game: Game
    run: Run
    board: Board


class Looking:
    """`press` and `point` are True if the input is used up."""

    def __init__(self, screen: _Screen, on_look: Callable[[int], None]) -> None:
        self._screen, self._on_look = screen, on_look

    def press(self, press: Press) -> bool:
        board, home = self._screen.board, self._screen.run.state.chamber
        if board.travelling:
            board.hurry()
        if press.action in _KEYS and board.shown > 1:
            self._look_at((board.near + (-1 if press.shift else 1)) % board.shown)
        elif press.action is Action.BACK and board.near != home:
            self._look_at(home)
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> bool:
        board, home = self._screen.board, self._screen.run.state.chamber
        if pointer.touch is not Touch.DOWN:
            return False
        if board.travelling:
            board.hurry()
            return True
        chamber = board.chamber_at(pointer.place)
        if chamber is None or chamber == board.near == home:
            return False
        self._look_at(home if chamber == board.near else chamber)
        return True

    def _look_at(self, chamber: int) -> None:
        self._screen.game.audio.play("menu_move")
        self._screen.board.look_at(chamber)
        self._on_look(chamber)
