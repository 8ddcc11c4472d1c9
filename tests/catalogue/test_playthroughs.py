"""A recorded game of each preset, so that any change of the rules or the dice shows in a diff.

After a change that is meant, record them again with `--record`.
"""

import textwrap
from hashlib import sha256

import truhla
from support.families import family_of, folder_of
from support.playing import random_steps
from support.walking import every_entry


def playthrough(entry, preset):
    match = truhla.Match(entry.id, entry.players_for(preset)[:2][-1], preset, seed=7)
    course = sha256()
    for step in random_steps(match, seed=7):
        course.update(repr((step.actor, step.turn, step.legal(), step.scores)).encode())
    actions = " ".join(action.replace(" ", "_") for action in match.history)
    return [
        f"# {preset}, {match.players} players: {match.game.options}",
        *textwrap.wrap(actions, 100, break_long_words=False, break_on_hyphens=False),
        f"scores {match.scores}, winners {match.winners}",
        f"actors, legal actions and scores along the way: {course.hexdigest()[:16]}",
    ]


@every_entry
def test_the_recorded_playthrough_still_matches(entry, request):
    lines = [line for preset in entry.presets for line in playthrough(entry, preset)]
    file = folder_of(family_of(entry)) / "playthroughs" / f"{entry.id}.txt"
    if request.config.getoption("record"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == file.read_text(encoding="utf-8").splitlines()
