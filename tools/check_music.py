"""Record what the real mixer plays, and measure it: `python tools/check_music.py`. Needs numpy.

SDL's disk driver stands in for the sound card, and runs faster than one.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np  # type: ignore[import-not-found, unused-ignore]
import pygame
from music.meter import Signal, above, decibels, loudness, peak
from music.synth import RATE

from resonance_cave.shell.audio import Audio
from resonance_cave.shell.music import PIECES, Music, duration, music_file

USUAL_EFFECTS, USUAL_MUSIC = 0.7, 0.6
# All that one move can set off, here at the same instant.
BUSY_MOVE = ("push", "chord_f", "land", "bump", "collect", "exit_lit")
PILE_UPS = ((*BUSY_MOVE, "win"), (*BUSY_MOVE, "crushed"))
# The music holds nothing this high, so whatever is found there is a click or zipper noise.
CLICK_HERTZ = 7000
LOUDEST_CLICK = -70
USUALLY_UNDER_A_PUSH, ALWAYS_UNDER_A_PUSH = 10, 3
# Unless its rate is a multiple of the music's, the mixer runs evenly fast, by less than this.
RESAMPLING_DRIFT = 60e-6


class Take:
    """One recording, on the mixer's own clock."""

    def __init__(self, path: Path, rate: int) -> None:
        self.audio, self.music = Audio(), Music()
        self.audio.volume, self.music.volume = USUAL_EFFECTS, USUAL_MUSIC
        self.slowest_tick = 0.0
        self._path, self._rate = path, rate

    def play(self, piece: str, seconds: float) -> None:
        self._tick(0, piece)
        last = self._now()
        end = last + seconds
        while last < end:
            now = self._now()
            self._tick(now - last, piece)
            last = now
            time.sleep(0.002)

    def skip(self, piece: str, seconds: float) -> None:
        """Have the player believe that this much has been heard."""
        self.music.tick(0, piece)
        self.music.tick(seconds, piece)
        self.music.reset()

    def sound(self) -> Signal:
        """From the first sample that is not silent, until just before the mixer is closed."""
        frames = round(self._now() * self._rate)
        pygame.mixer.quit()
        samples = np.fromfile(self._path, "<i2", 2 * frames).reshape(-1, 2).T
        sound: Signal = samples[:, samples.any(axis=0).argmax() :].astype(np.float32) / 32768
        return sound

    def _tick(self, seconds: float, piece: str) -> None:
        began = time.thread_time()
        self.music.tick(seconds, piece)
        self.slowest_tick = max(self.slowest_tick, time.thread_time() - began)

    def _now(self) -> float:
        return self._path.stat().st_size / (4 * self._rate)


