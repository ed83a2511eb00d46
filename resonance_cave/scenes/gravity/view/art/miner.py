"""The miner, with a lamp and a pick, drawn facing right."""

from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Surface

from resonance_cave.shell import style
from resonance_cave.shell.vector import (
    cached,
    clear_surface,
    fill,
    gradient,
    moved,
    oval,
    stroke,
    svg,
)

_INK = "#140d14"
_SKIN = "#f7c9a0"
_COAT = "#d9503c"
_TROUSERS = "#3f6fb5"


class Pose(Enum):
    STAND = auto()
    STRIDE = auto()
    PASS = auto()
    CLIMB = auto()
    REACH = auto()
    PUSH = auto()
    READY = auto()
    STRIKE = auto()
    STRIKE_UP = auto()
    STRIKE_DOWN = auto()
    CHEER = auto()
    SQUASHED = auto()


class Gaze(Enum):
    AHEAD = (0, 0)
    BACK = (-4, 0)
    UP = (1, -2)
    BLINK = (0, 1)


class Mien(NamedTuple):
    """What can change within a pose. `breath` runs from 0 to 2."""

    roped: bool = False
    breath: int = 0
    gaze: Gaze = Gaze.AHEAD


STILL = Mien()

# Lean in degrees; far and near foot; far and near hand; the pick's angle if it is in hand.
_Point = tuple[int, int]
_POSES: dict[Pose, tuple[int, _Point, _Point, _Point, _Point, int | None]] = {
    Pose.STAND: (0, (56, 93), (42, 93), (66, 73), (35, 74), None),
    Pose.STRIDE: (5, (65, 91), (33, 91), (36, 70), (56, 73), None),
    Pose.PASS: (4, (44, 89), (53, 93), (70, 68), (31, 70), None),
    Pose.CLIMB: (0, (58, 85), (42, 94), (75, 48), (30, 70), None),
    Pose.REACH: (0, (56, 94), (40, 85), (70, 70), (24, 49), None),
    Pose.PUSH: (13, (52, 93), (28, 92), (85, 50), (84, 61), None),
    Pose.READY: (-4, (60, 93), (38, 93), (72, 62), (68, 68), 14),
    Pose.STRIKE: (9, (60, 93), (34, 92), (68, 66), (62, 70), 62),
    Pose.STRIKE_UP: (-7, (58, 93), (40, 93), (76, 42), (74, 52), 2),
    Pose.STRIKE_DOWN: (12, (58, 93), (34, 92), (66, 68), (60, 66), 112),
    Pose.CHEER: (0, (61, 90), (37, 90), (81, 42), (19, 43), None),
    Pose.SQUASHED: (0, (78, 92), (20, 92), (92, 70), (8, 70), None),
}


def _limb(root: _Point, end: _Point, colour: str, width: float) -> str:
    line = f"M{root[0]} {root[1]}L{end[0]} {end[1]}"
    return stroke(line, _INK, width + 4) + stroke(line, colour, width)


def _outlined(path: str, paint: str) -> str:
    return stroke(path, _INK, 4) + fill(path, paint)


def _leg(hip: _Point, foot: _Point) -> str:
    boot = f"M{foot[0] - 5} {foot[1] + 4}v-7h8q7 1 7 7Z"
    return _limb(hip, (foot[0], foot[1] - 3), _TROUSERS, 9) + _outlined(boot, "#6b4026")


def _arm(shoulder: _Point, hand: _Point) -> str:
    fist = oval(*hand, 6.4, 6.4, _INK) + oval(*hand, 4.6, 4.6, _SKIN)
    return _limb(shoulder, hand, _COAT, 8) + fist


def _pick(grip: _Point, angle: int) -> str:
    tool = _limb((0, 8), (0, -28), "#b9814a", 3.6)
    tool += _outlined("M-17 -22Q0 -40 17 -22Q0 -29 -17 -22Z", "#dfe6f5")
    return moved(tool, f"translate({grip[0]} {grip[1]}) rotate({angle})")


