"""A position that is being set up: what is stored of it, and what the rules make of that."""

from contextlib import suppress

from truhla.app.setup.house_rules import HouseRules
from truhla.app.storage.positions import Position
from truhla.app.storage.records import Ruleset
from truhla.core.refusal import Refused
from truhla.match import Match
from truhla.scenes.study import Arrangement
from truhla.text import Texts, explain

_ = Texts(__name__)


class Draft:
    """Make a new one after a change."""

    def __init__(self, tile: str, stored: Position) -> None:
        self.stored = stored
        self.house = house = HouseRules.read(tile, stored.rules) or HouseRules.usual(tile)
        study = house.entry.study(house.game)
        assert study is not None
        self.study = study
        self.arrangement = study.tidied(Arrangement(stored.pieces, stored.settings))
        self.text = study.position(self.arrangement)
        if stored.text:
            with suppress(Refused):
                self.arrangement, self.text = self.read(stored.text), stored.text

    def match(self, position: str) -> Match:
        """Raises Refused. What a position says of the options, such as a match's length, counts."""
        rules = self.house.rules
        options = {**rules.options, **self.house.game.notation.options_in(position)}
        return Match(self.house.entry.id, None, rules.preset, options, position=position)

    def read(self, position: str) -> Arrangement:
        """Raises Refused."""
        match = self.match(position)
        study = match.entry.study(match.game) or self.study
        return self.study.tidied(study.arrangement(match.state))

    @property
    def start(self) -> Arrangement:
        return self.study.arrangement(self.house.game.start())

    @property
    def house_rules(self) -> list[str]:
        """In words, those that the position itself does not settle."""
        rules, settled = self.house.rules, self.house.game.notation.options_in(self._sample)
        rest = {name: it for name, it in rules.options.items() if name not in settled}
        return HouseRules(self.house.tile.id, Ruleset(rules.preset, rest)).changes()

    @property
    def _sample(self) -> str:
        return self.study.position(self.study.tidied(self.start))

    @property
    def objection(self) -> str:
        """Why no game can begin here. Empty if one can."""
        try:
            match = self.match(self.text)
        except Refused as error:
            return explain(error.reason)
        return _("In this position the game is already over") if match.actor is None else ""

    def arranged(self, arrangement: Arrangement) -> Position:
        return Position(self.house.rules, "", dict(arrangement.pieces), dict(arrangement.settings))

    def under(self, rules: Ruleset) -> Position:
        """A pasted text is read anew, as other rules may number the board otherwise."""
        pieces, settings = self.arrangement
        return Position(rules, self.stored.text, dict(pieces), dict(settings))
