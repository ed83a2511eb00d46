import itertools
import json
import signal
import sys
from dataclasses import replace
from functools import partial

import pytest

from resonance_cave.cli import main, solve, waiting
from resonance_cave.gravity import checks
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.solver import Budget
from resonance_cave.tasks import gravity as tasks
from resonance_cave.tiled import load_level, write_map
from tests.gravity.solver.caves import bench
from tests.tiled.maps import layer, save, tmx

LARGE = bench("earth-filled")[-1][0]


@pytest.fixture
def saved(tmp_path):
    numbers = itertools.count()

    def write(level, **properties):
        level = parse_picture(level) if isinstance(level, list) else level
        path = tmp_path / f"{next(numbers)}.tmx"
        write_map(replace(level, **properties), path)
        return str(path)

    return write


@pytest.fixture
def run(capsys):
    def records(*arguments):
        code = main([*arguments, "--json"])
        return code, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return records


def test_solve_answers_each_input_in_order(saved, run):
    code, (won, missing, lost) = run("solve", saved(["@.X"]), "gone.tmx", saved(["@#X"]))
    assert code == 2
    assert (won["verdict"], won["solution"], type(won["seconds"])) == ("optimal", "rr", float)
    assert "gone.tmx" in missing["error"]
    assert (lost["verdict"], lost["solution"]) == ("impossible", None)
    assert [main(["solve", saved([rows])]) for rows in ("@X", "@#X")] == [0, 1]


def test_running_out_of_time_is_not_impossible(saved, run, monkeypatch):
    monkeypatch.setattr(tasks.time, "monotonic", itertools.count().__next__)
    code, (record,) = run("solve", saved(bench("impossible")[2][0]), "--seconds", "0.5")
    assert (code, record["verdict"], record["limit"]) == (0, "unknown", "time")


@pytest.mark.parametrize("command", ["solve", "check"])
def test_a_search_that_runs_out_of_memory_says_so_with_its_bounds(
    saved, run, monkeypatch, capsys, command
):
    for module in (tasks, checks):
        monkeypatch.setattr(module, "Budget", partial(Budget, memory=2_000_000))
    path = saved(bench("earth-filled")[-1][0])
    _, (record,) = run(command, path, "--seconds", "600")
    assert (record["verdict"], record["limit"]) == ("solvable", "memory")
    main([command, path, "--seconds", "600"])
    bounds = f"between {record['at_least']} and {len(record['solution'])} moves"
    assert f"{bounds}. The search ran out of memory" in capsys.readouterr().out


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "soon"])
def test_a_senseless_time_is_wrong_usage(seconds, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["solve", "level.tmx", "--seconds", seconds])
    assert "above 0" in capsys.readouterr().err


@pytest.fixture
def interruptible():
    """A shell's background job starts with Ctrl+C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_gives_the_best_so_far_and_stops(interruptible, saved, run, monkeypatch):
    def interrupt_once_solved(progress):
        if progress.best:
            signal.raise_signal(signal.SIGINT)
        return ""

    monkeypatch.setattr(solve, "progress_sentence", interrupt_once_solved)
    code, (record,) = run("solve", saved(LARGE), saved(["@X"]), "--seconds", "60")
    assert (code, record["verdict"]) == (130, "solvable")
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_is_shown_only_on_a_terminal_and_wiped(saved, capsys, monkeypatch, terminal):
    monkeypatch.setattr(waiting, "_FIRST_SHOWN_AFTER", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    main(["solve", saved(bench("solvable")[0][0])])
    shown = capsys.readouterr().err
    assert "none under" in shown and shown.endswith(" \r") if terminal else not shown


def test_check_takes_a_folder_and_reports_cells(saved, run, tmp_path):
    saved(["@.X"], par=3), saved(["@X#*"]), save(tmp_path, tmx(layer("@...")), "2.tmx")
    code, records = run("check", str(tmp_path))
    assert code == 1
    assert [
        (record["file"][-5:], record["verdict"], problem["severity"], problem["cell"])
        for record in records
        for problem in record["problems"]
    ] == [
        ("0.tmx", "optimal", "warning", None),
        ("1.tmx", "impossible", "error", [3, 0]),
        ("2.tmx", "unknown", "error", None),
    ]


def test_check_for_a_person(saved, capsys):
    assert main(["check", saved(["@O.X#O", "##.###"])]) == 0
    text = capsys.readouterr().out
    assert "Solvable in 3 moves" in text and "note [5, 0]" in text and "without: a push." in text


def test_check_refuses_a_folder_with_no_maps(run, tmp_path):
    code, (record,) = run("check", str(tmp_path))
    assert code == 2 and "no map" in record["error"]


def test_only_a_proved_par_is_written(saved, run):
    small, large = saved(["@.X"], par=9), saved(LARGE, par=9)
    _, (record,) = run("check", "--write-par", small)
    assert (record["problems"], record["par_written"], load_level(small).par) == ([], True, 2)
    _, (record,) = run("check", "--write-par", "--seconds", "0.1", large)
    assert (record["par_written"], load_level(large).par) == (False, 9)


@pytest.mark.parametrize(
    ("rows", "moves", "code", "ruined_by"),
    [(["#...", "@O.X"], "lrr", 0, 2), (["#...", "@O.X"], "r", 0, None), (["@.#X"], "r", 1, 1)],
)
def test_review(saved, run, rows, moves, code, ruined_by):
    given, (record,) = run("review", saved(rows), moves)
    assert (given, record["ruined_by"], record["verdict"]) == (code, ruined_by, "proved")


def test_review_refuses_what_is_not_a_move(saved, run):
    code, (record,) = run("review", saved(["@X"]), "rx")
    assert code == 2 and "position 2" in record["error"]
