"""The ideas that the shipped maps state for themselves."""

import pytest

from resonance_cave import resources
from resonance_cave.gravity.claims import judge_claims
from resonance_cave.tiled import find_maps, load_level


@pytest.mark.parametrize("path", find_maps(resources.LEVELS), ids=lambda path: path.stem)
def test_every_claim_is_proved(path):
    level = load_level(path)
    assert [judged for judged in judge_claims(level) if judged.verdict != "proved"] == []
    assert not level.win
