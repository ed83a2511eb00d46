"""Where the window goes on the desktop, and how large. Everything is in points, not pixels."""

from collections.abc import Sequence

from pygame import Rect

from resonance_cave.shell.theme import MIN_WINDOW

# Room for a title bar, which is no part of the window's own rectangle.
_TITLE_BAR = 32


def _below_title_bar(area: Rect) -> Rect:
    return Rect(area.x, area.y + _TITLE_BAR, area.width, area.height - _TITLE_BAR)


def least_size(area: Rect) -> tuple[int, int]:
    """At 200% a 1080p monitor is only 540 points high, so the least size gives way to it."""
    room = _below_title_bar(area)
    share = min(1, room.width / MIN_WINDOW[0], room.height / MIN_WINDOW[1])
    return round(MIN_WINDOW[0] * share), round(MIN_WINDOW[1] * share)


def first_place(area: Rect) -> Rect:
    """16:9, and about three quarters of the desktop."""
    height = int(min(area.height * 0.8, area.width * 0.85 * 9 / 16)) // 18 * 18
    least_width, least_height = least_size(area)
    place = Rect(0, 0, max(least_width, height * 16 // 9), max(least_height, height))
    return place.move_to(center=area.center).clamp(_below_title_bar(area))


def on_screen(place: Rect, areas: Sequence[Rect]) -> Rect:
    """`place`, if its title bar can be reached; else moved, and shrunk, onto a monitor."""

    def shared_with(area: Rect) -> int:
        return place.clip(area).width * place.clip(area).height

    area = max(areas, key=shared_with)
    is_mostly_seen = sum(map(shared_with, areas)) >= 0.9 * place.width * place.height
    if is_mostly_seen and place.top > area.top:
        return place
    room = _below_title_bar(area)
    moved = Rect(place.topleft, (min(place.width, room.width), min(place.height, room.height)))
    return moved.clamp(room) if shared_with(area) else moved.move_to(center=room.center)
