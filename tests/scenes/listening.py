"""Hears what the game says, in place of a screen reader."""

from resonance_cave.shell.speech import Mode


class Recorder:
    has_a_reader = focused = True

    def __init__(self, robot):
        self.mode, self._robot, self._said = Mode.AUTOMATIC, robot, []
        robot.game.speech.outlet = self
        robot.run_for(0.04)

    @property
    def is_heard(self):
        return self.mode is not Mode.OFF

    def speak(self, words, interrupt):
        self._said += [words] if words else []

    def close(self):
        pass

    def take(self):
        """All that was said since the last time."""
        said, self._said = " ".join(self._said), []
        return said

    def after(self, *keys, modifiers=0):
        self.take()
        self._robot.tap(*keys, modifiers=modifiers)
        self._robot.run_for(0.04)
        return self.take()
