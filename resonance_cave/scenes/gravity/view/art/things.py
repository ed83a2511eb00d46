"""The exit, a later start, and the badge on a rock that covers something."""

from pygame import Surface

from resonance_cave.scenes.art.crystal import gem
from resonance_cave.shell import style
from resonance_cave.shell.icons import HELMET
from resonance_cave.shell.vector import cached, fill, gradient, moved, oval, stroke, svg

_INK = "#0a0b16"


def _plain_arch(lit: bool) -> str:
    """Barred while it is shut, and solid light when it is open."""
    arch = "M17 93V44A33 35 0 0 1 83 44V93Z"
    body = fill(arch, "#ffe94a" if lit else "#000000") + stroke(arch, "#ffffff", 9)
    return body if lit else body + stroke("M39 14V93M61 14V93M17 56H83", "#ffffff", 6)


def _arch(lit: bool) -> str:
    if style.is_plain():
        return _plain_arch(lit)
    doorway = "M25 99V46A25 27 0 0 1 75 46V99Z"
    frame = "M11 99V46A39 41 0 0 1 89 46V99Z"
    stones = ("#f0d29a", "#a8825a") if lit else ("#8c93b3", "#4d5578")
    inside = ("#fffbe6", "#ffdf85", "#ffac45") if lit else ("#03040a", "#090b18", "#161a30")
    joints = "M11 80H25M11 60H25M75 80H89M75 60H89M12 40L25 43M88 40L75 43M22 18L33 27M78 18L67 27"
    body = gradient("s", (0, 5), (0, 99), *stones) + gradient("d", (0, 20), (0, 99), *inside)
    body += stroke(frame, _INK, 4) + fill(frame, "url(#s)") + stroke(joints, _INK, 1.8, 0.55)
    body += fill(doorway, "url(#d)") + stroke(doorway, "#7a4a1e" if lit else _INK, 2)
    for i in range(3):
        tread = f"M{26 + i * 6} {99 - i * 8}v-7h{48 - i * 12}v7Z"
        body += fill(tread, "#d98a35" if lit else "#39436b", 0.8 - i * 0.22)
    keystone = "M41 3H59L56 22H44Z"
    body += fill(keystone, stones[0]) + stroke(keystone, _INK, 1.8, 0.7)
    return body + fill("M50 6l4 6l-4 7l-4-7Z", "#5ff2ea" if lit else "#252c4a")


@cached(8)
def exit_arch(size: int, lit: bool) -> Surface:
    return svg(_arch(lit), size)


@cached(8)
def start_mark(size: int) -> Surface:
    """Where the miner will arrive: his helmet, in a broken ring."""
    dashes = "".join(
        moved(
            stroke("M40.4 11.2A40 40 0 0 1 59.6 11.2", "#ffc55c", 4.5, 0.85),
            f"rotate({turn} 50 50)",
        )
        for turn in range(0, 360, 45)
    )
    helmet = moved(fill(HELMET, "#ffc55c", 0.8), "translate(24 22) scale(.52)")
    return svg(oval(50, 50, 40, 40, "#ffc55c", 0.1) + dashes + helmet, size)


@cached(8)
def covered_start(size: int) -> Surface:
    badge = oval(50, 50, 50, 50, _INK) + oval(50, 50, 45, 45, "#ff6a60")
    badge += moved(fill(HELMET, _INK), "translate(15 12) scale(.7)")
    return svg(moved(badge, "translate(48 0) scale(.52)"), size)


@cached(8)
def covered_mark(size: int, is_exit: bool) -> Surface:
    """The badge on a rock that hides a crystal or the exit."""
    if is_exit:
        badge = oval(50, 50, 50, 50, _INK) + oval(50, 50, 46, 46, "#ffd98a")
        badge += moved(_arch(False), "translate(18 14) scale(.64)")
    else:
        badge = oval(50, 50, 50, 50, "#78f0e8") + oval(50, 50, 44, 44, _INK)
        badge += moved(gem(), "translate(4 4) scale(.92)")
    return svg(moved(badge, "translate(52 52) scale(.48)"), size)
