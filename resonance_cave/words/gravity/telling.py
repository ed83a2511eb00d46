"""What a move did, or would do, for the ear: the consequence first."""

from collections.abc import Iterable, Iterator, Sequence

from resonance_cave.gravity.events import (
    Arrived,
    Blocked,
    Collected,
    Dug,
    Event,
    ExitLit,
    Fell,
    Pushed,
    RockMoved,
    Rose,
    Won,
    fatal_drift,
)
from resonance_cave.gravity.model import STEPS, Cell, Level, Move, State, Status
from resonance_cave.gravity.rules import push_of, start, step
from resonance_cave.words import _, ngettext
from resonance_cave.words.gravity.layout import layout, row, which_chamber
from resonance_cave.words.gravity.sight import Sight, rock_name


def move_name(state: State, move: Move) -> str:
    if move.dx and not move.digs and move.beyond(state.player) in (r.cell for r in state.rocks):
        return _("Push left.") if move is Move.LEFT else _("Push right.")
    return {
        Move.UP: _("Step up."),
        Move.DOWN: _("Step down."),
        Move.LEFT: _("Step left."),
        Move.RIGHT: _("Step right."),
        Move.DIG_UP: _("Dig up."),
        Move.DIG_DOWN: _("Dig down."),
        Move.DIG_LEFT: _("Dig left."),
        Move.DIG_RIGHT: _("Dig right."),
    }[move]


def move_made(before: State, move: Move) -> str:
    """Its number keeps it from sounding like advice."""
    return _("Move {move}: {name}").format(move=before.moves + 1, name=move_name(before, move))


def told(after: Sight, move: Move, events: Sequence[Event], brief: bool) -> str:
    """Empty for a plain step, which is a sound."""
    if isinstance(events[0], Blocked):
        return _refusal(after, move, events[0], brief)
    has_left = any(isinstance(event, Arrived) for event in events)
    sentences = list(_rocks(after, events, after.state.chamber - has_left, not brief))
    for event in events:
        match event:
            case Dug() if not (sentences or brief):
                sentences.append(_("Earth dug."))
            case Collected() if left := _crystals_left(after, event.cell):
                words = ngettext("Crystal! {count} to go.", "Crystal! {count} to go.", left)
                sentences.append(words.format(count=left))
            case ExitLit():
                words = _("Last crystal! The exit is lit, {place}.")
                sentences.append(words.format(place=after.place(event.cell)))
            case Arrived():
                sentences.append(
                    _("You leave chamber {number}.").format(number=after.state.chamber)
                )
                if after.state.status is Status.PLAYING:
                    sentences.append(layout(after, after.state.chamber, brief))
            case Won():
                sentences.append(_("You reach the exit."))
    return " ".join(sentences)


def cause_of_loss(events: Sequence[Event]) -> str:
    if any(isinstance(event, Arrived) for event in events):
        return _("A rock lay where you arrived.")
    rose = isinstance(fatal_drift(events), Rose)
    return _("Pumice rose into you.") if rose else _("A rock came down on you.")


def deeds(before: Sight, events: Sequence[Event]) -> str:
    """What the rocks would do in a move that has not been made."""
    return " ".join(_rocks(before, events, before.state.chamber, places=False))


def beside(sight: Sight) -> str:
    """What the eye would notice next to the miner: a rock, or the earth that holds one."""
    sides = {
        Move.UP: _("Above you: {thing}."),
        Move.DOWN: _("Below you: {thing}."),
        Move.LEFT: _("On your left: {thing}."),
        Move.RIGHT: _("On your right: {thing}."),
    }
    sentences = []
    for move in STEPS:
        cell = move.beyond(sight.state.player)
        over, under = (sight.rock_at(way.beyond(cell)) for way in (Move.UP, Move.DOWN))
        held = over if over and not over.rising else under if under and under.rising else None
        if rock := sight.rock_at(cell):
            sentences.append(sides[move].format(thing=rock_name(rock)))
        elif held and cell in sight.state.earth:
            thing = _("earth holding {rock}").format(rock=rock_name(held))
            sentences.append(sides[move].format(thing=thing))
    return " ".join(sentences)


def preview(sight: Sight) -> str:
    """Each move that would shift a rock, or fail to: the fatal ones first."""
    fatal, others = [], []
    for move in Move:
        after, events = step(sight.level, sight.state, move)
        name, first = move_name(sight.state, move), events[0]
        rocks = deeds(sight, events)
        if after.status is Status.LOST and after.chamber < sight.shown:
            fatal.append(_("Fatal: {move}").format(move=f"{name} {rocks}".strip()))
        elif isinstance(first, Blocked) and first.rocks:
            others.append(f"{name} {_refusal(sight, move, first, brief=True)}")
        # Walking into earth frees the same rocks as digging it, which tells them.
        elif rocks and (move.digs or isinstance(first, Pushed)):
            others.append(f"{name} {rocks}")
    if fatal:
        others = [_("Not fatal: {move}").format(move=other) for other in others]
    return " ".join(fatal + others) or _("From here, no push or dig would move a rock.")


