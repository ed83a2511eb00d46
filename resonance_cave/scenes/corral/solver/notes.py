"""What the solver screen says while a puzzle is typed: the live verdict, and advice on keys."""

from itertools import groupby

from pygame import Rect

from resonance_cave.corral.model import clue_label, in_reading_order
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
from resonance_cave.tasks.corral import Fits, Survey
from resonance_cave.words import _, ngettext
from resonance_cave.words.difficulty import difficulty_name


def verdict_layers(survey: Survey | None) -> list[Layer]:
    if survey is None:
        return []
    return [Layer(Sign.UNDECIDED, survey.undecided), Layer(Sign.WRONG_NUMBER, survey.clash)]


def verdict_strip(ui: Metrics, box: Rect, survey: Survey | None, busy: bool) -> list[Widget]:
    note, inside = verdict_note(survey, busy), box.inflate(-ui.px(24), -ui.px(8))
    shaded = survey and survey.undecided
    side = ui.px(22)
    picture = signs.swatch(Sign.UNDECIDED, side) if shaded else icon(note.symbol, side, note.colour)
    return [
        Plate(box, mix(theme.PANEL, note.colour, 0.06), mix(theme.PANEL, note.colour, 0.6)),
        Picture(cut_left(inside, side, ui.px(10)), picture),
        Label(cut_top(inside, inside.height * 2 // 5), note.heading, 16, note.colour, bold=True),
        Label(inside, note.words, 13),
    ]


def verdict_note(survey: Survey | None, busy: bool) -> Note:
    if survey is None and busy:
        return Note(_("Checking…"), _("You can go on typing."), "clock")
    if survey is None or survey.verdict is Verdict.UNKNOWN:
        return Note(_("No verdict"), _("The search gave up."), "question")
    if survey.verdict is Verdict.NONE or survey.difficulty is None:
        numbers = [clue_label(survey.puzzle.clues[cell]) for cell in in_reading_order(survey.clash)]
        said = _("These clash: {numbers}") if numbers else _("The numbers clash.")
        return trouble(_("No answer"), said.format(numbers=", ".join(numbers)))
    grade = difficulty_name(survey.difficulty)
    if survey.verdict is Verdict.UNIQUE:
        said = _("{difficulty}. Solve shows the steps.").format(difficulty=grade)
        return Note(_("One answer"), said, "tick", theme.GOOD)
    count = len(survey.undecided)
    if survey.exact:
        said = ngettext("{count} square undecided", "{count} squares undecided", count)
    else:
        said = ngettext("Up to {count} square undecided", "Up to {count} squares undecided", count)
    so_far = _("So far: {difficulty}").format(difficulty=grade)
    return Note(
        _("Several answers"), f"{said.format(count=count)}\n{so_far}", "question", theme.GOLD
    )


def fits_note(fits: Fits) -> Note:
    """
    >>> fits_note(Fits((2, 3, 4, 6, 7, 9), exact=False)).words
    '2–4, 6, 7, 9, …'
    """
    if fits.exact and not fits.numbers:
        return Note(_("Fits this square"), _("No number"), "cross")
    return Note(_("Fits this square"), _in_runs(fits, "{first}–{last}", "…"), "grid")


def spoken_fits(fits: Fits) -> str:
    """
    >>> spoken_fits(Fits((2, 3, 4, 9), exact=True))
    'Numbers that fit here: 2 to 4, 9.'
    """
    if not fits.numbers:
        return _("No number fits here.") if fits.exact else ""
    numbers = _in_runs(fits, _("{first} to {last}"), _("and perhaps more"))
    return _("Numbers that fit here: {numbers}.").format(numbers=numbers)


def _in_runs(fits: Fits, span: str, more: str) -> str:
    parts = []
    for _gap, group in groupby(enumerate(fits.numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _place, number in group]
        parts += [span.format(first=run[0], last=run[-1])] if len(run) > 2 else run
    return ", ".join(parts if fits.exact else [*parts, more])


def advice(game: Game, begun: bool, can_zoom: bool) -> Note:
    """Once a puzzle is `begun`, its verdict takes half of this note's room."""
    if begun and can_zoom:
        said = _("Zoom with the wheel, with + and -, or with {pad_preview} on a pad.")
        return Note(_("Zoom"), said.format(**game.control_names()), "plus")
    if begun and game.device is not Device.PAD:
        return Note(_("Go on"), _("Choose a square to see the numbers that fit it."), "keyboard")
    said = {
        Device.KEYBOARD: _(
            "Type a number or ? in any square. Space skips one, {next} reaches the buttons and "
            "Enter solves. Or paste a puzzle, or drop a file here."
        ).format(**game.control_names()),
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
