"""Dates, in the game's language rather than the system's."""

from datetime import date

from resonance_cave.words import _


def weekdays() -> list[str]:
    return [_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")]


def month_of(day: date) -> str:
    return _("{month} {year}").format(month=_month(day), year=day.year)


def day_of(day: date) -> str:
    return _("{day} {month} {year}").format(day=day.day, month=_month(day), year=day.year)


def _month(day: date) -> str:
    names = [
        _("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July"),
        _("August"), _("September"), _("October"), _("November"), _("December"),
    ]  # fmt: skip
    return names[day.month - 1]
