"""What is said at a race."""

from collections.abc import Mapping

from truhla.games.board.common.rules.pieces import End, State
from truhla.games.board.common.scenes.board_words import BoardWords, moves_left, stuck
from truhla.games.board.common.scenes.routes import Routes
from truhla.games.board.races.rules.races import HOME_LIMIT, RACE_LIMIT, Race
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label
from truhla.text import Texts

_ = Texts(__name__)


class RaceWords(BoardWords[Race, State]):
    def outcome(self, at: Moment[State]) -> str:
        end, winners = at.state.result or (End.LIMIT, ())
        if end is End.GOAL:
            return _("{name} has every piece on the target.", name=at.name(winners[0]))
        if end is End.NO_MOVE:
            return stuck(at.name(at.state.turn))
        if end is End.SQUATTING and winners:
            loser = at.name(1 - winners[0])
            return _("The time to leave home is up, and {name} has more pieces there.", name=loser)
        if end is End.SQUATTING:
            return _("The time to leave home is up, and both have as many pieces there.")
        return _("After 150 moves each, the pieces on the target decide.")

    def standing(self, at: Moment[State], seat: int) -> str:
        count, pieces = self.game.scores(at.state)[seat], at.state.sides[seat].bit_count()
        return _("{count} of {pieces} on the target", count=count, pieces=pieces)

    def advice(self, at: Moment[State], routes: Routes) -> str:
        if routes.drafted:
            return _("Hop on, or tap the piece again to stop there")
        if not at.legal:
            return ""
        if self.game.squatters(at.state, at.turn) and (left := self.moves_to_leave(at.state)):
            return _.plural(
                "You have {n} move left to get every piece out of your home",
                "You have {n} moves left to get every piece out of your home",
                left,
            )
        return self.how_to_move()

    def moves_to_leave(self, state: State) -> int:
        """The moves until pieces at home end the race, or 0 if that is not about to happen."""
        squatting = any(self.game.squatters(state, seat) for seat in (0, 1))
        return moves_left(HOME_LIMIT - state.turns) if squatting else 0

    def alarm(self, state: State) -> str:
        """The warning that a limit on moves is about to end the race, if it is."""
        if left := self.moves_to_leave(state):
            return _.plural(
                "In {n} move, whoever has more pieces at home loses.",
                "In {n} moves, whoever has more pieces at home loses.",
                left,
            )
        if left := moves_left(RACE_LIMIT - state.turns):
            return _.plural(
                "In {n} move, whoever has more pieces on the target wins.",
                "In {n} moves, whoever has more pieces on the target wins.",
                left,
            )
        return ""


class RobberWords(RaceWords):
    def house_rules(self) -> Mapping[str, Label]:
        return {"forward_only": Label(_("Only forward"), _("No piece may step or hop back."))}
