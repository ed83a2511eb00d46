"""What is printed on each make of gamepad."""

from resonance_cave.shell.actions import Action
from resonance_cave.words import _

# Values of SDL_GameControllerType.
_PS3, _PS4, _PS5 = 3, 4, 7
_NINTENDO = (5, 11, 12, 13)
_ACTIONS = (
    *(Action.CONFIRM, Action.BACK, Action.DIG, Action.HINT, Action.RESTART, Action.MENU),
    *(Action.PREVIEW, Action.RETRACE, Action.UNDO, Action.REDO),
)


def shapes() -> dict[str, str]:
    """PlayStation's four buttons: the word for each in a sentence, and its icon."""
    return {
        _("Cross"): "cross",
        _("Circle"): "circle",
        _("Square"): "square",
        _("Triangle"): "triangle",
    }


def button_names(pad_type: int) -> dict[Action, str]:
    if pad_type in (_PS3, _PS4, _PS5):
        middle = {_PS3: ("Select", "Start"), _PS4: ("Share", "Options")}
        names = (*shapes(), *middle.get(pad_type, ("Create", "Options")), "L1", "R1", "L2", "R2")
    elif pad_type in _NINTENDO:
        # SDL reports Nintendo's four buttons by their letters, not by their places.
        names = ("A", "B", "X", "Y", "−", "+", "L", "R", "ZL", "ZR")
    else:
        names = ("A", "B", "X", "Y", "Back", "Start", "LB", "RB", "LT", "RT")
    # In a cave, the trigger that would redo looks around.
    return dict(zip(_ACTIONS, names, strict=True)) | {Action.LOOK: names[-1]}
