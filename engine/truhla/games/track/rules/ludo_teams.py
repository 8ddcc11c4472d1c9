"""Ludo in Pairs: opposite seats are partners, and win when both are home."""

from truhla.core.options import Switch, Values
from truhla.core.refusal import Refusal, Refusals
from truhla.games.track.rules.ludo import Ludo, Move, Position

refuse = Refusals(__name__)

_PARTNERS_PAWN = refuse("Your partner’s pawn is standing there")


def partner(seat: int) -> int:
    return (seat + 2) % 4


class LudoTeams(Ludo):
    presets = {name: values for name, values in Ludo.presets.items() if name != "six"}

    missed_capture = Ludo.missed_capture.defaulting(True)
    play_on = Ludo.play_on.fixed(False)
    throw_for_partner = Switch()

    @classmethod
    def seats_for(cls, preset: str, options: Values) -> range:
        return range(4, 5)

    def side(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2)

    def is_over(self, state: Position) -> bool:
        return any(partner(seat) in state.finished for seat in state.finished)

    def owner(self, state: Position) -> int:
        helps = self.throw_for_partner and state.turn in state.finished
        return partner(state.turn) if helps else state.turn

    def meeting(self, move: Move) -> Move | Refusal:
        if move.victim and move.victim.seat == partner(move.pawn.seat):
            return move._replace(victim=None) if self.is_star(move.end) else _PARTNERS_PAWN
        return super().meeting(move)

    def standings(self, state: Position) -> list[float]:
        """Partners stand or fall together."""
        progress = self.progress(state)
        return [progress[seat] + progress[partner(seat)] for seat in range(self.players)]
