"""Trains the network of modern backgammon by self-play, from random weights.

Many games advance in step. Each plays the ending that the network likes best, and the network
learns to foresee its own later opinion, TD(λ). A board is the mover's side and the other's.
"""

from argparse import ArgumentParser
from itertools import pairwise
from pathlib import Path
from time import process_time
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from truhla.games.backgammon.bots import network
from truhla.games.backgammon.bots.features import SIZES, Features, extra_inputs
from truhla.games.backgammon.bots.network import LAYERS, PLACES, UNIT, UNITS, WEIGHTS
from truhla.games.backgammon.rules.backgammon import Backgammon
from truhla.games.backgammon.rules.board import BAR, HOME, MEN, OFF

Array: TypeAlias = NDArray[Any]

SEED = 27
ROUNDS = 1000
GAMES, TURNS = 256, 32
"""A round is so many turns of so many games, and then a lesson."""
MEMORY, BATCHES, BATCH = 16, 64, 512
"""A lesson is so many batches of positions, drawn from so many latest rounds."""
RATE, TRACE = (2e-3, 4e-5), (0.7, 0.3)
"""Adam's step and λ, at the start and at the end."""
AIM = np.array([1, 0.25, -0.25], np.float32)
"""What a win, a gammon won and a gammon lost are worth: between a single game and a long match."""

WIDTH = 32
"""A side is padded, so that a set of its places packs into one word."""
OPENING = np.array([list(Backgammon.opening.ljust(WIDTH, b"\0"))] * 2, np.uint8)
_UNITS = np.array(UNITS, np.float32)
_SIZES = np.array(SIZES, np.float32)[:, None]
_PIPS = np.arange(WIDTH, dtype=np.float32)


def own(places: Array) -> Array:
    """Sets of places as bits, in the side's own numbering."""
    return np.packbits(places, bitorder="little").view("<i4").reshape(-1, 2)


def facing(places: Array) -> Array:
    """The other side's points as bits, in each side's numbering."""
    mirrored = np.packbits(places).view(">u4") >> WIDTH - 1 - BAR
    return np.asarray(mirrored & (1 << BAR) - 2, np.int32).reshape(-1, 2)[:, ::-1]


def rearmost(men: Array) -> Array:
    return np.asarray(np.frexp(men)[1] - 1)


def starts(boards: Array, die: Array) -> Array:
    """The places from which each mover can play its die, as bits."""
    men, closed = own(boards > 0)[:, 0] & ~1, facing(boards > 1)[:, 0]
    rear = rearmost(men | 1)
    movers = np.where(rear == BAR, 1 << BAR, men)
    bearing = np.where(rear <= HOME, men & 1 << np.minimum(die, rear), 0)
    return np.asarray(movers & ~(closed << die) & -(2 << die) | bearing, "<i4")


def endings(boards: Array, dice: Array) -> tuple[Array, Array]:
    """The boards on which the throws can end, and whose game each is, in the order of games.

    Both orders of the dice are tried, and men move rearmost first, so few endings come twice.
    """
    double = dice[:, 0] == dice[:, 1]
    game = np.concatenate([np.arange(len(boards)), np.flatnonzero(~double)])
    die = np.concatenate([dice[:, 0], dice[~double, 1]])
    boards, last, used = boards[game], np.full_like(die, BAR), np.zeros_like(die)
    ended = []
    for number in range(4):
        bits = starts(boards, die) & (2 << last) - 1
        if number == 2:
            bits *= double[game]
        stuck = bits == 0
        ended.append((boards[stuck], game[stuck], used[stuck]))
        places = np.unpackbits(bits.view(np.uint8), bitorder="little").view(bool)
        row, last = np.divmod(np.flatnonzero(places).astype(np.int32), WIDTH)
        boards, game, die = boards[row], game[row], die[row]
        _step(boards, last, np.maximum(OFF, last - die))
        used, die = used[row] + die, dice[game, 0] + dice[game, 1] - die
    boards, game, used = map(np.concatenate, zip(*ended, (boards, game, used), strict=True))
    most = np.zeros(len(dice), used.dtype)
    np.maximum.at(most, game, used)
    legal = np.flatnonzero(used == most[game])
    legal = legal[np.argsort(game[legal], kind="stable")]
    return boards[legal], game[legal]


def _step(boards: Array, start: Array, end: Array) -> None:
    row = np.arange(len(boards))
    boards[row, 0, start] -= 1
    boards[row, 0, end] += 1
    hit = np.flatnonzero((end != OFF) & (boards[row, 1, BAR - end] == 1))
    boards[hit, 1, BAR - end[hit]] = 0
    boards[hit, 1, BAR] += 1


def inputs(boards: Array) -> Array:
    men, pips = own(boards > 0), (boards.reshape(-1, WIDTH) @ _PIPS).reshape(-1, 2)
    views = men & ~1, facing(boards == 1), facing(boards > 1), boards[..., BAR], rearmost(men), pips
    both: list[Any] = [[it[:, side].astype(np.int32) for it in views] for side in (0, 1)]
    told = np.array(extra_inputs(Features(*both[0]), Features(*both[1])), np.float32) / _SIZES
    counted = _UNITS.take(boards[..., :PLACES], axis=0).reshape(len(boards), -1)
    return np.concatenate([counted, told.T], axis=1)


