import io
import json

import pytest

from resonance_cave.cli import main
from resonance_cave.corral import formats
from resonance_cave.jobs import TaskError
from resonance_cave.tasks import corral_files

UNIQUE = "https://puzz.link/p?cave/3/3/j1j"
NONE = "cave/3/3/1m2"
MULTIPLE = "cave/5/5/zk"


@pytest.fixture
def corral(capsys):
    def run(*arguments):
        code = main(["corral", *map(str, arguments), "--json"])
        return code, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_solve_answers_each_input_in_order(corral, tmp_path):
    code, records = corral("solve", UNIQUE, tmp_path / "gone.txt", NONE, MULTIPLE, tmp_path, "")
    assert code == 2
    verdicts = [record.get("verdict") for record in records]
    assert verdicts == ["unique", None, "none", "multiple", None, None]
    assert records[0]["solution"] == ["###", "#.#", "###"]
    assert "gone.txt: There is no such file" in records[1]["error"]
    assert records[2]["clash"] == [[0, 0], [2, 2]]
    assert records[3]["solution"] != records[3]["other_solution"]
    assert "folder" in records[4]["error"]


@pytest.mark.parametrize(("puzzle", "code"), [(UNIQUE, 0), (NONE, 1), (MULTIPLE, 1)])
def test_exit_codes(corral, puzzle, code):
    assert corral("solve", puzzle)[0] == code


def test_solve_reads_files_and_standard_input(corral, tmp_path, monkeypatch):
    data = "Höhle\r\n...\r\n.1.\r\n...".encode("utf-16")
    (tmp_path / "grid.txt").write_bytes(data)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    _, records = corral("solve", tmp_path / "grid.txt", "-")
    assert [record["url"] for record in records] == [UNIQUE, UNIQUE]


def test_a_dropped_file_is_named_in_its_refusal(tmp_path):
    (tmp_path / "grid.txt").write_text("...\n..\n...", encoding="utf-8")
    with pytest.raises(TaskError, match=r"grid\.txt: The rows"):
        corral_files.read_file(tmp_path / "grid.txt")


def test_running_out_of_time_is_unknown(corral):
    _, (record,) = corral("solve", "cave/30/30/zzz9", "--seconds", "0.000001")
    assert (record["verdict"], record["solution"]) == ("unknown", None)


def test_the_steps_of_a_generated_puzzle_make_its_answer(corral):
    _, made = corral("generate", "--size", "6x5", "--difficulty", "hard", "--seed", 4, "--count", 2)
    assert made[1:] == corral("generate", "--size", "6x5", "--difficulty", "hard", "--seed", 5)[1]
    _, (record,) = corral("solve", made[0]["url"], "--steps")
    rock = {(x, y) for step in record["steps"] for x, y in step["rock"]}
    assert record["solution"] == [
        "".join("#" if (x, y) in rock else "." for x in range(6)) for y in range(5)
    ]
    assert record["difficulty"] == "hard"
    assert all(step["text"] and step["technique"] for step in record["steps"])


def test_a_step_names_its_numbers_and_the_ways_it_rules_out(corral):
    _, (record,) = corral("solve", "--steps", "cave/5/4/j3o4k")
    step = record["steps"][0]
    assert step["technique"] == "crossing numbers"
    assert (step["numbers"], step["ways"]) == ([[4, 0], [4, 2]], [[2, 0, 1, 0]])


def test_generate_can_be_symmetric(corral):
    _, (record,) = corral("generate", "--size", "7x6", "--seed", "1", "--symmetric")
    layout = [clue is None for clue in formats.read(record["url"]).puzzle.squares]
    assert layout == layout[::-1]


def test_solve_prints_for_a_person(capsys):
    assert main(["corral", "solve", UNIQUE, "--steps"]) == 0
    printed = capsys.readouterr().out
    assert "1. Seen enough: The 1 (row 2, column 2) sees only itself." in printed
    assert printed.endswith("# # #\n# 1 #\n# # #\n")


@pytest.mark.parametrize(
    "arguments", ["generate --size 31x5", "generate --count 0", "print - -o a.txt", ""]
)
def test_wrong_usage(arguments):
    with pytest.raises(SystemExit) as caught:
        main(["corral", *arguments.split()])
    assert caught.value.code == 2


def test_print_writes_a_sheet(corral, tmp_path):
    out = tmp_path / "sheet.svg"
    code, (record,) = corral("print", UNIQUE, "cave/3/3/5i5i5", "-o", out, "--answers")
    assert (code, record["puzzles"]) == (0, 2)
    assert "Answers" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("puzzles", "name", "said"),
    [
        ([MULTIPLE], "sheet.svg", "several answers"),
        ([UNIQUE] * 13, "sheet.svg", "1 to 12"),
        ([UNIQUE], "gone/sheet.svg", "cannot be written"),
    ],
)
def test_print_refuses_and_writes_nothing(corral, tmp_path, puzzles, name, said):
    _, (record,) = corral("print", *puzzles, "-o", tmp_path / name, "--answers")
    assert said in record["error"]
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize(
    "pasted", ["`cave/3/3/5i5i5`", "Try cave/3/3/5i5i5.", "cave%2F3%2F3%2F5i5i5"]
)
def test_a_wrapped_address_is_not_taken_for_a_file(pasted, capsys):
    assert main(["corral", "solve", pasted]) == 0
    assert "exactly one answer" in capsys.readouterr().out


def test_a_missing_file_in_numbered_folders_is_not_taken_for_an_address(capsys):
    assert main(["corral", "solve", "puzzles/2026/12/monday.txt"]) != 0
    assert "another type" not in capsys.readouterr().err


@pytest.mark.parametrize("answers", [[], ["--answers"]])
def test_print_names_each_faulty_puzzle(tmp_path, capsys, answers):
    puzzles = ["cave/5/5/i2h4i5l648k", "cave/5/5/i2h4i5l628k", "cave/5/5/9"]
    assert main(["corral", "print", *puzzles, "-o", str(tmp_path / "a.svg"), *answers]) == 1
    said = "".join(capsys.readouterr())
    assert "Puzzle 2 has no answer" in said and "Puzzle 3 has several" in said
    assert "Puzzle 1" not in said and (tmp_path / "a.svg").exists() == (not answers)
