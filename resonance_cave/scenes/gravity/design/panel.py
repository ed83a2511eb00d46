"""The designer's panel: the solver's verdict, the level's problems, its needs and its measures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from resonance_cave.gravity.model import Cell
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.jobs import Job
from resonance_cave.scenes.game import Game
from resonance_cave.shell import text, theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Colour, Metrics, cut_bottom, cut_right, cut_top
from resonance_cave.shell.widgets import ActionButton, Button, Control, Label, Plate, Widget
from resonance_cave.tasks.gravity import Report
from resonance_cave.words import _
from resonance_cave.words.gravity import checks as words

PANEL_WIDTH = 240
SEVERITY_SIGNS = {
    Severity.ERROR: ("cross", theme.BAD),
    Severity.WARNING: ("exclaim", theme.GOLD),
    Severity.NOTE: ("question", theme.MUTED),
}


class Remark(NamedTuple):
    words: str
    symbol: str
    colour: Colour
    cell: Cell | None = None


@dataclass
class RemarkRow(Control):
    remark: Remark
    image: Surface

    def draw(self, surface: Surface, ui: Metrics) -> None:
        if self.lit and self.remark.cell:
            Plate(self.rect, theme.RAISED, theme.EDGE).draw(surface, ui)
        sign = icon(self.remark.symbol, ui.px(16), self.remark.colour)
        surface.blit(sign, self.rect.move(ui.px(4), ui.px(4)))
        surface.blit(self.image, self.rect.move(ui.px(26), ui.px(3)))


def remarks(problems: Sequence[Problem], job: Job[Report] | None) -> Iterator[Remark]:
    inspection, measures = job.result if job and job.result else (None, None)
    if job and job.error:
        yield Remark(_("{failure} F6 tries again.").format(failure=job.error), "exclaim", theme.BAD)
    elif job and not job.done:
        yield Remark(_("Solving…"), "clock", theme.GOLD)
    elif inspection:
        sign = ("tick", theme.GOOD) if inspection.result.solved else ("cross", theme.BAD)
        yield Remark(words.verdict_sentence(inspection.result), *sign)
    for problem in problems:
        yield Remark(
            _placed(words.describe(problem), problem.cell),
            *SEVERITY_SIGNS[problem.severity],
            problem.cell,
        )
    if inspection:
        cells = {words.appraisal_sentence(found): found.cell for found in inspection.elements}
        for sentence in words.insight_sentences(inspection):
            yield Remark(sentence, "dot", theme.CRYSTAL, cells.get(sentence))
    for sentence, cell in words.measure_remarks(measures):
        yield Remark(_placed(sentence, cell), "pick" if cell else "eye", theme.MUTED, cell)


def _placed(sentence: str, cell: Cell | None) -> str:
    return f"[{cell[0]}, {cell[1]}] {sentence}" if cell else sentence


class Panel:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._first = 0
        self._has_more = False

    def scroll(self, rows: int) -> None:
        if rows < 0 or self._has_more:
            self._first = max(0, self._first + rows)

    def widgets(self, box: Rect, lines: Sequence[Remark], can_solve: bool) -> list[Widget]:
        ui, px = self._game.ui, self._game.ui.px
        inside = box.inflate(-px(14), -px(16))
        top, key = cut_top(inside, px(28), px(4)), self._game.key_label(Action.SOLUTION)
        foot = cut_bottom(inside, px(48), px(4))
        widgets: list[Widget] = [
            Plate(box),
            ActionButton(
                foot,
                _("Play the solution"),
                Action.SOLUTION,
                "play",
                shortcut=key,
                enabled=can_solve,
            ),
        ]
        self._first, self._has_more = max(0, min(self._first, len(lines) - 1)), False
        for index, remark in enumerate(lines[self._first :], self._first):
            image = text.render(
                remark.words, ui.font(13), theme.TEXT, (inside.width - px(30), px(150))
            )
            if image.height + px(6) > inside.height:
                self._has_more = True
                break
            row = cut_top(inside, image.height + px(6), px(2))
            widgets.append(
                RemarkRow(row, "", remark, image, name=f"remark-{index}", focusable=False)
            )
        if self._first or self._has_more:
            for way, rows, can in (("down", 1, self._has_more), ("up", -1, self._first > 0)):
                place, scroll = cut_right(top, px(32), px(3)), partial(self.scroll, rows)
                widgets.append(
                    Button(
                        place, "", scroll, way, name=f"panel-{way}", enabled=can, focusable=False
                    )
                )
        return [
            *widgets,
            Label(top.move(px(4), 0), _("Designer's panel"), 16, theme.GOLD, bold=True),
        ]
