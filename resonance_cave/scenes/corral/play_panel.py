"""Everything beside the board while playing: the heading, the gauge, the note and the buttons."""

from dataclasses import dataclass

from pygame import Rect

from resonance_cave.corral.model import Cell, Marks, Position
from resonance_cave.corral.rules import Judgement, Sight
from resonance_cave.scenes.art.crystal import crystal
from resonance_cave.scenes.corral.guide import controls_in_brief
from resonance_cave.scenes.corral.session.coach import Coach
from resonance_cave.scenes.corral.session.hand import caption
from resonance_cave.scenes.corral.session.history import History
from resonance_cave.scenes.corral.view.art import signs
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.scenes.corral.view.note import Note, NotePlate, trouble
from resonance_cave.scenes.game import Game
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.theme import Metrics, cut_bottom, cut_left, cut_top
from resonance_cave.shell.widgets import (
    ActionButton,
    Label,
    Picture,
    Plate,
    ProgressBar,
    Widget,
)
from resonance_cave.words import _, ngettext
from resonance_cave.words import corral as words


@dataclass(frozen=True)
class Playing:
    """What the panel shows of the puzzle being played."""

    game: Game
    position: Position
    history: History[Marks]
    coach: Coach
    cursor: Cell
    check: Judgement | None
    pointed_at: Sight | None
    won: bool

    @property
    def ui(self) -> Metrics:
        return self.game.ui


def widgets(play: Playing, area: Rect) -> list[Widget]:
    """After a win, `area` is left with the room beneath the plaque."""
    ui = play.ui
    heading: list[Widget] = [
        Label(cut_top(area, ui.font(32)), _("Cave Puzzle"), 25, bold=True),
        Label(cut_top(area, ui.font(22), ui.px(8)), caption(play.position), 16, theme.GOLD),
    ]
    if play.won:
        return heading + _plaque(play, area)
    view = None if play.coach.slide else play.pointed_at
    gauge = cut_top(area, ui.px(56), ui.px(8))
    inside = gauge.inflate(-ui.px(24), -ui.px(12))
    return [
        *heading,
        *_commands(play, area),
        *_chain_buttons(play, area),
        *_notes(play, area, _note(play, view)),
        Plate(gauge),
        *(_sight_gauge(view, inside) if view else _progress_gauge(play, inside)),
    ]


def _key(play: Playing, box: Rect, action: Action, label: str, symbol: str) -> ActionButton:
    return ActionButton(box, label, action, symbol, shortcut=play.game.key_label(action))


def _commands(play: Playing, area: Rect) -> list[ActionButton]:
    px, hint = play.ui.px, play.coach.hint
    lower, upper = (theme.columns(cut_bottom(area, px(50), px(6)), 3, px(6)) for _row in range(2))
    undo = _key(play, upper[0], Action.UNDO, _("Undo"), "undo")
    redo = _key(play, upper[1], Action.REDO, _("Redo"), "redo")
    undo.enabled, redo.enabled = play.history.can_undo, play.history.can_redo
    ask = _key(play, upper[2], Action.HINT, _("Hint"), "hint")
    if hint and hint.can_be_applied:
        ask.label, ask.icon, ask.active = _("Apply"), "pencil", True
    check = _key(play, lower[2], Action.REVIEW, _("Check"), "tick")
    check.active = play.game.settings.live_check
    return [
        undo,
        redo,
        ask,
        _key(play, lower[0], Action.MENU, _("Menu"), "menu"),
        _key(play, lower[1], Action.RESTART, _("Restart"), "restart"),
        check,
    ]


def _chain_buttons(play: Playing, area: Rect) -> list[Widget]:
    px, coach = play.ui.px, play.coach
    if len(coach.slides) < 2:
        return []
    earlier, middle, later = theme.columns(cut_bottom(area, px(50), px(6)), 3, px(6))
    place = _("{page} of {pages}").format(page=coach.page, pages=len(coach.slides) - 1)
    return [
        _key(play, earlier, Action.PREVIEW, _("Previous"), "left"),
        Label(middle, place if coach.page else _("Whole chain"), 13, theme.MUTED, align="centre"),
        _key(play, later, Action.RETRACE, _("Next"), "right"),
    ]


