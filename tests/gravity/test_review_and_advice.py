import random
from collections import Counter

import pytest

from resonance_cave.gravity.advice import Focus, advise
from resonance_cave.gravity.model import Move, Status
from resonance_cave.gravity.notation import parse_moves, parse_picture
from resonance_cave.gravity.review import Finding, review
from resonance_cave.gravity.rules import replay, start, step
from resonance_cave.gravity.solver import solve
from resonance_cave.words.gravity.advice import advice_sentences, review_sentence
from tests.gravity.solver.caves import bench


@pytest.mark.parametrize(
    ("rows", "moves", "finding", "ruined_by", "words"),
    [
        (["#...", "@O.X"], "", Finding.WINNABLE, None, "still be won"),
        (["#...", "@O.X"], "rurrd", Finding.WON, None, "wins"),
        (["#...", "@O.X"], "lUdrrlr", Finding.RUINED, 2, "push"),
        (["..O", ".#:", "@:.", "#X#"], "rrU", Finding.RUINED, 3, "down on you"),
        (["@.O", "#.:", "#.X"], "rdRd", Finding.RUINED, 3, "the dig"),
        (["@.#X"], "r", Finding.NEVER_WINNABLE, None, "never"),
    ],
)
def test_review(rows, moves, finding, ruined_by, words):
    level = parse_picture(rows)
    found = review(level, parse_moves(moves))
    assert (found.finding, found.ruined_by) == (finding, ruined_by)
    assert words in review_sentence(level, found)


def test_review_agrees_with_solving_after_every_move():
    rng, findings = random.Random(1), Counter()
    for level, _ in bench("solvable") * 2:
        moves = rng.choices(list(Move), k=150)
        before = state = start(level)
        for move in moves:
            before, state = state, step(level, state, move)[0]
            if solve(level, state, shortest=False).impossible:
                expected = (state.moves, before, move)
                break
        else:
            expected = (None, None, None)
        found = review(level, moves)
        assert (found.ruined_by, found.before, found.move) == expected
        findings[found.finding] += 1
    assert findings[Finding.RUINED] > 5 and findings[Finding.WINNABLE]


def test_a_stopped_review_says_only_what_it_knows():
    level = parse_picture(["..O", ".#:", "@:.", "#X#"])
    found = review(level, parse_moves("rrU"), lambda _progress: True)
    assert (found.finding, found.ruined_by, found.ruined_within) == (Finding.UNKNOWN, None, 3)
    assert "could not tell" in review_sentence(level, found)


@pytest.mark.parametrize(
    ("rows", "focus", "cell", "move"),
    [
        (["@.X"], Focus.EXIT, (2, 0), "Step right."),
        (["*:@X"], Focus.CRYSTAL, (0, 0), "Step left."),
        (["@O.X", "##.#"], Focus.ROCK, (1, 0), "Push right."),
        (["*@O.X", "###.#"], Focus.ROCK, (2, 0), "Step left."),
        ([".OX", "@:#"], Focus.EARTH, (1, 1), "Dig to the right, staying where you are."),
        (["..OX", "@*:#"], Focus.EARTH, (2, 1), "Step right."),
        (["..OX", "@.:#", "#.*#"], Focus.CRYSTAL, (2, 2), None),
    ],
)
def test_what_matters_next(rows, focus, cell, move):
    level = parse_picture(rows)
    advice = advise(level, start(level))
    assert (advice.winnable, advice.focus, advice.cell) == (True, focus, cell)
    assert move in (None, advice_sentences(advice)[2])


def test_no_advice_but_the_verdict_when_there_is_no_way_on():
    level = parse_picture(["#...", "@O.X"])
    advice = advise(level, replay(level, parse_moves("rr")))
    assert (advice.winnable, advice.move, len(advice_sentences(advice))) == (False, None, 1)
    hard = bench("impossible")[2][0]
    assert advise(hard, start(hard), watch=lambda _progress: True).winnable is None


def test_following_fresh_advice_wins_at_par():
    level, case = bench("solvable")[4]
    state = start(level)
    while state.status is Status.PLAYING:
        state, _ = step(level, state, advise(level, state).move)
    assert (state.status, state.moves) == (Status.WON, case["optimum"])


def test_advice_keeps_to_its_plan_in_a_cave_too_large_for_an_optimum():
    level, _ = bench("earth-filled")[2]
    state = start(level)
    first = advice = advise(level, state, watch=lambda progress: progress.best is not None)
    while state.status is Status.PLAYING:
        advice = advise(level, state, advice, watch=pytest.fail)
        state, _ = step(level, state, advice.move)
    assert (state.status, state.moves) == (Status.WON, len(first.plan))


def test_advice_keeps_to_its_plan_after_a_step_aside_and_back():
    level = parse_picture(["@..X", "...."])
    first = advise(level, start(level))
    later = advise(level, replay(level, parse_moves("rdu")), first, watch=pytest.fail)
    assert later.plan == first.plan[1:]
