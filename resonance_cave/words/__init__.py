"""Sentences for people, made whole from the engines' codes and cells, ready for gettext."""

import gettext

_catalogue = gettext.NullTranslations()

_ = _catalogue.gettext
ngettext = _catalogue.ngettext

__all__ = ["_", "ngettext"]
