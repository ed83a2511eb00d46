"""Everything beside the board while playing: the heading, the gauge, the note and the buttons."""

from collections.abc import Callable
from typing import Protocol

from pygame import Rect

from resonance_cave.corral.model import Cell, Position
from resonance_cave.corral.rules import Judgement, Sight
from resonance_cave.scenes.art.crystal import crystal
from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.corral.guide import controls_in_brief
from resonance_cave.scenes.corral.keys import Keys, key_for
from resonance_cave.scenes.corral.session.coach import Coach
from resonance_cave.scenes.corral.session.days import day_of
from resonance_cave.scenes.corral.session.hand import caption
from resonance_cave.scenes.corral.session.history import History
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.session.timing import Stopwatch, best_times, clock_face
from resonance_cave.scenes.corral.view.art import signs
from resonance_cave.scenes.corral.view.celebration import Celebration
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.scenes.corral.view.note import Note, NotePlate, trouble
from resonance_cave.scenes.game import Game
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Device
from resonance_cave.shell.theme import Metrics, cut_bottom, cut_left, cut_right, cut_top
from resonance_cave.shell.widgets import (
    ActionButton,
    Button,
    Label,
    Picture,
    Plate,
    ProgressBar,
    Widget,
)
from resonance_cave.words import _, dates, ngettext
from resonance_cave.words import corral as words

_TRIAL = theme.mix(signs.TRIAL, theme.WHITE, 0.5)


class Playing(Protocol):
    """What the panel reads of its screen."""

    game: Game
    position: Position
    history: History[Sheet]
    coach: Coach
    board: ScreenBoard
    stopwatch: Stopwatch
    celebration: Celebration | None
    new_best: bool

    @property
    def sheet(self) -> Sheet: ...
    @property
    def key_table(self) -> Keys: ...
    @property
    def check(self) -> Judgement | None: ...
    @property
    def pointed_at(self) -> Sight | None: ...


def widgets(play: Playing, area: Rect) -> list[Widget]:
    """After a win, `area` is left with the room beneath the plaque."""
    ui = play.game.ui
    heading = _heading(play, area)
    if play.celebration:
        return heading + _plaque(play, area)
    view = None if play.coach.slide else play.pointed_at
    # A hint's reason needs the room more.
    gauge = [] if play.coach.hint else _gauge(play, cut_top(area, ui.px(56), ui.px(8)), view)
    return [
        *heading,
        *_commands(play, area),
        *_hint_buttons(play, area),
        *_notes(play, area, _note(play, view)),
        *gauge,
    ]


def onward(ui: Metrics, area: Rect, *acts: Callable[[], None]) -> list[Widget]:
    """The buttons under the plaque, which `acts` serve in order."""
    buttons = (
        ("new-puzzle", _("New Puzzle"), "play"),
        ("share", _("Share this one"), "copy"),
        ("back", _("Back"), "left"),
    )
    widgets: list[Widget] = []
    for (name, label, symbol), act in zip(buttons, acts, strict=True):
        box = cut_top(area, ui.px(46), ui.px(8))
        widgets.append(
            Button(box, label, act, symbol, name=name, primary=not widgets, align="left")
        )
    return widgets


def _heading(play: Playing, area: Rect) -> list[Widget]:
    ui = play.game.ui
    top = cut_top(area, ui.font(32))
    widgets: list[Widget] = [
        Label(cut_top(area, ui.font(22), ui.px(8)), caption(play.position), 16, theme.GOLD)
    ]
    if play.game.settings.corral_timer and not play.celebration:
        box, face = cut_right(top, ui.font(66)), clock_face(play.stopwatch.seconds)
        widgets.append(Label(box, face, 19, theme.MUTED, bold=True, align="right"))
    return [Label(top, title(play), 25, bold=True), *widgets]


def title(play: Playing) -> str:
    day = day_of(play.game.store, play.position.puzzle)
    return dates.day_of(day) if day else _("Cave Puzzle")


