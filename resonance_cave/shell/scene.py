"""One screen: it builds widgets from its state, takes input, and says what to draw again."""

from collections.abc import Hashable
from itertools import zip_longest
from typing import Protocol

from pygame import Rect, Surface
from pygame.event import Event

from resonance_cave.shell.actions import DIRECTIONS, Action, Device, Pointer, Press, Touch
from resonance_cave.shell.audio import Audio
from resonance_cave.shell.speech import Speech
from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.widgets import ActionButton, Control, Label, Stepper, Widget
from resonance_cave.words import _


class Host(Protocol):
    """What any scene needs of the game that shows it."""

    ui: Metrics
    device: Device
    audio: Audio
    speech: Speech

    def pop(self) -> None: ...
    def damage(self, rect: Rect | None = None) -> None: ...
    def hold(self, control: Hashable, press: Press) -> bool: ...
    def key_label(self, action: Action) -> str: ...
    def control_names(self) -> dict[str, str]: ...


class Scene:
    # An overlay is drawn over the scene beneath it, which it usually dims.
    overlay = False
    dims = True
    # The piece that plays here. Without one, that of the scene beneath plays on.
    music = ""
    # By ear a menu is one list, in the order of `build`: up and down pass over nothing.
    is_menu = False

    def __init__(self, game: Host) -> None:
        self.game = game
        self.widgets: list[Widget] = []
        self.focus = ""
        self._hovered = ""
        self._pressed = ""

    @property
    def ui(self) -> Metrics:
        return self.game.ui

    @property
    def pointing(self) -> bool:
        """The player last used the mouse, so the focus merely follows the pointer."""
        return self.game.device is Device.MOUSE

    # What a scene overrides.

    def build(self) -> list[Widget]:
        """The widgets for the present state. Called after every input, so keep it cheap."""
        return []

    def resize(self) -> None:
        """Called before the first `build`, and when the window or the text changes size."""

    def paint_background(self, surface: Surface) -> None:
        """Draw what lies under the widgets. Only the surface's clip needs drawing."""

    def tick(self, seconds: float) -> None:
        """One fixed step. Scenes under an overlay are stepped too."""

    def tick_unseen(self, seconds: float) -> None:
        """In place of `tick`, while another scene covers this one."""

    def before_drawing(self, ahead: float) -> None:
        """Report damage for a frame that lies `ahead` seconds past the last step."""

    def resume(self) -> None:
        """It is on top again."""

    def regain_focus(self) -> None:
        """The player has come back from another window."""

    def leave(self) -> None:
        """It is gone for good."""

    def intercept_key(self, event: Event) -> bool:
        """See a KEYDOWN before it becomes an action; True keeps it from becoming one."""
        return False

    def intercept_button(self, action: Action) -> bool:
        """See what a pad's button means before anything is done; True keeps it from being done."""
        return False

    def release(self, action: Action) -> None:
        pass

    def scroll(self, notches: int) -> None:
        """Whole steps of a wheel or trackpad, never none. Downward is positive."""

    def pinch(self, steps: int, about: tuple[int, int]) -> None:
        """Closer is positive. With no steps it has just begun, and its first finger was no tap."""
        self.cancel_click()

    def back(self) -> None:
        self.game.pop()

    def reachable_from(self, origin: Control, dx: int, dy: int) -> list[Control]:
        """The controls that a direction key may move the focus to."""
        return self._focusable()

    def toast_room(self) -> Rect:
        """Where a passing message may lie. On a screen with a board, it must hide no cell."""
        room = self.ui.centred(676 * self.ui.text_excess, 240)
        return room.move_to(bottom=self.ui.area.bottom - self.ui.px(74))

    def situation(self) -> str:
        """What a crash log should say about this scene."""
        return ""

    def spoken_name(self) -> str:
        """Its heading, unless it has a better name."""
        labels = (widget for widget in self.widgets if isinstance(widget, Label) and widget.text)
        heading = max(labels, key=lambda label: label.size, default=None)
        return heading.text if heading else ""

    def introduction(self) -> list[str]:
        """Said after its name, when it opens."""
        return []

    def spoken_messages(self) -> list[str]:
        """Each is said when it first appears. It is asked after every `refresh`."""
        return [widget.spoken() for widget in self.widgets if widget.is_message]

    def spoken_cursor(self) -> str:
        """Said last when the player arrives or comes back, on a screen that tells its own moves."""
        return ""

    def spoken_focus(self) -> str:
        """Said whenever it changes."""
        return control.spoken() if (control := self.control(self.focus)) else ""

    def spoken_keys(self) -> list[str]:
        sentence = _("The arrows or {next} move, {confirm} chooses, and {back} goes back.")
        is_stepper = isinstance(self.control(self.focus), Stepper)
        stepping = _("Left and right change a setting.") if is_stepper else ""
        return [sentence.format(**self.game.control_names()), stepping]

    def spoken_text(self) -> list[str]:
        """All that it shows, from the top down unless it is a menu."""
        downward = sorted(self.widgets, key=lambda widget: (widget.rect.y, widget.rect.x))
        return [widget.spoken() for widget in (self.widgets if self.is_menu else downward)]

    def press(self, press: Press) -> None:
        focused = self.control(self.focus)
        if press.action in (Action.BACK, Action.MENU):
            self.back()
        elif focused is None:
            return
        elif press.action is Action.CONFIRM:
            self._activate(focused, None)
        elif press.action is Action.NEXT:
            self._move_focus(self._following(focused, -1 if press.shift else 1, wrap=True))
        elif press.action in (Action.HOME, Action.END) and self.is_menu:
            self._move_focus(self._focusable()[0 if press.action is Action.HOME else -1])
            self.game.speech.tell(self.spoken_focus)
        elif press.action in DIRECTIONS:
            self._steer(focused, *DIRECTIONS[press.action], is_repeat=press.repeat)

    def _steer(self, focused: Control, dx: int, dy: int, is_repeat: bool) -> None:
        if dx and focused.adjust(dx):
            self.game.audio.play("menu_move")
            is_stuck = isinstance(focused, Stepper) and not focused.can_step(dx)
        else:
            is_one_row = len({control.rect.y for control in self._focusable()}) == 1
            if dy and self.game.speech.is_on and (self.is_menu or is_one_row):
                self._move_focus(self._following(focused, dy, wrap=not is_repeat))
            else:
                self._move_focus(self._neighbour(focused, dx, dy, wrap=not is_repeat))
            is_stuck = self.focus == focused.name
        if is_stuck and not is_repeat:
            self.game.speech.tell(self.spoken_focus)

    def point(self, pointer: Pointer) -> bool:
        """True if a control took it."""
        under = next(
            (c for c in reversed(self._controls()) if c.rect.collidepoint(pointer.place)), None
        )
        self._hovered = under.name if under else ""
        if under and under.focusable:
            self.focus = under.name
        if pointer.secondary:
            return under is not None
        if pointer.touch is Touch.DOWN:
            self._pressed = self._hovered
            if isinstance(under, ActionButton):
                self.game.hold(Device.MOUSE, Press(under.action))
        elif pointer.touch is Touch.UP:
            pressed, self._pressed = self._pressed, ""
            if under and under.name == pressed and not isinstance(under, ActionButton):
                self._activate(under, pointer.place)
        return under is not None

    def cancel_click(self) -> None:
        """Letting go of the button that is down will choose nothing."""
        self._pressed = ""

    # What a scene calls.

    def refresh(self) -> None:
        """Build the widgets again. Needed only when the state changes without input."""
        before, self.widgets = self.widgets, self.build()
        focusable = [control.name for control in self._focusable()]
        if self.focus not in focusable:
            self.focus = focusable[0] if focusable else ""
        hovered = self._hovered if self.pointing else ""
        for control in self._controls():
            control.lit = control.name == (self.focus if control.focusable else hovered)
        for old, new in zip_longest(before, self.widgets):
            if old != new:
                for widget in filter(None, (old, new)):
                    self.game.damage(self._reach(widget))

    def control(self, name: str) -> Control | None:
        return next((control for control in self._controls() if control.name == name), None)

    def paint(self, surface: Surface) -> None:
        self.paint_background(surface)
        clip = surface.get_clip().inflate(self.ui.px(8), self.ui.px(8))
        for widget in self.widgets:
            if clip.colliderect(widget.rect):
                widget.draw(surface, self.ui)

    def _reach(self, widget: Widget) -> Rect:
        """Accents and descenders may stand a little outside a widget's box."""
        return widget.rect.inflate(self.ui.px(8), self.ui.px(8))

    def _controls(self) -> list[Control]:
        return [w for w in self.widgets if isinstance(w, Control) and w.enabled]

    def _focusable(self) -> list[Control]:
        return [control for control in self._controls() if control.focusable]

    def _activate(self, control: Control, place: tuple[int, int] | None) -> None:
        self.game.audio.play("menu_select")
        if isinstance(control, ActionButton):
            self.press(Press(control.action))
        else:
            control.activate(place)

    def _move_focus(self, control: Control) -> None:
        if control.name != self.focus:
            self.focus = control.name
            self.game.audio.play("menu_move")

    def _following(self, origin: Control, way: int, wrap: bool) -> Control:
        order = self._focusable()
        index = order.index(origin) + way
        return order[index % len(order)] if wrap or 0 <= index < len(order) else origin

    def _neighbour(self, origin: Control, dx: int, dy: int, wrap: bool) -> Control:
        """The nearest control that way, preferring one in line; past the end, the farthest back."""

        def ahead(control: Control) -> int:
            to, start = control.rect, origin.rect
            if dx:
                return to.left - start.right if dx > 0 else start.left - to.right
            return to.top - start.bottom if dy > 0 else start.top - to.bottom

        def aside(control: Control) -> float:
            to, start = control.rect, origin.rect
            if dx:
                return 4 * max(0, to.top - start.bottom + 1, start.top - to.bottom + 1) + (
                    abs(to.centery - start.centery) / 10
                )
            return max(0, to.left - start.right, start.left - to.right) + (
                abs(to.centerx - start.centerx) / 10
            )

        others = [c for c in self.reachable_from(origin, dx, dy) if c is not origin]
        choices = [control for control in others if ahead(control) >= 0]
        if not choices and wrap and dy:
            choices = [control for control in others if control.rect.y != origin.rect.y]
        return min(choices, key=lambda control: ahead(control) + aside(control), default=origin)
