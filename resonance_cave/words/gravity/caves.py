"""The title and the goal of a generated cave."""

from dataclasses import replace

from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.model import Level
from resonance_cave.words import _


def with_words(cave: Level) -> Level:
    return replace(cave, title=_title(Chance(cave.id)), goal=_goal(cave))


def _title(chance: Chance) -> str:
    places = [
        _("The {0} Gallery"), _("The {0} Grotto"), _("The {0} Hollow"), _("The {0} Vault"),
        _("The {0} Seam"), _("The {0} Lode"), _("The {0} Chamber"), _("The {0} Deep"),
        _("The {0} Cleft"), _("The {0} Burrow"), _("The {0} Cavern"), _("The {0} Diggings"),
        _("The {0} Undercroft"), _("The {0} Warren"), _("The {0} Rift"), _("The {0} Quarry"),
    ]  # fmt: skip
    qualities = [
        _("Amber"), _("Ashen"), _("Basalt"), _("Chiming"), _("Cobalt"), _("Copper"),
        _("Crooked"), _("Dreaming"), _("Dusky"), _("Echoing"), _("Flint"), _("Forgotten"),
        _("Garnet"), _("Glimmering"), _("Humming"), _("Hushed"), _("Jasper"), _("Lantern"),
        _("Mossy"), _("Murmuring"), _("Ochre"), _("Opal"), _("Patient"), _("Quartz"),
        _("Restless"), _("Ringing"), _("Silver"), _("Slate"), _("Sleeping"), _("Stubborn"),
        _("Sunken"), _("Whispering"),
    ]  # fmt: skip
    return chance.pick(places).format(chance.pick(qualities))


def _goal(cave: Level) -> str:
    if any(rock.cell == cave.exit for rock in cave.rocks):
        goals = (
            _("Collect the crystal, and uncover the exit."),
            _("Collect both crystals, and uncover the exit."),
            _("Collect all three crystals, and uncover the exit."),
        )
    else:
        goals = (
            _("Collect the crystal, then reach the exit."),
            _("Collect both crystals, then reach the exit."),
            _("Collect all three crystals, then reach the exit."),
        )
    return goals[len(cave.crystals) - 1]
