"""What the pencil game's lessons say."""

from resonance_cave.corral.steps import Technique
from resonance_cave.words import _
from resonance_cave.words.corral import technique_name


def lesson_name(technique: Technique | None) -> str:
    """The lesson with no technique is the one on the rules."""
    return technique_name(technique) if technique else _("The rules")


def rule(part: int) -> tuple[str, str]:
    """The heading and the rule for a part of the first lesson, counting from 0."""
    return [
        (_("Numbers count what they see"), _(
            "Every square is cave or rock. A number is cave, and counts the cave along its row "
            "and column, itself too, up to rock or the edge. This 5 sees five already, and must "
            "see no more.")),
        (_("Dots mark cave"), _(
            "A dot is your note that a square is cave. This 6 sees three squares in its column, "
            "and needs three more. Turn a square twice to give it a dot.")),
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


def idea(technique: Technique) -> str:
    return {
        Technique.SEEN_ENOUGH: _(
            "Count what a number sees, itself too. If that is its total already, rock must end "
            "every line of sight that is still open."
        ),
        Technique.MUST_SEE: _(
            "Count the most that a number could see in three directions. Whatever is still "
            "missing must be cave in the fourth."
        ),
        Technique.TOO_MANY: _(
            "Look for a gap between a number and more cave. If cave in the gap would let the "
            "number see too much, the gap is rock."
        ),
        Technique.CORNER: _(
            "A number in a corner has only two ways to look, so it is a good place to begin. "
            "Ask what it must see, and what would be too many."
        ),
        Technique.ONE_CAVE: _(
            "The only link between two parts of the cave is cave. A square that is walled off "
            "from the cave is rock."
        ),
        Technique.ROCK_TO_THE_EDGE: _(
            "Follow each rock toward the edge: its last way out is rock. A square that is boxed "
            "in by cave is cave."
        ),
        Technique.NO_CHECKERBOARD: _(
            "A 2 × 2 checkerboard of rock and cave always splits the cave or traps rock. Where "
            "three squares begin one, the fourth must spoil it."
        ),
        Technique.ARM_LENGTHS: _(
            "A number's four lines of sight are its arms. List how long each could be. Only "
            "some lengths add up to the total: mark what they agree on."
        ),
        Technique.SHARED_LINE: _(
            "Two numbers that see each other count the same line. Find how long one lets it be. "
            "The other must see the rest of its total across that line."
        ),
        Technique.NUMBER_AND_CHECKERBOARD: _(
            "Picture each way of filling a number, with the rock that ends its arms. Drop those "
            "that make a checkerboard, and mark what the rest agree on."
        ),
        Technique.CROSSING_NUMBERS: _(
            "Picture each way of filling one number. Drop those that spoil the count of another "
            "number, and mark what the rest agree on."
        ),
        Technique.NUMBER_AND_SHAPE: _(
            "Picture each way of filling a number. Drop those that split the cave or trap rock, "
            "and mark what the rest agree on."
        ),
        Technique.WHAT_IF: _(
            "When no pattern helps, suppose a square and follow what must happen. If a rule "
            "breaks, the square is the opposite. In a puzzle, use Trial for this."
        ),
    }[technique]
