from resonance_cave.shell.loop import STEP


def test_a_slow_frame_is_caught_up(loop):
    loop.frame(2.5 * STEP)
    assert loop.scene.seconds == 2 * STEP


def test_a_stall_is_not_caught_up(loop):
    loop.frame(60)
    loop.frame(0)
    assert 0 < loop.scene.seconds < 0.25
