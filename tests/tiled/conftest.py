import pytest

from tests.tiled import maps


@pytest.fixture
def see(tmp_path):
    return lambda *parts, **options: maps.seen(maps.save(tmp_path, maps.tmx(*parts, **options)))
