"""Everything beside the board while playing: the heading, the gauge, the note and the buttons."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from resonance_cave.corral.model import Cell
from resonance_cave.corral.rules import Judgement, Sight
from resonance_cave.scenes.art.crystal import crystal
from resonance_cave.scenes.corral import printing
from resonance_cave.scenes.corral.guide import controls_in_brief, open_guide
from resonance_cave.scenes.corral.session.hand import caption
from resonance_cave.scenes.corral.view.art import signs
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.scenes.corral.view.note import Note, NotePlate, trouble
from resonance_cave.scenes.settings import SettingsPage
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.theme import cut_bottom, cut_left, cut_top
from resonance_cave.shell.widgets import (
    ActionButton,
    Button,
    Label,
    Picture,
    Plate,
    ProgressBar,
    Widget,
)
from resonance_cave.words import _, ngettext
from resonance_cave.words import corral as words

if TYPE_CHECKING:
    from resonance_cave.scenes.corral.play import Play


def widgets(play: Play) -> list[Widget]:
    ui, area = play.ui, play.panel.copy()
    heading: list[Widget] = [
        Label(cut_top(area, ui.font(32)), _("Cave Puzzle"), 25, bold=True),
        Label(cut_top(area, ui.font(22), ui.px(8)), caption(play.position), 16, theme.GOLD),
    ]
    if play.celebration:
        plaque = _plaque(play, area)
        return heading + plaque + (_onward(play, area) if play.celebration.over else [])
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


def menu(play: Play) -> Dialog:
    game = play.app
    checking = _("Stop checking") if game.settings.live_check else _("Check while playing")
    choices = [
        Choice(_("Carry on"), icon="play"),
        Choice(_("New Puzzle"), play.new_puzzle, "plus"),
        Choice(_("Restart"), play.restart, "restart", Action.RESTART),
        Choice(checking, play.toggle_check, "tick", Action.REVIEW),
        *printing.sharing_choices(play, play.puzzle),
        Choice(_("How to play"), partial(open_guide, game), "book"),
        Choice(_("Settings"), lambda: game.push(SettingsPage(game)), "settings"),
        Choice(_("Leave this puzzle"), game.pop, "left"),
    ]
    return Dialog(game, _("Paused"), "", choices)


def _key(play: Play, box: Rect, action: Action, label: str, symbol: str) -> ActionButton:
    return ActionButton(box, label, action, symbol, shortcut=play.app.key_label(action))


def _commands(play: Play, area: Rect) -> list[ActionButton]:
    px, hint = play.ui.px, play.coach.hint
    lower, upper = (theme.columns(cut_bottom(area, px(50), px(6)), 3, px(6)) for _row in range(2))
    undo = _key(play, upper[0], Action.UNDO, _("Undo"), "undo")
    redo = _key(play, upper[1], Action.REDO, _("Redo"), "redo")
    undo.enabled, redo.enabled = play.history.can_undo, play.history.can_redo
    ask = _key(play, upper[2], Action.HINT, _("Hint"), "hint")
    if hint and hint.can_be_applied:
        ask.label, ask.icon, ask.active = _("Apply"), "pencil", True
    check = _key(play, lower[2], Action.REVIEW, _("Check"), "tick")
    check.active = play.app.settings.live_check
    return [
        undo,
        redo,
        ask,
        _key(play, lower[0], Action.MENU, _("Menu"), "menu"),
        _key(play, lower[1], Action.RESTART, _("Restart"), "restart"),
        check,
    ]


def _chain_buttons(play: Play, area: Rect) -> list[Widget]:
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


def _progress_gauge(play: Play, box: Rect) -> list[Widget]:
    blanks = len(play.puzzle.cells) - len(play.puzzle.clues)
    marked = len(play.marks.rock) + len(play.marks.cave)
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


def _notes(play: Play, area: Rect, note: Note | None) -> list[NotePlate]:
    """The note, and under it as many reminders as there is room for."""
    ui = play.ui
    plates = [NotePlate(area, note).fitted(ui)] if note else []
    rules = _(
        "Leave one cave, with all rock joined to the edge. A number counts the cave it sees "
        "along its row and column, itself too."
    )
    reminders = (
        Note(_("The rules"), rules),
        Note(_("Marking"), controls_in_brief(play.app), "pencil"),
    )
    ceiling = plates[0].rect.bottom + ui.px(6) if plates else area.y
    floor = area.bottom - ui.px(2)
    for reminder in () if len(play.coach.slides) > 1 else reversed(reminders):
        plate = NotePlate(area, reminder, 14).fitted(ui)
        plate.rect.bottom, floor = floor, floor - plate.rect.height - ui.px(6)
        if plate.rect.top >= ceiling:
            plates.append(plate)
    return plates


def _note(play: Play, view: Sight | None) -> Note | None:
    if play.coach.slide:
        return play.coach.slide.note
    if play.coach.slow:
        stop = _("Looking for the easiest next step. {back} stops the search.")
        return Note(_("Thinking…"), stop.format(back=play.app.key_label(Action.BACK)), "clock")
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


def _plaque(play: Play, area: Rect) -> list[Widget]:
    ui = play.ui
    size = len(play.puzzle.cells) - len(play.marks.rock)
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


def _onward(play: Play, area: Rect) -> list[Widget]:
    px = play.ui.px
    row = partial(cut_top, area, px(46), px(8))
    share = partial(printing.share, play, play.puzzle)
    return [
        Button(row(), _("New Puzzle"), play.new_puzzle, "play", primary=True, align="left"),
        Button(row(), _("Share this one"), share, "copy", align="left"),
        Button(row(), _("Back"), play.back, "left", key="back", align="left"),
    ]
