"""What is said about the games of the backgammon family. Points count along a seat's own way."""

from collections.abc import Iterable, Mapping

from truhla.core.events import Event
from truhla.games.backgammon.rules import events
from truhla.games.backgammon.rules.backgammon import Backgammon, concede
from truhla.games.backgammon.rules.board import BAR, FIRST, MARKER, OFF, STOCK, Side, pips
from truhla.games.backgammon.rules.puff import Puff, State
from truhla.games.backgammon.scenes.throw import of_this_throw
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words, as_usual, by_the_book, points
from truhla.text import Texts, all_of

_ = Texts(__name__)


def journey(start: int, end: int) -> str:
    if start >= BAR:
        return _("onto point {end}", end=BAR - end)
    if end == OFF:
        return _("off the board from point {start}", start=BAR - start)
    return _("from point {start} to {end}", start=BAR - start, end=BAR - end)


def whereabouts(name: str, men: Side) -> str:
    held = [
        _("{count} on point {point}", count=men[point], point=BAR - point)
        for point in range(FIRST, OFF, -1)
        if men[point]
    ]
    apart = _(
        "Yet to enter: {new}. Hit: {hit}. Borne off: {off}.",
        new=men[STOCK],
        hit=men[BAR],
        off=men[OFF],
    )
    return f"{name}: {all_of(held)}. {apart}" if held else f"{name}: {apart}"


class PuffWords(Words[Puff, State]):
    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case events.Moved(start=start, end=end, hit=True):
                return _("{name} moves a man {way} and hits", name=name, way=journey(start, end))
            case events.Moved(start=start, end=end):
                return _("{name} moves a man {way}", name=name, way=journey(start, end))
            case events.Struck(end=end, marker=marker):
                return _(
                    "{name} hits on point {point}, and the marker goes to {marker}",
                    name=name,
                    point=BAR - end,
                    marker=marker,
                )
            case events.TurnedOver(face=face):
                return _("{name} turns the dice over to {face}, {face}", name=name, face=face)
            case events.Declined():
                return _("{name} leaves the underside unplayed", name=name)
            case events.Lost(dice=dice):
                return _("{name} cannot play {dice}", name=name, dice=", ".join(map(str, dice)))
            case events.ThrowsAgain():
                return _("{name} throws again after a double", name=name)
            case events.Deadlocked():
                return _("Neither side can move with any throw")
            case events.Restarted():
                return _("All the men go back to the start")
            case events.Won(times=times, cube=cube):
                return _("{name} wins {points}", name=name, points=points(times * cube))
        return super().tell(event, at)

    def outcome(self, at: Moment[State]) -> str:
        if not at.winners:
            return _("Neither side can move with any throw") + "."
        return self.victory(at)

    def victory(self, at: Moment[State]) -> str:
        return _("{name} is the first to bear off all 15 men.", name=at.name(at.winners[0]))

    def restart(self, at: Moment[State]) -> str:
        """Why the men have been set up anew."""
        return _("All the men go back to the start") + "."

    def autopilot(self, at: Moment[State]) -> str:
        """What there is to say while the table plays for a person."""
        return ""

    def opening(self, at: Moment[State]) -> str:
        """What there is to say while the opening throw is due or being played."""
        return ""

    def standing(self, at: Moment[State], seat: int) -> str:
        return _("{count} of 15 borne off", count=at.state.sides[seat][OFF])

    def plate(self, at: Moment[State], seat: int) -> str:
        return _.plural("{n} pip to go", "{n} pips to go", pips(at.state.sides[seat]))

    def reminders(self) -> list[str]:
        """What sets the game apart, for the card beside the board."""
        return [_("Bring all 15 men in first"), *_rules_of_puff()]


def _rules_of_puff() -> list[str]:
    return [_("The lower die goes first"), _("A double: top, underside, and throw again")]


def _match_label() -> Label:
    line = _("Play game after game until someone has so many points.")
    return Label(_("Match"), line, values={1: _("A single game")})


class RussianPuffWords(PuffWords):
    def reminders(self) -> list[str]:
        return [_("Two men in, and you may move on"), *_rules_of_puff()]


class LongPuffWords(PuffWords):
    def reminders(self) -> list[str]:
        return [_("You both go the same way"), *_rules_of_puff()]


class ReversePuffWords(PuffWords):
    def reminders(self) -> list[str]:
        return [_("No pairs on your points 2 to 11"), *_rules_of_puff()]


class ZigzagWords(PuffWords):
    def reminders(self) -> list[str]:
        return [
            _("You both go the same way"),
            _("Bring all 15 men in first"),
            _("At home, one die for each man"),
        ]


