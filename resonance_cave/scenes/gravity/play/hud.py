"""Everything around the board: the heading, the counters, the message strip and the buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Surface

from resonance_cave.gravity.model import State
from resonance_cave.scenes.art.crystal import crystal
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.view.strip import Message, Strip
from resonance_cave.shell import text, theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Colour, Metrics, cut_bottom, cut_left, cut_right, cut_top
from resonance_cave.shell.widgets import ActionButton, Label, Plate, Widget
from resonance_cave.words import _, pgettext

_NONE = "–"


class Command(NamedTuple):
    action: Action
    label: str
    symbol: str
    active: bool = False


@dataclass
class _Counter(Widget):
    name: str
    value: str
    colour: Colour = theme.TEXT
    emblem: Surface | None = None
    said: str = ""  # its spoken name, where the emblem is needed

    def spoken(self) -> str:
        return f"{self.said or self.name}: {self.value}" if self.value != _NONE else ""

    def draw(self, surface: Surface, ui: Metrics) -> None:
        box = self.rect.inflate(-ui.px(4), -ui.px(8))
        name = cut_bottom(box, box.height * 2 // 5)
        text.write(surface, self.name, name, ui.font(12), theme.MUTED, align="centre")
        if self.emblem:
            cut_left(box, self.emblem.width * 4 // 5)
        size = ui.font(21)
        place = text.write(surface, self.value, box, size, self.colour, bold=True, align="centre")
        if self.emblem:
            surface.blit(self.emblem, self.emblem.get_rect(midright=place.midleft))


def goal_of(entry: Entry) -> str:
    return entry.say(entry.level.goal) or _("Collect every crystal, then reach the exit.")


class Hud:
    def __init__(self, game: Game) -> None:
        self._game, ui = game, game.ui
        area = ui.area.inflate(-ui.px(28), -ui.px(20))
        self.title_box = cut_top(area, ui.font(56), ui.px(6))
        self._counters = cut_right(self.title_box, ui.wide(296), ui.px(14))
        self.message_box = cut_top(area, ui.font(47), ui.px(4))
        self.message_box.inflate_ip(min(0, ui.font(860) - self.message_box.width), 0)
        self.footer = cut_bottom(area, ui.wide(50), ui.px(6))
        self.viewport = Rect(0, area.y, ui.size[0], area.height)

    def heading(self, entry: Entry, state: State) -> list[Widget]:
        ui, words = self._game.ui, self.title_box.copy()
        name = cut_top(words, words.height * 3 // 5)
        widgets: list[Widget] = []
        if caption := entry.caption():
            width = text.render(caption, ui.font(24), theme.GOLD, bold=True).width
            box = cut_left(name, width + ui.px(2), ui.px(10))
            widgets.append(Label(box, caption, 24, theme.GOLD, bold=True))
        goal = goal_of(entry)
        widgets += Label(name, entry.heading, 24, bold=True), Label(words, goal, 15, theme.MUTED)
        return widgets + self.counters(entry, state)

    def counters(self, entry: Entry, state: State) -> list[Widget]:
        ui, store = self._game.ui, self._game.store
        crystals, moves, best, par = theme.columns(self._counters.inflate(-ui.px(10), 0), 4, 0)
        score, at_par = entry.score(store), entry.at_par(store)
        star = icon("star", ui.px(17), theme.GOLD) if at_par else None
        best_name = _("Old best") if score and not entry.best(store) else _("Best")
        gem = crystal(ui.px(27))
        return [
            Plate(self._counters),
            _Counter(
                crystals,
                pgettext("crystals still to collect", "Left"),
                str(len(state.crystals & entry.level.chambers[state.chamber].cells)),
                theme.CRYSTAL,
                gem,
                _("Crystals left"),
            ),
            _Counter(moves, _("Moves"), str(state.moves)),
            _Counter(best, best_name, str(score.moves) if score else _NONE, theme.MUTED, star),
            _Counter(par, _("Par"), str(entry.level.par or _NONE), theme.MUTED),
        ]

    def strip(self, message: Message | None) -> list[Widget]:
        return [Strip(self.message_box, message)] if message else []

    def steering(self, armed: bool) -> list[Widget]:
        """The direction buttons and the pick, for mouse and touch."""
        px, pick_width = self._game.ui.px, self._game.ui.wide(54)
        middle = self.footer.inflate(px(200) + pick_width - self.footer.width, 0)
        pick = self._button(
            cut_right(middle, pick_width), Command(Action.DIG, _("Dig"), "pick", armed)
        )
        names = {
            Action.LEFT: _("Step left."),
            Action.UP: _("Step up."),
            Action.DOWN: _("Step down."),
            Action.RIGHT: _("Step right."),
        }
        arrows = [
            ActionButton(cut_left(middle, px(46), px(4)), "", way, way, said=name)
            for way, name in names.items()
        ]
        return [*arrows, pick]

    def commands(self, left: Sequence[Command], right: Sequence[Command]) -> list[Widget]:
        """Up to three a side."""
        ui, room = self._game.ui, self.footer.copy()
        width, gap = ui.wide(78), ui.px(4)
        return [
            *(self._button(cut_left(room, width, gap), command) for command in left),
            *(self._button(cut_right(room, width, gap), command) for command in right[::-1]),
        ]

    def button_row(self, count: int, width: int = 164) -> list[Rect]:
        """Room for ordinary buttons, on a screen where the miner is not steered."""
        px = self._game.ui.px
        row = self.footer.inflate(self._game.ui.wide(width * count) - self.footer.width, -px(6))
        return theme.columns(row, count, px(8))

    def _button(self, box: Rect, command: Command) -> ActionButton:
        action, label, symbol, active = command
        key = self._game.key_label(action)
        return ActionButton(box, label, action, symbol, shortcut=key, active=active)
