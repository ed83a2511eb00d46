from tests.scenes.conftest import launch

__all__ = ["launch"]
