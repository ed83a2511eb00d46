"""What the player asks for, whatever they asked with."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Action(StrEnum):
    """The values name rebound keys in the settings file."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    DIG = auto()
    RESTART = auto()
    HINT = auto()
    PREVIEW = auto()
    RETRACE = auto()
    REVIEW = auto()
    LOOK = auto()
    UNDO = auto()
    REDO = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    NEXT = auto()
    ERASE = auto()
    COPY = auto()
    PASTE = auto()
    SOLUTION = auto()
    OTHER_WIN = auto()
    FULLSCREEN = auto()
    QUIT = auto()
    HELP = auto()
    SPEECH = auto()
    REPEAT = auto()
    READ = auto()
    CURSOR = auto()
    JUMP = auto()
    FIND_NEXT = auto()
    FIND_PREVIOUS = auto()
    HOME = auto()
    END = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()

    # These have no key of their own. A screen lends them the keys of those above.
    TURN = auto()
    TURN_BACK = auto()
    CHECK = auto()
    TRIAL = auto()
    ZOOM = auto()
    LESSON = auto()
    PREVIOUS_PAGE = auto()
    NEXT_PAGE = auto()
    FIRST_STEP = auto()
    LAST_STEP = auto()


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
FINDING = {Action.FIND_NEXT: 1, Action.FIND_PREVIOUS: -1}


@dataclass(frozen=True)
class Press:
    action: Action
    shift: bool = False
    repeat: bool = False


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    PAD = auto()


class Touch(Enum):
    MOVE = auto()
    DOWN = auto()
    UP = auto()


@dataclass(frozen=True)
class Pointer:
    """A mouse or a finger, at a place in the surface's pixels."""

    touch: Touch
    place: tuple[int, int]
    secondary: bool = False
