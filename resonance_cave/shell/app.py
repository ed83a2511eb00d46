"""The stack of scenes and the fixed-step loop that runs it.

Each frame reads input, takes as many fixed steps as are due, and draws only what was damaged,
so a still screen draws nothing.
"""

import time
from collections.abc import Hashable
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect

from resonance_cave.shell import events, pads, vector
from resonance_cave.shell.actions import Action, Device, Press
from resonance_cave.shell.audio import Audio
from resonance_cave.shell.held import Held
from resonance_cave.shell.keymap import Keymap
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.toast import Toasts
from resonance_cave.shell.window import Window
from resonance_cave.storage import Settings, Store

STEP = 1 / 60
# After a stall, time is dropped rather than caught up.
_MOST_LAG = 4 * STEP
_STILL_AFTER = 0.5
_STEPS_A_DOZE = 4
_MINIMISED_FRAME = 0.25
_FADE_SECONDS = 0.14
_OVERLAY_BRIGHTNESS = 0.45


class App:
    def __init__(self, window: Window, store: Store) -> None:
        self.window, self.store = window, store
        self.audio, self.pads, self.held = Audio(), pads.Pads(), Held()
        self.toasts = Toasts()
        self.device = Device.KEYBOARD
        self.running = True
        self.visible = True
        self.scenes: list[Scene] = []
        self.clicked_scene: Scene | None = None
        self._laid_out: set[Scene] = set()
        self._damaged: list[Rect] = []
        self._lag = 0.0
        self._fading = 0.0
        self.ui = Metrics(window.surface.get_size())
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change_settings(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        self._apply_settings()

    def key_label(self, action: Action) -> str:
        """What to press for `action`, on the device in use; empty if it has nothing."""
        return (
            pads.LABELS.get(action, "") if self.device is Device.PAD else self.keymap.label(action)
        )

    # Scenes.

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes and not scene.overlay:
            self.fade_in()
        self.scenes.append(scene)
        self._changed_scene()

    def pop(self) -> None:
        self.pop_to(self.scenes[max(0, len(self.scenes) - 2)])

    def pop_to(self, scene: Scene) -> None:
        while self.scene is not scene:
            self._remove_top()
        scene.resume()
        self._changed_scene()

    def replace(self, old: Scene, new: Scene) -> None:
        """Put `new` in the place of `old` and everything above it."""
        while old in self.scenes:
            self._remove_top()
        self.push(new)

    def quit(self) -> None:
        self.running = False

    def fade_in(self) -> None:
        if not self.settings.reduced_motion:
            self._fading = _FADE_SECONDS

    def damage(self, rect: Rect | None = None) -> None:
        """Have `rect`, or the whole window, drawn again in the next frame."""
        area = self.ui.area.clip(self.ui.area if rect is None else rect)
        if not area:
            return
        while (touching := area.collidelist(self._damaged)) != -1:
            area.union_ip(self._damaged.pop(touching))
        self._damaged.append(area)

    # Input.

    def hold(self, control: Hashable, press: Press) -> None:
        if not self.held.press(control, press):
            return
        if press.action is Action.FULLSCREEN:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif press.action is Action.QUIT:
            self.quit()
        else:
            self.scene.press(press)

    def let_go(self, control: Hashable) -> None:
        if action := self.held.release(control):
            for scene in self.scenes:
                scene.release(action)

    def drop(self, path: Path) -> None:
        """A file or folder was dropped on the window."""

    # The loop.

    def run(self) -> None:
        self.frame(0)
        self.start_extras()
        self.loop()

    def loop(self) -> None:
        last = last_drawn = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            if self.frame(now - last):
                last_drawn = now
            last = now
            if not self.visible:
                time.sleep(_MINIMISED_FRAME)
            elif now - last_drawn < _STILL_AFTER:
                time.sleep(max(0.0, now + STEP - time.perf_counter()))
            elif self._doze():
                # The new move's animation must not be given the time that was slept.
                last = time.perf_counter() - STEP

    def _doze(self) -> bool:
        """Look for input as often as ever, but put off the steps. True when there is some."""
        for _ in range(_STEPS_A_DOZE):
            time.sleep(STEP)
            if pygame.event.peek():
                return True
        return False

    def start_extras(self) -> None:
        """Whatever the first frame need not wait for."""
        self.window.show_icon()
        self.pads.start()
        self.audio.start()

    def frame(self, elapsed: float) -> bool:
        """Run one frame, `elapsed` seconds after the last. True if anything was drawn."""
        if repeat := self._read_input(elapsed):
            self.scene.press(repeat)
            self.scene.refresh()
        self._lag = min(self._lag + elapsed, _MOST_LAG)
        while self._lag >= STEP:
            self._lag -= STEP
            self.tick()
        return self.visible and self._draw()

    def tick(self) -> None:
        for scene in list(self.scenes):
            if scene in self._showing():
                scene.tick(STEP)
            elif scene in self.scenes:
                scene.tick_unseen(STEP)
        if self.toasts.tick(STEP) or self._fading:
            self._fading = max(0.0, self._fading - STEP)
            self.damage()

    def close(self) -> None:
        while self.scenes:
            self._remove_top()
        self.store.flush()
        self.window.close()

    def _read_input(self, elapsed: float) -> Press | None:
        pending = pygame.event.get()
        self._lay_out()
        for event, following in zip(pending, [*pending[1:], None], strict=False):
            outdated = following and event.type == following.type == pygame.MOUSEMOTION
            if not (outdated and not any(event.buttons)) and events.dispatch(self, event):
                self.scene.refresh()
        return self.held.repeat_after(elapsed)

    def _draw(self) -> bool:
        showing = self._showing()
        for scene in showing:
            scene.before_drawing(self._lag)
        if not self._damaged:
            return False
        surface = self.window.surface
        for area in self._damaged:
            surface.set_clip(area)
            for scene in showing:
                if scene.overlay:
                    vector.darken(surface, _OVERLAY_BRIGHTNESS)
                scene.paint(surface)
            if self._fading:
                vector.darken(surface, 1 - 0.8 * self._fading / _FADE_SECONDS)
            self.toasts.draw(surface, self.ui)
        surface.set_clip(None)
        self._damaged = []
        self.window.flip()
        return True

    def _showing(self) -> list[Scene]:
        """The top scene, and under an overlay the nearest scene that is not one."""
        if not self.scene.overlay:
            return [self.scene]
        return [next(scene for scene in reversed(self.scenes) if not scene.overlay), self.scene]

    def _lay_out(self) -> None:
        ui = Metrics(self.window.surface.get_size(), self.settings.text_size / 100)
        if ui != self.ui:
            self.ui = ui
            self._laid_out.clear()
            vector.forget_pictures()
        for scene in self._showing() if self.scenes else ():
            if scene not in self._laid_out:
                self._laid_out.add(scene)
                scene.resize()
                scene.refresh()
                self.damage()

    def _remove_top(self) -> None:
        scene = self.scenes.pop()
        self._laid_out.discard(scene)
        scene.leave()
        if not scene.overlay:
            self.fade_in()

    def _changed_scene(self) -> None:
        self.held.stop_repeating()
        self._lay_out()
        for scene in self._showing():
            scene.refresh()
        self.damage()

    def _apply_settings(self) -> None:
        self.keymap = Keymap(self.settings.keys)
        self.audio.volume = self.settings.volume / 100
        self.window.set_fullscreen(self.settings.fullscreen)
        self._lay_out()
