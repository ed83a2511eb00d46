"""The title and the goal of a generated cave. It is stored in English, the same for everyone."""

from dataclasses import replace

from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.model import Level
from resonance_cave.words import N_, _

# Translators: a name is any of these places with any of the qualities below, so each quality
# must suit every gender.
_PLACES = (
    N_("The {0} Gallery"), N_("The {0} Grotto"), N_("The {0} Hollow"), N_("The {0} Vault"),
    N_("The {0} Seam"), N_("The {0} Lode"), N_("The {0} Chamber"), N_("The {0} Deep"),
    N_("The {0} Cleft"), N_("The {0} Burrow"), N_("The {0} Cavern"), N_("The {0} Diggings"),
    N_("The {0} Undercroft"), N_("The {0} Warren"), N_("The {0} Rift"), N_("The {0} Quarry"),
)  # fmt: skip
_QUALITIES = (
    N_("Amber"), N_("Ashen"), N_("Basalt"), N_("Chiming"), N_("Cobalt"), N_("Copper"),
    N_("Crooked"), N_("Dreaming"), N_("Dusky"), N_("Echoing"), N_("Flint"), N_("Forgotten"),
    N_("Garnet"), N_("Glimmering"), N_("Humming"), N_("Hushed"), N_("Jasper"), N_("Lantern"),
    N_("Mossy"), N_("Murmuring"), N_("Ochre"), N_("Opal"), N_("Patient"), N_("Quartz"),
    N_("Restless"), N_("Ringing"), N_("Silver"), N_("Slate"), N_("Sleeping"), N_("Stubborn"),
    N_("Sunken"), N_("Whispering"),
)  # fmt: skip


def with_words(cave: Level) -> Level:
    return replace(cave, title=_title(Chance(cave.id)), goal=_goal(cave))


def said(text: str) -> str:
    """A title or a goal of `with_words`, in the player's language."""
    for place in _PLACES:
        before, after = place.split("{0}")
        quality = text.removeprefix(before).removesuffix(after)
        if quality in _QUALITIES and text == place.format(quality):
            return _(place).format(_(quality))
    return _(text)


def _title(chance: Chance) -> str:
    return chance.pick(_PLACES).format(chance.pick(_QUALITIES))


def _goal(cave: Level) -> str:
    if any(rock.cell == cave.exit for rock in cave.rocks):
        goals = (
            N_("Collect the crystal, and uncover the exit."),
            N_("Collect both crystals, and uncover the exit."),
            N_("Collect all three crystals, and uncover the exit."),
        )
    else:
        goals = (
            N_("Collect the crystal, then reach the exit."),
            N_("Collect both crystals, then reach the exit."),
            N_("Collect all three crystals, then reach the exit."),
        )
    return goals[len(cave.crystals) - 1]
