"""A reader may be missing, slow or dead, and a sighted player is never spoken to."""

import time
from contextlib import closing
from threading import Event

from resonance_cave.shell.speech import Mode
from resonance_cave.shell.speech.speaker import Speaker


class System:
    has_a_queue = True

    def __init__(self, has_a_reader):
        self.has_a_reader, self.heard, self.made = has_a_reader, [], []
        self.looked, self.trouble = Event(), lambda: None

    def reader_is_running(self):
        self.looked.set()
        return self.has_a_reader

    def reader(self):
        self.made.append("reader")
        return self

    def system_voice(self):
        self.made.append("system")
        return self

    def is_ready(self, focused):
        return True

    def speak(self, words, interrupt):
        self.trouble()
        self.heard.append(words)


def until(done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_nothing_is_heard_until_a_reader_runs_or_speech_is_asked_for():
    system = System(has_a_reader=False)
    with closing(Speaker(Mode.AUTOMATIC, lambda: system)) as speaker:
        system.looked.wait(30)
        assert (speaker.is_heard, system.made) == (False, [])
        speaker.mode = Mode.ANY
        until(lambda: speaker.is_heard)
        system.has_a_reader, speaker.mode = True, Mode.AUTOMATIC
        until(lambda: system.made == ["system", "reader"])


def test_a_hung_reader_holds_nothing_up_and_a_dead_one_comes_back():
    system, hang = System(has_a_reader=True), Event()

    def hang_and_die():
        hang.wait(30)
        system.trouble = lambda: None
        raise OSError

    system.trouble = hang_and_die
    with closing(Speaker(Mode.AUTOMATIC, lambda: system)) as speaker:
        until(lambda: speaker.is_heard)
        for number in range(100):
            speaker.speak(str(number), interrupt=True)
        assert system.heard == []
        hang.set()
        until(lambda: len(system.made) == 2 and speaker.is_heard)
        speaker.speak("again", interrupt=True)
        until(lambda: system.heard[-1:] == ["again"])


def test_the_word_that_speech_is_off_still_gets_out():
    system = System(has_a_reader=True)
    with closing(Speaker(Mode.AUTOMATIC, lambda: system)) as speaker:
        until(lambda: speaker.is_heard)
        speaker.mode = Mode.OFF
        until(lambda: not speaker.is_heard)
        speaker.speak("Speech is off.", interrupt=True)
        until(lambda: system.heard == ["Speech is off."])
