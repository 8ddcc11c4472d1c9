"""What the variants of draughts say differently."""

from collections.abc import Mapping

from truhla.games.board.draughts.rules.draughts import End, State
from truhla.games.board.draughts.scenes.words import DraughtsWords
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, by_the_book
from truhla.text import Texts

_ = Texts(__name__)


class VariantWords(DraughtsWords):
    usual = "book"

    def presets(self) -> Mapping[str, Label]:
        return {"book": by_the_book("")}


class GiveawayWords(VariantWords):
    def outcome(self, at: Moment[State]) -> str:
        name = at.name(at.state.turn)
        if at.state.end is End.NO_PIECES:
            return _("{name} is rid of every piece.", name=name)
        if at.state.end is End.NO_MOVE:
            return _("{name} cannot move, and here that wins.", name=name)
        return super().outcome(at)

    def how_to_move(self) -> str:
        return _("Put a piece where your opponent must take it")


class ItalianWords(VariantWords):
    def presets(self) -> Mapping[str, Label]:
        return {
            "book": by_the_book(_("Kings go as far as they like.")),
            "federation": Label(
                _("As played in Italy"),
                _("Kings go one square, and strict rules choose between captures."),
            ),
        }


class FrenchWords(VariantWords):
    def house_rules(self) -> Mapping[str, Label]:
        men_capture = Label(
            _("Men capture"),
            _("Taken at its word, the book lets men capture only backwards."),
            values={"both": _("Forward and backwards"), "backward": _("Only backwards")},
        )
        return {"men_capture": men_capture, **super().house_rules()}
