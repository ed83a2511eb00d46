"""What the pencil game's lessons say."""

from resonance_cave.corral.steps import Technique
from resonance_cave.words import _
from resonance_cave.words.corral import technique_words


def lesson_name(technique: Technique | None) -> str:
    """The lesson with no technique is the one on the rules."""
    return technique_words(technique).name if technique else _("The rules")


def rule(part: int, dot_key: str = "") -> tuple[str, str]:
    """The heading and the rule for a part of the first lesson, counting from 0.

    A listener is given `dot_key`, as he would be told of the rock on the way to a dot.
    """
    dotting = _("Turn a square twice to give it a dot.")
    if dot_key:
        dotting = _("{key} gives a square a dot, and it is then called cave.").format(key=dot_key)
    return [
        (_("Numbers count what they see"), _(
            "Every square is cave or rock. A number is cave, and counts the cave along its row "
            "and column, itself too, up to rock or the edge. This 5 sees five already, and must "
            "see no more.")),
        (_("Dots mark cave"), _(
            "A dot is your note that a square is cave. This 6 sees three squares in its column, "
            "and needs three more.") + f" {dotting}"),
        (_("There is one cave"), _(
            "All the cave is joined side to side: touching at a corner is not enough. A ? is "
            "cave that may see any amount.")),
        (_("Rock reaches the edge"), _(
            "Every rock is joined to the edge of the grid through other rock, side to side. The "
            "cave never goes right round it.")),
        (_("A whole puzzle"), _(
            "Those are all the rules. You win as soon as the rock is right, with or without "
            "dots.")),
    ][part]  # fmt: skip
