"""What is said at the Birds' Wedding."""

from collections.abc import Mapping
from typing import NamedTuple

from truhla.core.events import Event
from truhla.games.track.rules.bird_wedding import (
    FORFEITS,
    SONG,
    BirdWedding,
    Forfeit,
    Paid,
    TookPot,
    Wedding,
)
from truhla.games.track.rules.running import Ran, Sent, Skipped, Stopped
from truhla.games.track.scenes.running import sentences, since_the_throw
from truhla.games.track.scenes.throwing import tap_the_die
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Label, Words, left_in_the_pot
from truhla.text import Texts

_ = Texts(__name__)


class Glade(NamedTuple):
    story: str
    task: str


def glades() -> dict[int, Glade]:
    return {
        5: Glade(_("The wedding goes into the register"), _("Pay one chip into the nest")),
        10: Glade(_("The blackbird is the bride"), _("Sing her a song!")),
        17: Glade(_("The lark leads the procession"), _("Wait until everyone has caught up")),
        22: Glade(_("The capercaillie is the parson"), _("Stomp round the table three times!")),
        24: Glade(_("The bells are ringing"), _("Everyone gives your nose a gentle tug!")),
        27: Glade(_("The woodpecker cooks worm soup"), _("Crawl on the floor like a worm!")),
        31: Glade(_("The geese and ducks are the band"), _("Whistle a tune!")),
        36: Glade(_("The peacock opens the dancing"), _("Dance on to 39")),
        40: Glade(_("The goldfinch makes everyone laugh"), _("Tell a joke!")),
        44: Glade(_("The hoopoe brings a bouquet"), _("Go back to 29 for more flowers")),
        48: Glade(_("The eagle owl closes the shutters"), _("Tiptoe back to 41")),
        50: Glade(_("The cockerel crows good night"), _("The first here takes the whole nest")),
    }


class BirdWeddingWords(Words[BirdWedding, Wedding]):
    def house_rules(self) -> Mapping[str, Label]:
        return {
            "forfeits": Label(_("Forfeits"), _("Singing, stomping, crawling and telling jokes.")),
            "chips": Label(_("Chips each")),
        }

    def tell(self, event: Event, at: Moment[Wedding]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Ran(end=end):
                return _("{name} hops to space {n}", name=name, n=end)
            case Forfeit(done=True):
                return _("{name} does the forfeit", name=name)
            case Forfeit(field=field) if field != SONG:
                return _("{name} does not do the forfeit", name=name)
            case TookPot(chips=0):
                return _("The nest is empty")
            case TookPot(chips=chips):
                return _.plural(
                    "{name} takes {n} chip from the nest",
                    "{name} takes {n} chips from the nest",
                    chips,
                    name=name,
                )
        return self.news(event, at) or super().tell(event, at)

    def news(self, event: Event, at: Moment[Wedding]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Sent(start=start, end=end) if end > start:
                return _("{name} dances on to {n} with the peacock", name=name, n=end)
            case Sent(end=end):
                return _("{name} must go back to {n}", name=name, n=end)
            case Stopped() | Skipped(waits=True):
                return _("{name} waits for the procession", name=name)
            case Skipped():
                return _("{name} misses a turn", name=name)
            case Forfeit(field=field, done=False) if field == SONG:
                return _("{name} does not sing, and misses two turns", name=name)
            case Paid():
                return _("{name} pays a chip into the nest", name=name)
        return None

    def outcome(self, at: Moment[Wedding]) -> str:
        took = at.latest(TookPot)
        return sentences(glades()[50].story, self.tell(took, at) if took else None) + "."

    def remainder(self, at: Moment[Wedding]) -> str:
        return left_in_the_pot(at.state.pot)

    def standing(self, at: Moment[Wedding], seat: int) -> str:
        field, chips = at.state.pawns[seat].field, at.state.chips[seat]
        return _.plural("space {field} · {n} chip", "space {field} · {n} chips", chips, field=field)

    def advice(self, at: Moment[Wedding]) -> tuple[str, str]:
        state = at.state
        if state.owes_forfeit:
            return _("A forfeit for {name}", name=at.name(at.turn)), glades()[state.field].task
        if state.die:
            return whose_turn(at), f"{state.field} + {state.die} = {state.field + state.die}"
        news = next(filter(None, (self.news(it, at) for it in since_the_throw(at))), None)
        return whose_turn(at), sentences(news, tap_the_die(at))

    def about(self, field: int) -> str:
        """What a tap on a glade tells."""
        story, task = glades()[field]
        return story if field in FORFEITS and not self.game.forfeits else sentences(story, task)

    def way_out(self, state: Wedding) -> str:
        if state.field == SONG:
            return _("Miss two turns instead")
        return _("Pay a chip instead") if state.chips[state.turn] else _("I cannot whistle")

    def robots_turn(self, field: int) -> str:
        """How a bot does the forfeit."""
        return {
            10: _("“La la la, beep beep!”"),
            22: _("“Clank, clank, clank!”"),
            24: _("“Honk!”"),
            27: _("“Wriggle, squeak, wriggle!”"),
            31: _("“Tweedle-dee-dee!”"),
            40: _("“Why do birds fly south? It is too far to walk!”"),
        }[field]
