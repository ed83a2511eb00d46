import pytest

from resonance_cave.gravity.notation import parse_moves, parse_picture
from resonance_cave.scenes.gravity.session.run import Run

CAVE = parse_picture(["@::::::::X", "::::::::::"])


@pytest.mark.parametrize(("slip", "replaces"), [("drr", False), ("drrr", False), ("drrrr", True)])
def test_a_slip_of_up_to_four_moves_keeps_the_longer_attempt(slip, replaces):
    run = Run(CAVE, parse_moves(f"r{slip}"), earlier="rrrrrrrr")
    run.restart()
    assert run.trail.letters == (f"r{slip}" if replaces else "rrrrrrrr")
