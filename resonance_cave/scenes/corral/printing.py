"""Saving puzzles as a page for printing, and telling the player where it went."""

from functools import partial
from pathlib import Path

from resonance_cave.corral.model import Puzzle
from resonance_cave.corral.sheets import Paper
from resonance_cave.jobs import Job
from resonance_cave.scenes.corral.screen import PuzzlePage, copy_address
from resonance_cave.scenes.corral.session.supply import chosen_kind, fresh_seed
from resonance_cave.scenes.files import report_saved
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell import theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.theme import cut_top
from resonance_cave.shell.widgets import Button, Label, Plate, Stepper, Toggle, Widget
from resonance_cave.tasks import corral_files
from resonance_cave.words import _
from resonance_cave.words import corral as words
from resonance_cave.words.languages import usual_paper

_COUNTS = (1, 2, 4, 6, 9, 12, 24, 48)
_PAPERS = (Paper.A4, Paper.LETTER, None)
_SVG = "svg"


def folder(game: Game) -> Path:
    return game.store.where.data / "printouts"


def open_print_box(page: PuzzlePage, puzzle: Puzzle | None = None) -> None:
    page.game.push(PrintBox(page, puzzle))


def sharing_choices(page: PuzzlePage, puzzle: Puzzle) -> list[Choice]:
    copy, save = partial(copy_address, page.game, puzzle), partial(open_print_box, page, puzzle)
    return [
        Choice(_("Copy its address"), copy, "copy", name="copy"),
        Choice(_("Save for printing"), save, "print", name="print"),
    ]


def share(page: PuzzlePage, puzzle: Puzzle) -> None:
    choices = [*sharing_choices(page, puzzle), Choice(_("Close"), name="close", icon="cross")]
    page.game.push(Dialog(page.game, _("Share this puzzle"), "", choices))


class PrintBox(Screen):
    """For one puzzle or, without one, for a sheet of new puzzles of the chosen kind."""

    overlay = True

    def __init__(self, page: PuzzlePage, puzzle: Puzzle | None = None) -> None:
        super().__init__(page.game)
        self._page, self._puzzle = page, puzzle
        self._count, self._with_answers = 4, puzzle is None
        self.focus = "save"

    def introduction(self) -> list[str]:
        return [widget.text for widget in self.widgets if isinstance(widget, Label)]

    def build(self) -> list[Widget]:
        px = self.ui.px
        box = self.ui.centred(520, 352 if self._puzzle else 402)
        inside = box.inflate(-px(48), -px(48))
        if self._puzzle:
            heading, about = _("Save for printing"), _("This puzzle, without your marks.")
        else:
            width, height, difficulty = chosen_kind(self.game)
            kind = words.sheet_caption(Puzzle.of(width, height, {}), difficulty, None)
            heading, about = _("Print a sheet"), _("New puzzles: {kind}").format(kind=kind)
        widgets: list[Widget] = [
            Plate(box, edge=theme.EDGE),
            Label(cut_top(inside, px(44)), heading, 26, bold=True, align="centre"),
            Label(cut_top(inside, px(36), px(10)), about, 16, theme.MUTED, align="centre"),
        ]
        row = partial(cut_top, inside, px(42), px(8))
        if not self._puzzle:
            counts, chosen = tuple(map(str, self._counts)), _COUNTS.index(self._count)
            widgets.append(
                Stepper(row(), _("Puzzles"), counts, chosen, self._choose_count, name="puzzles")
            )
        on, choose = self._with_answers, self._choose_answers
        widgets.append(Toggle(row(), _("With answers"), on, choose, name="with-answers"))
        files, chosen = (_("PDF, A4"), _("PDF, US Letter"), _("SVG")), _PAPERS.index(self._paper)
        widgets.append(Stepper(row(), _("File"), files, chosen, self._choose_paper, name="file"))
        cut_top(inside, inside.height - px(92))
        return [
            *widgets,
            Button(row(), _("Save"), self._save, "print", name="save", primary=True),
            Button(row(), _("Cancel"), self.back, name="cancel"),
        ]

    @property
    def _paper(self) -> Paper | None:
        chosen = self.game.settings.paper or usual_paper()
        return None if chosen == _SVG else Paper(chosen)

    @property
    def _counts(self) -> list[int]:
        return [n for n in _COUNTS if self._paper or n <= corral_files.MOST_ON_A_SHEET]

    def _choose_paper(self, index: int) -> None:
        self.game.change_settings(paper=(_PAPERS[index] or _SVG).lower())
        self._count = min(self._count, self._counts[-1])

    def _choose_count(self, index: int) -> None:
        self._count = _COUNTS[index]

    def _choose_answers(self, wanted: bool) -> None:
        self._with_answers = wanted

    def _save(self) -> None:
        game = self.game
        order = corral_files.Printout(folder(game), self._with_answers, self._paper)
        job: Job[Path]
        if self._puzzle:
            job = game.worker.submit(corral_files.print_puzzles, order, [self._puzzle])
        else:
            wanted = chosen_kind(game), game.settings.corral_symmetric, fresh_seed(), self._count
            job = game.worker.submit(corral_files.print_new_puzzles, order, *wanted)
        game.pop()
        report = partial(report_saved, game, _("Open it to print it."))
        self._page.wait.begin(_("Making the page"), job, report, _("Nothing was saved"))
