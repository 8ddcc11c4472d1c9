"""What comes up over the table: the hand-over cover, the rules and the menu."""

from collections.abc import Iterable
from typing import Any

from truhla.app.aide import Aide
from truhla.app.elements import Node, do, el, icon, lines, page, scrolling, switch
from truhla.app.exposure import CLOSED, PERSON, ROBOT
from truhla.app.portraits import likeness
from truhla.app.screens.endings import early_endings
from truhla.app.screens.fair_play import all_changes, changes_for_cover, why_fixed
from truhla.app.screens.handicap import head_starts
from truhla.app.screens.house_rules import HouseRules
from truhla.app.screens.parts import dialog, notice
from truhla.app.screens.settings import table_settings
from truhla.app.screens.setup import open_hand, who_plays
from truhla.app.seating import names
from truhla.app.sitting import Sitting
from truhla.app.visit import Visit
from truhla.core.events import Event
from truhla.scenes.moment import Moment, Player
from truhla.scenes.scene import Scene
from truhla.scenes.table import Question
from truhla.text import Texts

_ = Texts("app")

RECAP_LINES = 8
LOG_EVENTS = 60


def told(sitting: Sitting, at: Moment[Any], events: Iterable[Event]) -> list[str]:
    return [line for event in events if (line := sitting.words.tell(event, at))]


def first_tool(sitting: Sitting) -> Node:
    """Undo or, in a game with nothing to undo, the button that lets the dice throw themselves."""
    if sitting.table.hurry == "throws" and not sitting.kept.real_dice:
        name, label = "hurry", _("Throw on by itself")
        state: dict[str, Any] = {"aria_pressed": sitting.kept.hurried}
        command = do(name)
    else:
        name, label, point = "undo", _("Undo"), sitting.undo_point()
        # It names where it leads, so that two taps on one button take back one move.
        state, command = {"disabled": point is None}, do(name, point)
    return el(
        "button.round",
        icon(name),
        aria_label=label,
        title=label,
        onClick=command,
        data_testid=name,
        key=name,
        **state,
    )


def hand_over(player: Player) -> str:
    return _("{name} takes the tablet", name=player.name)


def cover(sitting: Sitting, at: Moment[Any], scene: Scene) -> Node:
    """Names who takes the tablet, and tells what everyone saw since their last turn."""
    seat, whole, box = sitting.acting, scene.box, scene.private
    player = at.players[seat]
    recap = told(sitting, at, sitting.match.events_since(sitting.last_acted(seat), None))
    reseated = changes_for_cover(sitting)
    place = {
        "left": f"{box.x / whole.width:.2%}",
        "right": f"{1 - box.right / whole.width:.2%}",
        "bottom": f"{1 - box.bottom / whole.height:.2%}",
        "height": f"{box.height / whole.height:.2%}",
    }
    return el(
        "section.cover",
        el(
            "h2.called" if player.cannot_read else "h2",
            likeness(player),
            el("span", hand_over(player)),
        ),
        el(
            "div.recap",
            # The box is reversed, so its first child is the last to scroll out of sight.
            el("p", el("b", " ".join(reseated))) if reseated else None,
            el("p", " · ".join(recap[-RECAP_LINES:])),
            **scrolling(_("The latest moves")),
        ),
        el(
            "guarded.target.big",
            icon("eye"),
            _("It’s me, show my hand"),
            onClick=do("take", seat),
            key=seat,
        ),
        style=place,
        aria_label=hand_over(player),
        data_testid="cover",
    )


def question(asked: Question) -> Node:
    """What is typed leaves the page as soon as it is sent."""
    box = el(
        "input",
        type="text",
        maxLength=asked.longest - len(asked.verb) - 1,
        autocomplete="off",
        spellcheck=False,
        enterkeyhint="done",
        aria_label=asked.heading,
        onInput=do("typing"),
    )
    done = el("button.big", _("Done"), onClick=do("answer"))
    skip = el("guarded.target.chip", _("Draw one instead"), type="button", onClick=do("no answer"))
    return el(
        "form.cover.question",
        el("h2", asked.heading),
        el("p", asked.line),
        box,
        el("div.row", done, skip),
        method="dialog",
        aria_label=f"{asked.heading}. {asked.line}",
        data_testid="question",
    )


def rules(house: HouseRules, sitting: Sitting, back: str) -> Node:
    preset = house.presets.get(house.rules.preset)
    named = preset and preset.line and len(house.presets) > 1
    in_force = [*([f"{preset.name}: {preset.line}"] if preset and named else []), *house.changes()]
    in_force += head_starts(house.game, names(sitting.kept.sitters), sitting.handicap)
    note = el("div.in-force", el("h3", _("In this game")), lines("ul", in_force))
    return dialog(_("Rules"), back, page(house.tile.id, "article", note if in_force else None))


def menu(
    visit: Visit, sitting: Sitting, at: Moment[Any], ending: str, aides: Iterable[Aide]
) -> Node:
    log = told(sitting, at, at.log[-LOG_EVENTS:])
    forced = _("Where there is only one way to move, the app makes it.")
    hurry = switch(_("Play forced moves"), forced, do("hurry"), on=sitting.kept.hurried)
    return dialog(
        _("More"),
        f"#/play/{sitting.kept.tile}",
        el(
            "div.settings",
            *table_settings(visit),
            hurry if sitting.table.hurry == "moves" else None,
            *(aide.menu(at) for aide in aides),
        ),
        el("section", el("h3", _("Who is playing?")), *_sitters(sitting, at))
        if sitting.table.has_bots and not at.over
        else None,
        None
        if at.over
        else el("section", el("h3", _("End the game")), early_endings(sitting, at, ending)),
        el("section", el("h3", _("The latest moves")), lines("ul.log", reversed(log)))
        if log
        else None,
    )


def _sitters(sitting: Sitting, at: Moment[Any]) -> list[Node | None]:
    hands = sitting.table.has_hands and len(sitting.people) > 1
    rows = []
    for seat, player in sorted(enumerate(at.players), key=lambda pair: pair[1].place):
        sitter = sitting.sitter(seat)
        who = who_plays(sitter, player.name, do("level", seat), sitting.table)
        hand = open_hand(sitter, do("open", seat)) if hands and not player.bot else None
        fixed = (
            who if sitting.gate.forbids(seat, PERSON if player.bot else ROBOT) else None,
            hand if sitting.gate.forbids(seat, CLOSED) else None,
        )
        for control in filter(None, fixed):
            _disable(control)
        why = why_fixed() if any(fixed) else None
        rows.append(el("li", likeness(player), el("b", player.name), who, hand, why, key=seat))
    changes = " ".join(all_changes(sitting))
    return [el("ul.sitters", *rows), notice(changes) if changes else None]


def _disable(control: Node) -> None:
    """A select, or the box inside a label."""
    field = control[2] if control[0] == "label" else control
    field[1]["disabled"] = True
