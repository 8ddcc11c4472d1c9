"""The review of a finished game that has come in a link. Nothing of it is stored."""

from truhla.app.play.shared_game import open_link
from truhla.app.review.screen import ReviewScreen
from truhla.app.sharing.links import unpack
from truhla.app.ui.context import Context, Screen


def review_link(context: Context, link: str) -> Screen:
    """A link that is damaged or unfinished opens as any other, so it gives no secret away."""
    try:
        return ReviewScreen(context, unpack(link).seated.record(0), f"#/shared/{link}")
    except ValueError:
        return open_link(context, link)