def _key(play: Playing, box: Rect, action: Action, label: str, symbol: str) -> ActionButton:
    shortcut = play.game.key_label(key_for(play.key_table, action))
    if action is Action.LESSON:
        shortcut = play.game.key_label(Action.MENU if play.game.device is Device.PAD else action)
    return ActionButton(box, label, action, symbol, shortcut=shortcut)


def _row(play: Playing, area: Rect, *keys: tuple[Action, str, str]) -> list[ActionButton]:
    px = play.game.ui.px
    boxes = theme.columns(cut_bottom(area, px(50), px(6)), len(keys), px(6))
    return [_key(play, box, *key) for box, key in zip(boxes, keys, strict=True)]


def _commands(play: Playing, area: Rect) -> list[ActionButton]:
    coach, lens = play.coach, play.board.lens
    tools = [(Action.MENU, _("Menu"), "menu"), (Action.CHECK, _("Check"), "tick")]
    if lens.closest:
        closest = lens.level == lens.closest
        tools.append((Action.ZOOM, *((_("Whole"), "grid") if closest else (_("Zoom"), "plus"))))
    lower = _row(play, area, *tools, (Action.TRIAL, _("Trial"), "question"))
    if play.sheet.checkpoint:
        lower[-1].enabled, lower[-1].shortcut = False, ""
    lower[1].active = play.game.settings.live_check
    undo, redo, ask = _row(
        play,
        area,
        (Action.UNDO, _("Undo"), "undo"),
        (Action.REDO, _("Redo"), "redo"),
        (Action.HINT, _("Hint"), "hint"),
    )
    undo.enabled, redo.enabled = play.history.can_undo, play.history.can_redo
    if coach.has_more:
        ask.label, ask.active = _("More"), True
    elif coach.hint and coach.hint.can_be_applied:
        ask.label, ask.icon, ask.active = _("Apply"), "pencil", True
    return [undo, redo, ask, *lower]


def _hint_buttons(play: Playing, area: Rect) -> list[ActionButton]:
    """One row, which belongs to the hint while there is one, and otherwise to the trial."""
    lesson = (Action.LESSON, _("Lesson"), "book")
    if len(play.coach.slides) > 1:
        earlier = (Action.PREVIOUS_PAGE, _("Previous"), "left")
        return _row(play, area, earlier, lesson, (Action.NEXT_PAGE, _("Next"), "right"))
    if play.coach.lesson:
        return _row(play, area, (Action.LESSON, _("Learn this technique"), "book"))
    if play.sheet.checkpoint:
        discard = (Action.RESTART, _("Discard trial"), "cross")
        return _row(play, area, discard, (Action.TRIAL, _("Keep trial"), "tick"))
    return []


def _gauge(play: Playing, box: Rect, view: Sight | None) -> list[Widget]:
    inside = box.inflate(-play.game.ui.px(24), -play.game.ui.px(12))
    return [Plate(box), *(_sight_gauge(view, inside) if view else _progress_gauge(play, inside))]


def _marked_and_blanks(play: Playing) -> tuple[int, int]:
    puzzle, marks = play.position.puzzle, play.sheet.marks
    return len(marks.rock) + len(marks.cave), len(puzzle.cells) - len(puzzle.clues)


def count_of_marks(play: Playing) -> str:
    marked, blanks = _marked_and_blanks(play)
    return _("{marked} of {blanks} squares marked").format(marked=marked, blanks=blanks)


def _progress_gauge(play: Playing, box: Rect) -> list[Widget]:
    marked, blanks = _marked_and_blanks(play)
    label = Label(cut_top(box, play.game.ui.px(27)), count_of_marks(play), 14, theme.MUTED)
    return [label, ProgressBar(cut_top(box, play.game.ui.px(10)), marked / max(1, blanks))]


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
    ui = play.game.ui
    plates = [NotePlate(area, note).fitted(ui)] if note else []
    reminders = (
        Note(_("The rules"), rules_in_brief()),
        Note(_("Zoom"), _zooming_in_brief(play), "plus")
        if play.board.lens.level
        else Note(_("Marking"), controls_in_brief(play.game), "pencil"),
    )
    ceiling = plates[0].rect.bottom + ui.px(6) if plates else area.y
    floor = area.bottom - ui.px(2)
    for reminder in () if play.coach.hint else reversed(reminders):
        plate = NotePlate(area, reminder, 14).fitted(ui)
        plate.rect.bottom, floor = floor, floor - plate.rect.height - ui.px(6)
        if plate.rect.top >= ceiling:
            plates.append(plate)
    return plates


