"""The search: several sketches race, and the one that comes on best is edited to the end."""

from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.generator.edits import edited
from resonance_cave.gravity.generator.judge import Candidate, Judge
from resonance_cave.gravity.generator.recipes import Recipe
from resonance_cave.gravity.generator.sketch import sketch
from resonance_cave.gravity.model import Level

_SKETCHES = 9
_CUT = 3  # one in this many goes on to the next heat, which is this many times as long
_PARTS = 4  # patience and polish are spent in parts, each of which starts from the best cave
_SLACK = 4


def race(recipe: Recipe, judge: Judge, chance: Chance) -> Candidate | None:
    """A finished cave, unless even the best sketch comes to nothing."""
    climbs: list[_Climb] = []
    while len(climbs) < _SKETCHES:
        if first := sketch(recipe, chance):
            climbs.append(_Climb(first, recipe, judge, chance))
    heat = recipe.heat
    while len(climbs) > 1:
        for climb in climbs:
            climb.advance(heat)
            if judge.finished:
                return climb.polish()
        climbs.sort(key=lambda climb: -climb.best.merit)
        climbs, heat = climbs[: len(climbs) // _CUT], heat * _CUT
    climbs[0].persist()
    return climbs[0].polish() if judge.finished else None


class _Climb:
    """One sketch, and what editing has made of it."""

    def __init__(self, first: Level, recipe: Recipe, judge: Judge, chance: Chance) -> None:
        self._recipe, self._judge, self._chance = recipe, judge, chance
        self.best = Candidate(first)

    def advance(self, work: int) -> None:
        """Edits on from the best cave so far, and stops at a newly finished one."""
        judge, cave, end = self._judge, self.best, self._judge.work + work
        while judge.work < end:
            bar = cave.merit - self._slack()
            level = edited(cave.level, self._recipe, self._chance)
            if not (kept := level and judge.weigh(level, cave, bar)):
                continue
            cave = kept
            if cave.is_finished:
                self.best = cave
                return
            # One that is kept under the bar was trimmed, so the caves before it were overrated too.
            if not judge.finished and (cave.merit > self.best.merit or cave.merit < bar):
                self.best = cave

    def persist(self) -> None:
        """Goes on for as long as the cave gains."""
        record, parts_left = self.best.merit, _PARTS
        while parts_left and not self.best.is_finished:
            self.advance(self._recipe.patience // _PARTS)
            parts_left = _PARTS if self.best.merit > record else parts_left - 1
            record = max(record, self.best.merit)

    def polish(self) -> Candidate:
        """The best finished cave that a little more work finds."""
        end = self._judge.work + self._recipe.polish
        while (left := end - self._judge.work) > 0:
            self.advance(min(left, self._recipe.polish // _PARTS))
        return self.best

    def _slack(self) -> int:
        """How much worse an edit may be and still be kept: mostly a little, and seldom a lot."""
        slack = 0
        while not self._chance.one_in(_SLACK):
            slack += 1
        return slack
