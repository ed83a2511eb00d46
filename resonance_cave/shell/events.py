"""Turns pygame's events into presses and pointers for the scene on top."""

import os
import sys
from collections.abc import Hashable, Iterable
from pathlib import Path

import pygame
from pygame.event import Event

from resonance_cave.shell.actions import Action, Device, Pointer, Press, Touch
from resonance_cave.shell.fingers import PINCH
from resonance_cave.shell.layout import Layout
from resonance_cave.shell.stack import Stack

_DROPS = (pygame.DROPFILE, pygame.DROPTEXT)
_RESHAPINGS = (
    *(pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED),
    *(pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED),
)
_MONITORS_CHANGED = 0x150  # SDL_DISPLAYEVENT, which pygame passes on but does not name.
_TOUCHES = {
    pygame.MOUSEMOTION: Touch.MOVE,
    pygame.MOUSEBUTTONDOWN: Touch.DOWN,
    pygame.MOUSEBUTTONUP: Touch.UP,
}


def pending() -> list[Event]:
    """pygame raises for a dropped name that is not UTF-8, and loses the events taken with it."""
    if not pygame.event.peek(_DROPS):
        return pygame.event.get(pump=False)
    events: list[Event] = []
    while True:
        try:
            if (event := pygame.event.poll()).type == pygame.NOEVENT:
                return events
        except (UnicodeDecodeError, SystemError) as error:
            cause = error if isinstance(error, UnicodeDecodeError) else error.__cause__
            if not isinstance(cause, UnicodeDecodeError):
                raise
            event = Event(pygame.DROPFILE, file=os.fsdecode(cause.object))
        events.append(event)


def dispatch(game: Stack, event: Event) -> bool:
    """Act on one event. True if it was input, after which the scene is built again."""
    if event.type == pygame.KEYDOWN:
        _key_down(game, event)
    elif event.type == pygame.KEYUP:
        game.let_go(("key", event.scancode))
    elif event.type == pygame.KEYMAPCHANGED:
        game.keymap.use(Layout.present())
    elif event.type in _TOUCHES:
        _make_up_lost_press(game, event)
        _mouse(game, event)
    elif event.type == pygame.MOUSEWHEEL:
        return _wheel(game, event)
    elif event.type == PINCH:
        # On a trackpad, a thumb that clicks and a finger that drags are two fingers too.
        if not event.steps:
            game.buttons_down.clear()
        if not game.buttons_down:
            game.scene.pinch(event.steps, game.pointer_place)
    elif event.type == pygame.DROPFILE:
        if not game.is_own_argument(Path(event.file)):
            game.drop(Path(event.file))
    elif event.type == pygame.WINDOWFOCUSGAINED:
        game.focus(True)
        game.buttons_stuck = _pressed(desktop=False) - _pressed(desktop=True)
        game.scene.regain_focus()
        if game.audio.is_waiting:
            game.soon(game.start_sound)  # A sound server that starts late sends no event.
    elif event.type == pygame.WINDOWFOCUSLOST:
        game.focus(False)
        for control in game.held.controls():
            game.let_go(control)
        _abandon_drag(game)
    else:
        _window(game, event)
        _sound(game, event)
        return _pad(game, game.pads.read(event))
    return True


def _key_down(game: Stack, event: Event) -> None:
    before, game.device = game.device, Device.KEYBOARD
    if game.scene.intercept_key(event):
        game.speech.interrupt()
        return
    action = game.keymap.action_of(event.key, event.scancode, event.mod)
    if _leaves_a_macs_full_screen(game, event):
        action = Action.FULLSCREEN
    press = action and Press(action, bool(event.mod & pygame.KMOD_SHIFT))
    if press and not game.hold(("key", event.scancode), press):
        game.device = before  # It may have been a pad's press over again.


def _leaves_a_macs_full_screen(game: Stack, event: Event) -> bool:
    """The system's Ctrl+Cmd+F goes in, but SDL then turns it off, and leaves the way out to us."""
    is_shortcut = event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI
    is_f = Layout.present().typed_at(event.scancode) == "f" if is_shortcut else False
    return sys.platform == "darwin" and is_f and game.settings.fullscreen


def _mouse(game: Stack, event: Event) -> None:
    touch = _TOUCHES[event.type]
    button = pygame.BUTTON_LEFT if touch is Touch.MOVE else event.button
    if button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
        return
    game.device = Device.MOUSE
    if touch is Touch.DOWN:
        # The second half of a double click must not land on the screen that the first opened.
        if getattr(event, "clicks", 1) == 2 and game.clicked_scene is not game.scene:
            return
        game.clicked_scene = game.scene
        game.toasts.dismiss_recalled()
    pointer = Pointer(touch, game.window.to_pixels(event.pos), button == pygame.BUTTON_RIGHT)
    game.pointer_place = pointer.place
    if touch is Touch.DOWN:
        game.buttons_down.add(button)
    elif touch is Touch.UP:
        game.buttons_down.discard(button)
        game.let_go(Device.MOUSE)
    game.scene.point(pointer)


def _abandon_drag(game: Stack) -> None:
    """The buttons will be let go over another window, where we may never hear of it."""
    game.scene.cancel_click()
    while game.buttons_down:
        secondary = game.buttons_down.pop() == pygame.BUTTON_RIGHT
        game.scene.point(Pointer(Touch.UP, game.pointer_place, secondary))


def _pressed(desktop: bool) -> set[int]:
    """The buttons that are down: in truth, on the desktop, or as SDL last heard."""
    states = pygame.mouse.get_pressed(desktop=desktop)
    return {button for button, is_down in enumerate(states, 1) if is_down}


def _make_up_lost_press(game: Stack, event: Event) -> None:
    """A stuck button that drags, or comes up, must have been pressed again."""
    if not game.buttons_stuck:
        return
    seen = _pressed(desktop=True) if event.type == pygame.MOUSEMOTION else {event.button}
    for button in seen & game.buttons_stuck:
        game.buttons_stuck.remove(button)
        if event.type != pygame.MOUSEBUTTONDOWN:
            _mouse(game, Event(pygame.MOUSEBUTTONDOWN, pos=event.pos, button=button))


def _wheel(game: Stack, event: Event) -> bool:
    across = getattr(event, "precise_x", getattr(event, "x", 0))
    if steps := game.wheel.turn(across, -getattr(event, "precise_y", event.y)):
        game.scene.scroll(steps)
    return bool(steps)


def read_sticks(game: Stack) -> bool:
    return _pad(game, game.pads.tilts())


def _pad(game: Stack, news: Iterable[tuple[Hashable, Action | None]]) -> bool:
    changes = list(news)
    for control, action in changes:
        if action is None:
            game.let_go(control)
        else:
            game.device = Device.PAD
            game.hold(control, Press(action))
    return bool(changes)


def _sound(game: Stack, event: Event) -> None:
    """While the mixer is open, SDL follows the default device unaided until one is unplugged."""
    arrived = event.type == pygame.AUDIODEVICEADDED and game.audio.is_waiting
    if (arrived or event.type == pygame.AUDIODEVICEREMOVED) and not event.iscapture:
        game.soon(game.start_sound)


def _window(game: Stack, event: Event) -> None:
    if event.type in _RESHAPINGS:
        game.soon(game.follow_window)
    elif event.type == _MONITORS_CHANGED:
        game.soon(game.window.come_on_screen)
        game.soon(game.follow_window)
    if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
        game.quit()
    elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
        game.visible = False
    elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
        game.visible = True
        game.damage()
    elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
        game.damage()
