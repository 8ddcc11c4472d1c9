"""What a player can do by now, for each skill and size of number."""

from collections.abc import Sequence

from truhla.app.session.answering import answers_of
from truhla.app.storage.answers import KEPT, SIZES, Answer
from truhla.app.storage.roster import Profile
from truhla.app.storage.store import Store
from truhla.app.ui.elements import Node, el, icon
from truhla.skills import SKILLS, skill_name
from truhla.text import Texts

_ = Texts(__name__)

FEWEST, SURE = 5, 0.8
"""A skill is learnt once there are so many answers, and this share of them were right."""


def is_learnt(answers: Sequence[Answer]) -> bool:
    return len(answers) >= FEWEST and sum(it.right for it in answers) >= SURE * len(answers)


def progress(store: Store, player: Profile) -> Node | None:
    levels = answers_of(store, player.id).by_level()
    if not (levels or player.learns_to_count):
        return None
    rows = [
        el("li", el("h3", skill_name(skill)), el("ul", *sizes))
        for skill in SKILLS
        if (sizes := [_level(it, levels[skill, it]) for it in SIZES if (skill, it) in levels])
    ]
    line = (
        _("The latest sums. A full dot is one that was right at the first try.")
        if rows
        else _("Play a game with sums, and what is going well will show here.")
    )
    return el(
        "section.card.progress",
        el("div.heading", el("h2", _("Counting")), el("small", line)),
        el("ul", *rows) if rows else None,
        data_testid="progress",
    )


def _level(size: int, answers: Sequence[Answer]) -> Node:
    learnt, right = is_learnt(answers), sum(it.right for it in answers)
    dots = [el("i.right" if it.right else "i.helped") for it in answers]
    dots += [el("i")] * (KEPT - len(answers))
    count = _("{right} of {all} right at the first try", right=right, all=len(answers))
    return el(
        "li.learnt" if learnt else "li",
        el("b", _("up to {n}", n=size) if size else _("over {n}", n=max(SIZES))),
        el(
            "span.so-far",
            icon("star") if learnt else None,
            _("can do it") if learnt else _("practising"),
        ),
        el("span.dots", *dots, role="img", aria_label=count),
    )
