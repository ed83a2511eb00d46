from resonance_cave.corral.model import Difficulty, Position
from resonance_cave.tasks import corral_files
from tests.scenes.corral.helpers import EASY, HARD, puzzle_at


def test_a_sheet_holds_no_puzzle_twice(tmp_path, monkeypatch):
    easy, hard = puzzle_at(EASY), puzzle_at(HARD)
    made = map(Position, (easy, easy, hard))
    monkeypatch.setattr(corral_files, "make_puzzle", lambda *_, pulse: next(made))
    order = corral_files.Printout(tmp_path, with_answers=False, paper=None)
    sheet = corral_files.print_new_puzzles(order, (5, 5, Difficulty.EASY), False, 1, 2)
    corral_files.write_sheet(expected := tmp_path / "expected.svg", [easy, hard])
    assert sheet.read_bytes() == expected.read_bytes()
