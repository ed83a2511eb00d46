import os
import subprocess
import sys
from functools import cache

import pytest

from resonance_cave.gravity.checks import Mechanic, inspect
from resonance_cave.gravity.codes import decode, encode
from resonance_cave.gravity.depth import depth_of
from resonance_cave.gravity.difficulty import Difficulty, grade
from resonance_cave.gravity.elements import Element, elements_of
from resonance_cave.gravity.generator import choose_elements, daily_elements, daily_seed, stamp
from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.generator.looks import Looks
from resonance_cave.gravity.generator.proofs import cropped, defeats_a_wanderer
from resonance_cave.gravity.generator.recipes import recipe_for
from resonance_cave.gravity.measures import pace_of, scenery
from resonance_cave.gravity.notation import parse_picture, picture
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Restrictions, Verdict, solve
from resonance_cave.gravity.story import tell
from resonance_cave.tasks.gravity import make_cave

cave_for = cache(make_cave)

# Changes to the solver or the generator may change these; another system or Python may not.
PINNED = {
    ("easy", 1, ()): "d27a558f",
    ("medium", 1, ("mirror", "pumice")): "82923011",
    ("hard", 3, ()): "ee62278d",
    ("easy", 1, ("mirror", "chord", "pumice")): "e28497b6",
}


def shortest_story(level):
    return tell(level, start(level), solve(level).moves)


@pytest.mark.parametrize(("difficulty", "seed", "elements"), PINNED)
def test_a_cave_is_what_its_difficulty_promises(difficulty, seed, elements):
    cave, recipe = cave_for(difficulty, seed, elements), recipe_for(difficulty, elements)
    found = inspect(cave)
    assert (found.result.verdict, found.result.length) == (Verdict.OPTIMAL, cave.par)
    assert Mechanic.RESONANCE_PUSH in found.needs
    assert (found.coupling_matters, found.problems, found.complete) == (True, (), True)
    assert start(cave).rocks == cave.rocks
    assert elements_of(cave) == elements
    assert set(elements) - {"chord"} <= set(found.needs)
    assert {part.worth for part in found.elements} <= {"needed", "matters"}
    assert not list(scenery(cave, cave.par, Prober(10**6)))

    story, looks = shortest_story(cave), Looks(cave)
    assert recipe.points[0] <= grade(cave, story, Prober(10**6)).points <= recipe.points[1]
    assert pace_of(story).share >= 0.25 and pace_of(story).longest_walk <= 9
    assert looks.is_one_cave() and not looks.waste(story)[1]
    rows = picture(cave)
    assert set(rows[0] + rows[-1]) | {row[0] for row in rows} | {row[-1] for row in rows} == {"#"}
    assert cave.title and "exit" in cave.goal
    assert decode(encode(cave)) == cave


@pytest.mark.parametrize(("difficulty", "seed", "elements"), PINNED)
def test_a_seed_gives_the_same_cave_everywhere(difficulty, seed, elements):
    assert cave_for(difficulty, seed, elements).id.endswith(PINNED[difficulty, seed, elements])


def test_a_wanderer_wins_a_hard_cave_once_in_a_hundred_at_most():
    assert depth_of(cave_for("hard", 3, ())).wander <= 0.01
    assert not defeats_a_wanderer(parse_picture(["@O.X", "##.#"]), 0.01)


def test_plain_search_confirms_the_proofs():
    cave = cave_for("easy", 1, ())
    plain = {"forbid": lambda *_: False}
    assert solve(cave, **plain).length == cave.par
    assert solve(cave, restrictions=Restrictions(no_resonance_push=True), **plain).impossible
    assert solve(cave, restrictions=Restrictions(uncoupled=True), **plain).length != cave.par


def test_elements_are_chosen_from_those_met():
    def choices(difficulty, met):
        return {choose_elements(difficulty, seed, met) for seed in range(200)}

    singles = {(), *((element,) for element in Element)}
    assert choices(Difficulty.HARD, []) == {()}
    assert choices(Difficulty.HARD, {Element.PUMICE}) == {(), ("pumice",)}
    assert choices(Difficulty.EASY, set(Element)) == singles
    assert choices(Difficulty.MEDIUM, set(Element)) == singles
    assert {len(chosen) for chosen in choices(Difficulty.HARD, set(Element))} == {0, 1, 2}
    assert {daily_elements(daily_seed(2027, 1, day)) for day in range(1, 32)} == singles


def test_the_stamp_tells_mirrors_from_pumice():
    marks = {}, {"mirrored": [(1, 0)]}, {"rising": [(1, 0)]}
    caves = [parse_picture(["@a.aX"], **mark) for mark in marks]
    assert len(set(map(stamp, caves))) == 3


def test_cropping_carries_mirrors_and_pumice():
    wide = parse_picture(["#" * 9] * 2 + ["##@a:a*X#"] + ["#" * 9] * 2, [(3, 2)], [(5, 2)])
    assert cropped(wide) == parse_picture(["#" * 8, "#@a:a*X#", "#" * 8], [(2, 1)], [(4, 1)])


def test_the_hash_seed_has_no_say():
    code = "from resonance_cave.tasks.gravity import make_cave; print(make_cave('easy', 1).id)"
    environment = os.environ | {"PYTHONHASHSEED": "77", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == cave_for("easy", 1, ()).id


def test_progress_only_rises_and_can_cancel():
    shares = []

    def pulse(share):
        shares.append(share)
        if len(shares) == 300:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        make_cave(Difficulty.HARD, 1, pulse=pulse)
    assert shares == sorted(shares) and 0 < shares[0] < shares[-1] < 1


def test_chance_covers_its_range_and_each_day_has_its_seed():
    chance = Chance("any")
    assert {chance.between(-1, 2) for _ in range(100)} == {-1, 0, 1, 2}
    assert daily_seed(2027, 1, 11) != daily_seed(2027, 11, 1)


@pytest.mark.parametrize(
    ("rows", "whole"),
    [(["@.X", ".#."], True), (["@X#."], False), (["@..", ".#.", "#X."], False)],
)
def test_pockets_and_corner_joins_rule_a_cave_out(rows, whole):
    assert Looks(parse_picture(rows)).is_one_cave() == whole


@pytest.mark.parametrize(
    ("row", "pointless"), [("@.X.", False), ("@.X..", True), ("@.X..*", False)]
)
def test_a_corridor_must_lead_somewhere(row, pointless):
    level = parse_picture([row])
    assert Looks(level).waste(shortest_story(level))[1] == pointless
