"""Weighs a cave, cheapest questions first, and stops as soon as it cannot clear the bar.

Merit comes from a forecast. Only a cave that seems finished goes before the solver.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from resonance_cave.gravity.difficulty import Grade, grade
from resonance_cave.gravity.elements import Element, elements_of
from resonance_cave.gravity.generator import forecast, merit, proofs
from resonance_cave.gravity.generator.looks import Looks
from resonance_cave.gravity.generator.recipes import LEAST_SHARE, LONGEST_WALK, Recipe
from resonance_cave.gravity.generator.routes import Ending, best_ending, bystanders, walking
from resonance_cave.gravity.measures import Pace, pace_of
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Moves, Progress
from resonance_cave.gravity.solver.masks import Mask
from resonance_cave.gravity.story import tell
from resonance_cave.gravity.survey import Survey
from resonance_cave.gravity.worth import is_needed

_UNJUDGED = 1000
_ROOM_TO_GROW = 5  # how many new blemishes an edit could make up for
_DULL_EDITS = 4  # one in this many is weighed
_LIVELY = 8  # positions that a cave with no ending gains by, up to this many

_WORK_EACH = 60_000
_WORK_TO_LOOK = 150
_WORK_TO_FORECAST = 300
_WORK_A_POSITION = 25


class Candidate(NamedTuple):
    level: Level
    merit: int = -_UNJUDGED
    blemishes: int = _UNJUDGED  # only those that show without solving
    waste: int = 0
    grade: Grade = Grade(0, 0, 0, 0)
    wander: float = 1.0  # forecast only where the recipe limits it
    win: Moves = ()  # a shortest one, once the cave is finished
    is_finished: bool = False
    busy_cells: Mask = 0  # where the miner walks, and the cells on or beside a rock's path


class Judge:
    """`aim` is the number of points beyond which a cave gains no merit.

    Once there is a `finished` cave, only a better one is worth proving.
    """

    def __init__(self, recipe: Recipe, on_work: Callable[[int], None]) -> None:
        self._recipe = recipe
        self.aim = recipe.aim[0]
        self.finished: Candidate | None = None
        self._on_work = on_work
        self._prober = Prober(_WORK_EACH, self._report)
        self._own_work = self._dull_edits = 0

    @property
    def work(self) -> int:
        return self._prober.work + self._own_work

    def weigh(self, level: Level, parent: Candidate, bar: int) -> Candidate | None:
        """The cave with its exit in the best place, or None if it has less merit than `bar`.

        One that owes its merit to an idle rock or to scenery comes back without it, at any merit.
        """
        self._own_work += _WORK_TO_LOOK
        self._report()
        looks = Looks(level)
        if not looks.is_one_cave():
            return None
        cave = Candidate(level, blemishes=looks.blemishes(self._recipe))
        room = 1 if self.finished else _ROOM_TO_GROW
        if cave.blemishes > parent.blemishes + room or self._skips_as_dull(cave, looks, parent):
            return None
        survey = Survey(looks.board, self._recipe.most_positions)
        self._own_work += _WORK_A_POSITION * len(survey.positions)
        if not survey.is_whole:
            return None
        if ending := best_ending(survey):
            return self._weigh_puzzle(cave, looks, survey, ending, bar)
        worth = min(len(survey.positions), _LIVELY) - cave.blemishes - merit.FOR_AN_ENDING
        return cave._replace(merit=worth) if worth >= bar else None

    def _report(self, _progress: Progress | None = None) -> bool:
        self._on_work(self.work)
        return False

    @property
    def _most_blemishes(self) -> int:
        """A search that drags on grows less fussy about looks, and about nothing else."""
        return self._recipe.most_blemishes + self.work // self._recipe.usual_work

    def _skips_as_dull(self, cave: Candidate, looks: Looks, parent: Candidate) -> bool:
        """Walls that change far from the action, and look no better, seldom bring anything."""
        new, old = cave.level, parent.level
        may_look_better = cave.blemishes < parent.blemishes or (
            parent.waste and new.walls > old.walls
        )
        if (
            may_look_better
            or not parent.busy_cells
            or looks.board.mask(new.walls ^ old.walls) & parent.busy_cells
        ):
            return False
        if replace(new, walls=old.walls, exit=old.exit) != old:
            return False
        self._dull_edits += 1
        return self._dull_edits % _DULL_EDITS > 0

    def _weigh_puzzle(
        self, cave: Candidate, looks: Looks, survey: Survey, ending: Ending, bar: int
    ) -> Candidate | None:
        recipe, board = self._recipe, survey.board
        worth = -merit.FOR_A_BYSTANDER * bystanders(board, ending).bit_count()
        worth -= len(survey.positions) // merit.POSITIONS_A_BLEMISH
        most_points = forecast.best_grade(board, ending, len(recipe.elements)).points
        hope = merit.FOR_RESONANCE + merit.for_points(min(most_points, self.aim), self.aim, recipe)
        if worth + hope < bar:
            return None

        self._own_work += _WORK_TO_FORECAST
        if ending.exit != board.exit:
            looks = Looks(level := replace(cave.level, exit=ending.exit_cell(board)))
            cave = Candidate(level, blemishes=looks.blemishes(recipe))
        walked = walking(board, ending)
        waste, _ = looks.unused(walked.cells | ending.rock_paths)
        worth += merit.for_looks(cave.blemishes + waste, self._most_blemishes)
        worth += merit.for_pace(walked.pace, walked.walks, recipe)
        if worth + hope < bar:
            return None

        found = forecast.likely_grade(survey, ending, walked, len(recipe.elements))
        if found is None:
            return cave._replace(merit=worth, waste=waste) if worth >= bar else None
        worth += merit.FOR_RESONANCE + merit.for_points(found.points, self.aim, recipe)
        busy = walked.cells | board.around(ending.rock_paths | board.rocks(board.layout))
        cave = cave._replace(merit=worth, waste=waste, grade=found, busy_cells=busy)
        if recipe.most_wander and worth >= bar:
            wander = forecast.likely_wander(survey, ending)
            worth += merit.for_wander(wander, recipe.most_wander)
            cave = cave._replace(merit=worth, wander=wander)
        return self._weigh_elements(cave, walked.pace, bar)

    def _weigh_elements(self, cave: Candidate, pace: Pace, bar: int) -> Candidate | None:
        """A chord that only changes the optimum earns no points, but it may pass."""
        may_pass = True
        for element in self._recipe.elements:
            if cave.merit < bar or is_needed(element, cave.level, self._prober):
                continue
            if element is Element.CHORD:
                cave = self._with_a_need_less(cave)
            else:
                cave = cave._replace(merit=cave.merit - merit.FOR_A_NEEDLESS_ELEMENT)
                may_pass = False
        if cave.merit < bar:
            return None
        is_best = not self.finished or cave.merit > self.finished.merit
        return self._examine(cave, bar) if may_pass and is_best and self._fits(cave, pace) else cave

    def _with_a_need_less(self, cave: Candidate) -> Candidate:
        lower = replace(cave.grade, needs=cave.grade.needs - 1)
        was = merit.for_points(cave.grade.points, self.aim, self._recipe)
        now = merit.for_points(lower.points, self.aim, self._recipe)
        return cave._replace(merit=cave.merit - was + now, grade=lower)

    def _fits(self, cave: Candidate, pace: Pace) -> bool:
        recipe = self._recipe
        return (
            recipe.points[0] <= cave.grade.points <= recipe.points[1]
            and recipe.par[0] <= pace.moves <= recipe.par[1]
            and cave.wander <= (recipe.most_wander or 1)
            and cave.blemishes + cave.waste <= self._most_blemishes
            and pace.longest_walk <= LONGEST_WALK
            and 100 * pace.rock_moves >= LEAST_SHARE * pace.moves
        )

    def _examine(self, cave: Candidate, bar: int) -> Candidate | None:
        """Cropped first, since the solver's choice among equal wins might depend on the frame."""
        level, prober = proofs.cropped(cave.level), self._prober
        prober.complete = True
        win = prober.shortest(level).moves or ()
        story = tell(level, start(level), win)
        pace = pace_of(story)
        if self._fits(cave, pace) and not Looks(level).waste(story)[1]:
            if lean := proofs.trimmed(cave.level, len(win), prober):
                return self._weigh_trimmed(lean)
            proved = cave._replace(grade=grade(level, story, prober), win=win, is_finished=True)
            is_sound = self._fits(proved, pace) and proofs.runes_matter(level, len(win), prober)
            is_deep = is_sound and proofs.defeats_a_wanderer(level, self._recipe.most_wander)
            if is_deep and prober.complete:
                self.finished = proved
                return proved
        worth = cave.merit - merit.FOR_A_FALSE_HOPE
        return cave._replace(merit=worth) if worth >= bar else None

    def _weigh_trimmed(self, level: Level) -> Candidate | None:
        has_runes = any(rock.rune for rock in level.rocks)
        if self.finished or not has_runes or elements_of(level) != self._recipe.elements:
            return None
        return self.weigh(level, Candidate(level), -_UNJUDGED)
