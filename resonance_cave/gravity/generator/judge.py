"""Weighs a cave, cheapest questions first, and stops as soon as it cannot clear the bar."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from resonance_cave.gravity import difficulty
from resonance_cave.gravity.checks import coupling_matters, idle_rocks
from resonance_cave.gravity.difficulty import Grade
from resonance_cave.gravity.generator.looks import Looks
from resonance_cave.gravity.generator.recipes import Recipe
from resonance_cave.gravity.model import Level, Status
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import replay, start
from resonance_cave.gravity.solver import Moves, Progress, Restrictions
from resonance_cave.gravity.story import Beat, tell
from resonance_cave.gravity.worth import is_needed

# Merit is counted in blemishes.
_FOR_A_WIN = 15
_FOR_RESONANCE = 45
_FOR_A_POINT = 4
_FOR_A_FLAW = 7  # an idle rock, or a coupling that does not matter

_WORK_EACH = 30_000
_WORK_A_BLEMISH = 5000  # caves that are slow to prove are slow to improve
_WORK_TO_LOOK = 150
_NO_RESONANCE = Restrictions(no_resonance_push=True)


class Candidate(NamedTuple):
    level: Level
    merit: int
    blemishes: int  # only those that show without solving
    waste: int = 0
    grade: Grade = Grade(0, 0, 0, 0)
    win: Moves = ()  # a shortest one
    is_finished: bool = False


class Judge:
    """`aim` is the number of points beyond which a cave gains no merit."""

    def __init__(self, recipe: Recipe, on_work: Callable[[int], None]) -> None:
        self._recipe = recipe
        self.aim = recipe.aim[0]
        self._on_work = on_work
        self._prober = Prober(_WORK_EACH, self._report)
        self._looked = 0

    @property
    def work(self) -> int:
        return self._prober.work + self._looked * _WORK_TO_LOOK

    def weigh(self, level: Level, parent: Candidate, bar: int) -> Candidate | None:
        """None if it is no cave, is too hard to prove, or seems to have less merit than `bar`."""
        self._looked += 1
        self._report()
        looks, prober = Looks(level), self._prober
        if not looks.is_one_cave():
            return None
        blemishes = looks.blemishes(self._recipe)
        if blemishes > parent.blemishes + self._room_to_grow(parent):
            return None

        # An edit that neither looks better nor spoils the old win seldom brings anything.
        is_dull = blemishes >= parent.blemishes and parent.waste < 3 and parent.win
        if is_dull and self._looked % 4 and replay(level, parent.win).status is Status.WON:
            return None

        prober.complete = True
        win = prober.any_win(level).moves
        candidate: Candidate | None = Candidate(level, -blemishes, blemishes)
        if win and prober.impossible(level, restrictions=_NO_RESONANCE):
            candidate = self._weigh_puzzle(Candidate(level, 0, blemishes), looks, win, parent, bar)
        elif win:
            candidate = Candidate(level, _FOR_A_WIN - blemishes, blemishes)
        return candidate if candidate and candidate.merit >= bar and prober.complete else None

    def _report(self, _progress: Progress | None = None) -> bool:
        self._on_work(self.work)
        return False

    def _room_to_grow(self, parent: Candidate) -> int:
        """How many new blemishes an edit could make up for."""
        if parent.is_finished:
            return -1 if parent.waste < 3 else 0
        return 1 if parent.grade.points >= self.aim else 5

    def _merit(self, points: int, blemishes: int) -> int:
        excess = max(0, points - self._recipe.points[1])
        blemishes += max(0, blemishes - self._recipe.most_blemishes)
        return _FOR_RESONANCE + _FOR_A_POINT * (min(points, self.aim) - excess) - blemishes

    def _weigh_puzzle(
        self, cave: Candidate, looks: Looks, any_win: Moves, parent: Candidate, bar: int
    ) -> Candidate | None:
        level, recipe, prober = cave.level, self._recipe, self._prober

        def may_clear(grade: Grade, blemishes: int) -> bool:
            """Guesses that an edit adds few traps."""
            hoped = min(grade.points + parent.grade.traps + 1, recipe.points[1])
            return self._merit(hoped, blemishes) >= bar

        # Any win is seldom simpler than the shortest, and far cheaper to find.
        story = tell(level, start(level), any_win)
        guess = _outline(story, difficulty.most_needs(story))
        if not may_clear(guess, cave.blemishes + parent.waste // 2):
            return None
        needs = difficulty.count_needs(level, story, prober)
        if not may_clear(replace(guess, needs=needs), cave.blemishes + parent.waste // 2):
            return None

        result = prober.shortest(level)
        if not (prober.complete and result.moves):
            return None
        par, story = len(result.moves), tell(level, start(level), result.moves)
        waste, has_pointless_corridor = looks.waste(story)
        off_par = max(0, recipe.par[0] - par, par - recipe.par[1])
        waste += off_par + result.work // _WORK_A_BLEMISH
        grade = _outline(story, needs)
        if not may_clear(grade, cave.blemishes + waste):
            return None
        grade = replace(grade, traps=difficulty.count_traps(level, story, prober))
        merit = self._merit(grade.points, cave.blemishes + waste)
        if merit < bar:
            return None

        # Flaws are dear to find, so a cave that is still too easy is taken to have one.
        flaws = 1
        if grade.points >= recipe.points[0]:
            flaws = self._count_flaws(level, par, (merit - bar) // _FOR_A_FLAW + 1)
        is_finished = (
            recipe.points[0] <= grade.points <= recipe.points[1]
            and cave.blemishes + waste <= recipe.most_blemishes
            and not (flaws or off_par or has_pointless_corridor)
        )
        merit -= _FOR_A_FLAW * flaws
        return Candidate(level, merit, cave.blemishes, waste, grade, result.moves, is_finished)

    def _count_flaws(self, level: Level, par: int, at_most: int) -> int:
        prober = self._prober
        flaws = 0 if coupling_matters(level, par, prober) else 1
        flaws += sum(2 * (not is_needed(kind, level, prober)) for kind in self._recipe.elements)
        return flaws + len(list(islice(idle_rocks(level, par, prober), max(0, at_most - flaws))))


def _outline(story: list[Beat], needs: int) -> Grade:
    """A grade without its traps."""
    return Grade(difficulty.count_turns(story), difficulty.count_preparations(story), needs, 0)
