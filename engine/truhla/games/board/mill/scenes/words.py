"""What is said at the Mill table."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.board.common.rules.pieces import End
from truhla.games.board.common.rules.squares import NAMES
from truhla.games.board.common.scenes.board_words import (
    BoardWords,
    moves_left,
    on_repetition,
    repeated,
    stuck,
)
from truhla.games.board.common.scenes.routes import Routes
from truhla.games.board.mill.rules.mill import QUIET_LIMIT, Closed, Mill, Placed, Removed, State
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, as_usual, by_the_book
from truhla.text import Texts

_ = Texts(__name__)


class MillWords(BoardWords[Mill, State]):
    usual = "standard"

    def presets(self) -> Mapping[str, Label]:
        return {
            "standard": as_usual(_("If every man is in a mill, any of them may be taken.")),
            "book": by_the_book(_("A man in a mill can never be taken.")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        return {
            "flying": Label(
                _("Flying"), _("With only three men left, you may jump to any free point.")
            ),
            "take_from_mills": Label(
                _("Taking from mills"), _("If every man is in a mill, any of them may be taken.")
            ),
        }

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Placed(point=point):
                return _("{name} places a man on {point}", name=name, point=NAMES[point])
            case Closed(takes=True):
                return _("{name} closes a mill", name=name)
            case Closed():
                return _("{name} closes a mill, but has no man to take", name=name)
            case Removed(point=point):
                return _("{name} takes the man on {point}", name=name, point=NAMES[point])
        return super().tell(event, at)

    def outcome(self, at: Moment[State]) -> str:
        end, _winners = at.state.result or (End.LIMIT, ())
        if end is End.CAPTURES:
            return _("{name} has only two men left.", name=at.name(at.state.turn))
        if end is End.NO_MOVE:
            return stuck(at.name(at.state.turn))
        return repeated() if end is End.REPETITION else _("For 50 moves each, no man was taken.")

    def standing(self, at: Moment[State], seat: int) -> str:
        men, held = super().standing(at, seat), at.state.hands[seat]
        return _("{men}, {held} in hand", men=men, held=held) if held else men

    def advice(self, at: Moment[State], routes: Routes) -> str:
        state, last = at.state, at.latest(Event)
        if state.taking:
            return _("A mill! Tap the man that you want to take") if at.legal else _("A mill!")
        if isinstance(last, Closed):
            return _("A mill, but nothing is taken: every man is safe in a mill")
        if left := moves_left(QUIET_LIMIT - state.quiet):
            return _.plural(
                "A draw in {n} move, unless a man is taken",
                "A draw in {n} moves, unless a man is taken",
                left,
            )
        if not at.legal or state.occurrences > 1:
            return on_repetition(state.occurrences)
        if state.hands[at.turn]:
            return _("Tap a free point to place a man")
        if self.game.flies(state, at.turn):
            return _("With three men you may fly to any free point")
        return _("Slide a man along a line to the next point")
