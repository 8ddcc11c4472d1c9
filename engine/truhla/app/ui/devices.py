"""Advice about the limits of particular devices."""

from truhla.text import Texts

_ = Texts(__name__)


def silent_mode() -> str:
    return _("An iPad or iPhone plays none in silent mode.")


def too_old() -> str:
    """Every browser on iOS has the system's engine, so another one would not help."""
    return _(
        "This browser lacks something that the games need. "
        "On an iPad or iPhone, update the system to 16.4 or later "
        "in Settings > General > Software Update. Elsewhere, update the browser."
    )
