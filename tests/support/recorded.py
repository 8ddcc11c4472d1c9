"""What independent engines say about the board games. See cases/README.md."""

import json
from pathlib import Path

from support.playing import played
from truhla.core.events import ignore

CASES = Path(__file__).parents[1] / "cases"
PERFT = json.loads((CASES / "perft.json").read_text("utf-8"))


def replay_cases(file, game, preset):
    """Check the legal actions and the winner of every recorded game, and count the games."""
    lines = (CASES / f"{file}.jsonl").read_text("utf-8").splitlines()
    for case in map(json.loads, lines):
        match = played(game, preset=preset)
        for action, legal in zip(case["moves"], case["legal"], strict=True):
            assert match.legal() == sorted(legal)
            match.play(action)
        assert match.winners == ((case["winner"],) if "winner" in case else ())
    return len(lines)


def openings(game, preset, longest):
    """The number of action sequences of each length from the start."""
    rules, counts = played(game, preset=preset).game, [0] * longest

    def walk(state, length):
        actions = rules.legal(state)
        counts[length] += len(actions)
        for action in actions if length + 1 < longest else ():
            walk(rules.play(state, action, ignore), length + 1)

    walk(rules.start(), 0)
    return counts
