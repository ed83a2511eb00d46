"""What the play screen says of itself. Its reader tells of the squares."""

from resonance_cave.scenes.corral.play import panel
from resonance_cave.scenes.corral.play.panel import Playing
from resonance_cave.scenes.corral.session.hand import caption
from resonance_cave.scenes.corral.session.timing import clock_face
from resonance_cave.shell.speech import joined
from resonance_cave.words import _, ngettext
from resonance_cave.words.corral import aloud
from resonance_cave.words.corral import keys as key_words

_MOST_FAULTS = 2


def name(play: Playing) -> str:
    return joined([panel.title(play), caption(play.position)])


def introduction(play: Playing) -> list[str]:
    count = len(play.position.puzzle.clues)
    numbers = ngettext("{count} number.", "{count} numbers.", count).format(count=count)
    if play.game.speech.is_brief:
        return [numbers]
    names = play.game.control_names()
    unchecked = _("Mistakes are told only if you turn checking on, with {review}.").format_map(
        names
    )
    return [numbers, key_words.first_keys(names), "" if play.check else unchecked]


def progress(play: Playing) -> str:
    time = _("Time: {time}").format(time=clock_face(play.stopwatch.seconds))
    time = time if play.game.settings.corral_timer else ""
    return joined([panel.count_of_marks(play), _trial(play), time])


def _trial(play: Playing) -> str:
    if not play.sheet.checkpoint:
        return ""
    return joined([_("A trial is running."), aloud.marked(play.sheet.marks, play.sheet.on_trial)])


def messages(play: Playing) -> list[str]:
    if play.celebration:
        return [_("Solved"), panel.praise(play), panel.time_taken(play)]
    return [play.coach.spoken(), *_faults(play)]


def _faults(play: Playing) -> list[str]:
    if play.check is None:
        return []
    if not (faults := play.check.faults):
        return [_("No rule is broken.")]
    count = len(faults) - _MOST_FAULTS
    more = ngettext(
        "Shift with {find_next} finds {count} more fault.",
        "Shift with {find_next} finds {count} more faults.",
        count,
    )
    return [
        _("Not quite") if play.check.full else "",
        *map(aloud.fault, faults[:_MOST_FAULTS]),
        more.format(count=count, **play.game.control_names()) if count > 0 else "",
    ]


def keys(play: Playing) -> list[str]:
    names = play.game.control_names()
    return [
        panel.rules_in_brief(),
        key_words.counts(),
        key_words.marking(names),
        key_words.pages(names) if len(play.coach.slides) > 1 else "",
        key_words.lesson(names) if play.coach.lesson else "",
        key_words.reading(play.game.control_names()),
        key_words.whereabouts(play.game.control_names()),
        key_words.playing(names),
    ]
