"""The pictures in How to play. Each is a real position, and its signs come from the engine."""

from collections.abc import Iterator
from functools import partial

from pygame import Surface

from resonance_cave.corral import formats, what_if
from resonance_cave.corral.formats.pictures import read_marks
from resonance_cave.corral.model import NO_MARKS, Cell, Marks, no_pulse
from resonance_cave.corral.rules import judge, sight
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.corral.techniques import DIRECT, Situation, direct_steps
from resonance_cave.scenes.corral.view.celebration import Celebration
from resonance_cave.scenes.corral.view.diagram import Diagram, judgement_layers, sight_layers
from resonance_cave.scenes.corral.view.grid import picture_of
from resonance_cave.scenes.corral.view.slides import step_slides
from resonance_cave.scenes.manual import Figure
from resonance_cave.shell import theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.vector import clear_surface
from resonance_cave.words import _
from resonance_cave.words.corral import aloud

WORKED = "2..2 .6.. .3.. .3.."
_SHOWPIECE = "3####2 .#84.5 .4.### #..#3# ##.3.# ..7#4."


def diagram_of(rows: str) -> Diagram:
    """Rows are parted by spaces; `#` is rock and `+` a dot."""
    puzzle = formats.read(rows.translate(str.maketrans("#+ ", "..\n"))).puzzle
    marks = [[sign if sign in "#+" else "." for sign in row] for row in rows.split()]
    return Diagram(puzzle, read_marks(puzzle, marks))


def solved(diagram: Diagram) -> Diagram:
    return Celebration(diagram.puzzle, diagram.marks, (0, 0), animated=False).diagram()


def showpiece() -> Diagram:
    return solved(diagram_of(_SHOWPIECE))


def judged(rows: str) -> Diagram:
    diagram = diagram_of(rows)
    full = Marks.of_answer(diagram.puzzle, diagram.marks.rock)
    return diagram.under(*judgement_layers(judge(diagram.puzzle, full)))


def looking(rows: str, cell: Cell) -> Diagram:
    diagram = diagram_of(rows)
    return diagram.under(*sight_layers(sight(diagram.puzzle, diagram.marks, cell)))


def pair(left: Diagram, right: Diagram, between: str = "right") -> Figure:
    def describe() -> str:
        first, second = (aloud.rows(each.puzzle, each.marks) for each in (left, right))
        if first == second:
            return first
        return _("On the left: {left} On the right: {right}").format(left=first, right=second)

    return Figure(partial(_draw_pair, left, right, between), describe)


def deduction(diagram: Diagram, step: Step) -> Figure:
    after = Diagram(diagram.puzzle, step.applied_to(diagram.marks))
    if judge(after.puzzle, after.marks).won:
        after = solved(after)
    before = step_slides(diagram.puzzle, diagram.marks, step)[0].diagram
    return Figure(
        partial(_draw_pair, before, after, "right"),
        lambda: f"{aloud.rows(diagram.puzzle, diagram.marks)} {aloud.step(step)}",
    )


def technique(name: Technique, rows: str) -> Figure:
    diagram = diagram_of(rows)
    now = Situation.of(diagram.puzzle, diagram.marks)
    step = next(DIRECT[name](now)) if name in DIRECT else what_if.shortest_what_if(now, no_pulse)
    if step is None:
        raise ValueError(f"{rows} is no example of {name}")
    return deduction(diagram, step)


def worked_example() -> Iterator[tuple[Step, Figure]]:
    puzzle = diagram_of(WORKED).puzzle
    now = Situation.of(puzzle, NO_MARKS)
    while step := next(direct_steps(now), None):
        yield step, deduction(Diagram(puzzle, now.marks), step)
        now = now.after(step)


def _draw_pair(left: Diagram, right: Diagram, between: str, size: tuple[int, int]) -> Surface:
    gap = size[0] // 16
    room = ((size[0] - gap) // 2, size[1])
    first, second = picture_of(left, room), picture_of(right, room)
    both = clear_surface((first.width + gap + second.width, max(first.height, second.height)))
    area = both.get_rect()
    both.blit(first, first.get_rect(midleft=area.midleft))
    both.blit(second, second.get_rect(midright=area.midright))
    if between:
        sign = icon(between, gap, theme.TEXT)
        both.blit(sign, sign.get_rect(center=area.center))
    return both
