"""Undo and redo, of any value that is never changed in place."""

from typing import Generic, TypeVar

_T = TypeVar("_T")


class History(Generic[_T]):
    def __init__(self, first: _T) -> None:
        self._values = [first]
        self._at = 0

    @property
    def now(self) -> _T:
        return self._values[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._values) - 1

    # Each of these is True if it changed `now`.

    def add(self, value: _T) -> bool:
        if is_new := value != self.now:
            self._at += 1
            self._values[self._at :] = [value]
        return is_new

    def undo(self) -> bool:
        self._at -= (moved := self.can_undo)
        return moved

    def redo(self) -> bool:
        self._at += (moved := self.can_redo)
        return moved
