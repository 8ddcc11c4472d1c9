"""What a position in Mill is worth, in hundredths of a man, by weights from self-play."""

from collections.abc import Callable
from struct import Struct

from truhla.bots.endings import DRAWN, LOST, WON
from truhla.bots.packed import SURE
from truhla.bots.search import DELAY, WIN
from truhla.bots.tables import Memo, lanes, patterns, table
from truhla.games.board.mill.bots.endings import entry
from truhla.games.board.mill.bots.layout import (
    COUNTS,
    EDGE_RING_AT,
    HELD_AT,
    MATERIAL_AT,
    MIDDLE_RING_AT,
    MOST_ROOM,
    PHASE,
    RINGS,
    ROOM_AT,
    SIDES,
    THREATS,
    THREATS_AT,
    phase,
)
from truhla.games.board.mill.bots.positions import HAND, HAND_BITS, TURN
from truhla.games.board.mill.bots.rings import BOARD, SIZE, lines
from truhla.games.board.mill.rules.mill import FEWEST, Mill

_WINDOWS = Struct(f"<{len(SIDES) + len(RINGS)}H")
_STARTS = lanes([0] * len(SIDES) + [EDGE_RING_AT, MIDDLE_RING_AT, EDGE_RING_AT])
_COUNT_AT = 1 + 2 * HAND_BITS
"""Where the counts of men on the board begin in a stage's key, above the turn and the hands."""
_ROOM = [ROOM_AT + min(it, MOST_ROOM) * (MOST_ROOM + 1) for it in range(SIZE)]
_ITS_ROOM = [min(it, MOST_ROOM) for it in range(SIZE)]

_find = patterns(SIDES + RINGS)
_SHAPES = Memo(lambda men: (*lines(men), _find(men), men.bit_count() << _COUNT_AT))
_WEIGHTS = Memo(lambda nth: table(__package__, "weights").weights(nth * PHASE, PHASE))

Stage = tuple[int, tuple[int, ...], bool, bool, int, int]
"""The material's worth, the phase's weights, whether the mover and the other can go to any point,
and how many men each has."""


def _stages(flying: bool) -> Memo[Stage]:
    def stage(key: int) -> Stage:
        hand, its_hand, men, its_men = (key >> 1 + HAND_BITS * it & HAND for it in range(4))
        if key & 1:
            hand, its_hand = its_hand, hand
        men, its_men, held = men + hand, its_men + its_hand, hand + its_hand
        weights = _WEIGHTS[phase(men, its_men, held, flying)]
        worth = weights[MATERIAL_AT + men * COUNTS + its_men] + weights[HELD_AT + held]
        anywhere = bool(hand) or (flying and men == FEWEST)
        return (
            worth,
            weights,
            anywhere,
            bool(its_hand) or (flying and its_men == FEWEST),
            men,
            its_men,
        )

    return Memo(stage)


_STAGES = _stages(flying=False), _stages(flying=True)


def settling(game: Mill, *, endings: bool) -> Callable[[int, int, int, int], int]:
    """A kernel's `settle`. It plays out no exchange, since the weights know what a threat is."""
    stages, take_from_mills = _STAGES[game.flying], game.take_from_mills
    unpack: Callable[[bytes], tuple[int, ...]] = _WINDOWS.unpack
    size = _WINDOWS.size

    def settle(position: int, _alpha: int, _beta: int, ply: int) -> int:
        mine, theirs = position & BOARD, position >> SIZE & BOARD
        empty = BOARD ^ mine ^ theirs
        if position & TURN:
            mine, theirs = theirs, mine
        reach, _, gaps, ready, swings, own, count = _SHAPES[mine]
        its_reach, safe, its_gaps, its_ready, its_swings, other, its_count = _SHAPES[theirs]
        stage = stages[position >> 2 * SIZE | count | its_count << HAND_BITS]
        worth, weights, anywhere, its_anywhere, men, its_men = stage
        reach &= empty
        if men < FEWEST or not (reach or anywhere):
            return ply * DELAY - WIN
        ready = (gaps if anywhere else ready) & empty
        if its_men == FEWEST:
            if ready and (theirs if take_from_mills else theirs ^ safe):
                return WIN - (ply + 1) * DELAY
            if endings and men == FEWEST and position < 2 * TURN:
                found = entry(game, mine, theirs)
                return 0 if found == DRAWN else SURE if found == WON else found - LOST - SURE
        its_ready = (its_gaps if its_anywhere else its_ready) & empty
        threats = THREATS_AT
        if ready:
            threats += THREATS * ((2 if ready & ready - 1 else 1) + (3 if swings & empty else 0))
        if its_ready:
            threats += (2 if its_ready & its_ready - 1 else 1) + (3 if its_swings & empty else 0)
        room = _ROOM[reach.bit_count()] + _ITS_ROOM[(its_reach & empty).bit_count()]
        a, b, c, d, e, f, g = unpack((_STARTS + own + other + other).to_bytes(size, "little"))
        worth += weights[a] + weights[b] + weights[c] + weights[d] + weights[e] + weights[f]
        return worth + weights[g] + weights[room] + weights[threats]

    return settle
