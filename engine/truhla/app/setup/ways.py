"""The ways to play besides passing one device round. Each is a row at set-up."""

from truhla.app.setup.by_post import goes_by_post
from truhla.app.setup.rows import link_row
from truhla.app.setup.state import SetUpState
from truhla.app.ui.context import Context
from truhla.app.ui.elements import Node
from truhla.app.ui.saved_games import by_post
from truhla.text import Texts

_ = Texts(__name__)


def ways_to_play(context: Context, state: SetUpState) -> list[Node]:
    rows, count = [], context.phones.count if context.phones else 0
    game = state.table.game
    has_hands = game.has_secrets and game.seats[-1] > 1
    if count or has_hands or sum(not it.level for it in state.participants) > 1:
        connected = _.plural("{n} phone is connected", "{n} phones are connected", count)
        line, address = connected if count else _("Each on their own"), f"#/phones/{state.tile}"
        rows.append(link_row("phone", _("Play on phones"), line, address))
    if goes_by_post(state.table):
        line = _("With someone far away")
        rows.append(link_row("mail", by_post(), line, f"#/post/{state.tile}"))
    return rows
