"""Ludo: what a move gains or escapes, and who is nearest to home."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile

from truhla.coach.adviser import Odds, shares
from truhla.coach.static_eval import StaticEvalAdviser
from truhla.core.game import View
from truhla.games.track.bots.ludo import LudoBot
from truhla.games.track.rules.ludo import SIX, YARD, Ludo, Move, Position
from truhla.text import Texts

_ = Texts(__name__)

SPREAD, GROWTH = 3.6, 0.75
"""How the uncertainty grows with the steps that the leader has left. Fitted to bots' games."""
A_THROW = 4
WORTH_NAMING = 8
"""The least risk, in per cent, that a hint mentions."""


class LudoAdviser(StaticEvalAdviser[Ludo, Position]):
    bot: LudoBot

    def reason(self, view: View[Position], action: str) -> str:
        game, state = self.game, view.state
        if action == "pass":
            return _("No pawn can move")
        moves, (after, _events) = game.moves(state), self.consequences(view, action)
        move = moves[action]
        if move.victim:
            steps = state.pawns[move.victim.seat][move.victim.number]
            if not steps:
                return _("Sends a pawn home from its start")
            return _.plural(
                "Sends home a pawn that has come {n} space",
                "Sends home a pawn that has come {n} spaces",
                steps,
            )
        if move.end >= game.track:
            if move.start >= game.track:
                return _("Moves up in the goal, and makes room for the next pawn")
            return _("Brings a pawn into the goal, where it is safe for good")
        if move.end in game.walls_of(after, move.pawn.seat):
            return _("Builds a wall, which no rival can pass or send home")
        if move.start == YARD:
            return _("Brings another pawn into play")
        before = self._risk(state, move, move.start)
        now = self._risk(after, move, move.end)
        if before - now >= WORTH_NAMING:
            return _("Runs from danger: the risk falls from about {a}% to {b}%", a=before, b=now)
        if game.is_star(move.end):
            return _("Stops on a star, where nobody can send it home")
        if move.start == 0 and not game.walls and YARD in state.pawns[move.pawn.seat]:
            return _("Clears the start for the next pawn")
        return self._quiet_reason(state, move, list(moves.values()), now)

    def _quiet_reason(self, state: Position, move: Move, moves: list[Move], risk: int) -> str:
        others = [it for it in moves if it != move and 0 <= it.start < self.game.track]
        if any(self.game.is_star(it.start) for it in others):
            return _("Leaves the other pawn safe on its star")
        if any(
            self._risk(state, it, it.end) - max(risk, self._risk(state, it, it.start))
            >= WORTH_NAMING
            for it in others
        ):
            return _("The other pawn would step into more danger")
        if self._has_prey(state, move):
            return _("Comes within one throw of a rival’s pawn")
        if not risk:
            return _("Goes on, and stays out of everyone’s reach")
        if not any(move.start < it < self.game.track for it in state.pawns[move.pawn.seat]):
            return _("Brings the leading pawn nearer to the goal")
        return _("Risks a pawn that has less to lose")

    def _risk(self, state: Position, move: Move, steps: int) -> int:
        return round(100 * self.bot.risk(self.bot.threats(state), move.pawn.seat, steps))

    def _has_prey(self, state: Position, move: Move) -> bool:
        game, seat = self.game, move.pawn.seat
        closed = game.walls_against(state, seat)
        ahead = range(move.end + 1, min(move.end + SIX + 1, game.track))
        return any(
            (pawn := game.occupant(state, game.field(seat, steps)))
            and pawn.seat not in game.side(seat)
            and not game.is_star(steps)
            for steps in takewhile(lambda it: game.field(seat, it) not in closed, ahead)
        )

    def odds(self, view: View[Position]) -> Sequence[Odds]:
        game, state = self.game, view.state

        def moves(thrown: Position) -> list[Move]:
            return list(game.moves(thrown).values())

        odds = self.one_die(
            state,
            {
                _("A capture"): lambda it: any(move.victim for move in moves(it)),
                _("Into the goal"): lambda it: any(
                    move.start < game.track <= move.end for move in moves(it)
                ),
                _("A six to start"): lambda it: "enter" in game.moves(it),
                _("No move"): lambda it: game.in_play(it.pawns[game.owner(it)]) and not moves(it),
            },
        )
        if odds and state.tries > 1:
            return [*odds[:2], Odds(_("A six"), 1 - Fraction(5, 6) ** state.tries, state.tries)]
        return odds or self.one_die(state, {_("A six"): lambda it: it.die == SIX})

    def estimate(self, state: Position) -> Sequence[float]:
        game = self.game
        sides = sorted({game.side(seat) for seat in range(game.players)})
        if game.play_on and state.finished:
            return [float(seat == state.finished[0]) for seat in range(game.players)]
        to_go = [self.bot.whole_way - it for it in self.bot.worths(state, wary=True)]
        to_go[game.owner(state)] -= A_THROW / 2
        left = [sum(max(to_go[seat], 0) for seat in side) for side in sides]
        spread = SPREAD / len(sides) * (min(left) + A_THROW) ** GROWTH
        chances = dict(zip(sides, shares([-it for it in left], spread), strict=True))
        return [chances[game.side(seat)] for seat in range(game.players)]
