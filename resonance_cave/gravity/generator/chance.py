"""Random numbers that depend on nothing but the seed: not on Python's version or the system."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    """A 64-bit linear congruential generator, of which only the high half is used."""

    def __init__(self, seed: str) -> None:
        self._state = int.from_bytes(hashlib.sha256(seed.encode("utf-8")).digest()[:8], "big")

    def between(self, lowest: int, highest: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return lowest + ((self._state >> 32) * (highest - lowest + 1) >> 32)

    def one_in(self, count: int) -> bool:
        return self.between(1, count) == 1

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]
