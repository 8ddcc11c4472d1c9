"""Two games that differ only in hidden cards look, read and are played the same."""

import pytest

import truhla
from support.card_table import dealing, drawn, log, plays, shuffle
from support.playing import played
from truhla.scenes.frame import Framer

DEAL = dealing(
    "7s 10s 7h Qh 7d 8d 7c 8c",
    "8s Ks 8h 10h 9d 10d 9c 10c",
    "9s Js Qs As 9h Jh Jd Qd",
    "Ah Kh Kd Ad Jc Qc Kc Ac",
)
TRICK = plays("10s 8s 9s Jc")
STAKED = ("stake 2", shuffle("10c 9h 8s Kd"), "draw")


def exchanged(action, one, other):
    return " ".join({one: other, other: one}.get(word, word) for word in action.split())


def outward(match, viewer):
    scene = drawn(match, viewer, since=match.length - 1)
    levels = ("easy", "medium", "hard", "master") if match.actor == viewer else ()
    choices = [truhla.choose(match, level, nodes=1500, seed=1) for level in levels]
    ranks = match.scores, match.game.standings(match.state), match.game.side(0)
    seen = Framer().frame(scene), scene.status, scene.descriptions, log(match, viewer)
    return match.view(viewer), seen, choices, ranks


@pytest.mark.parametrize(
    ("game", "players", "actions", "cards", "viewer"),
    [
        ("card-dice", 2, [shuffle("9s Ac Kd Qd"), "roll 4 5"], "Kd Qd", 0),
        ("colour-or-rank", 2, [shuffle(""), "guess 1 red", "guess 1 A"], "10h Ac", 0),
        ("mau-mau", 2, [shuffle("7h 7s 8h 8s 9h 9s 10h 10s Jh Js Ah")], "7s Ac", 0),
        ("last-trick", 4, [DEAL, *TRICK], "9h Ad", 0),
        ("ace-ten-of-hearts", 4, [DEAL, *TRICK], "Ah 9h", 0),
        ("ace-ten-of-hearts", 4, [DEAL, *TRICK], "Ah 8h", 0),
        ("ace-ten-of-hearts", 4, [DEAL, *TRICK[:1]], "Ah 9h", 1),
        ("seventeen-and-four", 2, STAKED, "9h Ac", 1),
        ("seventeen-and-four", 2, [*STAKED, "stop", "draw"], "8s Jc", 0),
    ],
)
@pytest.mark.parametrize("onlooker", [False, True])
def test_exchanging_hidden_cards_changes_nothing(game, players, actions, cards, viewer, onlooker):
    others = [exchanged(it, *cards.split()) if "shuffle" in it else it for it in actions]
    one, other = played(game, *actions, players=players), played(game, *others, players=players)
    viewer = None if onlooker else viewer
    assert one.state != other.state
    assert outward(one, viewer) == outward(other, viewer)