def rules_in_brief() -> str:
    return _(
        "Leave one cave, with all rock joined to the edge. A number counts the cave it sees "
        "along its row and column, itself too."
    )


def _zooming_in_brief(play: Playing) -> str:
    return {
        Device.MOUSE: _("The wheel zooms. Drag a bar, or hold the wheel down, to move about."),
        Device.KEYBOARD: _("+ and - zoom. The view follows the cursor."),
        Device.PAD: _("{pad_preview} zooms. The view follows the cursor."),
    }[play.game.device].format(**play.game.control_names())


def _note(play: Playing, view: Sight | None) -> Note | None:
    coach = play.coach
    if slide := coach.slide:
        if not coach.page:
            return slide.note
        heading = _("{technique}: {page} of {pages}").format(
            technique=slide.note.heading, page=coach.page, pages=len(coach.slides) - 1
        )
        return slide.note._replace(heading=heading)
    if play.coach.slow:
        stop = _("Looking for the easiest next step. {back} stops the search.")
        return Note(_("Thinking…"), stop.format(back=play.game.key_label(Action.BACK)), "clock")
    if play.check and play.check.faults:
        return _faults_note(play.check, play.board.cursor)
    if view:
        legend = (Sign.SEEN_BEAM, _("Seen already")), (Sign.ROOM_BEAM, _("May yet be seen"))
        lines = [words.describe_sight(view)]
        if view.least == view.most == view.number and view.cell not in play.sheet.crossed:
            lines.append(_("Press on it to cross it out."))
        return Note(_("Lines of sight"), "\n".join(lines), "eye", theme.CRYSTAL, legend)
    if play.sheet.checkpoint:
        said = _("Try an idea, then keep it all or discard it all. Your earlier marks are locked.")
        legend = (Sign.TRIAL_ROCK, _("Rock on trial")), (Sign.TRIAL_CAVE, _("Cave on trial"))
        return Note(_("Trial"), said, "question", _TRIAL, legend)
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


def praise(play: Playing) -> str:
    size = len(play.position.puzzle.cells) - len(play.sheet.marks.rock)
    said = ngettext(
        "One cave of {size} square, and every number sees just what it should.",
        "One cave of {size} squares, and every number sees just what it should.",
        size,
    )
    return said.format(size=size)


def _plaque(play: Playing, area: Rect) -> list[Widget]:
    ui, timed = play.game.ui, time_taken(play)
    box = cut_top(area, ui.px(130) + ui.font(116) + ui.px(46 if timed else 0), ui.px(12))
    inside = box.inflate(-ui.px(28), -ui.px(32))
    clock = cut_bottom(inside, ui.px(46 if timed else 0))
    return [
        Plate(box, theme.mix(theme.PANEL, theme.GOLD, 0.07), theme.GOLD),
        Picture(cut_top(inside, ui.px(92)), crystal(ui.px(92))),
        Label(cut_top(inside, ui.font(48)), _("Solved"), 34, theme.GOLD, bold=True, align="centre"),
        Label(inside, praise(play), 16, align="centre"),
        *([Label(clock, timed, 17, theme.CRYSTAL, bold=True, align="centre")] if timed else []),
    ]


def time_taken(play: Playing) -> str:
    if not play.game.settings.corral_timer:
        return ""
    puzzle, grade = play.position.puzzle, play.position.difficulty
    time = clock_face(play.stopwatch.seconds)
    if play.new_best:
        return _("{time}, a new best").format(time=time)
    best = grade and best_times(play.game.store).get((puzzle.width, puzzle.height, grade))
    if not isinstance(best, int):
        return _("Time: {time}").format(time=time)
    return _("Time: {time}. Best: {best}").format(time=time, best=clock_face(best))
