"""What is said in the games of pure throws."""

from collections.abc import Iterable, Mapping

from truhla.core.events import Event
from truhla.core.options import Value
from truhla.games.dice.common.rules.rounds import Scored, TurnEnded
from truhla.games.dice.common.scenes.round_words import RoundWords
from truhla.games.dice.throws.rules.adding import Paid, Twins
from truhla.games.dice.throws.rules.contests import Covered, CrissCross, JulieJumps
from truhla.games.dice.throws.rules.forbidden_faces import Named
from truhla.games.dice.throws.rules.quests import PlayedAgain
from truhla.games.dice.throws.rules.three_thousand import ThreeThousand
from truhla.games.dice.throws.rules.throwing import Contest, State, Throwing, Turn
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, count_of_chips
from truhla.text import Texts, all_of, number

_ = Texts(__name__)


class ThrowWords(RoundWords[Throwing]):
    def house_rules(self) -> Mapping[str, Label]:
        out_for: dict[Value, str] = {"game": _("The whole game"), "round": _("That round only")}
        labels = {
            "target": Label(_("Target"), _("The points that win the game.")),
            "chips": Label(_("Chips each"), _("How many each player has, to pay the winner from.")),
            "out_for": Label(_("How long a 3 puts you out"), values=out_for),
        }
        own = {name: label for name, label in labels.items() if name in self.game.options}
        return {**super().house_rules(), **own}

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Named(faces=(face,)):
                return _("The trump is {n}", n=face)
            case Named(faces=faces):
                return _("{faces} are forbidden", faces=all_of([*map(str, faces)]))
            case Covered():
                return _("{name} hides two dice under the cup", name=name)
            case PlayedAgain():
                return played_again()
            case Paid(to=to, chips=count):
                return _("{name} pays {to}: {chips}", name=name, to=at.name(to), chips=chips(count))
            case Scored(points=made) if made < 0:
                return _("{name} loses a point", name=name)
            case TurnEnded(turn=turn) if isinstance(self.game, JulieJumps):
                return f"{name}: {leap(turn)}"
            case TurnEnded(turn=turn) if isinstance(self.game, Contest):
                return f"{name}: {result(self.game, turn)}"
        return super().tell(event, at)

    def outcome(self, at: Moment[State]) -> str:
        if isinstance(self.game, ThreeThousand):
            if self.game.wins_at_once(at.state.turn):
                return _("Five alike win at once!")
            return _("First to {n}", n=self.game.target) + "."
        return _("The most doubles.") if isinstance(self.game, Twins) else super().outcome(at)

    def standing(self, at: Moment[State], seat: int) -> str:
        if isinstance(self.game, Twins):
            doubles = _.plural("{n} double", "{n} doubles", at.state.scores[seat])
            return f"{doubles}, {chips(self.game.purses(at.state)[seat])}"
        return super().standing(at, seat)


def result(game: Contest, turn: Turn) -> str:
    """A finished turn in a word or two. Ranks below 0 count throws."""
    rank = game.rank(turn)
    if rank is None:
        return out()
    return number(rank[0]) if rank[0] >= 0 else throws(-rank[0])


def sum_of(terms: Iterable[int]) -> str:
    """Such as "5 + 4 − 2 = 7"."""
    first, *others = [*terms] or [0]
    if not others:
        return number(first)
    rest = " ".join(f"{'−' if term < 0 else '+'} {number(abs(term))}" for term in others)
    return f"{number(first)} {rest} = {number(first + sum(others))}"


def leap(turn: Turn) -> str:
    (one, other), (third,) = turn.throws
    return f"({one} + {other}) × {third} = {(one + other) * third}"


def throws(count: int) -> str:
    return _.plural("{n} throw", "{n} throws", count)


chips = count_of_chips


def out() -> str:
    return _("out")


def played_again() -> str:
    return _("No 5: the round is played again")


def needs(points: int) -> str:
    return _("Needs {n} or more to lead", n=points)


def thrown(faces: Iterable[int]) -> str:
    return _("The dice show {faces}", faces=", ".join(map(str, faces)))


def nth_throw(nth: int, most: int) -> str:
    return _("throw {n} of {all}", n=nth, all=most)


def signs_remark(game: CrissCross, turn: Turn) -> str:
    if game.rank(turn) is None:
        return _("below 0, and out of the round")
    if game.is_finished(turn):
        return ""
    adds = game.signs[len(turn.throws)] == "+"
    return _("the next throw is added") if adds else _("the next throw is taken away")
