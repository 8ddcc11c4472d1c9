"""The kinds of sum that games practise, as `Entry.skills` lists them."""

from truhla.entry import Skill
from truhla.text import Texts

_ = Texts(__name__)

SKILLS: tuple[Skill, ...] = ("add", "subtract", "place", "multiply", "divide")
"""In the order in which children learn them."""


def skill_name(skill: Skill) -> str:
    return {
        "add": _("Adding"),
        "subtract": _("Subtracting"),
        "place": _("Tens and units"),
        "multiply": _("Multiplying"),
        "divide": _("Dividing"),
    }[skill]
