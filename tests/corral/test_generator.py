import os
import subprocess
import sys
from itertools import product
from statistics import mean

import pytest

from resonance_cave.corral import clauses, formats
from resonance_cave.corral.explain import explain
from resonance_cave.corral.generator import NoPuzzle, generate
from resonance_cave.corral.model import Difficulty
from resonance_cave.corral.search import Solution, Verdict, solve
from resonance_cave.corral.steps import Technique
from resonance_cave.corral.techniques import PATTERNS
from tests.corral.helpers import WAYS, Cancelled, brute_force, cancel, made

HARDEST = {
    "easy": list(Technique)[: list(Technique).index(Technique.ARM_LENGTHS)],
    "medium": [Technique.ARM_LENGTHS],
    "hard": list(PATTERNS),
}
PINNED = {
    "easy": "cave/10/10/i6j5i2i2h7j3n6h7g3h6k6h7n6k4k4g6k2i4j3g3kbi",
    "medium": "cave/10/10/g3h6i86q7ich4g2u6g4hag8l8g7j7u5g56g85g5k7h",
    "hard": "cave/10/10/3g2t3k8g8i3n5j9iagbg2r7h4g3h5i4i4j8h5i6l3",
}
PINNED_SYMMETRIC = "cave/10/10/g2l3i4g5h8h5l6g3h5g6o5i8h3iao4g7h7g8l3h4h4g4i4l7g"


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("size", [(4, 4), (5, 5), (3, 12), (9, 6), (10, 10), (15, 15)])
@pytest.mark.parametrize("symmetric", [False, True])
def test_a_puzzle_is_unique_and_needs_its_difficulty(size, difficulty, symmetric):
    game = generate(*size, difficulty, 3, symmetric)
    turned = {(size[0] - 1 - x, size[1] - 1 - y) for x, y in game.puzzle.clues}
    assert turned == set(game.puzzle.clues) or not symmetric
    solution = solve(game.puzzle)
    assert solution == Solution(Verdict.UNIQUE, (game.answer,))
    assert min(game.puzzle.clues.values()) > 1
    used = {step.technique for step in explain(game.puzzle, solution)}
    assert max(used, key=list(Technique).index) in HARDEST[difficulty]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_brute_force_agrees(difficulty):
    game = made(4, difficulty)
    assert brute_force(game.puzzle) == [game.answer]


def test_caves_fill_the_grid_with_few_numbers():
    games = [made(10, "hard", seed) for seed in range(8)]
    assert mean(len(game.puzzle.clues) for game in games) <= 22
    assert 58 <= mean(100 - len(game.answer) for game in games) <= 64
    for game in games:
        for x, y in ((x, y) for x in range(8) for y in range(8)):
            assert any((x + i, y + j) not in game.answer for i in range(3) for j in range(3))


@pytest.mark.parametrize("difficulty", PINNED)
def test_a_seed_keeps_its_puzzle(difficulty):
    assert formats.write_address(made(10, difficulty).puzzle).endswith(PINNED[difficulty])


def test_a_seed_keeps_its_symmetric_puzzle():
    game = generate(10, 10, Difficulty.HARD, 1, symmetric=True)
    assert formats.write_address(game.puzzle).endswith(PINNED_SYMMETRIC)


@pytest.mark.parametrize("symmetric", [False, True])
def test_few_numbers_touch(symmetric):
    touching = []
    for difficulty, seed in product(Difficulty, range(4)):
        clues = generate(10, 10, difficulty, seed, symmetric).puzzle.clues
        touching += [any((x + dx, y + dy) in clues for dx, dy in WAYS) for x, y in clues]
    assert mean(touching) <= 0.2


def test_the_hash_seed_does_not_matter():
    command = "-m resonance_cave corral generate --difficulty hard --seed 1".split()  # noqa: SIM905
    environment = {**os.environ, "PYTHONHASHSEED": "4242"}
    printed = subprocess.check_output([sys.executable, *command], env=environment, text=True)
    assert printed.strip().endswith(PINNED["hard"])


def test_a_size_too_small_for_its_difficulty_is_refused():
    with pytest.raises(NoPuzzle):
        generate(3, 3, Difficulty.MEDIUM, 1)


def test_an_unconfirmed_puzzle_is_never_given_out(monkeypatch):
    monkeypatch.setattr(clauses, "find_answers", lambda *_: ([], False))
    with pytest.raises(NoPuzzle):
        generate(5, 5, Difficulty.EASY, 1)


def test_progress_only_rises_and_the_work_can_be_cancelled():
    heard = []
    generate(8, 8, Difficulty.MEDIUM, 1, pulse=lambda progress=None: heard.append(progress))
    shares = [share for share in heard if share is not None]
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.5 < shares[-1] <= 1
    with pytest.raises(Cancelled):
        generate(30, 30, Difficulty.HARD, 1, pulse=cancel)
