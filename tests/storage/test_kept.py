"""Two copies of the game, or one whose saving was off for a while, lose no result."""

import pytest

from resonance_cave.storage import Store, kept

DAY = f"{kept.DAY_SOLVED}2027-01-01"
CASES = [
    (kept.TIMES, '[[7, 7, "easy", 30]]', '[[7, 7, "easy", 90]]', '[[7, 7, "easy", 30]]'),
    (
        kept.TIMES,
        '[[7, 7, "easy", 30], [5, 5, "hard", 9]]',
        '[[7, 7, "easy", 20]]',
        '[[5, 5, "hard", 9], [7, 7, "easy", 20]]',
    ),
    (DAY, "star", "tick", "star"),
    (DAY, "tick", "star", "star"),
    (kept.ANNOUNCED, "a\nb", "a\nc", "a\nb\nc"),
    (f"{kept.CAVE}2027-01-01", "the one that was won", "another", "the one that was won"),
    (f"{kept.CAVE}easy", "earlier", "later", "later"),
    (kept.LAST_LEVEL, "earlier", "later", "later"),
]


@pytest.mark.parametrize(("name", "first", "second", "both"), CASES)
def test_two_copies(store, name, first, second, both):
    other = Store()
    for copy, text in ((store, first), (other, second)):
        copy.keep(name, text)
        copy.flush()
    assert Store().kept(name) == other.kept(name) == both


@pytest.mark.parametrize(("name", "first", "second", "both"), CASES)
def test_saving_off_and_on_again(store, name, first, second, both):
    store.change_settings(save_progress=False)
    later = Store()
    store.change_settings(save_progress=True)
    store.keep(name, first)
    store.flush()
    later.keep(name, second)
    later.change_settings(save_progress=True)
    assert Store().kept(name) == later.kept(name) == both


def test_results_count_while_saving_is_off_and_work_in_hand_does_not(store):
    for name in (DAY, kept.PUZZLE):
        store.keep(name, "star")
    store.flush()
    store.change_settings(save_progress=False)
    assert (Store().kept(DAY), Store().kept(kept.PUZZLE)) == ("star", None)


def test_finishing_a_puzzle_leaves_the_one_that_another_copy_has_in_hand(store):
    store.keep(kept.PUZZLE, "ours")
    store.flush()
    other = Store()
    other.keep(kept.PUZZLE, "theirs")
    other.flush()
    store.keep(kept.PUZZLE, None)
    store.flush()
    assert Store().kept(kept.PUZZLE) == "theirs"
    other.keep(kept.PUZZLE, None)
    other.flush()
    assert Store().kept(kept.PUZZLE) is None


def test_a_puzzle_is_never_stored_with_the_trial_or_the_day_of_another(store):
    other = Store()
    for copy, text in ((store, "ours"), (other, "theirs")):
        for name in kept.TOGETHER:
            copy.keep(name, text)
        copy.flush()
    store.keep(kept.PUZZLE_WORK, "ours, a little later")
    store.flush()
    assert [Store().kept(name)[:4] for name in kept.TOGETHER] == ["ours"] * 3
