"""The step between stopping the clock and scoring a word, in which a slip can be put right.

The draft holds the seconds, or "timeout". The clock stands meanwhile, and the word stays secret.
"""

from truhla.games.charades.rules.charades import Charades, State
from truhla.games.charades.scenes.keys import GREEN, big_key, small_key
from truhla.games.charades.scenes.words import verdict
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, darker
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect, text
from truhla.scenes.taps import Draft, Play
from truhla.text import Texts

_ = Texts(__name__)

GIVE_UP = Draft(("timeout",))
_STEPS = (-5, -1, 1, 5)
_GAP = 6


def stop_at(seconds: int) -> Draft:
    return Draft((str(seconds),))


def check(scene: Scene, at: Moment[State], game: Charades, stage: Box, keys: Box) -> Box:
    """Nothing that scores lies in `keys`, where the last tap was. Returns the room left there."""
    guessed = at.draft != GIVE_UP.parts
    seconds = int(at.draft[0]) if guessed else game.seconds
    panel = stage.centre.box(min(stage.width, 340), min(stage.height - 4, 220))
    line, rest = panel.cut_top(panel.height * 0.24)
    steps, scoring = rest.cut_top(rest.height * 0.4, 2 * _GAP)
    said, ink = verdict(seconds, guessed=guessed), HIGHLIGHT if guessed else PAPER
    scene.draw("check", line, [text(said, line.centre, 28, ink, font="display", fit=line.width)])
    scene.describe(said)
    for step, box in zip(_STEPS, steps.columns(len(_STEPS), _GAP), strict=True):
        _stepper(
            scene, box, step, stop_at(min(max(0, seconds + step), game.seconds)), guessed=guessed
        )
    if not guessed:
        big_key(scene, "score", scoring, _("Count it"), ACCENT, Play("timeout"))
    elif guessers := game.guessers(at.state):
        for seat, box in zip(guessers, scoring.columns(2, _GAP), strict=True):
            colour = darker(at.players[seat].colour, 0.25)
            does = Play(f"guessed {seconds} {seat}")
            big_key(scene, f"by-{seat}", box, _("Guessed by"), colour, does, at.name(seat))
    else:
        big_key(scene, "score", scoring, _("Count it"), GREEN, Play(f"guessed {seconds}"))
    back, rest = keys.cut_bottom(48, _GAP)
    small_key(scene, "back", back, _("Back to miming"), Draft(()))
    return rest


def _stepper(scene: Scene, box: Box, step: int, does: Draft, *, guessed: bool) -> None:
    """A word that was not guessed has all the time there is, so none can be added."""
    live, key = guessed or step < 0, f"step{step:+}"
    caption = text(f"{step:+}".replace("-", "−"), box.centre, 20, INK, font="bold")
    scene.draw(key, box, [rect(box, CARD, 12), caption]).alpha = 1 if live else 0.3
    label = _("{n} s more", n=step) if step > 0 else _("{n} s less", n=-step)
    if live:
        scene.target(key, box, label, does, aside=True)
