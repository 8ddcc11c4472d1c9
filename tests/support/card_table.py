"""Stacked packs, and a card table as one seat sees it."""

from truhla.games.cards.rules.pack import PACK
from truhla.scenes.moment import Moment, Player
from truhla.scenes.scene import Scene

PHONE = (390, 780)
NAMES = ("Eva", "Kuba", "Babička", "Pepa", "Děda")


def moment(match, viewer=0, since=None, **more):
    since = match.length if since is None else since
    view = match.view(viewer)
    return Moment(
        state=view.state,
        before=match.game.view(match.state_after(since), viewer),
        events=match.events_since(since, viewer),
        log=view.events,
        players=tuple(Player(NAMES[seat], seat, seat) for seat in range(match.players)),
        viewer=viewer,
        actor=match.actor,
        turn=match.turn,
        winners=match.winners,
        legal=tuple(match.legal()) if match.actor == viewer else (),
        may_throw=False,
        throws=0,
        **more,
    )


def drawn(match, viewer=0, size=PHONE, since=None, **more):
    scene = Scene(*size)
    match.entry.table(match.game).draw(scene, moment(match, viewer, since, **more))
    return scene


def log(match, viewer=0):
    at, words = moment(match, viewer), match.entry.table.words(match.game)
    return [line for event in at.log if (line := words.tell(event, at))]


def shuffle(top):
    """These cards, and then the rest of the pack from 7h up."""
    return " ".join(["shuffle", *top.split(), *(card for card in PACK if card not in top.split())])


def dealing(*hands):
    """The shuffle that deals these hands, the leader's first."""
    rounds = zip(*(hand.split() for hand in hands), strict=True)
    return " ".join(["shuffle", *(card for cards in rounds for card in cards)])


def plays(cards):
    return [f"play {card}" for card in cards.split()]


def go(match, *actions):
    for action in actions:
        match.play(action)
    return match
