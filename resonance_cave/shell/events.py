"""Turns pygame's events into presses and pointers for the scene on top."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from resonance_cave.shell.actions import Device, Pointer, Press, Touch

if TYPE_CHECKING:
    from resonance_cave.shell.app import App

_TOUCHES = {
    pygame.MOUSEMOTION: Touch.MOVE,
    pygame.MOUSEBUTTONDOWN: Touch.DOWN,
    pygame.MOUSEBUTTONUP: Touch.UP,
}


def dispatch(app: App, event: Event) -> bool:
    """Act on one event. True if it was input, after which the scene is built again."""
    if event.type == pygame.KEYDOWN:
        _key_down(app, event)
    elif event.type == pygame.KEYUP:
        app.let_go(("key", event.scancode))
    elif event.type in _TOUCHES:
        _mouse(app, event)
    elif event.type == pygame.MOUSEWHEEL:
        app.scene.scroll(-event.y)
    elif event.type == pygame.DROPFILE:
        app.drop(Path(event.file))
    elif event.type == pygame.WINDOWFOCUSGAINED:
        app.scene.regain_focus()
    elif event.type == pygame.WINDOWFOCUSLOST:
        for control in app.held.controls():
            app.let_go(control)
    else:
        _window(app, event)
        return _pad(app, event)
    return True


def _key_down(app: App, event: Event) -> None:
    app.device = Device.KEYBOARD
    if app.scene.intercept_key(event):
        return
    if action := app.keymap.action_of(event.key, event.scancode, event.mod):
        app.hold(("key", event.scancode), Press(action, bool(event.mod & pygame.KMOD_SHIFT)))


def _mouse(app: App, event: Event) -> None:
    touch = _TOUCHES[event.type]
    button = pygame.BUTTON_LEFT if touch is Touch.MOVE else event.button
    if button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
        return
    app.device = Device.MOUSE
    if touch is Touch.DOWN:
        # The second half of a double click must not land on the screen that the first opened.
        if getattr(event, "clicks", 1) == 2 and app.clicked_scene is not app.scene:
            return
        app.clicked_scene = app.scene
    if touch is Touch.UP:
        app.let_go(Device.MOUSE)
    app.scene.point(Pointer(touch, app.window.to_pixels(event.pos), button == pygame.BUTTON_RIGHT))


def _pad(app: App, event: Event) -> bool:
    changes = list(app.pads.read(event))
    for control, action in changes:
        if action is None:
            app.let_go(control)
        else:
            app.device = Device.PAD
            app.hold(control, Press(action))
    return bool(changes)


def _window(app: App, event: Event) -> None:
    if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
        app.quit()
    elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
        app.visible = False
    elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
        app.visible = True
        app.damage()
    elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
        app.damage()
