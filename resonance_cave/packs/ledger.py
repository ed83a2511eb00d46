"""What the game wrote into a folder, so that it can tell which files the player has changed."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from resonance_cave.packs.summary import Summary
from resonance_cave.storage import disk

FORMAT = 2
FILE_NAME = ".added.json"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


@dataclass
class Ledger:
    """Both are by the file's path within the folder. Format 1 knew no level's earlier caves."""

    digests: dict[str, str] = field(default_factory=dict)
    levels: dict[str, Summary] = field(default_factory=dict)
    format: int = FORMAT

    @classmethod
    def of(cls, folder: Path) -> "Ledger":
        """A lost or damaged one is empty, so that every file counts as the player's own."""
        try:
            content = json.loads((folder / FILE_NAME).read_bytes())
            if content["format"] > FORMAT:
                return cls()
            levels = (Summary(**level) for level in content["levels"])
            by_file = {level.file: level._replace(earlier=(*level.earlier,)) for level in levels}
            return cls(dict(content["digests"]), by_file, content["format"])
        except (OSError, ValueError, KeyError, TypeError):
            return cls()

    def write(self, folder: Path) -> None:
        levels = [level._asdict() for level in self.levels.values()]
        content = {"format": FORMAT, "digests": self.digests, "levels": levels}
        disk.replace(folder / FILE_NAME, json.dumps(content, indent=1).encode(), durable=True)

    def is_untouched(self, folder: Path, file: str) -> bool:
        try:
            return self.digests.get(file) == digest((folder / file).read_bytes())
        except OSError:
            return False