class Check:
    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.failures: list[str] = []

    @contextmanager
    def recording(self, pause_ms: int = 1) -> Iterator[Take]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "mixer.raw")
            os.environ["SDL_AUDIODRIVER"] = "disk"
            os.environ.update(SDL_DISKAUDIOFILE=str(path), SDL_DISKAUDIODELAY=str(pause_ms))
            pygame.mixer.pre_init(self.rate)
            take = Take(path, self.rate)
            take.audio.start()
            try:
                yield take
            finally:
                pygame.mixer.quit()

    def require(self, holds: bool, otherwise: str) -> None:
        if not holds:
            self.failures.append(otherwise)

    def click(self, sound: Signal) -> float:
        return peak(above(CLICK_HERTZ, sound, self.rate))

    def push(self) -> float:
        with self.recording() as take:
            take.audio.play("push")
            take.play("", 1)
            level = float(loudness(take.sound(), self.rate).max())
        print(f"A push: {level:.1f} dB(A)")
        return level

    def piece(self, name: str, push: float) -> tuple[float, str, float]:
        """All of a piece, and on round its loop. Returns its peak, its name and when that falls."""
        seconds, began = duration(music_file(name)), time.process_time()
        with self.recording(pause_ms=0) as take:
            take.play(name, seconds + 10)
            cpu = time.process_time() - began
            sound = take.sound()
        cpu /= sound.shape[1] / self.rate
        join, levels = round(seconds * self.rate), loudness(sound, self.rate)
        usual, least = push - float(np.median(levels)), push - float(levels.max())
        click, slip = self.click(sound), self._slip(sound, join)
        seam = self.click(sound[:, join + slip - self.rate // 2 : join + slip + self.rate // 2])
        print(
            f"{name:10} {seconds:.0f} s; under a push by {usual:.1f} dB, at least {least:.1f};",
            f"clicks {click:.0f} dB, at the seam {seam:.0f}; slip {slip} samples; CPU {cpu:.1%}",
        )
        self.require(usual >= USUALLY_UNDER_A_PUSH, f"{name} is too loud")
        self.require(least >= ALWAYS_UNDER_A_PUSH, f"{name} has too loud a moment")
        self.require(click <= LOUDEST_CLICK, f"{name} clicks")
        drift = RESAMPLING_DRIFT * join if self.rate % RATE else 0
        self.require(-drift <= slip <= 0, f"{name} does not come round on time")
        return peak(sound), name, float(np.abs(sound[:, :join]).max(axis=0).argmax() / self.rate)

    def _slip(self, sound: Signal, join: int) -> int:
        """How many samples late the second time round is. A gap at the seam would show here."""
        start, size = 3 * self.rate, 4 * self.rate
        first, second = (np.fft.rfft(sound[0, at : at + size]) for at in (start, start + join))
        lag = int(np.fft.irfft(second * first.conj()).argmax())
        return (lag + size // 2) % size - size // 2

    def fades(self) -> None:
        """Changes of piece, some before the last fade has ended."""
        with self.recording() as take:
            for piece, seconds in (("title", 8), ("heart", 8), ("title", 2.5), ("chords", 0.5)):
                take.play(piece, seconds)
            take.play("title", 6)
            take.play("", 3)
            sound = take.sound()
        click = self.click(sound)
        print(f"Fades: clicks {click:.0f} dB; slowest tick {1000 * take.slowest_tick:.1f} ms")
        self.require(click <= LOUDEST_CLICK, "a fade clicks")
        self.require(not sound[:, -self.rate :].any(), "a fade does not end in silence")

    def jumps(self) -> None:
        """The setting acts at once. A cut must fail, or the measure of clicks is worthless."""
        with self.recording() as take:
            for volume in (0.6, 0.7, 0.6, 0.5, 0.6):
                take.music.volume = volume
                take.play("title", 3)
            print(f"Volume moved by a tenth: clicks {self.click(take.sound()):.0f} dB")
        with self.recording() as take:
            for _ in range(4):
                take.play("title", 3)
                take.music.reset()
                take.play("", 0.2)
            cut = self.click(take.sound())
        print(f"Cut off with no fade: clicks {cut:.0f} dB")
        self.require(cut > LOUDEST_CLICK, "the check cannot tell a click")

    def clipping(self, music_peak: float, piece: str, moment: float) -> None:
        with self.recording() as take:
            take.audio.volume = take.music.volume = 1
            take.skip(piece, max(0, moment - 3))
            for effects in PILE_UPS:
                take.play(piece, 3)
                for effect in effects:
                    take.audio.play(effect)
            take.play(piece, 3)
            together = peak(take.sound())
        music_peak -= decibels(USUAL_MUSIC**2)
        print(f"Full volume: {piece} peaks at {music_peak:.1f} dB, with effects {together:.1f} dB")
        self.require(together < -0.1, "the mixer clips")


def main() -> None:
    parser = argparse.ArgumentParser(description="Record the game's music and measure it.")
    parser.add_argument("--rate", type=int, default=44100, help="of the sound card")
    check = Check(parser.parse_args().rate)
    push = check.push()
    highest = max(check.piece(name, push) for name in PIECES)
    check.fades()
    check.jumps()
    check.clipping(*highest)
    sys.exit("\n".join(check.failures) or None)


if __name__ == "__main__":
    main()
