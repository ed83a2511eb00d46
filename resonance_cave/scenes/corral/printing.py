"""Saving puzzles as a page for printing, and telling the player where it went."""

from functools import partial
from pathlib import Path

from resonance_cave.corral.model import Puzzle
from resonance_cave.jobs import Job
from resonance_cave.scenes.corral import exchange
from resonance_cave.scenes.corral.screen import PuzzlePage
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

_COUNTS = (1, 2, 4, 6, 9, 12)


def folder(game: Game) -> Path:
    return game.store.where.data / "printouts"


def sharing_choices(page: PuzzlePage, puzzle: Puzzle) -> list[Choice]:
    return [
        Choice(
            _("Copy its address"),
            partial(exchange.copy_address, page.game, puzzle),
            "copy",
            name="copy",
        ),
        Choice(
            _("Save for printing"),
            lambda: page.game.push(PrintBox(page, puzzle)),
            "print",
            name="print",
        ),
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
        self.focus = "save-as-svg"

    def build(self) -> list[Widget]:
        px = self.ui.px
        box = self.ui.centred(460, 302 if self._puzzle else 352)
        inside = box.inflate(-px(48), -px(48))
        if self._puzzle:
            heading, about = _("Save for printing"), _("One page, for A4 or US Letter.")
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
            counts, chosen = tuple(map(str, _COUNTS)), _COUNTS.index(self._count)
            widgets.append(
                Stepper(row(), _("Puzzles"), counts, chosen, self._choose_count, name="puzzles")
            )
        widgets.append(
            Toggle(
                row(),
                _("With answers"),
                self._with_answers,
                self._choose_answers,
                name="with-answers",
            )
        )
        cut_top(inside, inside.height - px(92))
        return [
            *widgets,
            Button(row(), _("Save as SVG"), self._save, "print", name="save-as-svg", primary=True),
            Button(row(), _("Cancel"), self.back, name="cancel"),
        ]

    def _choose_count(self, index: int) -> None:
        self._count = _COUNTS[index]

    def _choose_answers(self, wanted: bool) -> None:
        self._with_answers = wanted

    def _save(self) -> None:
        game, where, answers = self.game, folder(self.game), self._with_answers
        job: Job[Path]
        if self._puzzle:
            job = game.worker.submit(corral_files.print_puzzles, where, [self._puzzle], answers)
        else:
            order = chosen_kind(game), fresh_seed(), self._count, answers
            job = game.worker.submit(corral_files.print_new_puzzles, where, *order)
        game.pop()
        self._page.wait(
            _("Making the page"),
            job,
            partial(report_saved, game, _("Open it in a web browser to print it.")),
            _("Nothing was saved"),
        )