def _eyes(pose: Pose, gaze: Gaze) -> str:
    if pose is Pose.SQUASHED:
        return stroke("M47 35l7 7m0-7l-7 7M61 35l7 7m0-7l-7 7", _INK, 2.6)
    if pose is Pose.CHEER:
        return stroke("M47 40q3.5-6 7 0M61 40q3.5-6 7 0", _INK, 2.4)
    if pose is Pose.PUSH:
        return stroke("M48 36l6 3l-6 2M68 36l-6 3l6 2", _INK, 2.2)
    if gaze is Gaze.BLINK:
        return stroke("M48 40q3 2 6 0M61 40q3 2 6 0", _INK, 2.2)
    dx, dy = gaze.value
    return "".join(
        oval(x + dx, 39 + dy, 2.6, 3.6, _INK) + oval(x + dx + 0.8, 37.6 + dy, 0.9, 1.1, "#ffffff")
        for x in (51, 64)
    )


def _rope() -> str:
    """From the belt to a peg in the back wall."""
    line = "M15 5Q15 52 40 74"
    peg = oval(15, 6, 5.5, 5.5, _INK) + oval(15, 6, 3.6, 3.6, "#c5cde2")
    return (
        stroke(line + "Q24 82 22 95", _INK, 6) + stroke(line + "Q24 82 22 95", "#d8b878", 3) + peg
    )


def _head(pose: Pose, gaze: Gaze) -> str:
    return (
        oval(52, 39, 22, 20, _INK)
        + oval(52, 39, 20, 18, _SKIN)
        + fill("M32 34h7l2 10Q48 49 58 47Q67 48 72 43Q73 63 56 65Q33 62 32 34Z", "#8a4b2a")
        + stroke("M53 53q5 3 10-.5", "#3d1d12", 2)
        + oval(36, 41, 3.6, 4.4, "#eeb189")
        + _eyes(pose, gaze)
        + oval(59, 45, 5, 4, "#ee9f80")
        + gradient("h", (40, 6), (52, 32), "#ffe27a", "#f5a623")
        + _outlined("M29 29Q29 7 51 7Q72 7 74 27L80 29Q81 33 76 33H28Q24 32 29 29Z", "url(#h)")
        + stroke("M28 30H76", "#c47a12", 2.4)
        + stroke("M36 20Q39 13 47 12", "#fff6cf", 2.8, 0.9)
        + oval(66, 19, 8.4, 8.8, _INK)
        + oval(66, 19, 6.8, 7.2, "#a9b2c9")
        + oval(67, 19, 4.8, 5.4, "#fff8c8")
    )


@cached(160)
def draw_miner(
    size: int, pose: Pose = Pose.STAND, facing_left: bool = False, mien: Mien = STILL
) -> Surface:
    if facing_left:
        return pygame.transform.flip(draw_miner(size, pose, False, mien), True, False)
    lean, far_foot, near_foot, far_hand, near_hand, pick_angle = _POSES[pose]
    if mien.roped and pose not in (Pose.CLIMB, Pose.REACH, Pose.SQUASHED):
        far_foot, near_foot = (72, 82), (57, 91)
        if pose is Pose.STAND:
            lean, near_hand, far_hand = -7, (22, 42), (72, 66)
    behind = _pick((38, 68), -42) if pick_angle is None else ""
    in_hand = "" if pick_angle is None else _pick(near_hand, pick_angle)
    trunk = (
        _outlined("M36 78Q33 56 44 53H56Q66 57 63 78Z", _COAT)
        + fill("M36 80V70H42V60H59V70H63V80Z", _TROUSERS)
        + fill("M35.5 72H63.5V76H35.5Z", "#4a2a18")
        + fill("M50 71h7v6h-7Z", "#ffd76a")
    )
    upper = behind + _arm((58, 60), far_hand) + trunk + _head(pose, mien.gaze)
    upper += in_hand + _arm((41, 61), near_hand)
    body = _rope() if mien.roped and pose is not Pose.SQUASHED else ""
    body += _leg((55, 78), far_foot) + _leg((43, 78), near_foot)
    body += moved(upper, f"rotate({lean} 50 80) translate(0 {-0.8 * mien.breath})")
    if pose is Pose.SQUASHED:
        body = moved(body, "translate(0 58) scale(1 .42)")
    return _in_white(svg(body, size)) if style.is_plain() else svg(body, size)


def _in_white(figure: Surface) -> Surface:
    """With a white line round it, since its own dark one is lost on black."""
    shape, line = figure.copy(), max(1, figure.width // 26)
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    picture = clear_surface(figure.size)
    picture.blits([(shape, (x, y)) for x in (-line, 0, line) for y in (-line, 0, line)])
    picture.blit(figure)
    return picture
