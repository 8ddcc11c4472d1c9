"""What the four games with a bank share: the banker's key, choosing a stake, and their words."""

from collections.abc import Iterator
from typing import Any, TypeVar

from truhla.core.events import Event
from truhla.games.dice.common.rules.paying import POT, Staked
from truhla.games.dice.common.scenes.keys import key_boxes
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.stakes.rules.against_the_bank import AgainstTheBank
from truhla.games.dice.stakes.rules.betting import Banking, StakeSet
from truhla.scenes.art import art
from truhla.scenes.geometry import Box
from truhla.scenes.palette import GOLD, HIGHLIGHT, darker
from truhla.scenes.props.chips import COUNTER, counter
from truhla.scenes.shapes import Shape, circle, group, linear, path
from truhla.scenes.taps import Play, Say
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=Banking[Any])


@art(36, 36)
def bank_key() -> Iterator[Shape]:
    brass = linear((-6, -18), (6, 18), "#ffe9a3", HIGHLIGHT, GOLD)
    shank = path("M-2.2-5h4.4V9H9v3.5H5v2.5h4V19H-2.2Z", brass, shadow=1.5)
    bow = circle((0, -11), 6.5, stroke=brass, width=4.4, shadow=1.5)
    yield group([shank, bow, path("M-4-2h8", stroke=darker(GOLD, 0.2), width=2.2)], turn=-40)


class BankingTable(PayingTable[G]):
    has_choices = True
    more_at_places = True

    def tray(self, board: PayingBoard) -> Box:
        """Offers the stakes, if one is to be chosen. Returns the room that is left for the dice."""
        at, scene, layout = board.at, board.scene, board.layout
        stakes = sorted(int(it.split()[1]) for it in at.legal if it.startswith("stake "))
        if not stakes:
            return layout.tray
        colour = at.players[at.turn].colour
        for chips, cell in zip(stakes, key_boxes(layout.keys, len(stakes)), strict=True):
            key, scale = f"stake-{chips}", cell.width * 0.94 / COUNTER
            chip = counter(colour, str(chips))
            scene.put(f"{key}-{len(at.log)}", chip, cell.centre, scale, layer=5, glow=True)
            scene.target(key, cell, _("Stake {n}", n=chips), Play(f"stake {chips}"))
        scene.zone(scene.box, Say(_("Tap a chip to choose your stake")))
        return layout.tray.cut_bottom(layout.keys.height)[1]


class BankingWords(PayingWords[G]):
    def headline(self, at: Now) -> str:
        if at.turn == at.state.seat:
            return _("{name} holds the bank", name=at.name(at.turn))
        return _("{name} to bet", name=at.name(at.turn))

    def progress(self, at: Now) -> str:
        game, state = self.game, at.state
        if game.laps > 1:
            return _("Round {n} of {all}", n=state.round, all=game.laps)
        played = state.shared.played + 1
        return _("This bank: game {n} of {all}", n=game.run if at.over else played, all=game.run)

    def tell(self, event: Event, at: Now) -> str | None:
        if isinstance(event, StakeSet):
            return _("{name} stakes {n}", name=at.name(event.seat), n=event.chips)
        each_sets = isinstance(self.game, AgainstTheBank)
        if (
            isinstance(event, Staked)
            and event.payee == POT
            and (each_sets or event.payer == event.seat)
        ):
            return None  # it has just been told, as it was set
        return super().tell(event, at)
