from itertools import pairwise

import pygame

from resonance_cave.shell.loop import STEP


def scroll(loop, x, y):
    event = pygame.Event(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y)
    pygame.event.post(event)
    loop.frame(STEP)


def wait(loop, seconds):
    for _ in range(round(seconds / STEP)):
        loop.frame(STEP)


def test_every_notch_of_a_wheel_counts_at_once(loop):
    for y in (-1.0, -1.0, 2.0):
        scroll(loop, 0.0, y)
    assert loop.scene.scrolls == [1, 1, -2]


def test_fractions_add_up(loop):
    for _ in range(20):
        scroll(loop, 0.0, -0.1)
    assert loop.scene.scrolls == [1, 1]


def test_a_sideways_swipe_scrolls_nothing(loop):
    for _ in range(30):
        scroll(loop, 1.0, 0.0)
        scroll(loop, -0.8, 0.2)
    assert loop.scene.scrolls == []


def test_a_flick_is_single_steps_at_an_even_pace_and_soon_over(loop):
    frames = []
    for frame in range(120):
        scroll(loop, 0.0, 7.3 * 0.95**frame if frame < 40 else 0.0)
        frames += [frame] * (len(loop.scene.scrolls) - len(frames))
    assert set(loop.scene.scrolls) == {-1}
    assert len({later - earlier for earlier, later in pairwise(frames)}) == 1
    assert 40 <= frames[-1] < 60


def test_what_is_left_over_does_not_count_against_the_next_scroll(loop):
    scroll(loop, 0.0, 0.9)
    scroll(loop, 0.0, -1.0)
    scroll(loop, 0.0, 0.9)
    wait(loop, 1)
    scroll(loop, 0.0, 0.2)
    assert loop.scene.scrolls == [1]
