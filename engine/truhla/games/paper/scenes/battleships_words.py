"""What is said at the table of Battleships."""

from collections.abc import Iterator, Mapping

from truhla.core.events import Event
from truhla.games.paper.rules.battleships import Battleships, Fired, Placed, State
from truhla.games.paper.rules.fleets import berth_name
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words, as_usual
from truhla.text import Texts

_ = Texts(__name__)


class BattleshipsWords(Words[Battleships, State]):
    def presets(self) -> Mapping[str, Label]:
        return {
            "book": as_usual(_("Ten ships on 10 × 10 squares.")),
            "quick": Label(_("Quick game"), _("Five ships on 7 × 7 squares.")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        line = _("Whoever hits a ship fires once more.")
        return {"again_after_hit": Label(_("Again after a hit"), line)}

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Placed(last=last):
                return _("{name} hides the fleet", name=name) if last else None
            case Fired(square=square, hit=False):
                return _("{name} fires at {square}: water", name=name, square=square)
            case Fired(square=square, sunk=0):
                return _("{name} fires at {square}: a hit", name=name, square=square)
            case Fired(square=square):
                return _("{name} fires at {square}: sunk!", name=name, square=square)
        return super().tell(event, at)

    def outcome(self, at: Moment[State]) -> str:
        shots = at.state.target.shots.bit_count()
        return _.plural(
            "The whole fleet sunk in {n} shot.", "The whole fleet sunk in {n} shots.", shots
        )

    def standing(self, at: Moment[State], seat: int) -> str:
        sunk, whole = self.game.scores(at.state)[seat], len(self.game.fleet)
        return _("sunk {n} of {whole}", n=sunk, whole=whole)

    def hidden(self, count: int) -> str:
        return _("hidden {n} of {whole}", n=count, whole=len(self.game.fleet))

    def how_to_hide(self, at: Moment[State], *, whole: bool) -> str:
        """An onlooker's is read aloud, so it too says what to do."""
        if at.players[at.turn].bot or at.viewer not in (None, at.turn):
            return _("A fleet is being hidden")
        if whole:
            return _("Drag a ship to move it, or tap to turn it. Then tap Ready")
        return _("Tap the sea or drag a ship onto it. Tap a ship to turn it")

    def advice(self, at: Moment[State], aimed: str) -> str:
        if aimed:
            return _("Tap {square} again to fire", square=aimed)
        read_aloud = at.players[at.turn].cannot_read and at.viewer is None
        latest, choosing = at.latest(Fired), bool(at.legal) or read_aloud
        if latest is None:
            return _("Tap a square to fire at it") if choosing else ""
        if not latest.hit:
            return _("Water. Now you fire: tap a square") if choosing else _("Water")
        if choosing and latest.seat == at.turn:
            return _("Sunk! Fire again") if latest.sunk else _("A hit! Fire again")
        return _("Sunk!") if latest.sunk else _("A hit!")

    def sheet_of(self, at: Moment[State], seat: int) -> Iterator[str]:
        """The seat's shots, and the viewer's own ships under them, for a screen reader."""
        grid, sea = self.game.grid, at.state.seas[1 - seat]
        if wounds := grid.names_of(sea.wounds):
            yield _("Hit and still afloat: {squares}.", squares=", ".join(sorted(wounds)))
        if sunk := [berth_name(grid, it) for it in sea.sunk]:
            yield _("Sunk: {berths}.", berths=", ".join(sunk))
        if misses := grid.names_of(sea.shots & ~sea.hits):
            yield _("Water: {squares}.", squares=", ".join(sorted(misses)))
        if afloat := [berth_name(grid, it) for it in sea.ships if it and not sea.has_sunk(it)]:
            yield _("Afloat, {name}: {berths}.", name=at.name(1 - seat), berths=", ".join(afloat))
