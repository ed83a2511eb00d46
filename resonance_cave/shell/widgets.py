"""A small set of widgets. They are plain values: a scene builds them anew from its state, and
only those that differ from last time are drawn again."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

from pygame import Rect, Surface

from resonance_cave.shell import pad_names, style, text, theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.icons import icon
from resonance_cave.shell.speech import joined
from resonance_cave.shell.text import Align
from resonance_cave.shell.theme import Colour, Metrics, cut_left, cut_right, mix
from resonance_cave.shell.vector import panel
from resonance_cave.words import _


@dataclass
class Widget:
    rect: Rect
    # A message is spoken as soon as it appears or changes.
    is_message: ClassVar[bool] = False

    def draw(self, surface: Surface, ui: Metrics) -> None:
        raise NotImplementedError

    def spoken(self) -> str:
        """What it shows, in words. Empty for decoration."""
        return ""


@dataclass
class Label(Widget):
    text: str
    size: float = 16
    colour: Colour = theme.TEXT
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"
    top: bool = False

    def spoken(self) -> str:
        return joined(self.text.splitlines()) if "\n" in self.text else self.text

    def draw(self, surface: Surface, ui: Metrics) -> None:
        size = ui.font(self.size)
        text.write(
            surface, self.text, self.rect, size, self.colour,
            bold=self.bold, align=self.align, top=self.top,
        )  # fmt: skip


@dataclass
class Plate(Widget):
    colour: Colour = theme.PANEL
    edge: Colour = theme.RAISED

    def draw(self, surface: Surface, ui: Metrics) -> None:
        plate = panel(self.rect.size, self.colour, self.edge, ui.px(11), 1.3 * ui.unit)
        surface.blit(plate, self.rect)


@dataclass
class Picture(Widget):
    image: Surface

    def draw(self, surface: Surface, ui: Metrics) -> None:
        surface.blit(self.image, self.image.get_rect(center=self.rect.center))


@dataclass
class ProgressBar(Widget):
    share: float

    def draw(self, surface: Surface, ui: Metrics) -> None:
        radius = self.rect.height // 2
        surface.blit(panel(self.rect.size, theme.NIGHT, theme.RAISED, radius), self.rect)
        done = max(self.rect.height, round(self.rect.width * min(1.0, self.share)))
        surface.blit(panel((done, self.rect.height), theme.GOLD, theme.GOLD, radius), self.rect)


@dataclass
class Control(Widget):
    """A widget that can be pressed. `name` tells it from the others, whatever the language."""

    label: str
    _: KW_ONLY
    name: str
    enabled: bool = True
    focusable: bool = True
    # Set by the scene: it has the focus, or the pointer is over it.
    lit: bool = False
    said: str = ""  # its spoken name, where the label is missing or needs the eye

    def spoken(self) -> str:
        name = self.said or self.label
        states = *self.spoken_state(), "" if self.enabled else _("unavailable")
        pause = " " if name.endswith(("?", "!", ".")) else ", "
        return name and pause.join(filter(None, (name, ", ".join(filter(None, states)))))

    def spoken_state(self) -> tuple[str, ...]:
        return ()

    def activate(self, place: tuple[int, int] | None) -> None:
        """Pressed by a pointer at `place`, or by a key."""

    def adjust(self, change: int) -> bool:
        """Left or right was pressed on it. False lets the focus move instead."""
        return False

    def _draw_plate(self, surface: Surface, ui: Metrics, colour: Colour = theme.RAISED) -> None:
        edge, line = mix(colour, theme.WHITE, 0.14), 1.2
        if not self.enabled:
            colour, edge = theme.PANEL, mix(theme.PANEL, theme.WHITE, 0.06)
        elif self.lit:
            edge = theme.GOLD if colour == theme.RAISED else theme.WHITE
            colour, line = mix(colour, theme.WHITE, 0.14), 3.2
        surface.blit(panel(self.rect.size, colour, edge, ui.px(9), line * ui.unit), self.rect)

    def _draw_row(self, surface: Surface, ui: Metrics, value_width: int) -> Rect:
        """Draw a plate with the label on its left; returns the room for the value."""
        self._draw_plate(surface, ui)
        inside = self.rect.inflate(-ui.px(24), 0)
        value = cut_right(inside, value_width, ui.px(6))
        if self.label:
            ink = theme.TEXT if self.enabled else theme.FAINT
            text.write(surface, self.label, inside, ui.font(16), ink)
        return value


@dataclass
class Button(Control):
    on_press: Callable[[], object] = field(compare=False)
    icon: str = ""
    _: KW_ONLY
    primary: bool = False
    note: str = ""
    said_note: str = ""  # where the note needs the eye
    align: Align = "centre"

    def spoken_state(self) -> tuple[str, ...]:
        return (self.said_note or self.note,)

    def activate(self, place: tuple[int, int] | None) -> None:
        self.on_press()

    def draw(self, surface: Surface, ui: Metrics) -> None:
        self._draw_plate(surface, ui, theme.GOLD if self.primary else theme.RAISED)
        ink = theme.FAINT if not self.enabled else theme.NIGHT if self.primary else theme.TEXT
        quiet = theme.MUTED if ink == theme.TEXT else ink
        inside = self.rect.inflate(-ui.px(24), 0)
        if self.note:
            gold = theme.GOLD if ink == theme.TEXT else ink
            note = text.write(
                surface, self.note, inside, ui.font(14), gold, bold=True, align="right"
            )
            if self.align == "left":
                cut_right(inside, note.width + ui.px(6))
        side = ui.wide(19) if self.icon else 0
        lead = side + ui.px(10) if self.icon and self.label else side
        room = (max(1, inside.width - lead), inside.height)
        words = text.render(self.label, ui.font(16), ink, room, True, self.align)
        width = lead + (words.get_width() if self.label else 0)
        x = inside.x if self.align == "left" else self.rect.centerx - width // 2
        if self.icon:
            surface.blit(icon(self.icon, side, quiet), (x, inside.centery - side // 2))
        surface.blit(words, words.get_rect(x=x + lead, centery=inside.centery))


@dataclass
class ActionButton(Control):
    """A key on the screen: it is pressed, held and repeated just as the real one is."""

    action: Action
    icon: str
    _: KW_ONLY
    name: str = field(init=False)
    shortcut: str = ""
    active: bool = False
    focusable: bool = False

    def spoken_state(self) -> tuple[str, ...]:
        return self.shortcut, _("on") if self.active else ""

    def __post_init__(self) -> None:
        self.name = self.action

    def draw(self, surface: Surface, ui: Metrics) -> None:
        self._draw_plate(surface, ui, theme.GOLD if self.active else theme.RAISED)
        ink = theme.FAINT if not self.enabled else theme.NIGHT if self.active else theme.TEXT
        if not self.label:
            image = icon(self.icon, ui.px(26), ink)
            surface.blit(image, image.get_rect(center=self.rect.center))
            return
        upper, lower = theme.rows(self.rect.inflate(-ui.px(6), -ui.px(8)), 2, 0)
        image = icon(self.icon, ui.px(18), ink)
        x = upper.centerx - image.get_width() // 2
        if self.shortcut:
            quiet = theme.GOLD if ink == theme.TEXT else ink
            room = (
                upper.width - ui.px(24),
                min(upper.height + ui.px(2), ui.wide(16 * ui.text_excess)),
            )
            if shape := pad_names.shapes().get(self.shortcut):
                key = icon(shape, ui.px(13), quiet)
            else:
                key = text.render(self.shortcut, ui.wide(12 * ui.text_excess), quiet, room, True)
            x -= (key.get_width() + ui.px(5)) // 2
            surface.blit(key, key.get_rect(x=x + ui.px(23), centery=upper.centery))
        surface.blit(image, image.get_rect(x=x, centery=upper.centery))
        text.write(surface, self.label, lower, ui.font(12), ink, align="centre")


@dataclass
class Toggle(Control):
    on: bool
    on_change: Callable[[bool], object] = field(compare=False)

    def spoken_state(self) -> tuple[str, ...]:
        return (_("on") if self.on else _("off"),)

    def activate(self, place: tuple[int, int] | None) -> None:
        self.on_change(not self.on)

    def draw(self, surface: Surface, ui: Metrics) -> None:
        track = self._draw_row(surface, ui, ui.px(46))
        track.inflate_ip(0, ui.px(24) - track.height)
        colour = theme.GOLD if self.on else theme.NIGHT
        surface.blit(panel(track.size, colour, theme.EDGE, track.height // 2), track)
        mark, knob = theme.columns(track.inflate(-ui.px(2), 0), 2, 0)[:: 1 if self.on else -1]
        ink = theme.NIGHT if self.on else theme.MUTED
        for name, size, box in (("dot", 42, knob), ("tick" if self.on else "cross", 12, mark)):
            image = icon(name, ui.px(size), ink)
            surface.blit(image, image.get_rect(center=box.center))


@dataclass
class Stepper(Control):
    """One of a row of values, changed by left and right."""

    values: tuple[str, ...]
    chosen: int
    on_change: Callable[[int], object] = field(compare=False)
    said_value: str = ""  # where the value is abbreviated

    def spoken_state(self) -> tuple[str, ...]:
        return (self.said_value or self.values[self.chosen],)

    def can_step(self, change: int) -> bool:
        return 0 <= self.chosen + change < len(self.values)

    def adjust(self, change: int) -> bool:
        if self.can_step(change):
            self.on_change(self.chosen + change)
        return True

    def activate(self, place: tuple[int, int] | None) -> None:
        if place is None:
            self.on_change((self.chosen + 1) % len(self.values))
        else:
            middle = self.rect.right - self.rect.height // 4 - self._value_width() // 2
            self.adjust(1 if place[0] > middle else -1)

    def _value_width(self) -> int:
        inside = self.rect.width - self.rect.height // 2
        widest = round(self.rect.height * 4 * style.text_excess() ** 2)
        return min(widest, inside * 3 // 5) if self.label else inside

    def draw(self, surface: Surface, ui: Metrics) -> None:
        value = self._draw_row(surface, ui, self._value_width())
        for name, box, possible in (
            ("left", cut_left(value, ui.px(22)), self.chosen > 0),
            ("right", cut_right(value, ui.px(22)), self.chosen < len(self.values) - 1),
        ):
            image = icon(name, ui.px(18), theme.GOLD if possible else theme.EDGE)
            surface.blit(image, image.get_rect(center=box.center))
        shown = self.values[self.chosen]
        text.write(surface, shown, value, ui.font(16), theme.TEXT, bold=True, align="centre")
