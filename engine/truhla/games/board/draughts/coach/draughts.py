"""Why a move in draughts is good: what it takes, saves, threatens or crowns."""

from collections.abc import Iterator

from truhla.coach.lookahead import LookaheadAdviser
from truhla.games.board.common.rules.squares import DIAGONALS, STRAIGHTS, named, spread
from truhla.games.board.draughts.rules.draughts import Draughts, State
from truhla.games.board.draughts.rules.moves import FAR_RANK, FORWARD, HUFF, Position, footprint
from truhla.text import Texts

_ = Texts(__name__)

_LONGEST_EXCHANGE = 6
_CENTRE = named("c3 e3 d4 f4 c5 e5 d6 f6")


def _passed(position: Position) -> Position:
    """The same position with the other side to move."""
    mine, theirs, kings, turn, _huffable = position
    return theirs, mine, kings, 1 - turn, 0


class DraughtsAdviser(LookaheadAdviser[Draughts, State]):
    hint_nodes = 90_000

    def merits(self, before: State, action: str, after: State) -> Iterator[str]:
        if action.startswith(HUFF):
            yield _("Huffs the piece that passed up a capture")
            return
        mine, theirs, kings, seat, _huffable = before.position
        start, end, passed, _landed = footprint(action)
        taken = (passed & theirs).bit_count()
        crowns = end & after.kings and not start & kings
        lost, won = self._exchange(after.position)
        if taken and crowns:
            yield _.plural(
                "Takes {n} piece and makes a king", "Takes {n} pieces and makes a king", taken
            )
        if not taken and won > lost:
            yield _.plural(
                "Gives {n} piece to take {more}",
                "Gives {n} pieces to take {more}",
                lost,
                more=won,
            )
        if taken == 1 and passed & theirs & kings:
            yield _("Takes a king")
        if taken:
            yield _.plural("Takes {n} piece", "Takes {n} pieces", taken)
        if crowns:
            yield _("Makes a king")
        if lost and lost == won:
            ahead = mine.bit_count() > theirs.bit_count() and not theirs & kings
            yield (
                _("Exchanging suits the side that leads") if ahead else _("Offers an even exchange")
            )
        if not lost and (attacked := self._attacked(_passed(before.position))):
            fled = attacked & start
            yield _("Takes the piece out of danger") if fled else _("Protects a piece under attack")
        if lost:
            yield _("Gives up a piece")
        if self._attacked(_passed(after.position)) & ~self._attacked(before.position):
            yield _("Threatens a capture")
        yield from self._place(start, end, seat, before)

    def _place(self, start: int, end: int, seat: int, before: State) -> Iterator[str]:
        """The reasons for a step that nobody can punish with a capture."""
        mine, theirs, kings, _turn, _huffable = before.position
        if start & kings:
            if _steps_between(end, theirs) < _steps_between(start, theirs):
                yield _("Brings the king closer to the enemy")
            yield _("Keeps the king on a safe square")
        if spread(end, FORWARD[seat]) & FAR_RANK[seat] & ~(mine | theirs):
            yield _("One more step makes it a king")
        if end & _CENTRE and not start & _CENTRE:
            yield _("Takes a square in the centre")
        if spread(end, FORWARD[seat]) & mine:
            yield _("Backs up the piece in front")
        yield _("Moves up to a square where it cannot be taken")

    def _attacked(self, position: Position) -> int:
        """The pieces that the side to move could take."""
        attacked = 0
        for capture in self.game.moves.captures(position):
            attacked |= footprint(capture)[2] & position[1]
        return attacked

    def _exchange(self, position: Position, turns: int = _LONGEST_EXCHANGE) -> tuple[int, int]:
        """How many pieces the side to move takes and loses, while both capture as best they can."""
        moves, outcomes = self.game.moves, []
        for capture in moves.captures(position) if turns else ():
            lost, won = self._exchange(moves.after(position, capture), turns - 1)
            outcomes.append((won + (footprint(capture)[2] & position[1]).bit_count(), lost))
        if self.game.capture == "free":
            outcomes.append((0, 0))
        return max(outcomes, key=lambda it: it[0] - it[1], default=(0, 0))


class GiveawayAdviser(DraughtsAdviser):
    spread = 70

    def merits(self, before: State, action: str, after: State) -> Iterator[str]:
        taken = (footprint(action)[2] & before.position[1]).bit_count()
        if replies := self.game.moves.captures(after.position):
            given = min((footprint(it)[2] & after.position[1]).bit_count() for it in replies)
            yield _.plural(
                "Your opponent must take {n} piece", "Your opponent must take {n} pieces", given
            )
        if taken:
            yield _.plural(
                "You must capture, and this takes {n} piece",
                "You must capture, and this takes {n} pieces",
                taken,
            )
        moves = self.game.moves
        if not any(moves.captures(moves.after(after.position, it)) for it in after.actions):
            yield _("No reply can make you capture")
        yield _("Waits for a better moment to give pieces away")


def _steps_between(square: int, others: int) -> int:
    steps = 0
    while not square & others:
        square, steps = square | spread(square, DIAGONALS + STRAIGHTS), steps + 1
    return steps
