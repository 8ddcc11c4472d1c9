"""In the games with captures, each man is still in play or has been announced as taken."""

import pytest

import truhla
from support.families import family_of
from support.walking import SETUPS, positions
from truhla.games.board.common.rules.pieces import Moved
from truhla.games.board.draughts.rules.draughts import Huffed
from truhla.games.board.mill.rules.mill import Removed

IN_PLAY = {
    "board/draughts": lambda state: sum(side.bit_count() for side in state.position[:2]),
    "board/duels": lambda state: sum(side.bit_count() for side in state.sides),
    "board/mill": lambda state: sum(side.bit_count() for side in state.sides) + sum(state.hands),
}


def family(setup):
    return family_of(truhla.Match(*setup).entry)


def taken(event):
    return len(event.victims) if isinstance(event, Moved) else isinstance(event, Huffed | Removed)


@pytest.mark.parametrize("setup", [it for it in SETUPS if family(*it.values) in IN_PLAY])
def test_men_leave_the_game_only_by_being_taken(setup):
    in_play = IN_PLAY[family(setup)]
    totals = {
        in_play(match.state) + sum(map(taken, match.view(None).events))
        for match in positions(setup, 400)
    }
    assert len(totals) == 1
