"""The game at ten times the usual size: thousands of scores, and hundreds of large maps.

python tools/bench_size.py
"""

import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace

import psutil
from bench_loader import cave

from resonance_cave.gravity.model import MAX_SIDE
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.library.custom import CustomLevels
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.shell.loop import STEP
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store
from resonance_cave.tasks import collection
from resonance_cave.tiled import find_maps, load_level, provide_tileset, write_map

SCORES, MAPS = 8650, 500


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def many_scores(robot: Robot) -> None:
    game, store = robot.game, robot.game.store
    game.change_settings(save_progress=False)  # or each of these wins would write the whole file
    for number in range(SCORES):
        store.record_win(f"endless/{number}", f"{number:016x}", "udlr" * 10)
    game.change_settings(save_progress=True)
    store.flush()
    store.record_win("one more", "0", "r")
    whole_save, frames = seconds(store.flush), []
    for number in range(300):
        if number % 60 == 0:
            store.record_win(f"new/{number}", "0", "r")
        # Waking late counts too: the saving thread may hold the interpreter.
        frames.append(seconds(lambda: game.frame(STEP)) + seconds(lambda: time.sleep(STEP)) - STEP)
    print(
        f"{SCORES} scores: the slowest frame is {max(frames) / whole_save:.2f}x one save "
        f"({max(frames) * 1000:.0f} ms, {whole_save * 1000:.0f} ms)"
    )


def megabytes() -> float:
    """Of the largest of the game's processes."""
    game, sizes = psutil.Process(), []
    for process in (game, *game.children()):
        with suppress(psutil.Error):
            sizes.append(process.memory_info().rss / 1e6)
    return max(sizes)


def many_maps(robot: Robot) -> None:
    game, folder = robot.game, robot.game.store.where.levels
    folder.mkdir(parents=True)
    write_map(cave(MAX_SIDE), folder / "0.tmx", provide_tileset(folder))

    def first_page(count: int) -> tuple[float, CustomLevels]:
        for number in range(1, count):
            shutil.copy(folder / "0.tmx", folder / f"{number}.tmx")
        game.push(page := CustomLevels(game))
        return seconds(lambda: robot.run_until(lambda: page.paths and not page.is_reading)), page

    first_page(8)  # This one starts the worker.
    (few, _), (many, page), sizes = first_page(8), first_page(MAPS), []
    for _turn in range(MAPS // 8):
        robot.click_on("next-page")
        robot.run_until(lambda: not page.is_reading)
        sizes.append(megabytes())
    print(
        f"{MAPS} maps of {MAX_SIDE} x {MAX_SIDE}: the first page takes {many / few:.2f}x that of "
        f"8 maps ({many:.2f} s); at most {max(sizes):.0f} MB through every page"
    )


def large_pack(robot: Robot) -> None:
    where = robot.game.store.where
    tileset, small = provide_tileset(folder := where.documents / "Large"), cave(16)
    for number in range(MAPS):
        level = replace(small, earth=small.earth - {sorted(small.earth)[number % 100]})
        level = replace(level, walls=level.walls - {sorted(level.walls)[number // 100]})
        write_map(level, folder / f"{number}.tmx", tileset)
    reading = min(seconds(lambda: [*map(load_level, find_maps(folder))]) for _run in range(3))
    adding, again = (seconds(lambda: collection.add(folder, where)) for _run in range(2))
    print(
        f"A pack of {MAPS} maps: adding it takes {adding / reading:.2f}x reading them "
        f"({adding:.2f} s), and adding it again {again / reading:.2f}x"
    )


def main() -> None:
    for measure in (many_scores, large_pack, many_maps):
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(SDL_VIDEODRIVER="dummy", RESONANCE_CAVE_HOME=home)
            with closing(WholeGame(Window((1280, 720)), Store())) as game:
                game.change_settings(save_progress=True)
                game.open(Place.TITLE)
                (robot := Robot(game)).run_for(2)
                measure(robot)


if __name__ == "__main__":
    main()
