"""The designer's panel: the solver's verdict, what the level needs, and its problems."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from resonance_cave.gravity.checks import Inspection
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.jobs import Job
from resonance_cave.scenes.game import Game
from resonance_cave.shell import text, theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Colour, cut_bottom, cut_left, cut_top
from resonance_cave.shell.widgets import ActionButton, Label, Picture, Plate, Widget
from resonance_cave.words import _
from resonance_cave.words.gravity.checks import describe, insight_sentences, verdict_sentence

PANEL_WIDTH = 240
SEVERITY_SIGNS = {
    Severity.ERROR: ("cross", theme.BAD),
    Severity.WARNING: ("exclaim", theme.GOLD),
    Severity.NOTE: ("question", theme.MUTED),
}


def _lines(
    problems: Sequence[Problem], job: Job[Inspection] | None
) -> Iterator[tuple[str, str, Colour]]:
    inspection = job and job.result
    if job and job.error:
        yield _("{failure} F6 tries again.").format(failure=job.error), "exclaim", theme.BAD
    elif job and not job.done:
        yield _("Solving…"), "clock", theme.GOLD
    elif inspection:
        solved = inspection.result.solved
        yield (
            verdict_sentence(inspection.result),
            *(("tick", theme.GOOD) if solved else ("cross", theme.BAD)),
        )
    for problem in problems:
        words = describe(problem)
        if problem.cell:
            words = _("[{x}, {y}] {problem}").format(
                x=problem.cell[0], y=problem.cell[1], problem=words
            )
        yield words, *SEVERITY_SIGNS[problem.severity]
    for sentence in insight_sentences(inspection) if inspection else ():
        yield sentence, "dot", theme.CRYSTAL


def panel(
    game: Game,
    box: Rect,
    problems: Sequence[Problem],
    job: Job[Inspection] | None,
) -> list[Widget]:
    ui, px = game.ui, game.ui.px
    inside = box.inflate(-px(22), -px(18))
    widgets: list[Widget] = [
        Plate(box),
        Label(cut_top(inside, px(26), px(4)), _("Designer's panel"), 16, theme.GOLD, bold=True),
        ActionButton(
            cut_bottom(inside, px(48), px(2)),
            _("Play the solution"),
            Action.SOLUTION,
            "play",
            shortcut=game.key_label(Action.SOLUTION),
            enabled=bool(job and (job.error or (job.result and job.result.result.solved))),
        ),
    ]
    rest = cut_bottom(inside, px(20))
    lines = list(_lines(problems, job))
    for shown, (words, symbol, colour) in enumerate(lines):
        image = text.render(words, ui.font(13), theme.TEXT, (inside.width - px(24), px(150)))
        if image.height > inside.height:
            more = _("{count} more: run check for all").format(count=len(lines) - shown)
            widgets.append(Label(rest, more, 12, theme.MUTED))
            break
        row = cut_top(inside, image.height, px(8))
        sign = cut_top(cut_left(row, px(16), px(8)), ui.font(17))
        widgets.append(Picture(sign, icon(symbol, px(16), colour)))
        widgets.append(Picture(image.get_rect(topleft=row.topleft), image))
    return widgets
