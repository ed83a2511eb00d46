"""What is said of each technique. The engine's half of its record is in `corral.techniques`."""

from typing import NamedTuple

from resonance_cave.corral.steps import Technique
from resonance_cave.words import _


class TechniqueWords(NamedTuple):
    name: str
    gist: str  # For a hint: the question to ask, without its answer.
    idea: str = ""  # For its lesson: how to use it.


def technique_words(technique: Technique) -> TechniqueWords:
    return {
        Technique.SEEN_ENOUGH: TechniqueWords(
            _("Seen enough"),
            _("A number that sees its total must see no further."),
            _("Count what a number sees, itself too. If that is its total already, rock must end "
              "every line of sight that is still open.")),
        Technique.CORNER: TechniqueWords(
            _("Corner"),
            _("A number in a corner has only two ways to look."),
            _("A number in a corner has only two ways to look, so it is a good place to begin. "
              "Ask what it must see, and what would be too many.")),
        Technique.MUST_SEE: TechniqueWords(
            _("Must see"),
            _("If three directions give all they can, what must the fourth give?"),
            _("Count the most that a number could see in three directions. Whatever is still "
              "missing must be cave in the fourth.")),
        Technique.TOO_MANY: TechniqueWords(
            _("Too many"),
            _("Would cave in some square make the number see too much?"),
            _("Look for a gap between a number and more cave. If cave in the gap would let the "
              "number see too much, the gap is rock.")),
        Technique.ONE_CAVE: TechniqueWords(
            _("One cave"),
            _("The cave is all one piece. What would split it, or lies cut off?"),
            _("The only link between two parts of the cave is cave. A square that is walled off "
              "from the cave is rock.")),
        Technique.ROCK_TO_THE_EDGE: TechniqueWords(
            _("Rock to the edge"),
            _("All rock reaches the edge. Where is it short of a way out?"),
            _("Follow each rock toward the edge: its last way out is rock. A square that is boxed "
              "in by cave is cave.")),
        Technique.NO_CHECKERBOARD: TechniqueWords(
            _("No checkerboard"),
            _("No 2 × 2 block can be a checkerboard of rock and cave."),
            _("A 2 × 2 checkerboard of rock and cave always splits the cave or traps rock. Where "
              "three squares begin one, the fourth must spoil it.")),
        Technique.ARM_LENGTHS: TechniqueWords(
            _("Arm lengths"),
            _("Which lengths of its four arms add up to the number?"),
            _("A number's four lines of sight are its arms. List how long each could be. Only "
              "some lengths add up to the total: mark what they agree on.")),
        Technique.SHARED_LINE: TechniqueWords(
            _("Shared line"),
            _("Numbers that see each other share that line, so their difference lies across it."),
            _("Two numbers that see each other count the same line. Find how long one lets it be. "
              "The other must see the rest of its total across that line.")),
        Technique.NUMBER_AND_CHECKERBOARD: TechniqueWords(
            _("Number and checkerboard"),
            _("Try each way of filling the number. Which would make a checkerboard?"),
            _("Picture each way of filling a number, with the rock that ends its arms. Drop those "
              "that make a checkerboard, and mark what the rest agree on.")),
        Technique.CROSSING_NUMBERS: TechniqueWords(
            _("Crossing numbers"),
            _("What does one number need that another forbids?"),
            _("Picture each way of filling one number. Drop those that spoil the count of another "
              "number, and mark what the rest agree on.")),
        Technique.NUMBER_AND_SHAPE: TechniqueWords(
            _("Number and shape"),
            _("Try each way of filling the number. Which would trap rock or split the cave?"),
            _("Picture each way of filling a number. Drop those that split the cave or trap rock, "
              "and mark what the rest agree on.")),
        Technique.WHAT_IF: TechniqueWords(
            _("What if"),
            _("Suppose that a square is rock, or cave, until a rule breaks."),
            _("When no pattern helps, suppose a square and follow what must happen. If a rule "
              "breaks, the square is the opposite. In a puzzle, use Trial for this.")),
        Technique.SEARCH: TechniqueWords(
            _("Search"),
            _("No technique helps here, so the square is read off the answer.")),
    }[technique]  # fmt: skip
