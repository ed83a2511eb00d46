"""To compare more caves with plain search: python -m tests.gravity.test_claims COUNT"""

import random
import sys
from collections import Counter
from dataclasses import replace

import pytest

from resonance_cave.gravity.claims import Claim, ClaimKind, claim_problems, judge_claims
from resonance_cave.gravity.codes import encode
from resonance_cave.gravity.events import RockMoved
from resonance_cave.gravity.model import Status
from resonance_cave.gravity.notation import fingerprint, parse_moves, parse_picture, picture
from resonance_cave.gravity.rules import replay, start
from resonance_cave.gravity.solver import Budget, Restrictions, Verdict, solve
from resonance_cave.gravity.story import tell
from tests.campaign.proofs import campaign
from tests.gravity.solver.caves import TUNINGS, cases, deep_cave, tuned
from tests.gravity.solver.linked_caves import linked_cave

MOVE, FILL, DIG = ClaimKind


def claiming(level, kind, cell):
    return replace(level, claims=(Claim(ClaimKind(kind), tuple(cell)),))


def verdict(rows, kind, cell, **marks):
    (judged,) = judge_claims(claiming(parse_picture(rows, **marks), kind, cell))
    return judged.verdict


def doing(kind, cell):
    def forbid(before, move, after, events):
        if kind is MOVE:
            return any(isinstance(e, RockMoved) and e.rock.cell == cell for e in events)
        return cell not in after.earth if kind is DIG else cell in {r.cell for r in after.rocks}

    return forbid


def compare(seed, cave=deep_cave):
    """A claim of each kind about what one win does, so that many hold."""
    rng = random.Random(seed)
    while not (win := solve(level := cave(rng), shortest=False).moves):
        pass
    level = replace(level, rocks=start(level).rocks)
    story = tell(level, start(level), win)
    shifts = [e for beat in story for e in beat.events if isinstance(e, RockMoved)]
    rocks = [rock.cell for rock in level.rocks]
    choices = {
        MOVE: [e.rock.cell for e in shifts if e.rock.cell in rocks] or rocks,
        FILL: [e.end for e in shifts] + rocks[:1],
        DIG: sorted(level.earth - replay(level, win).earth),
    }
    for kind, cell in [(kind, rng.choice(cells)) for kind, cells in choices.items() if cells]:
        forbid, told = doing(kind, cell), (seed, picture(level), kind, cell)
        plain = solve(level, forbid=forbid, budget=Budget(100_000))
        with tuned(rng.choice(TUNINGS)):
            (judged,) = judge_claims(claiming(level, kind, cell))
        if judged.win:
            assert replay(level, judged.win).status is Status.WON, told
            beats = tell(level, start(level), judged.win)
            assert not any(forbid(b.before, b.move, b.after, b.events) for b in beats), told
        if plain.verdict is not Verdict.UNKNOWN:
            assert judged.verdict == ("broken" if plain.solved else "proved"), told
            yield f"{kind} {judged.verdict}"


@pytest.mark.parametrize("cave", [deep_cave, linked_cave])
def test_claims_agree_with_plain_search(cave):
    assert len({outcome for seed in range(60) for outcome in compare(seed, cave)}) == 6


@pytest.mark.parametrize("seed", range(20))
def test_the_restrictions_mean_the_same_to_plain_search(seed):
    rng = random.Random(seed)
    level = deep_cave(rng)
    rock, other = rng.sample(start(level).rocks, 2)
    rules = Restrictions(unmoved=(rock.cell,), unfilled=((other.x + 1, other.y),))
    plain = solve(level, restrictions=rules, forbid=lambda *_: False, budget=Budget(100_000))
    if plain.verdict is not Verdict.UNKNOWN:
        assert solve(level, restrictions=rules).length == plain.length


def test_a_sound_level_is_told_from_its_cooked_twin():
    for level, case in cases("claims"):
        (judged,) = judge_claims(claiming(level, **case["claim"]))
        assert judged.verdict == case["verdict"]
        assert len(judged.win or ()) == len(case.get("win", ""))


def test_nothing_falls_after_the_winning_push():
    assert verdict(["#O#", "@&."], MOVE, (1, 0)) == "broken"
    assert verdict(["@&.", "##."], FILL, (2, 1)) == "broken"
    assert verdict(["@&.", "##."], FILL, (2, 0)) == "proved"


def test_a_rock_that_only_passes_fills_nothing():
    rows = ["@O.X", "##.#", "##.#"]
    assert [verdict(rows, FILL, (2, y)) for y in (1, 2)] == ["broken", "proved"]


def test_a_floating_rock_is_followed_to_where_it_settles():
    assert verdict(["@O.X", "#.##"], MOVE, (1, 0)) == "broken"


@pytest.mark.parametrize(("kind", "cell"), [(MOVE, (2, 0)), (DIG, (1, 0)), (FILL, (0, 1))])
def test_a_claim_on_the_wrong_kind_of_cell_is_an_error(kind, cell):
    level = claiming(parse_picture(["@O.X", "##.#"]), kind, cell)
    (problem,) = claim_problems(level, judge_claims(level))
    assert (problem.severity, problem.code, problem.cell) == ("error", f"misplaced_{kind}", cell)


def test_a_search_that_is_stopped_proves_nothing():
    level = claiming(campaign(18), FILL, (8, 3))
    assert judge_claims(level, Budget(work=1))[0].verdict == "unknown"
    assert judge_claims(level, watch=lambda _: True)[0].verdict == "unknown"


def test_a_win_in_hand_breaks_a_claim_with_no_search():
    level, case = cases("claims")[1]
    win = parse_moves(case["win"])
    (judged,) = judge_claims(claiming(level, **case["claim"]), Budget(0), wins=[win], shorten=False)
    assert judged.win == win


def test_claims_and_a_kept_win_change_no_fingerprint_or_code():
    level = parse_picture(["@O.X", "##.#"])
    marked = replace(claiming(level, MOVE, (1, 0)), win="rrr")
    assert (fingerprint(marked), encode(marked)) == (fingerprint(level), encode(level))


if __name__ == "__main__":
    print(Counter(outcome for seed in range(int(sys.argv[1])) for outcome in compare(seed)))
