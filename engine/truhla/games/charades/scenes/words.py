"""What is said at charades."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.core.languages import LANGUAGES
from truhla.core.options import Value
from truhla.games.charades.rules.charades import FEWEST_FOR_TEAMS, Charades, Given, Mimed, State
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words
from truhla.text import Texts, conventions

_ = Texts(__name__)


def _language_names() -> dict[Value, str]:
    """A language that has no name here goes by its own."""
    named = {"cs": _("Czech"), "en": _("English")}
    return {it: named.get(it) or conventions(it).own_name for it in LANGUAGES}


class CharadesWords(Words[Charades, State]):
    def house_rules(self) -> Mapping[str, Label]:
        levels: dict[Value, str] = {
            "any": _("All sorts"),
            "easy": _("For small children"),
            "medium": _("Middling"),
            "hard": _("Hard"),
        }
        labels = {
            "level": Label(_("Words"), values=levels),
            "parts": Label(_("Parts in a word"), values={"any": _("Any number")}),
            "seconds": Label(_("Seconds for guessing")),
            "rounds": Label(_("Rounds"), _("In a round everyone mimes once.")),
            "words": Label(
                _("Who thinks them up"),
                _("It takes at least four people to write for each other."),
                {"list": _("Truhla"), "typed": _("The other team")},
                players=range(FEWEST_FOR_TEAMS, self.game.seats.stop),
            ),
            "language": Label(
                _("Language of the words"),
                values={"app": _("As the app")} | _language_names(),
            ),
        }
        return {name: label for name, label in labels.items() if name in self.game.options}

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Given(kind=kind) if kind:
                return _("{name} will mime. {kind}", name=name, kind=kind_name(kind))
            case Given():
                return _("{name} will mime", name=name)
            case Mimed(word=word):
                return (
                    f"{name}: {self.whole(word)}. {verdict(event.seconds, guessed=event.guessed)}"
                )
        return super().tell(event, at)

    def outcome(self, at: Moment[State]) -> str:
        if not at.winners:
            return _("Nothing was guessed in time.")
        if self.game.players == 2:
            return _("It took you {time} together. Can you beat it?", time=self.standing(at, 0))
        return _("The least time in all.")

    def standing(self, at: Moment[State], seat: int) -> str:
        time, timed = at.state.times[seat], at.state.timed
        if at.over and not timed[seat]:
            return _("not timed")
        if at.over and self.game.in_teams and min(timed) < max(timed):
            return _("{n} s a word", n=round(time / timed[seat]))
        return seconds(time)

    def whole(self, word: str) -> str:
        """The word or phrase, without its kind or its parts."""
        kind = self.game.kind_of(word)
        return word.removeprefix(f"{kind}: ") if kind else word.partition(" = ")[0]

    def parts(self, word: str) -> list[str]:
        listed = "" if self.game.kind_of(word) else word.partition(" = ")[2]
        return listed.split(" + ") if listed else []

    def side_name(self, at: Moment[State], seat: int) -> str:
        if self.game.in_teams:
            return _("Blues") if seat % 2 else _("Reds")
        return _("Together") if self.game.players == 2 else at.name(seat)


def seconds(count: int) -> str:
    return _("{n} s", n=count)


def verdict(count: int, *, guessed: bool) -> str:
    if guessed:
        return _("Guessed in {n} s", n=count)
    return _("Not guessed, which counts {n} s", n=count)


def kind_name(kind: str) -> str:
    return {
        "proverb": _("A proverb"),
        "song": _("A song"),
        "book": _("A book or a tale"),
        "play": _("A play"),
        "film": _("A film"),
    }[kind]
