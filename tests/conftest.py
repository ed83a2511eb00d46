import os
from datetime import date

import pytest
from hypothesis import settings

from resonance_cave.scenes import calendar
from resonance_cave.words import languages

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("RESONANCE_CAVE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def fixed_day(monkeypatch):
    """No result hangs on the real date. This month has six weeks, and the longest name."""
    monkeypatch.setattr(calendar, "today", lambda: date(2030, 9, 18))


@pytest.fixture(autouse=True)
def english():
    languages.use(languages.ENGLISH)
    yield
    languages.use(languages.ENGLISH)  # The examples in docstrings get no fixture from here.
