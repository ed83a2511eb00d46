"""Friends with different releases get the same cave and the same puzzle. These are 1.1.0's."""

import json
from datetime import date
from pathlib import Path

import pytest

from resonance_cave.corral.formats import write_address
from resonance_cave.gravity.generator import DAILY_DIFFICULTY, daily_elements, daily_seed
from resonance_cave.gravity.notation import fingerprint
from resonance_cave.tasks.corral import make_daily
from resonance_cave.tasks.gravity import make_cave

LINES = (Path(__file__).parent / "1.1.0" / "dailies.jsonl").read_bytes().splitlines()
DAYS = {date.fromisoformat(record["day"]): record for record in map(json.loads, LINES)}


@pytest.mark.parametrize("day", DAYS, ids=str)
def test_a_day_keeps_its_cave(day):
    seed = daily_seed(day.year, day.month, day.day)
    cave = make_cave(DAILY_DIFFICULTY, seed, daily_elements(seed))
    made = {"id": cave.id, "title": cave.title, "par": cave.par, "fingerprint": fingerprint(cave)}
    assert made == DAYS[day]["cave"]


@pytest.mark.parametrize("day", DAYS, ids=str)
def test_a_day_keeps_its_puzzle(day):
    assert write_address(make_daily(day).puzzle) == DAYS[day]["puzzle"]
