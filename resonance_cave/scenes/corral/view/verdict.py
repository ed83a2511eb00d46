"""The live verdict on the solver screen: a strip in the panel, and signs on the board."""

from pygame import Rect

from resonance_cave.corral.search import Verdict
from resonance_cave.scenes.corral.view.art import signs
from resonance_cave.scenes.corral.view.diagram import Layer, Sign
from resonance_cave.scenes.corral.view.note import Note, trouble
from resonance_cave.shell import theme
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
