"""Which chambers of linked levels the player has seen."""

from resonance_cave.gravity.model import State
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.storage import Store
from resonance_cave.storage.kept import CHAMBERS_SEEN


def _lines(store: Store) -> list[str]:
    return (store.kept(CHAMBERS_SEEN) or "").splitlines()


def chambers_seen(entry: Entry, store: Store, state: State) -> int:
    """All of them; but of a veiled level, only those that the miner has ever reached."""
    count = len(entry.level.chambers)
    if not entry.veiled:
        return count
    noted = (n for n in range(1, count + 1) if f"{entry.key} {n}" in _lines(store))
    return max([state.chamber + 1, *noted])


def note_seen(entry: Entry, store: Store, state: State) -> None:
    if not entry.level.linked or (count := chambers_seen(entry, store, state)) == 1:
        return
    lines, line = _lines(store), f"{entry.key} {count}"
    # Of the levels that hide nothing, it is enough to know that one has been met.
    if line not in lines and (entry.veiled or not lines):
        store.keep(CHAMBERS_SEEN, "\n".join([*lines, line]))


def has_met_chambers(store: Store) -> bool:
    return bool(_lines(store))
