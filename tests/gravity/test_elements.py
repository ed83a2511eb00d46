"""Mirrors, chords and pumice in all that is built on the rules."""

from dataclasses import replace

import pytest

from resonance_cave.gravity import codes
from resonance_cave.gravity.advice import Focus, advise
from resonance_cave.gravity.checks import inspect, without_rocks
from resonance_cave.gravity.difficulty import grade
from resonance_cave.gravity.elements import hanging_rafts, made_heavy, made_ordinary, made_plain
from resonance_cave.gravity.model import Move
from resonance_cave.gravity.notation import fingerprint, parse_moves, parse_picture, picture
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.review import review
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import solve
from resonance_cave.gravity.story import tell
from resonance_cave.gravity.walking import may_repeat
from resonance_cave.words.gravity.advice import advice_sentences, review_sentence
from resonance_cave.words.gravity.checks import describe, insight_sentences

MIRROR = parse_picture(["@a.X#.a", "##.####"], mirrored=[(6, 0)])
PUMICE = parse_picture(["##.#", "@O.X"], rising=[(1, 1)])
CHORD = parse_picture(["#####*#*#X#", "@a...a.a..#", "##.###.#.##"])
LID = parse_picture(["..X", "@:#", "#O#"], rising=[(1, 2)])


def worths(level):
    inspection = inspect(level)
    assert inspection.complete
    assert all(map(describe, inspection.problems)) and insight_sentences(inspection)
    return [tuple(appraisal) for appraisal in inspection.elements], inspection


@pytest.mark.parametrize(
    ("level", "element", "cell"), [(MIRROR, "mirror", (6, 0)), (PUMICE, "pumice", (1, 1))]
)
def test_a_needed_element_is_proved_so(level, element, cell):
    found, inspection = worths(level)
    assert found == [(element, cell, "needed")]
    assert element in inspection.needs


def test_each_rock_of_a_chord_is_appraised():
    found, inspection = worths(parse_picture(["@a..X", "##.##", "#####", "a.a.."]))
    assert [cell for _, cell, _ in found] == [(0, 3), (1, 0), (2, 3)]
    assert {worth for _, _, worth in found} == {"idle"}
    assert [problem.code for problem in inspection.problems].count("needless_chord") == 3
    assert "chord" not in inspection.needs


def test_a_chord_that_needs_all_three():
    level = parse_picture(["@a.....", "##..#.#", "###A.1."])
    found, inspection = worths(level)
    assert [worth for _, _, worth in found] == ["needed"] * 3
    assert "chord" in inspection.needs


def test_an_element_that_changes_nothing_is_noted():
    level = parse_picture(["@a.X#.a.", "##.#####"], mirrored=[(6, 0)], rising=[(6, 0)])
    found, inspection = worths(level)
    assert found == [("mirror", (6, 0), "idle"), ("pumice", (6, 0), "idle")]
    assert {"needless_mirror", "needless_pumice"} <= {p.code for p in inspection.problems}


def test_a_crush_at_the_start_does_not_prove_pumice_needed():
    found, inspection = worths(parse_picture(["O#", "@X"], rising=[(0, 0)]))
    assert found == [("pumice", (0, 0), "crushes")]
    assert "pumice" not in inspection.needs


def test_taking_rocks_away_leaves_a_pair_and_then_a_plain_rock():
    level = parse_picture(["@aaaX"], mirrored=[(1, 0), (3, 0)], rising=[(1, 0)])
    pair = without_rocks(level, level.rocks[:1])
    assert pair == parse_picture(["@.aaX"], mirrored=[(3, 0)])
    assert without_rocks(pair, pair.rocks[:1]) == parse_picture(["@..OX"])


def test_a_held_key_stops_before_it_frees_pumice():
    assert not may_repeat(LID, start(LID), Move.RIGHT)
    assert may_repeat(LID, start(LID), Move.UP)


def test_the_review_says_that_pumice_rose():
    assert "Move 1 let pumice rise" in review_sentence(LID, review(LID, parse_moves("r")))


def test_hints_know_the_elements():
    assert advice_sentences(advise(MIRROR, start(MIRROR)))[2].endswith("sends a partner left.")
    assert "pumice" in advice_sentences(advise(PUMICE, start(PUMICE)))[1]
    lidded = parse_picture(["#.##", ".:##", "@O#X", "#..."], rising=[(1, 2)])
    lidded = replace(lidded, walls=lidded.walls | {(0, 3)})
    advice = advise(lidded, start(lidded))
    assert (advice.focus, advice.cell) == (Focus.EARTH, (1, 1))


def test_a_needed_element_counts_toward_difficulty():
    def needs(level):
        return grade(level, tell(level, start(level), solve(level).moves), Prober(10**6)).needs

    assert (needs(PUMICE), needs(parse_picture(["@O.X", "##.#"]))) == (1, 0)


def test_only_a_raft_in_the_air_hangs():
    level = parse_picture(["OO.O", "OO.O", ".#.O", "@.X."], rising=[(0, 1), (1, 1), (3, 1), (3, 2)])
    assert hanging_rafts(level, start(level)) == [(0, 1), (3, 2)]


def test_only_a_level_with_an_element_gets_the_new_code():
    for level in (MIRROR, PUMICE, CHORD):
        level = replace(level, title="Höhle", hints=("One.",), par=3)
        code = codes.encode(level)
        assert code.startswith("RC2-") and codes.decode(code) == level
    assert codes.encode(parse_picture(picture(MIRROR))).startswith("RC1-")


def test_a_stored_code_of_version_2_opens():
    level = codes.decode("RC2-VRO3DFTTJBGEZ5EPMAYNEMIAMECRGIANAIAA-END")
    assert level == parse_picture(["@aaaOX"], mirrored=[(2, 0)], rising=[(2, 0), (4, 0)])


@pytest.mark.parametrize("cells", ["0,0", "4,0", "1", "x,y", "1,0,0"])
def test_a_code_that_mirrors_no_resonance_rock_is_refused(cells):
    with pytest.raises(codes.CodeError, match="not_a_level"):
        codes.decode(codes._seal(f"@aaaOX\0{cells}\0\0\0\0\0\0".encode(), 2))


def test_fingerprints_are_those_that_stored_scores_have():
    marks = [(), ()], [[(1, 0)], ()], [(), [(1, 0)]], [[(3, 0)], [(1, 0), (2, 0)]]
    found = [fingerprint(parse_picture(["@aOaX"], *cells)) for cells in marks]
    assert found == ["131edb3eada4d419", "21ce3a60797850a3", "28319f279230d7ef", "99006bf889276ec5"]


def test_an_element_is_taken_from_one_rock_and_leaves_the_rest():
    both = [(1, 0), (2, 0)]
    level = parse_picture(["@aaaX"], both, both)
    assert made_heavy(level, [(1, 0)]) == parse_picture(["@aaaX"], both, [(2, 0)])
    assert made_ordinary(level, [(1, 0)]) == parse_picture(["@aaaX"], [(2, 0)], both)
    assert made_plain(level, level.rocks[0]) == parse_picture(["@OaaX"], [(2, 0)], both)


def test_digging_the_earth_over_pumice_can_be_a_trap():
    story = tell(LID, start(LID), solve(LID).moves)
    assert grade(LID, story, Prober(100_000)).traps == 1