class Learner:
    """Gives the side that has just moved its chances to win, to win a gammon and to lose one."""

    def __init__(self, random: np.random.Generator) -> None:
        self.layers = [
            np.vstack([random.normal(0, wide**-0.5, (wide, narrow)), np.zeros(narrow)]).astype("f")
            for wide, narrow in pairwise(LAYERS)
        ]
        """The last row of each is its bias."""
        self.moments = [np.zeros((2, *it.shape), np.float32) for it in self.layers]
        self.steps = 0

    def signals(self, given: Array) -> list[Array]:
        """What enters each layer, and then the chances."""
        signals = [given]
        for layer in self.layers:
            sums = signals[-1] @ layer[:-1]
            sums += layer[-1]
            if layer is self.layers[-1]:
                signals.append((1 + np.tanh(sums / 2)) / 2)
            else:
                signals.append(np.maximum(sums, 0, out=sums))
        return signals

    def learn(self, given: Array, wanted: Array, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        *signals, chances = self.signals(given)
        error = (chances - wanted) / len(given)
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5
        for number in reversed(range(len(self.layers))):
            layer, signal, (mean, square) = (
                self.layers[number],
                signals[number],
                self.moments[number],
            )
            slope = np.vstack([signal.T @ error, error.sum(axis=0)])
            if number:
                error = error @ layer[:-1].T * (signal > 0)
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)

    def weights(self) -> bytes:
        """As `Network` reads them, with the sizes of the signs folded in."""
        first, *others = (it.astype(float) for it in self.layers)
        first[-1 - len(SIZES) : -1] /= _SIZES
        whole = np.concatenate([it.ravel() for it in (first, *others)]) * UNIT
        return bytes(whole.round().astype("<i4").tobytes())


def turn(learner: Learner, boards: Array, dice: Array) -> tuple[Array, Array, Array]:
    """The best ending of each game, its inputs and its chances."""
    after, game = endings(boards, dice)
    given = inputs(after)
    chances = learner.signals(given)[-1]
    chances[:, 1] *= after[:, 1, OFF] == 0
    chances[:, 2] *= after[:, 0, OFF] == 0
    won = np.flatnonzero(after[:, 0, OFF] == MEN)
    chances[won, 0], chances[won, 1] = 1, after[won, 1, OFF] == 0
    worth, games = chances @ AIM, np.arange(len(boards))
    tops = np.flatnonzero(worth == np.maximum.reduceat(worth, game.searchsorted(games))[game])
    best = tops[game[tops].searchsorted(games)]
    return after[best], given[best], chances[best]


def targets(chances: Array, over: Array, trace: float) -> Array:
    """The λ-returns, by turn and game. The last turn has nothing later to learn from."""
    wanted = chances.copy()
    for now in reversed(range(len(chances) - 1)):
        win, gammon, lost_gammon = (trace * wanted[now + 1] + (1 - trace) * chances[now + 1]).T
        going = ~over[now]
        wanted[now, going] = np.stack([1 - win, lost_gammon, gammon], axis=1)[going]
    return wanted[:-1]


def train(rounds: int, out: Path) -> None:
    random = np.random.default_rng(SEED)
    learner, boards, games = Learner(random), np.stack([OPENING] * GAMES), 0
    size = GAMES * (TURNS - 1)
    seen, wanted = (np.zeros((MEMORY * size, it), np.float32) for it in (LAYERS[0], LAYERS[-1]))
    for number in range(rounds):
        played = []
        for _ in range(TURNS):
            after, given, chances = turn(learner, boards, random.integers(1, 7, (GAMES, 2), "i"))
            over = after[:, 0, OFF] == MEN
            boards = np.where(over[:, None, None], OPENING, after[:, ::-1])
            played.append((given, chances, over))
        given, chances, over = map(np.stack, zip(*played, strict=True))
        games += int(over.sum())
        done, at = number / rounds, number % MEMORY * size
        trace = TRACE[0] + (TRACE[1] - TRACE[0]) * done
        seen[at : at + size] = given[:-1].reshape(size, -1)
        wanted[at : at + size] = targets(chances, over, trace).reshape(size, -1)
        rate = RATE[0] * (RATE[1] / RATE[0]) ** (done * done)
        for batch in random.integers(min(number + 1, MEMORY) * size, size=(BATCHES, BATCH)):
            learner.learn(seen[batch], wanted[batch], rate)
        if (number + 1) % 100 == 0 or number + 1 == rounds:
            out.write_bytes(learner.weights())
            print(f"round {number + 1}: {games} games, {process_time():.0f} s", flush=True)


def main() -> None:
    parser = ArgumentParser(prog="python dev.py make backgammon", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"(default: {ROUNDS})")
    own = Path(network.__file__).with_name(WEIGHTS)
    parser.add_argument("--out", type=Path, default=own, help="(default: the bot's own file)")
    asked = parser.parse_args()
    train(asked.rounds, asked.out)


if __name__ == "__main__":
    main()
