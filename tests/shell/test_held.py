from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.held import Held
from resonance_cave.shell.loop import STEP


def test_a_stalled_frame_does_not_turn_a_tap_into_a_hold():
    held = Held()
    held.press("key", Press(Action.RIGHT))
    assert held.repeat_after(2) is None
    repeats = [held.repeat_after(STEP) for _ in range(30)]
    assert Press(Action.RIGHT, repeat=True) in repeats
