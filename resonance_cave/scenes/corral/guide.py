"""How to play Cave Puzzle."""

from functools import partial

from resonance_cave.corral.model import NO_MARKS
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.scenes.corral.keys import PLAYING, key_for
from resonance_cave.scenes.corral.view import examples
from resonance_cave.scenes.corral.view.examples import diagram_of, judged, looking, pair, solved
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.manual import Card, Chapter, Manual
from resonance_cave.shell.actions import Action, Device
from resonance_cave.words import _
from resonance_cave.words import corral as words
from resonance_cave.words.corral import aloud

_CARDS_A_CHAPTER = 3


def open_guide(game: Game) -> None:
    chapters = [_rules(), *_worked_example(), *_techniques(), _mistakes(), *_written(game)]
    game.push(Manual(game, _("How to play Cave Puzzle"), chapters))


def controls_in_brief(game: Game) -> str:
    def label(action: Action) -> str:
        return game.key_label(key_for(PLAYING, action))

    by_key = _("{mark} for rock, again for a dot. {back} goes backward. Hold to paint.")
    mark = label(Action.TURN) if game.device is Device.PAD else game.keymap.space_label()
    return {
        Device.MOUSE: _(
            "Click for rock, again for a dot. Right-click goes backward. Drag to paint."
        ),
        Device.KEYBOARD: by_key,
        Device.PAD: by_key,
    }[game.device].format(mark=mark, back=label(Action.TURN_BACK))


def _rules() -> Chapter:
    answer, dotted = "#2## #..5 ###3 ...6", "#2## #++5 ###3 +++6"
    return Chapter(_("The rules"), (
        Card(_("One cave"), _(
            "Every square is cave or rock, and you mark the rock. What is left must be one cave, "
            "joined side to side. Dots are only notes."),
            pair(diagram_of(answer.replace("#", ".")), solved(diagram_of(answer)))),
        Card(_("Numbers count what they see"), _(
            "A number is cave. It counts the cave along its row and column, itself too, up to "
            "rock or the edge. A ? may see any amount."),
            pair(looking(dotted, (3, 1)), looking(dotted, (1, 0)), "")),
        Card(_("Rock reaches the edge"), _(
            "All rock joins the edge of the grid through rock, side to side. The lone rock on "
            "the left is trapped."),
            pair(judged("...# .#.# .... ##.."), diagram_of(".#.# .#.# .... ##.."))),
    ))  # fmt: skip


def _worked_example() -> list[Chapter]:
    cards = [
        Card(
            f"{number}. {words.technique_words(step.technique).name}",
            words.describe_step(step),
            drawing,
            said=partial(_worked_step, step, is_first=number == 1),
        )
        for number, (step, drawing) in enumerate(examples.worked_example(), 1)
    ]
    return [
        Chapter(_("An example"), cards[:_CARDS_A_CHAPTER]),
        Chapter(_("To the end"), cards[_CARDS_A_CHAPTER:]),
    ]


def _worked_step(step: Step, is_first: bool) -> str:
    grid = aloud.rows(diagram_of(examples.WORKED).puzzle, NO_MARKS) if is_first else ""
    return f"{grid} {aloud.step(step)}"


