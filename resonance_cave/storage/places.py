"""Where the player's files live. Nothing here creates a folder."""

import os
from pathlib import Path
from typing import NamedTuple


class Folders(NamedTuple):
    config: Path
    data: Path
    levels: Path
    logs: Path
    documents: Path

    @property
    def packs(self) -> Path:
        return self.data / "packs"

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(
            home / "config", home / "data", home / "levels", home / "logs", home / "documents"
        )


def folders() -> Folders:
    if home := os.environ.get("RESONANCE_CAVE_HOME"):
        return Folders.under(Path(home).absolute())

    from platformdirs import PlatformDirs

    system = PlatformDirs("resonance-cave", appauthor=False)
    data = system.user_data_path
    documents = system.user_documents_path / "Resonance Cave"
    return Folders(system.user_config_path, data, data / "levels", system.user_log_path, documents)
