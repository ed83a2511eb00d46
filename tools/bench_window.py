"""The window's speed, each figure beside a baseline from the same run.

    python tools/bench_window.py

It uses the display if there is one (under Xvfb, set SDL_FRAMEBUFFER_ACCELERATION=0).
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import psutil
import pygame

from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.model import Level, Status
from resonance_cave.gravity.notation import format_moves, parse_picture
from resonance_cave.gravity.solver import solve
from resonance_cave.scenes.game import Game, Place
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.generated import GeneratedCaves
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.shell.loop import STEP
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store

SIZE = (1920, 1080)
FRAMES_A_MOVE = 8

BARE_WINDOW = """
import os, pygame
pygame.display.init()
width, height = pygame.display.get_desktop_sizes()[0]
window = pygame.Window("bare", (width * 4 // 5, height * 4 // 5))
window.get_surface().fill(0)
window.flip()
os._exit(0)
"""
GAME_WINDOW = """
import os
from resonance_cave.__main__ import main
from resonance_cave.shell.loop import Loop
Loop.start_extras = lambda game: os._exit(0)  # Called right after the first frame.
main()
"""


class UnflippedWindow(Window):
    """Handing a frame to the display costs the same whatever is in it, so it can be left out."""

    flips = True

    def flip(self) -> None:
        if self.flips:
            super().flip()


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def first_frame() -> None:
    def launch(code: str) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began

    pairs = [(launch(BARE_WINDOW), launch(GAME_WINDOW)) for _ in range(11)]
    bare, game = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"first frame: {game / bare:.2f}x a bare window ({game:.3f} s, {bare:.3f} s)")


def frame_costs(robot: Robot, letters: str) -> tuple[list[float], list[float], int]:
    """The cost of each frame that drew, a blit timed beside each, and keys that showed late."""
    game, costs, blits, late = robot.game, [], [], 0
    source, target = game.window.surface.copy(), game.window.surface.copy()
    for letter in letters:
        robot.post_move(letter)
        for frame in range(FRAMES_A_MOVE):
            began = time.process_time()
            drew = game.frame(STEP)
            if drew:
                costs.append(time.process_time() - began)
                blits.append(cpu_seconds(lambda: target.blit(source)))
            late += frame == 0 and not drew
    return costs, blits, late


def animated_frames(robot: Robot) -> None:
    game, late, keys = robot.game, 0, 0
    costs: list[float] = []
    blits: list[float] = []
    for entry in (stop.entry for stop in game.shared(Journey).stops):
        game.push(Play(game, entry))
        robot.run_for(0.3)
        letters = format_moves(solve(entry.level).moves or ())
        level_costs, level_blits, level_late = frame_costs(robot, letters)
        costs, blits = costs + level_costs, blits + level_blits
        late, keys = late + level_late, keys + len(letters)
        game.pop_to(game.scenes[0])
    blit, worst = statistics.mean(blits), statistics.quantiles(costs, n=100)[98]
    print(
        f"animated frame: mean {statistics.mean(costs) / blit:.2f}x one blit, median "
        f"{statistics.median(costs) / blit:.2f}x, 99th percentile {worst * 1000:.1f} ms "
        f"({len(costs)} frames; a blit is {blit * 1000:.2f} ms)"
    )
    print(f"keys shown in the next frame: {keys - late} of {keys}")


def huge_level() -> Level:
    dice = random.Random(1)
    rows = [[dice.choice("::::::.#O") for _ in range(128)] for _ in range(128)]
    for i in range(128):
        rows[63][i], rows[64][i] = "#", ":"
    rows[64][20], rows[0][0] = "@", "X"
    return parse_picture(["".join(row) for row in rows])


def scrolling(robot: Robot) -> None:
    game = robot.game
    game.push(Play(game, Entry(huge_level(), "huge", "Huge")))
    robot.run_for(0.3)
    costs = frame_costs(robot, "r" * 80)[0]
    game.pop()
    mean, worst = statistics.mean(costs), statistics.quantiles(costs, n=100)[98]
    print(f"scrolling 128 x 128: mean {mean / STEP:.2f} of a frame, 99th {worst / STEP:.2f}")


def run_really(game: Game, seconds: float) -> None:
    pygame.time.set_timer(pygame.QUIT, round(seconds * 1000), 1)
    game.running = True
    game.loop()


def idle(robot: Robot) -> None:
    game, seconds = robot.game, 4
    game.push(Play(game, game.shared(Journey).stops[0].entry))
    run_really(game, 3)
    picture, clock = game.window.surface.copy(), pygame.Clock()

    def redraw() -> None:
        for _ in range(seconds * 60):
            pygame.event.pump()
            game.window.surface.blit(picture)
            game.window.flip()
            clock.tick(60)

    redrawing, living = cpu_seconds(redraw), cpu_seconds(lambda: run_really(game, seconds))
    game.change_settings(reduced_motion=True, music_volume=0)
    robot.run_for(3)
    still = cpu_seconds(lambda: run_really(game, seconds))
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    minimised = cpu_seconds(lambda: run_really(game, seconds))
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    game.change_settings(reduced_motion=False)
    game.pop()
    for name, cost in (("living level, with music", living), ("still screen", still)):
        print(
            f"{name}: {cost / redrawing:.2f}x the CPU of redrawing at 60 Hz "
            f"({cost / seconds:.1%} of a core)"
        )
    print(f"minimised: {minimised / seconds:.2%} of a core")


def memory(robot: Robot) -> None:
    game, dice, sizes = robot.game, random.Random(2), []
    play = Play(game, game.shared(Journey).stops[17].entry)
    game.push(play)
    made = 0
    while made < 10_000:
        before = play.run.state
        robot.type_moves(dice.choice("udlrudlrUDLR"))
        if play.run.state is not before:
            made += 1
            if made % 2000 == 0:
                sizes.append(psutil.Process().memory_info().rss / 1e6)
        if play.run.state.status is not Status.PLAYING or play.run.state.moves > 300:
            robot.tap("r")
    game.pop()
    print("memory every 2,000 moves:", ", ".join(f"{size:.0f}" for size in sizes), "MB")


def main() -> None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        os.environ["RESONANCE_CAVE_HOME"] = home
        first_frame()
        window = UnflippedWindow(SIZE)
        game = WholeGame(window, Store())
        game.change_settings(save_progress=True)
        game.open(Place.TITLE)
        game.start_extras()
        robot = Robot(game)
        robot.run_until(lambda: game.shared(GeneratedCaves).in_hand(Difficulty.HARD), patience=600)
        game.cave_worker.close()  # as it would be after a minute's rest
        print(f"driver {pygame.display.get_driver()}, surface {window.surface.get_size()}")
        idle(robot)
        window.flips = False
        memory(robot)
        animated_frames(robot)
        scrolling(robot)
        game.close()


if __name__ == "__main__":
    main()
