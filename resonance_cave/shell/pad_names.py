"""What is printed on each make of gamepad."""

from resonance_cave.words import _

# Values of SDL_GameControllerType.
_PS3, _PS4, _PS5 = 3, 4, 7
_NINTENDO = (5, 11, 12, 13)
# As the settings file names them, after an Xbox pad's.
BUTTONS = ("a", "b", "x", "y", "back", "start", "lb", "rb", "lt", "rt", "ls", "rs")


def shapes() -> dict[str, str]:
    """PlayStation's four buttons: the word for each in a sentence, and its icon."""
    return {
        _("Cross"): "cross",
        _("Circle"): "circle",
        _("Square"): "square",
        _("Triangle"): "triangle",
    }


def button_names(pad_type: int) -> dict[str, str]:
    sticks = ("LS", "RS")
    if pad_type in (_PS3, _PS4, _PS5):
        middle = {_PS3: ("Select", "Start"), _PS4: ("Share", "Options")}
        names = (*shapes(), *middle.get(pad_type, ("Create", "Options")), "L1", "R1", "L2", "R2")
        sticks = ("L3", "R3")
    elif pad_type in _NINTENDO:
        # SDL reports Nintendo's four buttons by their letters, not by their places.
        names = ("A", "B", "X", "Y", "−", "+", "L", "R", "ZL", "ZR")
    else:
        names = ("A", "B", "X", "Y", "Back", "Start", "LB", "RB", "LT", "RT")
    return dict(zip(BUTTONS, (*names, *sticks), strict=True))
