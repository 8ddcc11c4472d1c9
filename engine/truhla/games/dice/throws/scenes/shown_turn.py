"""The turn that the table shows. A finished one stays in sight until the next throw."""

from typing import NamedTuple

from truhla.core.events import Event, Faces, Rolled
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.scenes.recent_events import starting_with
from truhla.games.dice.throws.rules.contests import Covered
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.scenes.moment import Moment, Player


class ShownTurn(NamedTuple):
    seat: int
    turn: Turn
    ended: bool
    players: tuple[Player, ...]
    score: int = 0
    """The seat's score, with this turn if it has ended."""
    naming: Faces = ()
    """The last throw, if it was for the forbidden faces."""
    begun: int = 0
    """How many throws the game had seen before the turn."""
    fresh: bool = False
    """Whether the last throw is still to be acted out."""

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def earlier(self) -> Turn:
        """The turn without its last throw."""
        return self.turn.first(max(0, len(self.turn.throws) - 1))


def shown_turn(at: Moment[State]) -> ShownTurn:
    since = since_last_throw(at)
    ended = next((event for event in since if isinstance(event, TurnEnded)), None)
    seat, turn = (ended.seat, ended.turn) if ended else (at.state.seat, at.state.turn)
    thrown = since[0].faces if since and isinstance(since[0], Rolled) else ()
    return ShownTurn(
        seat,
        turn,
        ended is not None,
        at.players,
        score=at.state.scores[seat],
        naming=() if turn.throws else thrown,
        begun=at.throws - len(turn.throws),
        fresh=any(isinstance(event, Rolled | Covered) for event in at.events),
    )


def since_last_throw(at: Moment[State]) -> tuple[Event, ...]:
    return starting_with(at, (Rolled, Covered))


def shown_round(at: Moment[State], shown: ShownTurn) -> dict[int, Turn]:
    """By seat, the turns of the round that the shown turn belongs to, itself included."""
    if not shown.ended:
        return at.state.turns | ({shown.seat: shown.turn} if shown.turn.throws else {})
    if at.state.done:
        return at.state.turns | {shown.seat: shown.turn}
    turns: dict[int, Turn] = {}
    for event in reversed(at.log):
        if isinstance(event, TurnEnded):
            if event.seat in turns:
                break
            turns[event.seat] = event.turn
    return turns
