"""Random linked caves, and the comparison of the solver with plain search on them.

python -m tests.gravity.solver.linked_caves COUNT [FIRST_SEED]    until that many are settled
"""

import sys
from collections import Counter

from resonance_cave.gravity.model import Status
from resonance_cave.gravity.notation import NotationError, parse_picture
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Restrictions
from tests.gravity.solver.caves import compare, marked, random_restrictions


def _rows(rng):
    """Chambers side by side, with each rune's rocks dealt among them."""
    height, count = rng.randint(2, 4), rng.choice((2, 2, 3))
    things = [
        ["@", rng.choice("XXXXX&"), *rng.choices("***%O", k=rng.randint(0, 2))]
        for _ in range(count)
    ]
    for rune, size in zip("ab", rng.choice([(2,), (2,), (3,), (2, 2), (3, 2)]), strict=False):
        first = rng.randrange(count)
        for index in range(size):
            own = things[(first + index) % count if rng.random() < 0.85 else first]
            if "X" in own and rng.random() < 0.15:
                own[own.index("X")] = str("ab".index(rune) + 1)
            else:
                own.append(rune.upper() if rng.random() < 0.1 else rune)
    blocks = []
    for own in things:
        width = max(rng.randint(3, 5 if height < 4 else 4), len(own) // height + 2)
        weights = [rng.uniform(0, 1.2), rng.uniform(0, 2), rng.uniform(3, 6)]
        cells = own + rng.choices("#:.", weights, k=width * height - len(own))
        rng.shuffle(cells)
        blocks.append(["".join(cells[at : at + width]) for at in range(0, len(cells), width)])
    return ["#".join(parts) for parts in zip(*blocks, strict=True)]


def linked_cave(rng):
    """Two or three chambers, with pairs, chords, mirrors and pumice in any mix."""
    try:
        level = parse_picture(_rows(rng))
    except NotationError:  # Wall has parted a chamber.
        return linked_cave(rng)
    mirrors, pumice = rng.choice((0, 0.4, 0.4)), rng.choice((0, 0.3, 0.6))
    level = marked(
        level,
        mirrored=[rock.cell for rock in level.rocks if rock.rune and rng.random() < mirrors],
        rising=[rock.cell for rock in level.rocks if rng.random() < pumice],
    )
    return level if start(level).status is Status.PLAYING else linked_cave(rng)


def _restrictions(rng, state):
    """Half are those of claims."""
    if rng.random() < 0.5:
        return random_restrictions(rng, state)
    rock, other = rng.choices(state.rocks, k=2)
    beside = other.x + rng.choice((-1, 1)), other.y + rng.choice((0, 0, 1)) * (other.y < 1)
    claimed = {"unmoved": (rock.cell,)} if rng.random() < 0.5 else {"unfilled": (beside,)}
    return Restrictions(**claimed)


def compare_linked(seed):
    return compare(seed, work=1_500_000, cave=linked_cave, restrict=_restrictions)


if __name__ == "__main__":
    count, seed = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    verdicts = Counter()
    while verdicts["optimal"] + verdicts["impossible"] < count:
        verdicts[compare_linked(seed).value] += 1
        seed += 1
    print("The solver agreed with plain search, whose verdicts were", dict(verdicts))
