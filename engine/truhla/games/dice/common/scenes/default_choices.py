"""Offers any game's legal actions: on the cup, on the dice, or else as buttons."""

from collections import Counter
from dataclasses import replace
from math import ceil

from truhla.core.chance import faces_of
from truhla.games.dice.common.rules.holds import Held, keep
from truhla.games.dice.common.rules.probing import AnyRounds, AnyState, try_action, verb_of
from truhla.games.dice.common.scenes.default_words import DefaultWords
from truhla.games.dice.common.scenes.placement import Dice, Die, Placement, faces_on
from truhla.games.dice.common.scenes.round_words import signed
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import VERB_HEIGHT, verb
from truhla.scenes.scene import Scene
from truhla.scenes.taps import Draft, Play
from truhla.text import Texts

_ = Texts(__name__)

_GAP = 6
_MOST_ROWS = 2
_SHORT_LABEL = 3
"""In letters. Buttons with such labels stand six abreast, and others three."""
_WIDEST_BUTTON = 220


class Choices:
    """`keep` actions are put together by tapping dice. The cup takes that choice, or `again`.

    A draft holds the page of buttons, and then the ids of the dice that are picked.
    """

    def __init__(self, game: AnyRounds, at: Moment[AnyState], dice: Placement) -> None:
        self._game, self._at, self._words = game, at, DefaultWords(game)
        self._keeps = [it for it in at.legal if verb_of(it) == "keep"]
        self.pickable = self._pickable(dice)
        page, *ids = at.draft or ("0", *(it.id for it in dice.earlier))
        self._page = int(page)
        self.picked = tuple(it for it in self.pickable if it.id in ids)
        kept = keep(faces_on(self.picked))
        actions = [it for it in at.legal if it == kept or not (self.pickable and it in self._keeps)]
        throws = [it for it in (kept, "again") if it in actions and self.dice_after(it)]
        self.on_cup = throws[0] if throws else None
        self._buttons = sorted((it for it in actions if it != self.on_cup), key=_by_number)
        verbs = {verb_of(it) for it in self._buttons}
        short = all(0 < len(it.partition(" ")[2]) <= _SHORT_LABEL for it in self._buttons)
        self._shared_verb = verbs.pop() if len(verbs) == 1 < len(self._buttons) and short else ""
        self._columns = min(len(self._buttons), 6 if self._shared_verb else 3)

    def dice_after(self, action: str) -> int:
        """How many dice the same seat throws next, after the action."""
        step = try_action(self._game, self._at.state, action)
        return 0 if step.ends_turn else self._game.dice_due(step.after)

    @property
    def rows(self) -> int:
        return min(_MOST_ROWS, ceil(len(self._buttons) / self._columns)) if self._buttons else 0

    @property
    def hint(self) -> str:
        if self.pickable:
            return _("Tap the dice that you want to keep")
        if self.on_cup:
            return (
                _("Throw again, or stop?")
                if self._buttons == ["stop"]
                else _("Throw again, or choose something else")
            )
        if self._shared_verb:
            return f"{self._words.label(self._shared_verb)}…"
        return _("Choose what to do")

    def offer_die(self, scene: Scene, die: Die, box: Box) -> None:
        """Let it be picked if that can lead to a legal action, or put back if it is picked."""
        if die in self.picked:
            rest = tuple(it for it in self.picked if it != die)
            label = _("Put back the {n}", n=die.face)
            scene.target(die.id, box, label, self._draft(self._page, rest), aside=True)
        elif die in self.pickable and self._leads_on(more := (*self.picked, die)):
            scene.target(die.id, box, _("Keep the {n}", n=die.face), self._draft(self._page, more))

    def offer_buttons(self, scene: Scene, area: Box) -> None:
        """At the foot of the area. If there are too many, the last turns to the next page."""
        if not self._buttons:
            return
        actions, places = self._buttons, self.rows * self._columns
        pages = 1 if len(actions) <= places else ceil(len(actions) / (places - 1))
        width = min(area.width - 2 * _GAP, self._columns * _WIDEST_BUTTON)
        foot = area.cut_bottom(self.rows * (VERB_HEIGHT + _GAP) + _GAP)[0]
        cells = foot.centre.box(width, foot.height - 2 * _GAP).grid(self._columns, self.rows, _GAP)
        if pages > 1:
            actions = actions[self._page % pages * (places - 1) :][: places - 1]
            turn = self._draft((self._page + 1) % pages, self.picked)
            verb(scene, "more", cells[-1], "»", turn, quiet=True)
            scene.targets["more"] = replace(scene.targets["more"], label=_("More…"), aside=True)
        for action, cell in zip(actions, cells, strict=False):
            verb(scene, f"choice-{action}", cell, self._label(action), Play(action))

    def _label(self, action: str) -> str:
        label = action.partition(" ")[2] if self._shared_verb else self._words.action(action)
        step = try_action(self._game, self._at.state, action)
        return f"{label} · {signed(step.gain)}" if step.gain and not self._shared_verb else label

    def _pickable(self, dice: Placement) -> Dice:
        """None, unless the dice on the table can make every `keep` that is legal."""
        if dice.ended or not self._keeps:
            return ()
        frees_all = "keep" in self._keeps and Held(self._at.turn, ()) in (
            try_action(self._game, self._at.state, "keep").events
        )
        pickable = dice.dice if frees_all else dice.thrown
        faces = Counter(faces_on(pickable))
        fit = all(
            set(it.split(" ")[1:]) <= set("123456")
            and it == keep(faces_of(it))
            and Counter(faces_of(it)) <= faces
            for it in self._keeps
        )
        return pickable if fit else ()

    def _leads_on(self, picked: Dice) -> bool:
        return any(Counter(faces_on(picked)) <= Counter(faces_of(it)) for it in self._keeps)

    def _draft(self, page: int, picked: Dice) -> Draft:
        return Draft((str(page), *sorted(it.id for it in picked)))


def _by_number(action: str) -> list[str]:
    """Sorts `pick 9` before `pick 10`."""
    return [word.zfill(9) if word.isdigit() else word for word in action.split(" ")]
