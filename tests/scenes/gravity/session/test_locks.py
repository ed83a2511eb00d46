from dataclasses import replace

from resonance_cave import resources
from resonance_cave.chapters import Chapter, read_chapters
from resonance_cave.scenes.gravity.session.entry import Listed
from resonance_cave.scenes.gravity.session.locks import Standing, Stop
from resonance_cave.storage import Store


def test_only_a_chapters_own_stars_open_its_last_levels():
    other, own = Chapter("other"), Chapter("own", "Own", optional_last=1, stars_for_last=2)
    stops = [
        Stop(Listed(f"{chapter.name}/{index}", "cave", 1), chapter, index)
        for chapter in (other, own)
        for index in range(4)
    ]
    store, last = Store(), stops[-1]
    for key in ("other/0", "other/1", "own/0"):
        store.record_win(key, "cave", "r")
    (lock,) = Standing(stops, store).locks_on(last)
    assert lock.sentence() == "Earn 1 more star in Own, or clear its caves up to 3."
    store.record_win("own/1", "cave", "r")
    assert last in Standing(stops, store).open


def test_a_lock_counts_the_caves_that_would_open_it():
    chapter = Chapter("own", open_at_once=3)
    stops = [Stop(Listed(str(index), "cave"), chapter, index) for index in range(5)]
    standing = Standing(stops, Store())
    counts = [[lock.count_left for lock in standing.locks_on(stop)] for stop in stops]
    assert counts == [[], [], [], [1], [2]]


def test_the_abyss_opens_three_at_once_and_its_last_after_eight():
    lengths = {"heart": 1, "echoes": 10, "abyss": 12}
    abyss = read_chapters(resources.LEVELS)[-1]
    abyss = replace(abyss, after=("heart/0",))
    chapters = Chapter("heart"), Chapter("echoes"), abyss
    stops = [
        Stop(Listed(f"{chapter.name}/{index}", "cave"), chapter, index)
        for chapter in chapters
        for index in range(lengths[chapter.name])
    ]
    store = Store()

    def open_after(name, *indices):
        for index in indices:
            store.record_win(f"{name}/{index}", "cave", "r")
        standing = Standing(stops, store)
        return sorted(s.index for s in standing.open - standing.cleared if s.chapter is abyss)

    assert open_after("heart", 0) == open_after("echoes", *range(5)) == []
    assert open_after("echoes", 5) == [0, 1, 2]
    assert open_after("abyss", *range(1, 8)) == [0, 8, 9]
    assert open_after("abyss", 8) == [0, 9, 10, 11]
