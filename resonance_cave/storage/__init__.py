"""Settings and progress, in the player's own folders. See docs/saved-data.md."""

from resonance_cave.storage.notices import Notice, Trouble
from resonance_cave.storage.places import Folders, folders
from resonance_cave.storage.progress import Attempt, Score, cave_key
from resonance_cave.storage.settings import Settings
from resonance_cave.storage.store import Store, chosen_language, stored_scores

__all__ = [
    "Attempt",
    "Folders",
    "Notice",
    "Score",
    "Settings",
    "Store",
    "Trouble",
    "cave_key",
    "chosen_language",
    "folders",
    "stored_scores",
]