def example(level: Level, moves: Iterable[Move]) -> str:
    """A small cave row by row, and then what each move does to it."""
    sight, sentences = Sight(level, start(level), len(level.starts)), []
    for chamber in range(sight.shown):
        sentences.append(which_chamber(sight, chamber))
        sentences += (row(sight, chamber, y) for y in sight.bounds(chamber)[1])
    for move in moves:
        state, events = step(level, sight.state, move)
        sentences.append(move_made(sight.state, move))
        sight = sight._replace(state=state)
        is_lost = state.status is Status.LOST
        sentences += told(sight, move, events, brief=True), cause_of_loss(events) if is_lost else ""
    return " ".join(filter(None, sentences))


def _crystals_left(sight: Sight, taken: Cell) -> int:
    return len(sight.state.crystals & sight.level.chambers[sight.chamber_of(taken)].cells)


def _rocks(sight: Sight, events: Sequence[Event], here: int, places: bool) -> Iterator[str]:
    """A sentence for each rock that moved, those of the chamber `here` first."""
    ways: dict[Cell, list[RockMoved]] = {}
    for event in events:
        if isinstance(event, RockMoved):
            ways[event.end] = [*ways.pop(event.rock.cell, []), event]

    def turn(way: list[RockMoved]) -> tuple[bool, int, int]:
        chamber = sight.chamber_of(way[0].end)
        return chamber != here, chamber, events.index(way[0])

    chamber, unseen = here, 0
    for way in sorted(ways.values(), key=turn):
        first, last = way[0], way[-1]
        is_partner = isinstance(first, Pushed) and first is not events[0]
        if not sight.sees(first.end):
            unseen += is_partner
            continue
        words = _way(_("Partner") if is_partner else rock_name(first.rock), way)
        if places and not isinstance(last, Pushed):
            words = _("{deed}, now {place}").format(deed=words, place=sight.place(last.end))
        if sight.chamber_of(first.end) != chamber:
            chamber = sight.chamber_of(first.end)
            words = _("In chamber {number}: {deed}").format(number=chamber + 1, deed=words)
        yield f"{words}."
        if last.end in sight.state.crystals:
            yield _("It covers a crystal.")
        elif last.end in sight.level.exits and chamber != here:
            yield _("It covers the exit of chamber {number}.").format(number=chamber + 1)
        elif last.end in sight.level.exits:
            yield _("It covers the exit.")
        elif last.end in sight.level.starts[here + 1 :]:
            yield _("It covers your arrival.")
        if first.rock.cell in sight.level.exits and first.rock.cell not in ways:
            yield _("It uncovers the exit.")
    if unseen:
        words = ngettext(
            "{count} partner moves, out of sight.", "{count} partners move, out of sight.", unseen
        )
        yield words.format(count=unseen)


def _way(name: str, way: Sequence[RockMoved]) -> str:
    for leg in way:
        if isinstance(leg, Pushed):
            words = _("{rock} right") if leg.end[0] > leg.rock.x else _("{rock} left")
        else:
            words = (
                _("{rock} falls {cells}") if isinstance(leg, Fell) else _("{rock} rises {cells}")
            )
        name = words.format(
            rock=name if leg is way[0] else f"{name},", cells=abs(leg.end[1] - leg.rock.y)
        )
    return name


def _refusal(sight: Sight, move: Move, blocked: Blocked, brief: bool) -> str:
    if not blocked.obstacles:
        return _("No earth to dig there.")
    if not blocked.rocks:
        cell = blocked.obstacles[0]
        why = _("Rocks can only be pushed sideways.") if sight.rock_at(cell) and not brief else ""
        return f"{sight.name(cell, sight.state.chamber)}. {why}".strip()
    sentences, aims = [], [*push_of(sight.state, blocked.rocks[0], move).items()]
    ends = [way.beyond(rock.cell) for rock, way in aims]
    for (rock, _way), end in zip(aims, ends, strict=True):
        if end not in blocked.obstacles:
            continue
        chamber = sight.chamber_of(rock.cell)
        if not sight.sees(rock.cell):
            words = _("A partner is blocked, out of sight.")
        elif ends.count(end) > 1 and not sight.level.is_wall(end):
            words = _("Blocked: two rocks aim at one cell, {place}.")
        elif rock == blocked.rocks[0]:
            words = _("Blocked: {thing}, {place}.")
        else:
            words = _("Partner blocked: {thing}, {place}.")
        sentences.append(
            words.format(thing=sight.name(end, chamber), place=sight.place(end, chamber))
        )
    return " ".join(dict.fromkeys(sentences))
