"""Says what has changed on the screen: a new scene, the focus, and any message."""

from collections.abc import Callable

from resonance_cave.shell.actions import Action
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.speech import Speech
from resonance_cave.shell.widgets import Widget
from resonance_cave.words import _


class Narrator:
    """`label` names the key or button of an action."""

    def __init__(self, speech: Speech, label: Callable[[Action], str]) -> None:
        self._speech, self._label = speech, label
        self._scene: Scene | None = None
        self._introduced: list[Scene] = []
        self._focus = self._toast = ""
        self._wants_cursor = False
        self._messages: list[str] = []
        self._widgets: list[Widget] | None = None

    def follow(self, scenes: list[Scene], toast: str) -> None:
        """Call at the end of each frame."""
        if not self._speech.is_on:
            self._scene = None
            return
        scene, say = scenes[-1], self._speech.say
        if self._scene is None:
            self._introduced, self._toast = [], ""
            self._speech.say_first(_("Press {key} for help.").format(key=self._label(Action.HELP)))
        self._introduced = [each for each in self._introduced if each in scenes]
        if scene is not self._scene:
            self.say_cursor()
            self._scene, self._focus, self._messages, self._widgets = scene, "", [], None
            say(scene.spoken_name())
            if scene not in self._introduced:
                self._introduced.append(scene)
                say(*scene.introduction())
        if scene.widgets is not self._widgets:
            messages = scene.spoken_messages()
            say(*(message for message in messages if message not in self._messages))
            self._messages, self._widgets = messages, scene.widgets
        focus = scene.spoken_focus()
        say(
            focus if focus != self._focus else "",
            scene.spoken_cursor() if self._wants_cursor else "",
        )
        say(toast if toast != self._toast else "")
        self._focus, self._toast, self._wants_cursor = focus, toast, False

    def say_cursor(self) -> None:
        """After all else that this frame has to say."""
        self._wants_cursor = True

    def say_where(self) -> None:
        """It was asked, or the player has come back from another window."""
        if self._scene:
            self._speech.say(self._scene.spoken_name())
            self.say_cursor()
            self._focus = ""

    def press(self, action: Action, scene: Scene) -> bool:
        """True if it was one of the keys that ask for speech."""
        if action is Action.HELP:
            self._speech.say(scene.spoken_name(), *scene.spoken_keys(), self._own_keys())
        elif action is Action.REPEAT:
            self._speech.say(self._speech.last)
        elif action is Action.READ:
            self._speech.say(scene.spoken_name(), *scene.spoken_text())
        elif action is Action.HOME and not scene.is_menu:
            self.say_where()
        else:
            return False
        return True

    def _own_keys(self) -> str:
        keys = {action.value: self._label(action) for action in Action}
        sentence = _(
            "{repeat} repeats, {read} reads the whole screen, and {speech} turns speech off."
        )
        return sentence.format_map(keys)
