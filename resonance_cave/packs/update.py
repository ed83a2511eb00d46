"""A pack as it is to be: the new files, all that is the player's, and what was taken out."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from resonance_cave.packs import ledger
from resonance_cave.packs.installed import REMOVED, Pack
from resonance_cave.packs.ledger import Ledger, digest
from resonance_cave.packs.source import Source
from resonance_cave.packs.summary import Summary, pair_up
from resonance_cave.storage import disk
from resonance_cave.storage.naming import first_free, is_free, numbered
from resonance_cave.tiled import MapError, load_level
from resonance_cave.tiled.writer import map_text
from resonance_cave.words import _


@dataclass
class Added:
    """`where` is the pack's folder, or the loose level's file."""

    where: Path
    pack: str | None
    title: str = ""
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: list[str] = field(default_factory=list)  # by their titles
    set_aside: list[str] = field(default_factory=list)  # the player's edits, by their new names
    errors: list[Exception] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    resembles: str = ""  # the title of a pack of which this may be a version


def draft_update(source: Source, pack: Pack, draft: Path) -> Added:
    """Write into `draft` what `pack` becomes. A new pack is one whose folder is still to make."""
    return _Update(source, pack, draft).write()


class _Update:
    def __init__(self, source: Source, pack: Pack, draft: Path) -> None:
        self._source, self._pack, self._draft = source, pack, draft
        self._old, self._new = pack.ledger, Ledger()
        paths = sorted(path for path in pack.folder.rglob("*") if path.is_file())
        # What is left here when the new files are written is the player's, or has left the pack.
        self._left = {path.relative_to(pack.folder).as_posix(): path for path in paths}
        self._left.pop(ledger.FILE_NAME, None)
        self._is_update = pack.folder.exists()
        title, errors = source.chapter.title, [*source.errors.values()]
        self._added = Added(
            pack.folder, pack.folder.name, title, errors=errors, warnings=source.warnings
        )

    def write(self) -> Added:
        come_back = self._players_maps_come_back()
        arriving = [level for level in self._source.levels if level.file not in come_back]
        authors = [
            level
            for level in self._old.levels.values()
            if level.file in self._old.digests and level.file not in come_back.values()
        ]
        pairs = pair_up(authors, arriving)
        for level in self._source.levels:
            if level.file in come_back:
                self._note_as_the_players(come_back[level.file])
            else:
                self._take_level(level, pairs.get(level.file))
        for file in self._source.files.keys() - {level.file for level in self._source.levels}:
            self._take_file(file, file)
        paired = {level.file for level in pairs.values()}
        for level in authors:
            self._retire(level, has_successor=level.file in paired)
        self._keep_the_rest()
        self._new.write(self._draft)
        return self._added

    def _players_maps_come_back(self) -> dict[str, str]:
        """A zip saved from this pack holds them, and they must not pass for the author's."""
        own = [level for level in self._pack.levels if level.file in self._pack.own]
        caves, found = {level.fingerprint for level in own}, {}
        for level in (level for level in self._source.levels if level.fingerprint in caves):
            for mine in own:
                if mine.fingerprint == level.fingerprint and self._is_the_same(mine, level):
                    found[level.file] = mine.file
                    own.remove(mine)
                    break
        return found

    def _is_the_same(self, mine: Summary, arriving: Summary) -> bool:
        with suppress(MapError):
            level = replace(load_level(self._left[mine.file]).for_players(), par=arriving.par)
            text = map_text(level, self._source.tileset_for(arriving.file))
            return text.encode() == self._source.files[arriving.file]
        return False

    def _note_as_the_players(self, file: str) -> None:
        self._added.unchanged += 1
        mine = next(level for level in self._pack.levels if level.file == file)
        self._carry_over(self._old.levels.get(file, mine))

    def _carry_over(self, level: Summary) -> None:
        """The ledger goes on saying of it what it said, unless a new map takes its name."""
        if level.file not in self._new.levels:
            self._new.levels[level.file] = level
            if level.file in self._old.digests:
                self._new.digests[level.file] = self._old.digests[level.file]

    def _take_level(self, level: Summary, before: Summary | None) -> None:
        self._new.levels[level.file] = level.following(before) if before else level
        is_here = before is not None and before.file in self._left
        self._take_file(level.file, before.file if before else None)
        if before is None or not is_here:
            self._added.added += 1
        elif self._old.digests[before.file] == self._new.digests[level.file]:
            self._added.unchanged += 1
        else:
            self._added.updated += 1

    def _take_file(self, file: str, was: str | None) -> None:
        """Where the author has changed nothing, the player's version stays in its place."""
        content = self._source.files[file]
        self._new.digests[file] = digest(content)
        if was in self._left:
            if self._old.digests.get(was) == self._new.digests[file]:
                content = self._left.pop(was).read_bytes()
            elif self._left[was].read_bytes() == content:
                if not self._old.is_untouched(self._pack.folder, was):  # The player's, come back.
                    self._new.digests[file] = self._old.digests.get(was, "")
                del self._left[was]
        self._write(self._draft / file, content)

    def _retire(self, level: Summary, *, has_successor: bool) -> None:
        """No cave is deleted: one that the pack no longer has can be brought back."""
        if level.file not in self._left:
            return
        if not has_successor and self._arrived_broken(level):
            self._carry_over(level)
            self._write(self._draft / level.file, self._left.pop(level.file).read_bytes())
        elif level.file not in self._pack.own:
            content = self._left.pop(level.file).read_bytes()
            if not has_successor:
                self._added.removed.append(self._pack.titles.get(level.file, level.title))
            if not has_successor or level.fingerprint not in self._source.caves:
                self._archive(PurePosixPath(level.file).name, content)

    def _arrived_broken(self, level: Summary) -> bool:
        broken = {
            PurePosixPath(file).with_suffix(".tmx").as_posix() for file in self._source.errors
        }
        return level.file in broken and level.file not in self._source.files

    def _archive(self, name: str, content: bytes) -> None:
        before = self._pack.folder / REMOVED
        paths = numbered(self._draft / REMOVED / name)
        self._write(first_free(path for path in paths if is_free(before / path.name)), content)

    def _keep_the_rest(self) -> None:
        arrived = {*map(digest, self._source.files.values())} if self._pack.removed else set()
        for file, path in self._left.items():
            content, target = path.read_bytes(), self._draft / file
            is_back = file.startswith(f"{REMOVED}/") and digest(content) in arrived
            if is_back or self._old.digests.get(file) == digest(content):
                continue
            if not is_free(target):
                target = _name_for_an_edit(target, path.parent)
                self._added.set_aside.append(target.name)
            self._write(target, content)

    def _write(self, path: Path, content: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        # A new pack that a power cut tears can be added again, and syncing is slow.
        disk.replace(path, content, durable=self._is_update)


def _name_for_an_edit(target: Path, old_folder: Path) -> Path:
    """Free in the old folder too, whose earlier edits may be still to copy."""
    stem = _("{name} (my edit)").format(name=target.stem)
    paths = numbered(target.with_stem(stem), "{stem} {number}")
    return first_free(path for path in paths if is_free(old_folder / path.name))
