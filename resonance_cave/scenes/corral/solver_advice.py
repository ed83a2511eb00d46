"""What the solver screen says of its controls, when it has no news."""

from resonance_cave.scenes.corral.view.note import Note
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import Device
from resonance_cave.words import _


def advice(game: Game, begun: bool, can_zoom: bool) -> Note:
    """Once a puzzle is `begun`, its verdict takes half of this note's room."""
    if begun and can_zoom:
        said = _("Zoom with the wheel, with + and -, or with {pad_preview} on a pad.")
        return Note(_("Zoom"), said.format(**game.control_names()), "plus")
    if begun and game.device is not Device.PAD:
        return Note(_("Go on"), _("Type more numbers, or press Solve for the steps."), "keyboard")
    said = {
        Device.KEYBOARD: _(
            "Type a number or ? in any square. Space skips one, Tab reaches the buttons and "
            "Enter solves. Or paste a puzzle, or drop a file here."
        ),
        Device.MOUSE: _(
            "Click a square, then type its number or use the keys above. "
            "Or paste a puzz.link address or a grid, or drop a file here."
        ),
        Device.PAD: _(
            "{pad_confirm} goes to the number keys, and {pad_back} comes back. "
            "{pad_dig} rubs out. {pad_menu} jumps between the grid and Solve."
        ).format(**game.control_names()),
    }[game.device]
    return Note(_("Enter a puzzle"), said, "keyboard")
