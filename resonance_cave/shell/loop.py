"""The fixed-step loop.

Each frame reads input, takes as many fixed steps as are due, and draws only what was damaged,
so a still screen draws nothing. While something moves, frames come as often as the monitor
shows them.
"""

import time

import pygame

from resonance_cave.shell import events, sdl, vector
from resonance_cave.shell.actions import Press
from resonance_cave.shell.stack import FADE_SECONDS, Stack
from resonance_cave.words import _

STEP = 1 / 60
# After a stall, time is dropped rather than caught up.
_MOST_LAG = 4 * STEP
_STILL_AFTER = 0.5
_STEPS_A_DOZE = 4
_MINIMISED_FRAME = 0.25
_SHARE_UNDER_VSYNC = 0.8
_OVERLAY_BRIGHTNESS = 0.45


class Loop(Stack):
    _lag = 0.0

    def run(self, *, speech: bool = False) -> None:
        self.frame(0)
        self.start_speech(asked_for=speech)
        self.start_extras()
        self.loop()

    def loop(self) -> None:
        last = last_drawn = due = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            if drew := self.frame(now - last):
                last_drawn = now
            last = now
            if not self.visible:
                time.sleep(_MINIMISED_FRAME)
            elif now - last_drawn < _STILL_AFTER:
                # Counting from when a frame was due keeps oversleeping from adding up.
                period = self._period(drew)
                due = (due if now - due < period else now) + period
                time.sleep(max(0.0, due - time.perf_counter()))
            elif self._doze():
                # The new move's animation must not be given the time that was slept.
                last = time.perf_counter() - STEP

    def _period(self, drew: bool) -> float:
        if not drew:
            return STEP
        # Where the flip waits for the monitor it sets the pace, and sleep must never outlast it.
        return (_SHARE_UNDER_VSYNC if self.window.waits_for_vsync else 1) / self.window.hertz

    def _doze(self) -> bool:
        """Look for input as often as ever, but put off the steps. True when there is some."""
        for _step in range(_STEPS_A_DOZE):
            time.sleep(STEP)
            if pygame.event.peek():
                return True
        return False

    def start_extras(self) -> None:
        """Whatever the first frame need not wait for."""
        self.window.show_icon()
        self.pads.start()
        self.start_sound()
        if not sdl.answers():
            self.toasts.add_notice(
                _("The game cannot ask about your keyboard and pad, so it may misname their keys.")
            )

    def frame(self, elapsed: float) -> bool:
        """Run one frame, `elapsed` seconds after the last. True if anything was drawn."""
        if repeat := self._read_input(elapsed):
            self.speech.interrupt()
            self.scene.press(repeat)
            self.scene.refresh()
        if steps := self.wheel.steps_after(elapsed):
            self.scene.scroll(steps)
            self.scene.refresh()
        self._lag = min(self._lag + elapsed, _MOST_LAG)
        while self._lag >= STEP:
            self._lag -= STEP
            self.tick()
        self.narrator.follow(self.scenes, self.toasts.shown)
        self.speech.end_frame(elapsed)
        self.music.is_dipped = self.speech.is_speaking
        return self.visible and self._draw()

    def tick(self) -> None:
        for scene in list(self.scenes):
            if scene in self._showing():
                scene.tick(STEP)
            elif scene in self.scenes:
                scene.tick_unseen(STEP)
        self.pads.tick(STEP)
        self._call_what_is_due(STEP)
        self.seconds_run += STEP
        piece = next((scene.music for scene in reversed(self.scenes) if scene.music), "")
        self.music.tick(STEP, piece if self.visible else "")
        if self.toasts.tick(STEP, self._showing()[0]) or self._fading:
            self._fading = max(0.0, self._fading - STEP)
            self.damage()

    def _read_input(self, elapsed: float) -> Press | None:
        pending = self.fingers.after(elapsed)
        pending += (each for event in events.pending() for each in self.fingers.read(event))
        self._lay_out()
        for event, following in zip(pending, [*pending[1:], None], strict=False):
            outdated = following and event.type == following.type == pygame.MOUSEMOTION
            if not (outdated and not any(event.buttons)) and events.dispatch(self, event):
                self.scene.refresh()
        if events.read_sticks(self):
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
                if scene.overlay and scene.dims:
                    vector.darken(surface, _OVERLAY_BRIGHTNESS)
                scene.paint(surface)
            if self._fading:
                vector.darken(surface, 1 - 0.8 * self._fading / FADE_SECONDS)
            self.toasts.draw(surface, self.ui, showing[0].toast_room())
        surface.set_clip(None)
        self._damaged = []
        self.window.flip()
        return True
