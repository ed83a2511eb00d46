"""The stack of scenes, and what they share: the window, the settings, input and sound."""

import os
import sys
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

from pygame import Rect

from resonance_cave.shell import pads, style
from resonance_cave.shell.actions import Action, Device, Press
from resonance_cave.shell.audio import Audio
from resonance_cave.shell.fingers import Fingers
from resonance_cave.shell.held import Held
from resonance_cave.shell.keymap import Keymap
from resonance_cave.shell.music import Music
from resonance_cave.shell.narrator import Narrator
from resonance_cave.shell.padmap import Padmap
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.speech import Mode, Speech
from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.toast import Toasts
from resonance_cave.shell.wheel import Wheel
from resonance_cave.shell.window import Window
from resonance_cave.storage import Settings, Store
from resonance_cave.words import _, languages

FADE_SECONDS = 0.14
# A window's size, place and state arrive one by one, and so do a sound device's events.
_SETTLING_SECONDS = 0.4
_STARTING_SECONDS = 3


class Stack:
    def __init__(self, window: Window, store: Store) -> None:
        self.window, self.store = window, store
        self.audio, self.music, self.toasts = Audio(), Music(), Toasts()
        self.pads, self.held = pads.Pads(self.toasts.add_notice), Held()
        self.speech = Speech()
        self.narrator = Narrator(self.speech, lambda action: self.keymap.label(action))
        self.device = Device.KEYBOARD
        self.wheel, self.fingers = Wheel(), Fingers()
        self.seconds_run = 0.0
        self.pointer_place = (0, 0)
        self.buttons_down: set[int] = set()
        # Let go over another window. SDL thinks them down, and will not report their next press.
        self.buttons_stuck: set[int] = set()
        self.running = True
        self.visible = self.focused = True
        self.scenes: list[Scene] = []
        self.clicked_scene: Scene | None = None
        self._laid_out: set[Scene] = set()
        self._damaged: list[Rect] = []
        self._fading = 0.0
        self._put_off: dict[Callable[[], object], float] = {}
        self._remembered = window.to_remember()
        self.ui = Metrics(window.surface.get_size())
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change_settings(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        if "speech" in changes and self.speech.outlet:
            self.speech.outlet.mode = Mode(self.settings.speech)
        self._apply_settings()
        if "mono" in changes and self.audio.is_open:
            self.start_sound()

    def key_label(self, action: Action) -> str:
        """What to press for `action`, on the device in use; empty if it has nothing."""
        return (self.pads if self.device is Device.PAD else self.keymap).label(action)

    def control_names(self) -> dict[str, str]:
        """For placeholders: {undo} is a key, {pad_undo} a button, {ctrl_undo} Ctrl+Z."""
        names = {action.value: self.keymap.label(action) for action in Action}
        names |= {f"pad_{action}": self.pads.label(action) for action in Action}
        return names | {
            "space": self.keymap.space_label(),
            "ctrl_undo": self.keymap.shortcut_label(Action.UNDO),
        }

    def soon(self, call: Callable[[], object]) -> None:
        """Call it in a moment. Asking again before then puts it off."""
        self._put_off[call] = _SETTLING_SECONDS

    def _call_what_is_due(self, seconds: float) -> None:
        self._put_off = {call: wait - seconds for call, wait in self._put_off.items()}
        for call in [call for call, wait in self._put_off.items() if wait <= 0]:
            del self._put_off[call]
            call()

    # The desktop.

    def start_sound(self) -> None:
        """On whichever device there now is."""
        self.music.reset()
        self.audio.start()

    def focus(self, focused: bool) -> None:
        self.focused = focused
        if self.speech.outlet:
            self.speech.outlet.focused = focused
        if focused:
            self.narrator.say_where()

    def start_speech(self, *, asked_for: bool) -> None:
        """`asked_for` turns it on for this sitting, whatever the settings say."""
        from resonance_cave.shell.speech.speaker import Speaker

        self.speech.outlet = Speaker(Mode.ANY if asked_for else Mode(self.settings.speech))

    def toggle_speech(self) -> None:
        """On is the screen reader if one runs, and otherwise the system's voice."""
        outlet = self.speech.outlet
        # A voice that was asked for may not have answered yet, and must still be turned off.
        on = not self.speech.is_on and (not outlet or outlet.mode in (Mode.OFF, Mode.AUTOMATIC))
        has_a_reader = outlet and outlet.has_a_reader
        mode = Mode.OFF if not on else Mode.AUTOMATIC if has_a_reader else Mode.SYSTEM
        self.change_settings(speech=mode.value)
        self.toasts.add(news := _("Speech is on.") if on else _("Speech is off."))
        self.speech.say(news)  # The toast would come a frame too late.

    def follow_window(self) -> None:
        """Catch up with what the player, or the desktop, has done to it."""
        self.window.suit_monitor()
        if (fullscreen := self.window.is_fullscreen()) != self.settings.fullscreen:
            self.change_settings(fullscreen=fullscreen)
            self._changed_scene()
        self._remember_window()

    def _remember_window(self) -> None:
        if (latest := self.window.to_remember()) != self._remembered:
            self._remembered = latest
            self.store.change_settings(**latest)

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
            self._fading = FADE_SECONDS

    def damage(self, rect: Rect | None = None) -> None:
        """Have `rect`, or the whole window, drawn again in the next frame."""
        area = self.ui.area if rect is None else self.ui.area.clip(rect)
        if not area:
            return
        while (touching := area.collidelist(self._damaged)) != -1:
            area.union_ip(self._damaged.pop(touching))
        self._damaged.append(area)

    # Input.

    def hold(self, control: Hashable, press: Press) -> bool:
        """False if it was no new press."""
        if not self.held.press(control, press):
            return False
        self.speech.interrupt()
        if press.action is not Action.REPEAT:
            self.toasts.dismiss_recalled()
        if self.device is Device.PAD and self.scene.intercept_button(press.action):
            return True
        if press.action is Action.FULLSCREEN:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif press.action is Action.QUIT:
            self.quit()
        elif press.action is Action.SPEECH:
            self.toggle_speech()
        elif press.action is Action.REPEAT and not self.speech.is_on:
            self.toasts.recall()
        elif not self.narrator.press(press.action, self.scene):
            self.scene.press(press)
        return True

    def let_go(self, control: Hashable) -> None:
        if action := self.held.release(control):
            for scene in self.scenes:
                scene.release(action)

    def is_own_argument(self, dropped: Path) -> bool:
        """As a program starts, macOS may hand it its own command line again, as dropped files."""
        if sys.platform != "darwin" or self.seconds_run > _STARTING_SECONDS:
            return False
        return os.path.realpath(dropped) in map(os.path.realpath, (*sys.orig_argv, *sys.argv))

    def drop(self, path: Path) -> None:
        """A file or folder was dropped on the window."""

    def close(self) -> None:
        while self.scenes:
            self._remove_top()
        self._remember_window()
        self.store.flush()
        if self.speech.outlet:
            self.speech.outlet.close()
        style.use(style.USUAL)
        self.window.close()

    def _showing(self) -> list[Scene]:
        """The top scene, and under an overlay the nearest scene that is not one."""
        if not self.scene.overlay:
            return [self.scene]
        return [next(scene for scene in reversed(self.scenes) if not scene.overlay), self.scene]

    def _lay_out(self) -> None:
        size, settings = self.window.surface.get_size(), self.settings
        ui = Metrics.chosen(size, settings.text_size, settings.high_contrast)
        style.use(ui)
        if ui != self.ui:
            self.ui = ui
            self._laid_out.clear()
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
        self.wheel.stop()
        self._lay_out()
        for scene in self._showing():
            scene.refresh()
        self.damage()

    def _apply_settings(self) -> None:
        languages.use(self.settings.language)
        self.keymap = Keymap(self.settings.keys)
        self.audio.volume = self.settings.volume / 100
        self.music.volume = self.settings.music_volume / 100
        self.audio.is_mono = self.settings.mono
        self.held.pace = self.settings.key_repeat
        self.pads.map = Padmap(self.settings.pad_buttons)
        self.speech.is_brief = self.settings.brief_speech
        self.window.set_fullscreen(self.settings.fullscreen)
        self._lay_out()
