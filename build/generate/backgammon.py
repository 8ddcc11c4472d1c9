"""Trains the network of modern backgammon by self-play, from random weights.

Many games advance in step, and the network learns to foresee its own later opinion, TD(λ). In the
first rounds that opinion follows the one throw that was made. Later it is the mean over all 21,
which takes the luck out of it. A small second network shortlists the endings of each throw.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np

from generate._backgammon_boards import COUNTED, Array, inputs, shortlists
from truhla.games.backgammon.bots import network
from truhla.games.backgammon.bots.features import SIZES
from truhla.games.backgammon.bots.network import LAYERS, PLACES, UNIT, UNITS, WEIGHTS
from truhla.games.backgammon.rules.backgammon import Backgammon
from truhla.games.backgammon.rules.board import BAR, HOME, MEN, OFF
from truhla.games.backgammon.rules.moves import THROWS


class Phase(NamedTuple):
    rounds: int
    """A round is `TURNS` turns of many games, and then some steps of learning."""
    games: int
    all_throws: bool
    memory: int
    """How many of the latest positions it learns from."""
    batches: int
    rate: tuple[float, float]
    """Adam's step, at the start and at the end."""
    trace: tuple[float, float]
    """λ, likewise."""


SEED = 27
PHASES = (
    Phase(2500, 256, False, 200_000, 24, (2e-3, 5e-4), (0.7, 0.4)),
    Phase(2100, 48, True, 1_500_000, 36, (8e-4, 0.000563), (0.8, 0.77)),
)
POLISHING = (
    Phase(60, 64, False, 10_000, 0, (0, 0), (0, 0)),
    Phase(1300, 48, True, 1_200_000, 36, (3e-4, 3e-6), (0.75, 0.7)),
)
"""For trained weights. The first phase only teaches the small network, which is not stored."""
TURNS, BATCH = 32, 512
KEPT = 4
"""How many endings of a throw the small network passes on, besides a random one."""
STRAYING = 0.08
"""How often a random ending is played, so that the network also knows bad positions."""
POINTS = np.array([2, 1, 1, -1, -1], np.float32)
"""What each of the chances is worth, apart from a constant."""

OPENING = np.array([list(Backgammon.opening[:PLACES])] * 2, np.int8)
_THROWS = np.array(THROWS)
_SHARES = np.where(_THROWS[:, 0] == _THROWS[:, 1], 1, 2) / 36
_CHUNK = 512
"""So many positions are judged at once, which fit in the processor's cache."""


class Learner:
    """A network whose outputs are chances."""

    def __init__(self, random: np.random.Generator, widths: Sequence[int] = LAYERS) -> None:
        self.layers = [
            np.vstack([random.normal(0, wide**-0.5, (wide, narrow)), np.zeros(narrow)]).astype("f")
            for wide, narrow in pairwise(widths)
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
            layer, signal = self.layers[number], signals[number]
            mean, square = self.moments[number]
            slope = np.vstack([signal.T @ error, error.sum(axis=0)])
            slope += 1e-12  # An idle unit's moments would decay into subnormals, which are slow.
            if number:
                error = error @ layer[:-1].T * (signal > 0)
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-7)

    def read(self, weights: bytes) -> None:
        numbers = np.frombuffer(weights, "<i4") / UNIT
        for layer in self.layers:
            layer[:], numbers = numbers[: layer.size].reshape(layer.shape), numbers[layer.size :]
        self.layers[0][COUNTED:-1] *= np.array(SIZES)[:, None]

    def weights(self) -> bytes:
        """As `Network` reads them, with the sizes of the inputs folded in."""
        first, *others = (it.astype(float) for it in self.layers)
        first[COUNTED:-1] /= np.array(SIZES)[:, None]
        whole = np.concatenate([it.ravel() for it in (first, *others)]) * UNIT
        return bytes(whole.round().astype("<i4").tobytes())


def judge(learner: Learner, boards: Array) -> Array:
    """The chances of each side that has just moved, as `Network.chances` gives them."""
    parts = (boards[at : at + _CHUNK] for at in range(0, len(boards), _CHUNK))
    chances = np.concatenate([learner.signals(inputs(it))[-1] for it in parts])
    won = np.flatnonzero(boards[:, 0, OFF] == MEN)
    chances[won] = 1, 1, 0, 0, 0
    chances[won, 2] = boards[won, 1, BAR - HOME :].any(axis=1)
    chances[:, 1:3] *= boards[:, 1, OFF, None] == 0
    chances[:, 3:] *= boards[:, 0, OFF, None] == 0
    return chances


def turned(chances: Array) -> Array:
    other = chances[..., [0, 3, 4, 1, 2]]
    other[..., 0] = 1 - other[..., 0]
    return other