def _progress_gauge(play: Playing, box: Rect) -> list[Widget]:
    blanks = len(play.position.puzzle.cells) - len(play.position.puzzle.clues)
    marked = len(play.position.marks.rock) + len(play.position.marks.cave)
    count = _("{marked} of {blanks} squares marked").format(marked=marked, blanks=blanks)
    label = Label(cut_top(box, play.ui.px(27)), count, 14, theme.MUTED)
    return [label, ProgressBar(cut_top(box, play.ui.px(10)), marked / max(1, blanks))]


def _sight_gauge(view: Sight, box: Rect) -> list[Widget]:
    badge = signs.number(view.number, box.height, Sign.SUBJECT)
    gauge: list[Widget] = [Picture(cut_left(box, box.height), badge)]
    counts = (_("Sees at least"), view.least), (_("At most"), view.most)
    for column, (name, count) in zip(theme.columns(box, 2, 0), counts, strict=True):
        name_box = cut_top(column, column.height * 2 // 5)
        gauge.append(Label(name_box, name, 12, theme.MUTED, align="centre"))
        gauge.append(Label(column, str(count), 20, theme.CRYSTAL, bold=True, align="centre"))
    return gauge


def _notes(play: Playing, area: Rect, note: Note | None) -> list[NotePlate]:
    """The note, and under it as many reminders as there is room for."""
    ui = play.ui
    plates = [NotePlate(area, note).fitted(ui)] if note else []
    rules = _(
        "Leave one cave, with all rock joined to the edge. A number counts the cave it sees "
        "along its row and column, itself too."
    )
    reminders = (
        Note(_("The rules"), rules),
        Note(_("Marking"), controls_in_brief(play.game), "pencil"),
    )
    ceiling = plates[0].rect.bottom + ui.px(6) if plates else area.y
    floor = area.bottom - ui.px(2)
    for reminder in () if len(play.coach.slides) > 1 else reversed(reminders):
        plate = NotePlate(area, reminder, 14).fitted(ui)
        plate.rect.bottom, floor = floor, floor - plate.rect.height - ui.px(6)
        if plate.rect.top >= ceiling:
            plates.append(plate)
    return plates


def _note(play: Playing, view: Sight | None) -> Note | None:
    if play.coach.slide:
        return play.coach.slide.note
    if play.coach.slow:
        stop = _("Looking for the easiest next step. {back} stops the search.")
        return Note(_("Thinking…"), stop.format(back=play.game.key_label(Action.BACK)), "clock")
    if play.check and play.check.faults:
        return _faults_note(play.check, play.cursor)
    if view:
        legend = (Sign.SEEN_BEAM, _("Seen already")), (Sign.ROOM_BEAM, _("May yet be seen"))
        return Note(_("Lines of sight"), words.describe_sight(view), "eye", theme.CRYSTAL, legend)
    return None


def _faults_note(judgement: Judgement, cursor: Cell) -> Note:
    miscounts = [fault for fault in judgement.faults if fault.sight]
    shapes = {fault.broken: fault for fault in judgement.faults if not fault.sight}
    lines = [words.describe_fault(fault) for fault in shapes.values()]
    legend = [(Sign.FAULT, _("Breaks a rule"))] if shapes else []
    if miscounts:
        count = len(miscounts)
        several = ngettext("{count} number is wrong.", "{count} numbers are wrong.", count)
        first = words.describe_fault(max(miscounts, key=lambda fault: cursor in fault.cells))
        lines.insert(0, first if count == 1 else f"{several.format(count=count)} {first}")
        legend.insert(0, (Sign.WRONG_NUMBER, _("Wrong count")))
    heading = _("Not quite") if judgement.full else _("Something is wrong")
    return trouble(heading, "\n".join(lines), *legend)


def _plaque(play: Playing, area: Rect) -> list[Widget]:
    ui = play.ui
    size = len(play.position.puzzle.cells) - len(play.position.marks.rock)
    said = ngettext(
        "One cave of {size} square, and every number sees just what it should.",
        "One cave of {size} squares, and every number sees just what it should.",
        size,
    )
    box = cut_top(area, ui.px(130) + ui.font(116), ui.px(12))
    inside = box.inflate(-ui.px(28), -ui.px(32))
    return [
        Plate(box, theme.mix(theme.PANEL, theme.GOLD, 0.07), theme.GOLD),
        Picture(cut_top(inside, ui.px(92)), crystal(ui.px(92))),
        Label(cut_top(inside, ui.font(48)), _("Solved"), 34, theme.GOLD, bold=True, align="centre"),
        Label(inside, said.format(size=size), 16, align="centre"),
    ]
