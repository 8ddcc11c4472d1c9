"""The Ludo bot. A pawn is worth how far it has come, less the risk of being sent home."""

from truhla.bots.bot import Effort, Thinking
from truhla.bots.expectimax import Expectimax
from truhla.core.game import View
from truhla.games.track.rules.ludo import GOAL, SIX, YARD, Ludo, Position

# All in steps along the track.
OUT_OF_THE_YARD = 14
SAFE_IN_THE_GOAL = 16
DEEPER_IN_THE_GOAL = 1.5
FINISHING = 400
HASTY_START = 3
"""A bot that sees no risks does best to hurry its leading pawn, and not to bring all out."""

NOTICES_A_CAPTURE = 0.6


class LudoBot(Expectimax[Ludo, Position]):
    def horizon(self, effort: Effort) -> int:
        return effort.by_level(easy=0, medium=0, hard=0, master=2)

    def think(self, view: View[Position], legal: list[str], effort: Effort) -> Thinking[str]:
        if effort.level != "easy":
            return (yield from super().think(view, legal, effort))
        # A small child likes a capture when it sees one, and otherwise moves any pawn.
        moves = self.game.moves(view.state)
        tempting = [it for it in legal if moves[it].victim]
        notices = effort.random.random() < NOTICES_A_CAPTURE
        return effort.random.choice(tempting if tempting and notices else legal)

    @property
    def whole_way(self) -> float:
        """The worth of a full goal."""
        depths = range(GOAL - self.game.pawns, GOAL)
        return sum(self._home(depth) for depth in depths)

    def _home(self, depth: int) -> float:
        return OUT_OF_THE_YARD + self.game.track + SAFE_IN_THE_GOAL + DEEPER_IN_THE_GOAL * depth

    def worths(self, state: Position, *, wary: bool) -> list[float]:
        """How far each seat has come, less what it stands to lose if it is `wary`."""
        track = self.game.track
        threats = self.threats(state) if wary else []
        worths = []
        for seat, own in enumerate(state.pawns):
            worth = 0.0
            for steps in own:
                if steps >= track:
                    worth += self._home(steps - track)
                elif steps != YARD and not wary:
                    worth += HASTY_START + (steps + steps * steps / track) / 2
                elif steps != YARD:
                    worth += (OUT_OF_THE_YARD + steps) * (1 - self.risk(threats, seat, steps))
            worths.append(worth)
        return worths

    def evaluate(self, state: Position, effort: Effort) -> list[float]:
        game = self.game
        worths = self.worths(state, wary=effort.level in ("hard", "master"))
        for rank, seat in enumerate(state.finished):
            worths[seat] += FINISHING / (1 + rank)
        sides = [sum(worths[it] for it in game.side(seat)) for seat in range(game.players)]
        total = sum(worths)
        return [
            side / len(game.side(seat)) - (total - side) / (game.players - len(game.side(seat)))
            for seat, side in enumerate(sides)
        ]

    def threats(self, state: Position) -> list[dict[int, float]]:
        """For each seat, its chance of landing on each field in its next turn."""
        game = self.game
        threats = []
        for seat, own in enumerate(state.pawns):
            reach: dict[int, float] = {}
            closed = game.walls_against(state, seat) if game.walls else ()
            for steps in own:
                if 0 <= steps < game.track:
                    for ahead in range(steps + 1, min(steps + 2 * SIX, game.track)):
                        field = game.field(seat, ahead)
                        if field in closed:
                            break
                        odds = 1 / 6 if ahead - steps <= SIX else 1 / 36
                        reach[field] = reach.get(field, 0) + odds
            if YARD in own:
                a_six = 1 / 6 if game.in_play(own) or not game.three_tries else 1 - (5 / 6) ** 3
                for ahead in range(SIX + 1):
                    field = game.field(seat, ahead)
                    if field in closed:
                        break
                    reach[field] = reach.get(field, 0) + (a_six / 6 if ahead else a_six)
            threats.append(reach)
        return threats

    def risk(self, threats: list[dict[int, float]], seat: int, steps: int) -> float:
        """About how likely a pawn that stands there is to be sent home within a round."""
        if steps >= self.game.track or self.game.is_star(steps):
            return 0
        field, friends = self.game.field(seat, steps), self.game.side(seat)
        survival = 1.0
        for enemy, reach in enumerate(threats):
            if enemy not in friends:
                survival *= 1 - reach.get(field, 0)
        return 1 - survival
