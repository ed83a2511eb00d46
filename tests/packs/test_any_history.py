"""Whatever is added, updated, renamed, edited, won and copied, no map and no score is lost.

Each cave is a corridor of its own length, and is won in just that many moves.
"""

import shutil
import tempfile
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from resonance_cave.gravity.notation import fingerprint
from resonance_cave.packs.library import InDoubt
from resonance_cave.scenes.gravity.library.pack import standing_in
from resonance_cave.storage import Folders, Store, cave_key
from resonance_cave.tasks import collection
from resonance_cave.tiled import find_maps, load_level
from tests.packs.folders import paint

picks = st.integers(0, 99)
names = st.sampled_from(["1", "2", "3", "4"])
ids = st.sampled_from(["", "", "a", "b"])


def pick(things, number):
    return things[number % len(things)]


def length(path):
    return load_level(path).width - 1


class Library(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.where = Folders.under(self.root / "home")
        self.projects = [self.root / author / "levels" for author in ("Ann", "Bob")]
        self.fresh, self.copies = count(1), count()
        self.made, self.received, self.won = set(), set(), set()
        self.forms = {}  # for each cave, those from which it was edited

    def teardown(self):
        shutil.rmtree(self.root)

    def new_cave(self, folder, name, level_id=""):
        cave = next(self.fresh)
        paint(folder, name, cave, id=level_id, title=f"Cave {cave}")
        self.forms[cave] = set()
        return cave

    def edit(self, path):
        before, cave = load_level(path), next(self.fresh)
        paint(path.parent, path.stem, cave, id=before.id, title=before.title)
        self.forms[cave] = {before.width - 1, *self.forms[before.width - 1]}
        return cave

    def packs(self):
        return collection.list_collection(self.where).packs

    def in_play(self):
        return find_maps(self.where.packs) + find_maps(self.where.levels)

    def add(self, path, in_doubt=InDoubt.KEEP_BOTH):
        before = {load_level(path).title: length(path) for path in self.in_play()}
        added = collection.add(path, self.where, in_doubt)
        caves = {*map(length, self.in_play())}
        gone = [title for title, cave in before.items() if cave not in caves]
        assert len(gone) <= len(added.removed) + added.updated
        self.received |= caves

    @initialize(level_id=ids)
    def begin(self, level_id):
        for project in self.projects:
            self.new_cave(project, "1", level_id)
            self.new_cave(project, "2")
        self.add(self.projects[0])

    @rule(author=picks, name=names, level_id=ids)
    def an_author_paints(self, author, name, level_id):
        self.new_cave(pick(self.projects, author), name, level_id)

    @rule(author=picks, which=picks, deed=st.sampled_from(["edit", "copy", "remove", "renumber"]))
    def an_author_revises(self, author, which, deed):
        maps = find_maps(project := pick(self.projects, author))
        path = pick(maps, which)
        if deed == "edit":
            self.edit(path)
        elif deed == "copy":
            self.edit(Path(shutil.copy(path, project / f"copy {next(self.copies)}.tmx")))
        elif deed == "remove" and len(maps) > 1:
            path.unlink()
        else:
            contents = [path.read_bytes() for path in maps]
            for path, content in zip(maps, contents[1:] + contents[:1], strict=True):
                path.write_bytes(content)

    @rule(
        author=picks,
        as_zip=st.booleans(),
        in_doubt=st.sampled_from([InDoubt.KEEP_BOTH, InDoubt.UPDATE]),
    )
    def a_pack_arrives(self, author, as_zip, in_doubt):
        project = pick(self.projects, author)
        self.add(
            collection.pack(project, self.root / "a.zip").file if as_zip else project, in_doubt
        )
        assert {*map(length, find_maps(project))} <= {*map(length, self.in_play())} | self.edited()

    def edited(self):
        return {form for cave in self.made for form in self.forms[cave]}

    @rule(author=picks, which=picks)
    def a_loose_level_arrives(self, author, which):
        self.add(pick(find_maps(pick(self.projects, author)), which))

    @rule(which=picks)
    def the_player_edits(self, which):
        before = length(path := pick(self.in_play(), which))
        self.made = self.made - {before} | {self.edit(path)}
        self.received.discard(before)

    @rule(which=picks, name=names)
    def the_player_paints(self, which, name):
        folder = pick(self.packs(), which).folder
        if not (folder / f"{name}.tmx").exists():
            self.made.add(self.new_cave(folder, name))

    @rule(which=picks, name=names)
    def the_player_renames(self, which, name):
        path = pick(self.in_play(), which)
        if not path.with_stem(name).exists():
            path.rename(path.with_stem(name))

    @rule(which=picks, way=st.sampled_from(["folder", "copy", "zip"]))
    def the_player_adds_their_own_pack(self, which, way):
        folder = pick(self.packs(), which).folder
        if way == "copy":
            folder = shutil.copytree(folder, self.root / str(next(self.copies)) / folder.name)
        self.add(collection.pack(folder, self.root / "b.zip").file if way == "zip" else folder)

    @precondition(lambda self: any(pack.removed for pack in self.packs()))
    @rule()
    def the_player_brings_one_back(self):
        pack = next(pack for pack in self.packs() if pack.removed)
        self.made.add(length(collection.bring_back(pack.removed[0], pack.folder)))

    @rule(which=picks)
    def a_second_copy_of_the_game_wins(self, which):
        level, store = load_level(pick(self.in_play(), which)), Store(self.where)
        store.change_settings(save_progress=True)
        store.record_win(cave_key(fingerprint(level)), fingerprint(level), "r" * (level.width - 1))
        self.won.add(level.width - 1)

    @invariant()
    def nothing_is_lost(self):
        packs, store = self.packs(), Store(self.where)
        in_play = {*map(length, self.in_play())}
        assert self.made <= in_play
        assert self.received <= in_play | {length(path) for pack in packs for path in pack.removed}
        for pack in packs:
            slots = standing_in(pack, store).stops_of(pack.chapter)
            for level, slot in zip(pack.levels, slots, strict=True):
                cave, best = length(pack.folder / level.file), slot.entry.best(store)
                assert (best and best.moves) == (cave if cave in self.won else None)
                if not (best or level.id) and (old := slot.entry.score(store)):
                    assert self.forms[cave] & {old.moves, *self.forms[old.moves]} or (
                        cave in self.forms[old.moves]
                    )


TestLibrary = Library.TestCase
TestLibrary.settings = settings(settings.default, max_examples=15, stateful_step_count=20)
