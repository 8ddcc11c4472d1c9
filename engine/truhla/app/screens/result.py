"""The sheet that shows how a game has ended."""

from collections.abc import Iterable, Iterator
from typing import Any

from truhla.app import results
from truhla.app.aide import Aide
from truhla.app.bests import best_of, holder
from truhla.app.elements import Node, do, el, icon
from truhla.app.portraits import likeness
from truhla.app.sitting import Sitting
from truhla.app.visit import Visit
from truhla.scenes.moment import Moment
from truhla.text import Texts, all_of

_ = Texts("results")

CONFETTI = 8
CONFETTI_WAIT_MS = 250


def result_sheet(
    visit: Visit, sitting: Sitting, at: Moment[Any], state: str, aides: Iterable[Aide]
) -> Node:
    again = el("guarded.big", icon("again"), _("Again"), onClick=do("again"), data_testid="again")
    if state == "folded":
        unfold = el("button.chip", _("Result"), onClick=do("result", "shown"))
        return el("section.result.folded", unfold, again, data_testid="result")
    why, chips = _why(sitting, at), _about_the_chips(sitting, at)
    fold = el(
        "button.round",
        icon("eye"),
        aria_label=_("Look at the table"),
        title=_("Look at the table"),
        onClick=do("result", "folded"),
    )
    return el(
        "div.result",
        confetti() if at.winners else None,
        el(
            "gradual.sheet",
            fold,
            el("div.laurel", icon("trophy" if at.winners else "handshake")),
            el("h2", headline(at)),
            el("p.why", why),
            _standings(sitting, at),
            el("p.why", chips) if chips else None,
            *_bests(visit, sitting, at),
            *(aide.result(at) for aide in aides),
            again,
            el(
                "div.row",
                el("a.link", _("Change the players"), href=f"#/game/{sitting.kept.tile}"),
                el("a.link", _("Another game"), href="#/", data_back=True),
            ),
            data_testid="result",
            aria_label=f"{headline(at)} {why}",
            role="region",
        ),
    )


def confetti() -> Node:
    places = (f"{(n + 0.5) / CONFETTI:.1%}" for n in range(CONFETTI))
    flurries = (el("i", style={"--n": n, "left": left}) for n, left in enumerate(places))
    return el("gradual.confetti", *flurries, wait=CONFETTI_WAIT_MS, aria_hidden="true")


def headline(at: Moment[Any]) -> str:
    winners = all_of([at.name(seat) for seat in at.winners])
    if len(at.players) == 1:
        return _("Well played!") if at.winners else _("The end")
    if not at.winners:
        return _("A draw")
    losers = [it for seat, it in enumerate(at.players) if seat not in at.winners]
    if len(losers) == 1 and len(at.winners) > 2:
        return _("{name} loses", name=losers[0].name)
    if len(at.winners) == 1:
        return _("{name} wins!", name=winners)
    return _("{names} win!", names=winners)


def _why(sitting: Sitting, at: Moment[Any]) -> str | None:
    match = sitting.match
    if results.stopped_unplayed(match):
        return _("The game ends before anyone has played")
    if match.early_end:
        return sitting.words.tell(match.early_end, at)
    return _("Everyone finishes level.") if results.all_level(match) else sitting.words.outcome(at)


def _about_the_chips(sitting: Sitting, at: Moment[Any]) -> str:
    """Accounts for the chips that were on the table when the game ended."""
    match = sitting.match
    returned = match.early_end and match.state != match.state_after(match.length - 1)
    lines = (_("The stakes go back.") if returned else "", sitting.words.remainder(at))
    return " ".join(filter(None, lines))


def _standings(sitting: Sitting, at: Moment[Any]) -> Node:
    ranks = sitting.ranks
    rows = (
        el(
            "li.won" if seat in at.winners else "li",
            el("span.rank", f"{ranks[seat]}."),
            likeness(at.players[seat]),
            el("b", at.name(seat)),
            el("span", sitting.words.standing(at, seat)),
        )
        for seat in sorted(range(len(ranks)), key=ranks.__getitem__)
    )
    return el("ol.standings", *rows)


def _bests(visit: Visit, sitting: Sitting, at: Moment[Any]) -> Iterator[Node]:
    """New personal bests. Someone who plays alone also hears of an older one."""
    for seat in sitting.people:
        name, whose = at.name(seat), holder(sitting, seat)
        if best := best_of(visit.cupboard, sitting.kept.tile, sitting.match.game, whose):
            made = sitting.words.best(best.merit)
            if best.game == sitting.kept.id:
                yield el("p.best.new", _("{name} has a new best: {best}", name=name, best=made))
            elif len(at.players) == 1:
                yield el("p.best", _("Personal best: {best}", best=made))
