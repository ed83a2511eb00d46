"""What the solver screen says while a puzzle is typed: the live verdict, and advice on keys."""

from pygame import Rect

from resonance_cave.corral.search import Verdict
from resonance_cave.scenes.corral.view.art import signs
from resonance_cave.scenes.corral.view.diagram import Layer, Sign
from resonance_cave.scenes.corral.view.note import Note, trouble
from resonance_cave.scenes.game import Game
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Device
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Metrics, cut_left, cut_top, mix
from resonance_cave.shell.widgets import Label, Picture, Plate, Widget
from resonance_cave.tasks.corral import Survey
from resonance_cave.words import _, ngettext


def verdict_layers(survey: Survey | None) -> list[Layer]:
    if survey is None:
        return []
    return [Layer(Sign.UNDECIDED, survey.undecided), Layer(Sign.WRONG_NUMBER, survey.clash)]


def verdict_strip(ui: Metrics, box: Rect, survey: Survey | None, busy: bool) -> list[Widget]:
    note, inside = _note(survey, busy), box.inflate(-ui.px(24), -ui.px(8))
    shaded = survey and survey.undecided
    side = ui.px(22)
    picture = signs.swatch(Sign.UNDECIDED, side) if shaded else icon(note.symbol, side, note.colour)
    return [
        Plate(box, mix(theme.PANEL, note.colour, 0.06), mix(theme.PANEL, note.colour, 0.6)),
        Picture(cut_left(inside, side, ui.px(10)), picture),
        Label(cut_top(inside, inside.height * 5 // 9), note.heading, 17, note.colour, bold=True),
        Label(inside, note.words, 13),
    ]


def _note(survey: Survey | None, busy: bool) -> Note:
    if survey is None and busy:
        return Note(_("Checking…"), _("You can go on typing."), "clock")
    if survey is None or survey.verdict is Verdict.UNKNOWN:
        return Note(_("No verdict"), _("The search gave up."), "question")
    if survey.verdict is Verdict.UNIQUE:
        return Note(_("One answer"), _("Every square is decided."), "tick", theme.GOOD)
    if survey.verdict is Verdict.NONE:
        said = _("See the numbers in red.") if survey.clash else _("The numbers clash.")
        return trouble(_("No answer"), said)
    count = len(survey.undecided)
    if survey.exact:
        said = ngettext("{count} square undecided", "{count} squares undecided", count)
    else:
        said = ngettext("Up to {count} square undecided", "Up to {count} squares undecided", count)
    return Note(_("Several answers"), said.format(count=count), "question", theme.GOLD)


def advice(game: Game, begun: bool, can_zoom: bool) -> Note:
    """Once a puzzle is `begun`, its verdict takes half of this note's room."""
    if begun and can_zoom:
        said = _("Zoom with the wheel, with + and -, or with {pad_preview} on a pad.")
        return Note(_("Zoom"), said.format(**game.control_names()), "plus")
    if begun and game.device is not Device.PAD:
        return Note(_("Go on"), _("Type more numbers, or press Solve for the steps."), "keyboard")
    said = {
        Device.KEYBOARD: _(
            "Type a number or ? in any square. Space skips one, Tab reaches the buttons and "
            "Enter solves. Or paste a puzzle, or drop a file here."
        ),
        Device.MOUSE: _(
            "Click a square, then type its number or use the keys above. "
            "Or paste a puzz.link address or a grid, or drop a file here."
        ),
        Device.PAD: _(
            "{pad_confirm} goes to the number keys, and {pad_back} comes back. "
            "{pad_dig} rubs out. {pad_menu} jumps between the grid and Solve."
        ).format(**game.control_names()),
    }[game.device]
    return Note(_("Enter a puzzle"), said, "keyboard")
