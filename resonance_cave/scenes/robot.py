"""Plays the game through real pygame events: for --self-test, the tests and the benchmarks."""

import time
from collections.abc import Callable

import pygame
from pygame.event import Event

from resonance_cave.scenes.game import Game
from resonance_cave.shell.loop import STEP
from resonance_cave.shell.widgets import Control

_ARROWS = {"u": "UP", "d": "DOWN", "l": "LEFT", "r": "RIGHT"}


class Robot:
    """Keys are named as pygame names them: "RETURN" for K_RETURN, "g" for K_g."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def post_key(self, kind: int, name: str, modifiers: int = 0) -> None:
        key, scancode = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name.upper()}")
        typed = name if len(name) == 1 else ""
        pygame.event.post(Event(kind, key=key, scancode=scancode, mod=modifiers, unicode=typed))

    def post_tap(self, name: str, modifiers: int = 0) -> None:
        self.post_key(pygame.KEYDOWN, name, modifiers)
        self.post_key(pygame.KEYUP, name, modifiers)

    def post_move(self, letter: str) -> None:
        self.post_tap(_ARROWS[letter.lower()], pygame.KMOD_LSHIFT if letter.isupper() else 0)

    def tap(self, *names: str, modifiers: int = 0) -> None:
        for name in names:
            self.post_tap(name, modifiers)
            self.game.frame(STEP)

    def type_moves(self, letters: str) -> None:
        for letter in letters:
            self.post_move(letter)
            self.game.frame(STEP)

    def click(self, place: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(Event(kind, pos=place, button=button))
        self.game.frame(STEP)

    def click_on(self, name: str) -> None:
        """The control of that name or, as a player would find it, with that label."""
        scene = self.game.scene
        labelled = (w for w in scene.widgets if isinstance(w, Control) and w.label == name)
        control = scene.control(name) or next(labelled, None)
        if control is None:
            raise LookupError(f"no control named {name!r} on {type(scene).__name__}")
        self.click(control.rect.center)

    def run_for(self, seconds: float) -> None:
        """Game time, which passes as fast as frames can be drawn."""
        for _ in range(round(seconds / STEP)):
            self.game.frame(STEP)

    def run_until(self, done: Callable[[], object], patience: float = 60) -> None:
        """Real time, for what the worker does."""
        deadline = time.monotonic() + patience
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting on {type(self.game.scene).__name__}")
            self.game.frame(STEP)
            time.sleep(0.002)