class Turn(NamedTuple):
    """One turn of every game."""

    expected: Array
    """The mover's chances before it, by the best ending of each throw that was tried."""
    boards: Array
    chances: Array
    """The mover's, on these boards."""
    strayed: Array


class Training:
    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.learner, self.small = Learner(self.random), Learner(self.random, (COUNTED, 64, 1))

    def turn(self, boards: Array, *, all_throws: bool) -> Turn:
        random, games = self.random, np.arange(len(boards))
        thrown = random.choice(len(THROWS), len(boards), p=_SHARES)
        throws = np.stack([_THROWS] * len(boards)) if all_throws else _THROWS[thrown, None]
        first, last = self.small.layers
        places = np.array(UNITS, np.float32) @ first[:-1].reshape(2, PLACES, len(UNITS[0]), -1)
        picks = random.integers(1 << 30, size=throws.shape[:2])
        after, starts = shortlists(
            boards, throws, places, first[-1], last[:-1, 0].copy(), picks, KEPT
        )
        chances, ends = judge(self.learner, after), np.append(starts[1:], len(after))
        worth = chances @ POINTS
        tops = np.flatnonzero(worth == np.maximum.reduceat(worth, starts).repeat(ends - starts))
        best = tops[tops.searchsorted(starts)]
        expected, played = chances[best], games
        if all_throws:
            expected = _SHARES @ expected.reshape(len(boards), len(THROWS), -1)
            played = games * len(THROWS) + thrown
        chosen = np.where(random.random(len(boards)) < STRAYING, ends[played] - 1, best[played])
        sample = random.integers(len(after), size=BATCH // 2)
        self.small.learn(inputs(after[sample])[:, :COUNTED], (worth[sample, None] + 2) / 6, 5e-4)
        return Turn(expected, after[chosen], chances[chosen], chosen != best[played])

    def run(self, phase: Phase, out: Path) -> None:
        boards, count = np.stack([OPENING] * phase.games), 0
        seen = np.zeros((phase.memory, *OPENING.shape), np.int8)
        wanted = np.zeros((phase.memory, LAYERS[-1]), np.float32)
        for number in range(phase.rounds):
            done, turns = number / phase.rounds, []
            for _ in range(TURNS):
                turns.append(self.turn(boards, all_throws=phase.all_throws))
                after = turns[-1].boards
                boards = np.where(after[:, :1, OFF, None] == MEN, OPENING, after[:, ::-1])
            met, learnt = targets(turns, float(np.interp(done, (0, 1), phase.trace)))
            rows = np.arange(count, count := count + len(met)) % phase.memory
            seen[rows], wanted[rows] = met, learnt
            rate = phase.rate[1] + (phase.rate[0] - phase.rate[1]) * (1 - done)
            # While there are few positions, learning each as often would only memorise them.
            pool = min(count, phase.memory)
            batches = min(phase.batches, 1 + pool // 10_000) if phase.all_throws else phase.batches
            for batch in self.random.integers(pool, size=(batches, BATCH)):
                self.learner.learn(inputs(seen[batch]), wanted[batch], rate)
            if (number + 1) % 100 == 0 or number + 1 == phase.rounds:
                out.write_bytes(self.learner.weights())
                error = (judge(self.learner, met) - learnt) @ POINTS
                note = f"{count:,} positions, off by {error.std():.4f}, {process_time():.0f} s"
                print(f"round {number + 1} of {phase.rounds}: {note}", flush=True)


def targets(turns: Sequence[Turn], trace: float) -> tuple[Array, Array]:
    """The unfinished boards that were played on from, and their λ-returns."""
    boards, wanted, surprise = [], [], np.zeros_like(turns[0].chances)
    for turn, reply in reversed(list(pairwise(turns))):
        going = turn.boards[:, 0, OFF] < MEN
        better = turned(reply.expected + trace * surprise * ~reply.strayed[:, None])
        surprise = (better - turn.chances) * going[:, None]
        boards.append(turn.boards[going])
        wanted.append(better[going].clip(0, 1))
    return np.concatenate(boards), np.concatenate(wanted)


def main() -> None:
    parser = ArgumentParser(prog="python dev.py make backgammon", description=__doc__)
    parser.add_argument("--polish", action="store_true", help="go on from the weights in --out")
    own = Path(network.__file__).with_name(WEIGHTS)
    parser.add_argument("--out", type=Path, default=own, help="(default: the bot's own file)")
    asked = parser.parse_args()
    training = Training(SEED + asked.polish)
    if asked.polish:
        training.learner.read(asked.out.read_bytes())
    for phase in POLISHING if asked.polish else PHASES:
        training.run(phase, asked.out)


if __name__ == "__main__":
    main()