class ToccadilleWords(PuffWords):
    def house_rules(self) -> Mapping[str, Label]:
        return {"match_to": _match_label()}

    def reminders(self) -> list[str]:
        return [
            _("12 hits win. A man that is hit stays"),
            _("No pairs on your points 1 to 11"),
            _("Onto your shield only two at once"),
        ]

    def victory(self, at: Moment[State]) -> str:
        winner = at.winners[0]
        if self.game.goal > 1:
            return _("First to {n} points.", n=self.game.goal)
        return _(
            "Twelve hits against {hits}: {name} scores {points}.",
            hits=at.state.sides[1 - winner][MARKER],
            name=at.name(winner),
            points=points(at.state.points[winner]),
        )

    def restart(self, at: Moment[State]) -> str:
        for won in at.log[-2:-1]:
            if isinstance(won, events.Won):
                return _(
                    "{name} wins {points}. On to the next game!",
                    name=at.name(won.seat),
                    points=points(won.times),
                )
        return _("The men start again, and the markers stay.")

    def standing(self, at: Moment[State], seat: int) -> str:
        if self.game.goal > 1:
            return points(at.state.points[seat])
        return _("{count} of 12 hits", count=at.state.sides[seat][MARKER])

    def plate(self, at: Moment[State], seat: int) -> str:
        if self.game.goal == 1:
            return self.standing(at, seat)
        hits = _.plural("{n} hit", "{n} hits", at.state.sides[seat][MARKER])
        return _(
            "{points} of {goal} · {hits}",
            points=at.state.points[seat],
            goal=self.game.goal,
            hits=hits,
        )


class BackgammonWords(PuffWords):
    usual = "modern"
    game: Backgammon

    def presets(self) -> Mapping[str, Label]:
        return {
            "modern": as_usual(_("Either die first, a double is four moves, and gammons count.")),
            "book": by_the_book(
                _("As in Puff: the lower die first, and a double’s underside is played too.")
            ),
        }

    def house_rules(self) -> Mapping[str, Label]:
        return {
            "cube": Label(
                _("Doubling cube"), _("Before a throw you may offer to play for twice as much.")
            ),
            "match_to": _match_label(),
            "auto_bear_off": Label(
                _("Bear off automatically"), _("Once all your men are home and none can be hit.")
            ),
        }

    def reminders(self) -> list[str]:
        if not self.game.modern:
            return [_("Two men close a point"), *_rules_of_puff()]
        return [
            _("Two men close a point"),
            _("A double is four moves"),
            _("All men home, then bear off"),
        ]

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case events.Doubled(value=value):
                return _("{name} doubles to {value}", name=name, value=value)
            case events.Took():
                return _("{name} takes the double", name=name)
            case events.Dropped() | events.Conceded():
                return _("{name} gives up this game", name=name)
            case events.Opened(high=high, low=low):
                return _(
                    "{name} wins the opening throw, {high} to {low}", name=name, high=high, low=low
                )
        return super().tell(event, at)

    def concessions(self, at: Moment[State], seats: Iterable[int]) -> Mapping[str, str]:
        """Offer to concede only the most that can still be lost, so that it never saves a point."""
        if self.game.match_to == 1:
            return {}
        most = {seat: self.game.most_to_lose(at.state, seat) for seat in seats}
        return {
            concede(seat, times): _(
                "{name} gives up this game, which costs {points}",
                name=at.name(seat),
                points=points(times * at.state.cube.value),
            )
            for seat, times in most.items()
        }

    def autopilot(self, at: Moment[State]) -> str:
        waits = at.over or at.legal or at.may_throw or at.own_dice or at.unconfirmed is not None
        if waits or at.players[at.turn].bot or not self.game.bears_off_itself(at.state):
            return ""
        return _("Nothing can be hit any more, so your men bear off by themselves")

    def opening(self, at: Moment[State]) -> str:
        if at.own_dice and self.game.throws_to_open(at.state):
            return _("The lot says that {name} opens.", name=at.name(at.turn))
        opened = of_this_throw(at, events.Opened)
        if opened and at.state.thrown and not at.state.thrown.played:
            return f"{self.tell(opened[0], at)}."
        return ""

    def victory(self, at: Moment[State]) -> str:
        won = at.latest(events.Won)
        if won is None or (self.game.match_to == 1 and won.times * won.cube == 1):
            if conceded := at.latest(events.Conceded):
                return f"{self.tell(conceded, at)}."
            dropped = at.latest(events.Dropped)
            return _("The double was refused.") if dropped else super().victory(at)
        worth = points(won.times * won.cube)
        if won.times > 1 < won.cube:
            worth = f"{won.times} × {won.cube} = {worth}"
        line = _("{name} wins {points}", name=at.name(won.seat), points=worth) + "."
        return {2: _("A gammon!") + " ", 3: _("A backgammon!") + " "}.get(won.times, "") + line

    def restart(self, at: Moment[State]) -> str:
        if self.game.cube and at.state.cube.crawford:
            return self.victory(at) + " " + _("Now one game without the cube.")
        return self.victory(at)

    def standing(self, at: Moment[State], seat: int) -> str:
        if self.game.match_to == 1 and not at.state.points[seat]:
            return super().standing(at, seat)
        return points(at.state.points[seat])

    def plate(self, at: Moment[State], seat: int) -> str:
        if self.game.match_to == 1:
            return super().plate(at, seat)
        return _(
            "{points} of {goal} · {pips} to go",
            points=at.state.points[seat],
            goal=self.game.match_to,
            pips=pips(at.state.sides[seat]),
        )
