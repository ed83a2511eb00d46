"""How to play. Every picture is a real position, and its outcome comes from the rules."""

from collections.abc import Iterator

from pygame import Surface

from resonance_cave.gravity.events import Blocked
from resonance_cave.gravity.model import Cell, Move
from resonance_cave.gravity.notation import parse_moves, parse_picture
from resonance_cave.gravity.rules import replay, start, step
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.seen import has_met_chambers
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.picture import thumbnail
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.scenes.manual import Card, Chapter, Figure, Manual
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.vector import clear_surface
from resonance_cave.words import _
from resonance_cave.words.gravity import telling


def _before_and_after(rows: str, letters: str, **elements: list[Cell]) -> Figure:
    """A position with its first move marked, and beside it what the moves lead to."""
    level, moves = parse_picture(rows.split(), **elements), parse_moves(letters)

    def first_move(size: int) -> Iterator[Marker]:
        return markers.a_move(level.player, moves[0], size, theme.GOLD)

    def obstacles(size: int) -> Iterator[Marker]:
        event = step(level, start(level), moves[0])[1][0]
        for cell in event.obstacles if isinstance(event, Blocked) else ():
            yield Marker(signs.obstacle(size), cell)

    def draw(size: tuple[int, int]) -> Surface:
        half = (size[0] * 49 // 100, min(size[1], size[0] * 45 // 100))
        pair = clear_surface((size[0], half[1]))
        pair.blit(thumbnail(level, half, markers=first_move))
        pair.blit(thumbnail(level, half, replay(level, moves), obstacles), (size[0] - half[0], 0))
        then = signs.arrow(size[0] // 14, Move.RIGHT, theme.TEXT)
        pair.blit(then, then.get_rect(center=pair.get_rect().center))
        return pair

    return Figure(draw, lambda: telling.example(level, moves))


def _pictured(game: Game) -> list[Chapter]:
    def card(heading: str, rows: str, moves: str, words: str, **elements: list[Cell]) -> Card:
        words = words.format(dig=game.key_label(Action.DIG), look=game.key_label(Action.LOOK))
        return Card(heading, words, _before_and_after(rows, moves, **elements))

    linked = Chapter(_("Chambers"), (
        card(_("One cave after another"), "@X#@. ::#.* ::#:X", "r", _(
            "A chamber's own crystals light its exit, which leads on to the helmet in the next. "
            "Only a restart leads back.")),
        card(_("Partners through the wall"), "X..#@X @a.#a.", "r", _(
            "Rocks move, block and fall in every chamber, all the time. {look} or a click brings "
            "another chamber close.")),
        card(_("Keep your arrival clear"), ".X.#.X @a.#a@", "ru", _(
            "If a rock lies on the helmet when you arrive, the attempt is lost.")),
    ))  # fmt: skip
    return [
        Chapter(_("The cave"), (
            card(_("Walk and dig"), "#..X @::. ##:*", "rr", _(
                "Walk in any direction: you never fall. Earth crumbles as you walk into it. "
                "Stone never gives way.")),
            card(_("Crystals light the exit"), "#..# @*.X #::#", "r", _(
                "Collect every crystal and the dark arch lights up. Step into it to win.")),
            card(_("Take your time"), "..O* @.:: #.X#", "r", _(
                "Nothing moves until you do, and there is no clock. A move that is not possible "
                "costs nothing.")),
        )),
        Chapter(_("Rocks"), (
            card(_("Push sideways"), "@O.* ##.X ##.#", "r", _(
                "Push one rock at a time, left or right, into an empty cell. With nothing "
                "beneath, it drops straight down. Rocks never roll.")),
            card(_("Mind your head"), "#O.* @:.X #:::", "r", _(
                "A rock that falls into your cell, or through it, ends the attempt. You cannot "
                "hold one up.")),
            card(_("Dig from the side"), "#O.* @:.X #.::", "R", _(
                "Press {dig} and then a direction, or hold Shift, to dig without moving. The rock "
                "falls beside you.")),
        )),
        Chapter(_("Resonance"), (
            card(_("Partners move together"), "@a.. ###. .a.X", "r", _(
                "Two rocks with the same rune are partners. Push either, and the other moves the "
                "same way, however far off it is.")),
            card(_("Both need room"), "@a.. ###. .a:X", "r", _(
                "If anything is in the way of either, neither moves. The obstacle flashes.")),
            card(_("They fall alone"), "@a.X ###. .a.. ##.#", "r", _(
                "Each falls by itself, and they stay partners wherever they land.")),
        )),
        Chapter(_("Mirrors, chords"), (
            card(_("A mirror goes the other way"), "@a.. ###. ..aX", "r", _(
                "A rock with arrowheads is mirrored. Push it or its partner, and the two move in "
                "opposite directions."), mirrored=[(2, 2)]),
            card(_("One cell, two rocks"), "#..X @a.a ####", "r", _(
                "If two rocks aim at the same cell, neither moves. That cell flashes."),
                mirrored=[(3, 1)]),
            card(_("A chord is three"), "@a.X ###. a.a.", "r", _(
                "Three rocks with one rune wear three beads. A push moves all three, or none.")),
        )),
        Chapter(_("Pumice"), (
            card(_("Pumice rises"), "##.X @O.. ####", "r", _(
                "This pale rock rises until something solid is above it. It is pushed like any "
                "other, and is fatal if it rises into you."), rising=[(1, 1)]),
            card(_("A raft hangs in the air"), "#O.X @:.. #O.. ....", "R", _(
                "A rock on pumice holds it down, and is held up by it. Pushing either out by hand "
                "is fatal."), rising=[(1, 2)]),
            card(_("Part a raft from afar"), "@a..X ###.# #.a.. #.O..", "r", _(
                "Move one half through its partner. Then the pumice rises and the rock falls."),
                rising=[(2, 3)]),
        )),
        *([linked] if has_met_chambers(game.store) else []),
        Chapter(_("Tips"), (
            card(_("Fill a pit"), "@O.. ##.X ####", "r", _(
                "A rock in a shallow pit is a floor for the next one. A deep shaft swallows it.")),
            card(_("Look before you bury"), "@O.X ##*# ####", "r", _(
                "A crystal under a rock survives, and shows as a small badge. To reach it you "
                "must be able to move the rock off.")),
            card(_("Use the other grip"), ".a@X ###. ..a#", "l", _(
                "A rock against a wall cannot be pushed away from it, but its partner can pull "
                "it out.")),
        )),
    ]  # fmt: skip


def _written(game: Game) -> list[Chapter]:
    keys = game.control_names()
    preview = _("Preview: hold {preview}, or {pad_preview}")
    if game.settings.preview_toggles:
        preview = _("Preview: {preview}, or {pad_preview}")

    def card(symbol: str, heading: str, words: str) -> Card:
        return Card(heading.format(**keys), words.format(**keys), symbol=symbol)

    by_ear = card("speaker", _("By ear"), _(
        "{find_next} finds things, {confirm} walks to them, and {cursor} reads the cave cell by "
        "cell. In a cave, {help} lists every key."))  # fmt: skip
    return [
        Chapter(_("Controls"), (
            *([by_ear] if game.speech.is_on else []),
            card("keyboard", _("Keyboard"), _(
                "Arrows or {up} {left} {down} {right} walk and push. {dig} then a direction digs, "
                "as does Shift with a direction. {restart} restarts, {hint} gives a hint and Esc "
                "pauses.")),
            card("mouse", _("Mouse and touch"), _(
                "Use the arrows and the pick under the board. Click a far cell to walk there, or "
                "one beside you to step or push. Right-click the earth beside you to dig it.")),
            card("pad", _("Gamepad"), _(
                "The D-pad or left stick walks. {pad_dig} then a direction digs. {pad_hint} gives "
                "a hint, {pad_restart} restarts and {pad_menu} pauses. In menus, {pad_confirm} "
                "chooses and {pad_back} goes back.")),
        )),
        Chapter(_("When stuck"), (
            card("hint", _("Hints: {hint}, or {pad_hint} on a pad"), _(
                "A level's written hints open one at a time. After them, the solver looks at the "
                "very position on your board.")),
            card("eye", preview, _(
                "Shows where each push or dig would leave the rocks, and warns of a fatal one.")),
            card("question", _("Which move came too early? {review}, or the pause menu"), _(
                "Shows the first move after which no win was left, or tells you that one still "
                "is.")),
            card("retrace", _("Retrace: {retrace}, or {pad_retrace}"), _(
                "After a restart, steps through your last attempt. Or choose any push or dig on "
                "the strip above the board, and be there in a second.")),
        )),
        Chapter(_("Questions"), (
            card("undo", _("Why is there no undo?"), _(
                "Each cave is about thinking ahead. Restarting is free, and Retrace brings you "
                "back quickly.")),
            card("tick", _("Can every cave be won?"), _(
                "A solver has proved each one that comes with the game. You can still make it "
                "impossible, and the game will not say so unless you ask.")),
            card("star", _("What is par?"), _(
                "The fewest moves that can win. Match it for a star on the level map.")),
            card("lock", _("Is my progress kept?"), _(
                "Only if you turn on Save progress, and only on this computer.")),
        )),
    ]  # fmt: skip


def open_guide(game: Game) -> None:
    game.push(Manual(game, _("How to play"), [*_pictured(game), *_written(game)]))