def _techniques() -> list[Chapter]:
    def card(name: Technique, rows: str, said: str = "") -> Card:
        told = words.technique_words(name)
        return Card(told.name, said or told.idea, examples.technique(name, rows))

    return [
        Chapter(_("Counting"), (
            card(Technique.SEEN_ENOUGH, ".... 63+. .... ....", _(
                "A number that already sees its total is capped with rock in every open "
                "direction.")),
            card(Technique.MUST_SEE, ".#.. #3.# .... ....", _(
                "When the other directions cannot supply the total, the rest must come from "
                "this one.")),
            card(Technique.TOO_MANY, ".... 2.++ .... ....", _(
                "If cave in a gap would join a run and show a number too much, the gap is rock.")),
        )),
        Chapter(_("Shape"), (
            card(Technique.ONE_CAVE, ".#4. 2#4. ..5. .2..", _(
                "The only link between two parts of the cave is cave. A square that is walled "
                "off from the cave is rock.")),
            card(Technique.ROCK_TO_THE_EDGE, ".... .++. +#.. .++.", _(
                "A rock's last way out is rock. A square that is boxed in by cave is cave.")),
            card(Technique.NO_CHECKERBOARD, ".... .#+. .+.. ....", _(
                "A 2 × 2 checkerboard always splits the cave or traps rock, so never finish one.")),
        )),
        Chapter(_("Going further"), (
            card(Technique.CORNER, "4... ...2 .4.# ...3", _(
                "A small number in a corner has only two ways to look, so it is the best place "
                "to begin.")),
            card(Technique.ARM_LENGTHS, "3..+ .... .... +...", _(
                "Only some lengths add up. This 3 needs two more squares, and each arm can give "
                "none, one or three. Only one and one will do.")),
            card(Technique.WHAT_IF, ".... .3.. ...2 3.3.", _(
                "Suppose a square, and follow what must happen. If a rule breaks, the square is "
                "the opposite.")),
        )),
        Chapter(_("Two numbers"), (
            card(Technique.SHARED_LINE, "..... ..... ..... ..6.. ..3.."),
            card(Technique.CROSSING_NUMBERS, ".4+..2 ...47. ..+.+. .3+#+. .#+#.2 3.8..#"),
        )),
        Chapter(_("Ways to fill"), (
            card(Technique.NUMBER_AND_CHECKERBOARD, ".... .2.. ..4. ...."),
            card(Technique.NUMBER_AND_SHAPE, "4...## ++++66 .#.6## ..+++6 .4++#. ..+9.."),
        )),
    ]  # fmt: skip


def _mistakes() -> Chapter:
    return Chapter(_("Mistakes"), (
        Card(_("Forgetting the number itself"), _(
            "A 3 sees its own square and two more, not three more."),
            pair(judged("#### 3... #### ####"), judged("#### 3..# #### ####"))),
        Card(_("Joining at a corner"), _(
            "Squares that touch only at a corner are not joined. That goes for cave and for rock."),
            pair(judged("..## ..## ##.. ##.#"), diagram_of("..## ...# ##.. ##.#"))),
        Card(_("Stopping at a number"), _(
            "Numbers are cave, so they see through each other. Only rock and the edge stop them."),
            pair(judged("#### 2.5. ##.# ####"), judged("#### 4.5. ##.# ####"))),
    ))  # fmt: skip


def _written(game: Game) -> list[Chapter]:
    keys = game.control_names()

    def card(symbol: str, heading: str, said: str) -> Card:
        return Card(heading.format(**keys), said.format(**keys), symbol=symbol)

    return [
        Chapter(_("Controls"), (
            card("mouse", _("Mouse and touch"), _(
                "A click turns a square to rock, then a dot, then clear. A right click goes the "
                "other way. Drag to paint many squares, or drag from a number to dot its view. "
                "Click a number to cross it out.")),
            card("keyboard", _("Keyboard"), _(
                "Arrows move the cursor. {space} turns the square, {dig} turns it back and "
                "{erase} clears it. Hold one and move to paint. {undo} or {ctrl_undo} undoes, "
                "{redo} redoes and {restart} restarts.")),
            card("pad", _("Gamepad"), _(
                "The D-pad or stick moves the cursor. {pad_confirm} turns the square and "
                "{pad_dig} turns it back. {pad_undo} undoes, {pad_redo} redoes and {pad_menu} "
                "opens the menu.")),
        )),
        Chapter(_("When stuck"), (
            card("hint", _("Hint: {hint}, or {pad_hint} on a pad"), _(
                "Each press tells more: where to look, the technique with a way to its lesson, "
                "then the step. {preview} and {retrace}, or {pad_preview} and {pad_retrace}, "
                "walk through a “What if”.")),
            card("eye", _("Point at a number"), _(
                "Shows its lines of sight, with the least and the most it can still see.")),
            card("tick", _("Check while playing: {review}, or the menu"), _(
                "A right number gets a green ring and a wrong one a red star. A split cave or "
                "trapped rock is hatched.")),
            card("pencil", _("Trial: {retrace}, or {pad_retrace} on a pad"), _(
                "Try an idea in another colour. Then keep all of it, or throw it all away.")),
        )),
    ]  # fmt: skip
