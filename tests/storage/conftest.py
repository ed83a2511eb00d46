import pytest

from resonance_cave.storage import Store, folders


@pytest.fixture
def store():
    """A store that saves."""
    store = Store()
    store.change_settings(save_progress=True)
    return store


@pytest.fixture
def progress_file():
    return folders().data / "progress.json"


@pytest.fixture
def settings_file():
    return folders().config / "settings.json"
